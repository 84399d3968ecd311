/* The blocks of a Markdown page. One that holds others is stripped of its marks, and read again. */
#include "formats.h"

enum { DEEPEST = 20 };

static struct part *read_blocks(const char *at, int depth);

static size_t indent_of(const char *line) { return strspn(line, " \t"); }

static const char *end_of(const char *line) { return line + strcspn(line, "\n"); }

static const char *line_after(const char *line) { return end_of(line) + (*end_of(line) != '\0'); }

static bool is_blank(const char *line) { return line + indent_of(line) == end_of(line); }

static bool starts(const char *line, const char *mark) {
    return strncmp(line + indent_of(line), mark, strlen(mark)) == 0;
}

static bool is_made_of(const char *line, const char *marks) {
    return line + strspn(line, marks) == end_of(line);
}

/* What the line would start, if a block started with it. */
static enum part_kind kind_of(const char *line) {
    line += indent_of(line);
    size_t hashes = strspn(line, "#"), figures = count_digits(line);
    if (starts(line, "```")) return LISTING;
    if (hashes >= 1 && hashes <= 6 && line[hashes] == ' ') return HEADING;
    if (starts(line, "<details")) return FOLD;
    if (starts(line, "> ") || starts(line, ">\n")) return QUOTE;
    if (starts(line, "---") && is_made_of(line, "- ")) return DIVIDER;
    if (starts(line, "- ") || starts(line, "* ")) return BULLETS;
    if (figures >= 1 && figures <= 9 && strncmp(line + figures, ". ", 2) == 0) return STEPS;
    const char *below = line_after(line);
    bool is_ruled = is_made_of(below, "|-: ") && memchr(below, '|', strcspn(below, "\n"));
    return is_ruled ? TABLE : PARAGRAPH;
}

/* A sentence that happens to wrap before "47. " goes on. */
static bool continues_paragraph(const char *line) {
    return !is_blank(line) && !starts(line, "<!--") &&
           (kind_of(line) == PARAGRAPH || (kind_of(line) == STEPS && !starts(line, "1. ")));
}

/* Adds the line less up to `indent` spaces, and returns the next. */
static const char *take_line(struct text *text, const char *line, size_t indent) {
    line += indent_of(line) < indent ? indent_of(line) : indent;
    text_print(text, "%.*s\n", (int)(end_of(line) - line), line);
    return line_after(line);
}

static struct part *read_trimmed(const char *words) { return read_spans(trimmed(words)); }

/* Each of these fills the block that starts at `at`, and returns what follows it. */
static const char *read_listing(const char *at, struct part *listing) {
    size_t indent = indent_of(at), fence = strspn(at + indent, "`");
    for (at = line_after(at); *at && strspn(at + indent_of(at), "`") < fence;)
        at = take_line(&listing->text, at, indent);
    return line_after(at);
}

static const char *read_list(const char *at, struct part *list, int depth) {
    const char *figures = at + indent_of(at);
    parse_number(&figures, &list->level);
    for (struct part **end = &list->inside; kind_of(at) == list->kind;) {
        struct text lines = {0};
        size_t margin = indent_of(at), indent = margin + strcspn(at + margin, " ") + 1;
        at = take_line(&lines, at + indent, 0);
        for (bool after_gap = false; *at; at = take_line(&lines, at, indent)) {
            bool runs_on = !after_gap && kind_of(at) == PARAGRAPH;
            if (!(after_gap = is_blank(at)) && !runs_on && indent_of(at) < margin + 2) break;
        }
        add_part(&end, ITEM)->inside = read_blocks(lines.bytes, depth + 1);
    }
    return at;
}

static void read_row(const char *at, struct part *row, enum part_kind kind) {
    at += indent_of(at);
    skip(&at, "|");
    for (struct part **end = &row->inside; !is_blank(at);) {
        const char *start = at;
        while (*at && *at != '\n' && (*at != '|' || at[-1] == '\\')) at++;
        add_part(&end, kind)->inside = read_trimmed(replaced(between(start, at), "\\|", "|"));
        skip(&at, "|");
    }
}

static const char *read_table(const char *at, struct part *table) {
    struct part **end = &table->inside;
    read_row(at, add_part(&end, ROW), HEAD_CELL);
    for (at = line_after(line_after(at)); continues_paragraph(at); at = line_after(at))
        read_row(at, add_part(&end, ROW), CELL);
    return at;
}

static const char *read_fold(const char *at, struct part *fold, int depth) {
    struct part **end = &fold->inside, *summary = add_part(&end, SUMMARY);
    at += strcspn(at, ">");
    at += strspn(at, "> \t\n");
    const char *after = skip(&at, "<summary>") ? strstr(at, "</summary>") : NULL;
    if (after) summary->inside = read_trimmed(between(at, after));
    if (after) at = after + strlen("</summary>");
    const char *start = at;
    for (int open = 1; *at; at++) {
        open += (strncmp(at, "<details", 8) == 0) - (strncmp(at, "</details>", 10) == 0);
        if (open == 0) break;
    }
    *end = read_blocks(between(start, at), depth + 1);
    skip(&at, "</details>");
    return at;
}

static const char *read_block(const char *at, struct part *block, int depth) {
    if (block->kind == LISTING) return read_listing(at, block);
    if (block->kind == BULLETS || block->kind == STEPS) return read_list(at, block, depth);
    if (block->kind == TABLE) return read_table(at, block);
    if (block->kind == FOLD) return read_fold(at, block, depth);
    if (block->kind == DIVIDER) return line_after(at);
    struct text lines = {0};
    if (block->kind == QUOTE) {
        while (starts(at, ">")) at = take_line(&lines, at + indent_of(at) + 1, 1);
        block->inside = read_blocks(text_string(lines), depth + 1);
    } else {
        at += indent_of(at);
        if (block->kind == HEADING) at += block->level = strspn(at, "#");
        do at = take_line(&lines, at, indent_of(at));
        while (block->kind == PARAGRAPH && continues_paragraph(at));
        block->inside = read_trimmed(lines.bytes);
    }
    return at;
}

static struct part *read_blocks(const char *at, int depth) {
    struct part *first = NULL, **end = &first;
    while (*at) {
        const char *comment_end = starts(at, "<!--") ? strstr(at, "-->") : NULL;
        if (comment_end) at = comment_end + strlen("-->");
        else if (is_blank(at)) at = line_after(at);
        else at = read_block(at, add_part(&end, depth < DEEPEST ? kind_of(at) : PARAGRAPH), depth);
    }
    return first;
}

struct part *read_markdown(const char *page) {
    return read_blocks(page, 0);
}

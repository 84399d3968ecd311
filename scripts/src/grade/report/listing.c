/* A source on a page: numbered, coloured, and with a faulty line or the shared lines marked. */
#include "report.h"

enum { LONGEST_LINE = 4000, TAB_STOP = 4 };

static const char *const classes[] = {
    [STRING] = "string", [LETTER] = "string",     [COMMENT] = "comment",
    [IMPORT] = "import", [TYPE_WORD] = "keyword", [KEYWORD] = "keyword"};

/* The lines, with no tabs, and with any character that cannot be seen spelled out. */
static struct text visible(struct text source) {
    struct text lines = text_of("");
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(source, &offset, &size));) {
        SCOPE;
        struct text spaced = text_of("");
        for (size_t i = 0; i < size; i++)
            if (line[i] == '\t') text_add(&spaced, "    ", TAB_STOP - spaced.size % TAB_STOP);
            else text_add(&spaced, line + i, 1);
        const char *narrow = replaced(spaced.bytes, "\xC2\xA0", " ");
        text_print(&lines, "%s\n", printable(narrow, strlen(narrow), LONGEST_LINE));
    }
    return lines;
}

/* Adds what lies on the line at *at of the token, or of the blanks before it. */
static void add_piece(struct text *html, const char **at, struct token token) {
    SCOPE;
    const char *start = *at, *end = start < token.start ? token.start : token.start + token.size;
    const char *class = start < token.start ? NULL : classes[token.kind];
    while (*at < end && **at != '\n') ++*at;
    const char *piece = html_escaped(between(start, *at));
    if (class) text_print(html, "<i class=\"%s\">%s</i>", class, piece);
    else text_add_string(html, piece);
}

void add_listing(struct text *html, const struct copy_side *side, size_t marked,
                 size_t most_lines) {
    struct text source = visible(text_of(side->source)), line = text_of("");
    const struct syntax *syntax = syntax_of(side->file_name);
    size_t first = marked > most_lines ? marked - most_lines / 2 : 1, count = text_lines(source);
    size_t last = count < first + most_lines ? count : first + most_lines - 1;
    const char *at = source.bytes, *next = at;
    struct token token = {0};
    text_print(html, "<ol class=\"source\" start=\"%s\">\n", digits(first));
    for (size_t place = 1; place <= last; place++, at++) {
        for (text_cut(&line, 0); *at != '\n'; add_piece(&line, &at, token))
            while (next <= at) {
                token = classify(next_token(&next, syntax), syntax);
                next = token.start + token.size;
            }
        if (place == marked)
            text_print(html, "<li class=\"marked\"><mark>%s</mark></li>\n", text_string(line));
        else if (place >= first)
            text_print(html, "<li%s>%s</li>\n",
                       place <= side->last_line && side->is_shared[place] ? " class=\"shared\""
                                                                          : "",
                       text_string(line));
    }
    text_add_string(html, "</ol>\n");
    if (first > 1 || last < count)
        text_print(html, "<p class=\"aside\">%s</p>\n",
                   phrase("report.some_lines", digits(first), digits(last), digits(count)));
}

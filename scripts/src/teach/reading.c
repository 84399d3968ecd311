/* A page as plain text that fits the screen. */
#include "teach.h"

enum { LISTING_INDENT = 4, GAP = 2 };

static const char *line_of(const struct part *parent) {
    struct text line = {0};
    for (const struct part *span = parent->inside; span; span = span->next) {
        const char *words = line_of(span), *own = text_string(span->text);
        if (span->kind == WORDS) text_add_string(&line, own);
        else if (span->kind == CODE) text_print(&line, "`%s`", own);
        else if (span->kind != HYPERLINK) text_add_string(&line, coloured(BOLD, words));
        else if (!strstr(own, "://") || strcmp(own, words) == 0) text_add_string(&line, words);
        else text_print(&line, "%s (%s)", words, own);
    }
    return replaced(text_string(line), "\n", " ");
}

/* The mark, such as an item's number, stands at the end of the first line's indent. */
static void show_words(const char *words, int indent, const char *mark) {
    const char *lines = wrapped(format("%*s%s", indent, "", words + strspn(words, " ")));
    print("%*s%s", indent, mark, lines + indent);
}

static void show_rule(char sign, size_t length) {
    for (size_t i = 0; i < length && i < SCREEN_WIDTH; i++) print("%c", sign);
    print("\n");
}

/* A transcript may need the whole width, and then has no indent. */
static void show_listing(struct text listing, int indent) {
    indent += LISTING_INDENT;
    EACH_NAME (line, lines_of(listing))
        if ((size_t)indent + columns_of(line) > SCREEN_WIDTH) indent = 0;
    EACH_NAME (line, lines_of(listing)) print("%*s%s\n", *line ? indent : 0, "", line);
}

/* For a table too wide for the screen: each cell on a line, after its column's head. */
static void show_rows_apart(const struct part *heads, int indent) {
    for (const struct part *row = heads->next; row; row = row->next) {
        const struct part *head = heads->inside;
        for (const struct part *cell = row->inside; cell && head;
             cell = cell->next, head = head->next)
            show_words(join_words("join.colon", line_of(head), line_of(cell)),
                       indent + (cell == row->inside ? GAP : 2 * GAP), "");
        if (row->next) print("\n");
    }
}

static void show_table(const struct part *heads, int indent) {
    size_t *widths = NULL, count = 0, total = (size_t)indent;
    for (const struct part *row = heads; row; row = row->next) {
        size_t i = 0;
        for (const struct part *cell = row->inside; cell; cell = cell->next, i++) {
            if (i == count) APPEND(widths, count, 0);
            for (size_t needed = columns_of(line_of(cell)) + GAP; widths[i] < needed; total++)
                widths[i]++;
        }
    }
    if (total > SCREEN_WIDTH && heads->next) {
        show_rows_apart(heads, indent);
        return;
    }
    for (const struct part *row = heads; row; row = row->next) {
        size_t i = 0;
        print("%*s", indent + GAP, "");
        for (const struct part *cell = row->inside; cell; cell = cell->next, i++) {
            const char *words = padded(line_of(cell), cell->next ? widths[i] : 0);
            print("%s", row == heads ? coloured(BOLD, words) : words);
        }
        print("\n");
    }
}

static void show_blocks(const struct part *block, int indent, const char *mark) {
    for (; block; block = block->next, mark = "") {
        if (block->kind == PARAGRAPH) show_words(line_of(block), indent, mark);
        else if (*mark) print("%*s\n", indent, mark);
        if (block->kind == HEADING) show_words(coloured(BOLD, line_of(block)), indent, "");
        if (block->kind == HEADING && block->level <= 2)
            show_rule(block->level == 1 ? '=' : '-', columns_of(line_of(block)));
        if (block->kind == DIVIDER) show_rule('_', SCREEN_WIDTH);
        if (block->kind == LISTING) show_listing(block->text, indent);
        if (block->kind == TABLE) show_table(block->inside, indent);
        if (block->kind == QUOTE) show_blocks(block->inside, indent + LISTING_INDENT, "");
        number step = block->level;
        for (const struct part *item = block->inside; item && item->kind == ITEM;
             item = item->next) {
            const char *own = block->kind == STEPS ? format("%llu. ", step++) : "- ";
            show_blocks(item->inside, indent + (int)strlen(own), own);
        }
        if (block->next && !(block->kind == HEADING && block->level > 2)) print("\n");
    }
}

void show_for_reading(const char *markdown) {
    struct part *page = read_markdown(markdown);
    move_folds_to_end(&page);
    show_blocks(page, 0, "");
}

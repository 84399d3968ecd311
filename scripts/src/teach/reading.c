/* A page as plain text that fits the screen. */
#include "teach.h"

enum { LISTING_INDENT = 4, MOST_COLUMNS = 40, GAP = 2 };

static void add_spans(struct text *line, const struct part *span) {
    for (; span; span = span->next) {
        struct text inside = {0};
        add_spans(&inside, span->inside);
        const char *words = text_string(&inside), *own = text_string(&span->text);
        if (span->kind == WORDS) text_add_string(line, own);
        else if (span->kind == CODE) text_print(line, "`%s`", own);
        else if (span->kind != HYPERLINK) text_add_string(line, coloured(BOLD, words));
        else if (!strstr(own, "://") || strcmp(own, words) == 0) text_add_string(line, words);
        else text_print(line, "%s (%s)", words, own);
    }
}

static const char *line_of(const struct part *block) {
    struct text line = {0};
    add_spans(&line, block->inside);
    return replaced(text_string(&line), "\n", " ");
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
static void show_listing(const struct text *listing, int indent) {
    size_t offset = 0, size;
    const char *line;
    indent += LISTING_INDENT;
    while ((line = text_next_line(listing, &offset, &size)))
        if (columns_of(format("%*s%.*s", indent, "", (int)size, line)) > SCREEN_WIDTH) indent = 0;
    for (offset = 0; (line = text_next_line(listing, &offset, &size));)
        print("%*s%.*s\n", size ? indent : 0, "", (int)size, line);
}

/* For a table too wide for the screen: each cell on a line, after its column's head. */
static void show_rows_apart(const struct part *heads, int indent) {
    for (const struct part *row = heads->next; row; row = row->next) {
        const struct part *head = heads->inside;
        for (const struct part *cell = row->inside; cell && head;
             cell = cell->next, head = head->next) {
            show_words(join_words("join.colon", line_of(head), line_of(cell)),
                       indent + (cell == row->inside ? GAP : 2 * GAP), "");
        }
        if (row->next) print("\n");
    }
}

static void show_table(const struct part *heads, int indent) {
    size_t widths[MOST_COLUMNS + 1] = {0}, total = (size_t)indent;
    for (const struct part *row = heads; row; row = row->next) {
        size_t *width = widths;
        for (const struct part *cell = row->inside; cell; cell = cell->next) {
            size_t needed = columns_of(line_of(cell)) + GAP;
            if (needed > *width) *width = needed;
            if (width < widths + MOST_COLUMNS) width++;
        }
    }
    for (size_t i = 0; i <= MOST_COLUMNS; i++) total += widths[i];
    if (total > SCREEN_WIDTH && heads->next) show_rows_apart(heads, indent);
    else
        for (const struct part *row = heads; row; row = row->next) {
            const size_t *width = widths;
            print("%*s", indent + GAP, "");
            for (const struct part *cell = row->inside; cell; cell = cell->next) {
                const char *words = cell->next ? padded(line_of(cell), *width) : line_of(cell);
                print("%s", row == heads ? coloured(BOLD, words) : words);
                if (width < widths + MOST_COLUMNS) width++;
            }
            print("\n");
        }
}

static void show_blocks(const struct part *block, int indent, const char *mark);

static void show_list(const struct part *list, int indent) {
    number step = list->level;
    for (const struct part *item = list->inside; item; item = item->next) {
        char mark[24] = "- ";
        if (list->kind == STEPS) snprintf(mark, sizeof mark, "%llu. ", step++);
        show_blocks(item->inside, indent + (int)strlen(mark), mark);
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
        if (block->kind == LISTING) show_listing(&block->text, indent);
        if (block->kind == TABLE) show_table(block->inside, indent);
        if (block->kind == QUOTE) show_blocks(block->inside, indent + LISTING_INDENT, "");
        if (block->kind == BULLETS || block->kind == STEPS) show_list(block, indent);
        if (block->next && !(block->kind == HEADING && block->level > 2)) print("\n");
    }
}

void show_for_reading(const char *markdown) {
    struct part *page = read_markdown(markdown);
    move_folds_to_end(&page);
    show_blocks(page, 0, "");
}

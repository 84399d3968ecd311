/* A source on a page: numbered, coloured, and with one line marked. */
#include "report.h"

enum { LONGEST_LINE = 4000, TAB_STOP = 4 };

static const char *const classes[SIGN_LEXEME + 1] = {[COMMENT_LEXEME] = "comment",
                                                     [IMPORT_LEXEME] = "import",
                                                     [TYPE_LEXEME] = "keyword",
                                                     [KEYWORD_LEXEME] = "keyword",
                                                     [STRING_LEXEME] = "string"};

/* The lines, with no tabs, and with any character that cannot be seen spelled out. */
static struct text visible(const struct text *source) {
    struct text lines = text_of("");
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(source, &offset, &size));) {
        struct text spaced = text_of("");
        for (size_t i = 0; i < size; i++)
            if (line[i] == '\t') text_add(&spaced, "    ", TAB_STOP - spaced.size % TAB_STOP);
            else text_add(&spaced, line + i, 1);
        struct text narrow = text_replaced(&spaced, "\xC2\xA0", " ");
        text_print(&lines, "%s\n", printable(narrow.bytes, narrow.size, LONGEST_LINE));
    }
    return lines;
}

/* Adds the part of a lexeme that lies on the line at *at. */
static void add_piece(struct text *html, const char **at, struct lexeme lexeme) {
    size_t size = 0;
    while (*at + size < lexeme.start + lexeme.size && (*at)[size] != '\n') size++;
    const char *piece = html_escaped(substring(*at, size));
    if (classes[lexeme.kind])
        text_print(html, "<i class=\"%s\">%s</i>", classes[lexeme.kind], piece);
    else text_add_string(html, piece);
    *at += size;
}

void add_listing(struct text *html, const struct cell *cell, size_t marked, size_t most_lines) {
    struct text saved = legible(source_if_readable(cell)), source = visible(&saved), line = {0};
    const struct dialect *dialect = dialect_of(cell->file_name);
    size_t first = marked > most_lines ? marked - most_lines / 2 : 1, count = text_lines(&source);
    size_t last = count < first + most_lines ? count : first + most_lines - 1;
    const char *at = source.bytes, *next = at;
    struct lexeme lexeme = {0};
    text_print(html, "<ol class=\"source\" start=\"%s\">\n", digits(first));
    for (size_t place = 1; place <= last; place++, at++) {
        for (text_cut(&line, 0); *at != '\n'; add_piece(&line, &at, lexeme))
            while (next <= at) lexeme = next_lexeme(&next, dialect);
        if (place == marked)
            text_print(html, "<li class=\"marked\"><mark>%s</mark></li>\n", text_string(&line));
        else if (place >= first) text_print(html, "<li>%s</li>\n", text_string(&line));
    }
    text_add_string(html, "</ol>\n");
    if (first > 1 || last < count)
        text_print(html, "<p class=\"aside\">%s</p>\n",
                   phrase("report.some_lines", digits(first), digits(last), digits(count)));
}

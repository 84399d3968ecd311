/* Reads a table that Excel or WPS saved as text, whatever its separator, and writes one. */
#include "formats.h"

enum { LARGEST_TABLE = 4 << 20 };

/* Without the blanks around it, and what keeps a number text: ="007" or '007. */
static const char *trimmed(const char *cell) {
    struct names words = {0};
    struct text text = {0};
    if (!skip(&cell, "=")) skip(&cell, "'");
    add_words(&words, replaced(cell, "\n", " "));
    for (size_t i = 0; i < words.count; i++) text_print(&text, i ? " %s" : "%s", words.name[i]);
    return text_string(&text);
}

static const char *next_cell(const char **at, const char *separator) {
    struct text cell = {0};
    const char *opening = *at + strspn(*at, " =");
    if (*opening == '"' && strchr(opening + 1, '"')) {
        for (*at = opening + 1; **at && (!skip(at, "\"") || **at == '"'); ++*at)
            text_add(&cell, *at, 1);
    }
    while (**at && **at != '\n' && strncmp(*at, separator, strlen(separator)) != 0)
        text_add(&cell, (*at)++, 1);
    return trimmed(text_string(&cell));
}

/* Empty rows are left out. *split counts the rows in which the separator parts something. */
static struct names *rows_of(const char *at, const char *separator, size_t *split) {
    struct names *rows = NULL;
    size_t count = 0;
    for (*split = 0; *at; skip(&at, "\n")) {
        struct names row = {0};
        size_t filled = 0;
        do {
            SCOPE;
            const char *cell = next_cell(&at, separator);
            WITHIN(outer_arena());
            add_name(&row, cell);
            filled += *row.name[row.count - 1] != '\0';
        } while (skip(&at, separator));
        *split += filled > 1;
        if (filled > 0) APPEND(rows, count, row);
    }
    APPEND(rows, count, (struct names){0});
    return rows;
}

struct names *read_rows(const char *path) {
    static const char *const separators[] = {"\t", ";", ",", "，"}; /* the first wins a tie */
    if (facts_of(path, true).size > LARGEST_TABLE) fail("roster.large", escaped(path));
    struct text saved = read_file(path);
    const char *start = saved.bytes;
    if (skip(&start, "PK\3\4") || skip(&start, "\xD0\xCF\x11\xE0"))
        fail("roster.workbook", escaped(path));
    saved = to_utf8(saved);
    normalize_text(&saved);
    const char *text = saved.bytes, *best = ",";
    if (strlen(text) < saved.size || !is_utf8(text)) fail("file.encoding", escaped(path));
    size_t most = 0, split;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        SCOPE;
        rows_of(text, separators[i], &split);
        if (split > most) best = separators[i], most = split;
    }
    return rows_of(text, best, &split);
}

static bool is_control(char c) {
    return ((unsigned char)c < ' ' && !strchr("\t\r\n", c)) || c == '\x7F';
}

static void add_csv_row(struct text *csv, const struct row *row) {
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *field = row->cells.name[i], *quote = strpbrk(field, "\",\r\n") ? "\"" : "";
        text_add_string(csv, quote);
        if (*field && strchr("=+-@\t\r", *field))
            text_add_string(csv, "'"); /* or it is a formula */
        for (const char *at = field; *at; at++)
            text_add(csv, *at == '"' ? "\"\"" : is_control(*at) ? "?" : at, *at == '"' ? 2 : 1);
        text_print(csv, "%s%s", quote, i + 1 < row->cells.count ? "," : "\r\n");
    }
}

struct text table_as_csv(const struct row *rows, size_t count) {
    struct text csv = text_of("\xEF\xBB\xBF");
    for (size_t i = 0; i < count; i++) add_csv_row(&csv, &rows[i]);
    return csv;
}

/* Reads a table that Excel or WPS saved as text, whatever its encoding and its separator. */
#include "formats.h"

enum { LARGEST_TABLE = 4 << 20 };

/* A Western Excel writes an accented letter as one byte, where UTF-8 and GBK have pairs. */
static struct text from_latin1(struct text saved) {
    size_t high = 0, paired = 0;
    for (size_t i = 0; i < saved.size; i++) {
        high += (saved.bytes[i] & 0x80) != 0;
        paired += (saved.bytes[i] & saved.bytes[i + 1] & 0x80) != 0;
    }
    if (4 * paired >= high || strlen(saved.bytes) < saved.size) return saved;
    struct text text = {0};
    for (const unsigned char *at = (unsigned char *)saved.bytes; *at; at++)
        if (*at < 0x80) text_add(&text, (const char *)at, 1);
        else text_print(&text, "%c%c", 0xC0 | *at >> 6, 0x80 | (*at & 63));
    return text;
}

/* Without the blanks around it, and what keeps a number text: ="007" or '007. */
static const char *trimmed(const char *cell) {
    struct text text = {0};
    bool has_gap = false;
    if (!skip(&cell, "=")) skip(&cell, "'");
    while (*cell) {
        if (skip(&cell, " ") || skip(&cell, "\t") || skip(&cell, "\n") || skip(&cell, "\xC2\xA0") ||
            skip(&cell, "\xE3\x80\x80")) {
            has_gap = text.size > 0;
        } else {
            text_print(&text, "%s%c", has_gap ? " " : "", *cell++);
            has_gap = false;
        }
    }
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
            add_name(&row, next_cell(&at, separator));
            filled += *row.name[row.count - 1] != '\0';
        } while (skip(&at, separator));
        *split += filled > 1;
        rows = resize(rows, count + 1, sizeof *rows);
        if (filled > 0) rows[count++] = row;
    }
    rows = resize(rows, count + 1, sizeof *rows);
    rows[count] = (struct names){0};
    return rows;
}

struct names *read_rows(const char *path) {
    static const char *const separators[] = {";", ",", "\t", "，"};
    if (facts_of(path, true).size > LARGEST_TABLE) fail("roster.large", escaped(path));
    struct text text = read_file(path);
    const char *start = text_string(&text);
    if (skip(&start, "PK\3\4") || skip(&start, "\xD0\xCF\x11\xE0"))
        fail("roster.workbook", escaped(path));
    text = legible(from_latin1(text));
    size_t best = 0, most = 0, split;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (split > most || (split == most && *separators[i] == '\t' && most > 0))
            best = i, most = split;
    }
    struct names *rows = rows_of(text_string(&text), most ? separators[best] : ",", &split);
    return rows;
}

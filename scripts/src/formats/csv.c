/* Reads a table that Excel or WPS saved as text, whatever its separator, and writes one. */
#include "formats.h"

enum { LARGEST_TABLE = 4 << 20 };

static bool ends_cell(const char *at, const char *separator) {
    return !*at || *at == '\n' || skip(&at, separator);
}

/* A quote that runs over lines must end its cell. Any other is a slip, which would swallow rows. */
static const char *next_cell(const char **at, const char *separator) {
    struct text cell = {0};
    const char *end = *at + strspn(*at, " =");
    if (skip(&end, "\"") && strchr(end, '"')) {
        for (; *end && (!skip(&end, "\"") || *end == '"'); end++) text_add(&cell, end, 1);
        if (!strchr(text_string(cell), '\n') || ends_cell(end + strspn(end, " "), separator))
            *at = end;
        else text_cut(&cell, 0);
    }
    while (!ends_cell(*at, separator)) text_add(&cell, (*at)++, 1);
    return trimmed_cell(text_string(cell));
}

static bool has_bare_comma(const char *line) {
    while (*(line += strcspn(line, ",\n")) == ',')
        if (*++line != ' ') return true;
    return false;
}

/* Typed by hand, `1001,Lee, Ann` has two cells. Read as three, Ann could pass for Lee's alias. */
static bool is_a_surname(const char *cell, const char *rest) {
    return isupper((unsigned char)*cell) && !strpbrk(cell, " 0123456789") && skip(&rest, ", ") &&
           isupper((unsigned char)*rest) && strchr(",\n", rest[strcspn(rest, ",\n0123456789@")]);
}

/* Empty rows are left out. *split counts the rows in which the separator parts something. */
static struct table table_of(const char *at, const char *separator, size_t *split) {
    struct table table = {.name = ""};
    for (*split = 0; *at; skip(&at, "\n")) {
        struct names row = {0};
        bool is_tight = has_bare_comma(at);
        size_t filled = 0;
        do {
            SCOPE;
            const char *cell = next_cell(&at, separator);
            if (is_tight && is_a_surname(cell, at) && skip(&at, separator))
                cell = format("%s, %s", cell, next_cell(&at, separator));
            WITHIN(outer_arena());
            add_name(&row, cell);
            filled += *row.name[row.count - 1] != '\0';
        } while (skip(&at, separator));
        *split += filled > 1;
        if (filled > 0) *add_row(&table) = row;
    }
    return table;
}

struct table *read_tables(const char *path) {
    static const char *const separators[] = {"\t", ";", ",", "，"}; /* the first wins a tie */
    if (facts_of(path, true).size > LARGEST_TABLE) fail("roster.large", escaped(path));
    struct text saved = read_file(path);
    const char *start = saved.bytes;
    if (skip(&start, "PK\3\4")) return read_workbook(saved, path);
    if (skip(&start, "\xD0\xCF\x11\xE0") || skip(&start, "<")) fail("roster.xls", escaped(path));
    saved = to_utf8(saved);
    normalize_text(&saved);
    const char *text = saved.bytes, *best = ",";
    if (strlen(text) < saved.size || !is_utf8(text)) fail("file.encoding", escaped(path));
    size_t most = 0, split;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        SCOPE;
        table_of(text, separators[i], &split);
        if (split > most) best = separators[i], most = split;
    }
    struct table *tables = allocate(2, sizeof *tables);
    tables[0] = table_of(text, best, &split);
    return tables;
}

static void add_csv_row(struct text *csv, const struct names *row) {
    SCOPE;
    for (size_t i = 0; i < row->count; i++) {
        const char *field = clean_text(text_of(row->name[i])).bytes;
        if (*field && strchr("=+-@\t\n", *field))
            field = format("'%s", field); /* or it is a formula */
        if (strpbrk(field, "\",\n")) field = format("\"%s\"", replaced(field, "\"", "\"\""));
        text_print(csv, "%s%s", field, i + 1 < row->count ? "," : "\r\n");
    }
}

struct text table_as_csv(const struct table *table) {
    struct text csv = text_of("\xEF\xBB\xBF");
    for (size_t i = 0; i < table->count; i++) add_csv_row(&csv, &table->rows[i]);
    return csv;
}

/* The cells of an .xlsx workbook (ECMA-376), as they are shown. */
#include "formats.h"

enum { MOST_PARTS = 1000, MOST_MB = 32, MOST_ROWS = 65536, MOST_COLUMNS = 256 };

struct workbook {
    struct zip zip;
    const char *path;
    number unpacked;
    struct names strings, formats; /* the shared strings, and the number format of each style */
};

/* The root of a part, or NULL. */
static const struct element *read_part(struct workbook *book, const char *name) {
    const struct zip_entry *entry = book->zip.entries, *end = entry + book->zip.count;
    while (entry < end && strcasecmp(entry->path, name) != 0) entry++;
    if (entry == end) return NULL;
    if (entry->size > ((number)MOST_MB << 20) - book->unpacked) fail("roster.large", book->path);
    book->unpacked += entry->size;
    struct text xml;
    const char *error = unzip_entry(&book->zip, entry, &xml);
    if (error) fail("homework.refused", book->path, error);
    return read_xml(xml, format("%s/%s", book->path, name));
}

static const char *text_in(const struct element *element) {
    return element ? replaced(text_string(element->text), "_x000D_", "") : "";
}

/* It may come in runs, each with a font of its own. */
static const char *string_in(const struct element *item) {
    struct text text = text_of(text_in(child_of(item, "t")));
    EACH_CHILD (run, item, "r") text_add_string(&text, text_in(child_of(run, "t")));
    return text.bytes;
}

static void read_formats(struct workbook *book) {
    const struct element *styles = read_part(book, "xl/styles.xml");
    const char *codes[512] = {0};
    EACH_CHILD (at, child_of(styles, "numFmts"), "numFmt")
        codes[strtoul(attribute_of(at, "numFmtId"), NULL, 10) % 512] =
            attribute_of(at, "formatCode");
    EACH_CHILD (at, child_of(styles, "cellXfs"), "xf") {
        const char *code = codes[strtoul(attribute_of(at, "numFmtId"), NULL, 10) % 512];
        add_name(&book->formats, code ? code : "");
    }
}

static const char *item_of(const struct names *list, const char *place) {
    return *place && strtoul(place, NULL, 10) < list->count ? list->name[strtoul(place, NULL, 10)]
                                                            : "";
}

/* A number keeps 15 digits, and a format such as 00000000 gives it its leading zeros. */
static const char *value_of(const struct workbook *book, const struct element *cell) {
    const char *type = attribute_of(cell, "t"), *value = text_in(child_of(cell, "v"));
    if (strcmp(type, "s") == 0) return item_of(&book->strings, value);
    if (strcmp(type, "inlineStr") == 0) return string_in(child_of(cell, "is"));
    if (!*value || (*type && strcmp(type, "n") != 0)) return value;
    size_t zeros = strspn(item_of(&book->formats, attribute_of(cell, "s")), "0");
    return format("%0*.15G", zeros < 30 ? (int)zeros : 0, strtod(value, NULL));
}

static const char *shown_in(const struct workbook *book, const struct element *cell) {
    SCOPE;
    return copy_to(outer_arena(), trimmed_cell(clean_text(text_of(value_of(book, cell))).bytes));
}

/* Moves *at past an address such as B12. Both count from 0, and stay if they are not given. */
static void read_address(const char **at, size_t *row, size_t *column) {
    number letters = 0, line;
    for (; **at >= 'A' && **at <= 'Z'; ++*at) letters = 26 * letters + (number)(**at - 'A' + 1);
    if (letters) *column = (size_t)letters - 1;
    if (parse_number(at, &line)) *row = (size_t)line - 1;
}

/* Only an empty cell is filled. */
static bool fill(struct names *row, size_t column, const char *value) {
    while (row->count <= column) APPEND(row->name, row->count, (char *)"");
    if (*row->name[column]) return false;
    row->name[column] = (char *)value;
    return true;
}

static struct table read_sheet(const struct workbook *book, const struct element *sheet) {
    struct table grid = {0}, table = {0};
    size_t row = SIZE_MAX, column, last, unused;
    EACH_CHILD (line, child_of(sheet, "sheetData"), "row") {
        row++;
        column = SIZE_MAX;
        read_address(&(const char *){attribute_of(line, "r")}, &row, &unused);
        EACH_CHILD (cell, line, "c") {
            column++;
            read_address(&(const char *){attribute_of(cell, "r")}, &unused, &column);
            const char *value = shown_in(book, cell);
            if (!*value || column >= MOST_COLUMNS) continue;
            if (row >= MOST_ROWS) fail("roster.large", book->path);
            while (grid.count <= row) add_row(&grid);
            fill(&grid.rows[row], column, value);
        }
    }
    /* A class that is merged over its students' rows is that of each. */
    EACH_CHILD (merged, child_of(sheet, "mergeCells"), "mergeCell") {
        const char *at = attribute_of(merged, "ref");
        row = column = last = SIZE_MAX;
        read_address(&at, &row, &column);
        if (!skip(&at, ":") || row >= grid.count || column >= grid.rows[row].count) continue;
        read_address(&at, &last, &unused);
        const char *value = grid.rows[row].name[column];
        while (*value && row++ < last && grid.rows[row].count &&
               fill(&grid.rows[row], column, value))
            continue;
    }
    for (size_t i = 0; i < grid.count; i++)
        if (grid.rows[i].count) *add_row(&table) = grid.rows[i];
    return table;
}

struct table *read_workbook(struct text saved, const char *path) {
    struct workbook book = {.zip = {.bytes = saved.bytes, .size = saved.size},
                            .path = escaped(path)};
    const char *error = list_zip(&book.zip, MOST_PARTS);
    if (error) fail("homework.refused", book.path, error);
    const struct element *sheets = child_of(read_part(&book, "xl/workbook.xml"), "sheets");
    const struct element *parts = read_part(&book, "xl/_rels/workbook.xml.rels");
    if (!sheets) fail("roster.xls", book.path);
    EACH_CHILD (item, read_part(&book, "xl/sharedStrings.xml"), "si")
        add_name(&book.strings, string_in(item));
    read_formats(&book);
    struct table *tables = allocate(MOST_PARTS + 1, sizeof *tables);
    size_t count = 0, seen = 0;
    EACH_CHILD (sheet, sheets, "sheet") {
        if (++seen > MOST_PARTS) fail("roster.large", book.path);
        if (strstr(attribute_of(sheet, "state"), "idden")) continue; /* or veryHidden */
        const char *target = "";
        EACH_CHILD (part, parts, "Relationship")
            if (strcmp(attribute_of(part, "Id"), attribute_of(sheet, "r:id")) == 0)
                target = attribute_of(part, "Target");
        const struct element *cells =
            read_part(&book, tidy_path(format("%s%s", *target == '/' ? "" : "xl/", target)));
        if (!cells) fail("homework.refused", book.path, message("zip.cut"));
        tables[count] = read_sheet(&book, cells);
        tables[count++].name = attribute_of(sheet, "name");
    }
    return tables;
}

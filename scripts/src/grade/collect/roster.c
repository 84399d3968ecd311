/* Finds the students in the teacher's table: by its header, or else by what its columns hold. */
#include "collect.h"

/* What a column holds. A student's keys are taken in this order, and the first is shown. */
enum heading {
    NUMBER,
    ID,
    LOGIN,
    CANVAS_LOGIN,
    NAME,
    GIVEN_NAME,
    SURNAME,
    CLASS,
    ALIAS,
    SERIAL,
    HEADINGS
};
enum { NOWHERE = -1, MOST_TITLE_ROWS = 30 };

static const char *const headings[HEADINGS] = {
    [NUMBER] =
        (" 学号 学生学号 学号工号 工号学号 学籍号 考号 准考证号 學號 studentid studentnumber "
         "studentno idnumber sisuserid matriculationnumber "),
    [ID] = " id number userid 工号 学生编号 ",
    [LOGIN] = " username login loginid netid 用户名 账号 ",
    [CANVAS_LOGIN] = " sisloginid ",
    [NAME] = " 姓名 学生姓名 真实姓名 名字 学生 name student studentname fullname ",
    [GIVEN_NAME] = " firstname givenname forename first 名 ",
    [SURNAME] = " lastname surname familyname last 姓 姓氏 ",
    [CLASS] = " class section 班级 行政班 教学班 班 ",
    [ALIAS] = " alias aliases 别名 ",
    [SERIAL] = " 序号 编号 no "};

struct columns {
    int of[HEADINGS];
    size_t found;
};

/* "姓 名", "Student ID" and "学号(ID)" are headings. A title that only holds such a word is none. */
static enum heading heading_in(const char *cell) {
    const char *word = format(" %s ", folded(without_brackets(cell)));
    enum heading heading = NUMBER;
    while (heading < HEADINGS && !strstr(headings[heading], word)) heading++;
    return heading;
}

/* From the column `first` on, until a heading comes again: a printed list may have two halves. */
static struct columns columns_in(const struct names *row, size_t *first) {
    struct columns columns = {.found = 0};
    for (int i = 0; i < HEADINGS; i++) columns.of[i] = NOWHERE;
    for (; *first < row->count; ++*first) {
        enum heading heading = heading_in(row->name[*first]);
        if (heading == HEADINGS) continue;
        if (columns.of[heading] != NOWHERE) break;
        columns.of[heading] = (int)*first;
        columns.found += heading < CLASS;
    }
    return columns;
}

static const char *cell_at(const struct names *row, int column) {
    return column != NOWHERE && (size_t)column < row->count ? row->name[column] : "";
}

/* A spreadsheet has made 2.02301E+11 of it, which cannot be undone. */
static bool is_rounded(const char *cell) {
    return count_digits(cell) && (strstr(cell, "E+") || strstr(cell, "e+"));
}

/* It may also have made 12345.0 or 12,345 of it. A date such as 2024.03.01 stays as it is. */
static const char *key_in(const char *cell) {
    const char *plain = folded(cell);
    if (is_rounded(cell) || !*plain) return "";
    if (plain[count_digits(plain)]) return cell;
    struct text key = {0};
    for (const char *at = cell; *at && !is_one_of(at, ".0,.00"); at++) {
        bool is_a_separator = *at == ' ' || (strchr(".,", *at) && count_digits(at + 1) == 3);
        if (!(*at & 0x80) && !count_digits(at) && !is_a_separator) return cell;
        text_add(&key, at, 1);
    }
    return folded(text_string(key));
}

static bool is_a_number(const char *cell) {
    const char *key = key_in(cell);
    return is_rounded(cell) || (strlen(folded(key)) == strlen(key) && student_number(key));
}

static bool is_a_person(const char *cell) {
    return *folded(cell) && !strpbrk(folded(cell), "0123456789") && !strchr(cell, '@');
}

/* The column that has the most different cells of a kind. */
static int fullest_column(const struct names *rows, bool (*fits)(const char *cell)) {
    int best = NOWHERE;
    size_t most = 0;
    for (int column = 0; column < 16; column++) {
        SCOPE;
        struct index seen = {0};
        for (const struct names *row = rows; row->count > 0; row++)
            if (fits(cell_at(row, column))) value_at(&seen, cell_at(row, column));
        if (seen.count > most + most / 4) best = column, most = seen.count;
    }
    return best;
}

static const char *name_in(const struct names *row, const int *of) {
    const char *given = cell_at(row, of[GIVEN_NAME]), *surname = cell_at(row, of[SURNAME]);
    if (*cell_at(row, of[NAME])) return cell_at(row, of[NAME]);
    if ((unsigned char)*surname >= 0xE4) return format("%s%s", surname, given); /* Chinese */
    return format("%s%s%s", given, *given && *surname ? " " : "", surname);
}

static void add_listed(struct roster *roster, const struct names *row, const int *of,
                       const char *class_name) {
    struct listed listed = {"", name_in(row, of),
                            of[CLASS] == NOWHERE ? class_name : cell_at(row, of[CLASS]), "",
                            .aliases = replaced(cell_at(row, of[ALIAS]), "；", ";")};
    struct names keys = {0};
    for (int heading = NUMBER; heading <= CANVAS_LOGIN; heading++) {
        const char *key = key_in(cell_at(row, of[heading]));
        if (heading == ID && of[CANVAS_LOGIN] != NOWHERE) listed.canvas_id = key;
        else if (*key && !(*key & 0x80)) add_name(&keys, key);
    }
    if (keys.count) listed.number = keys.name[0];
    listed.keys = join_names(keys, ";");
    if (*listed.number || *folded(listed.name)) enrol(roster, listed);
}

/* Not a header again, a line such as "合计：30人" or "合计,,30人", or a row that Canvas adds to its gradebook. */
static bool is_a_student(const struct names *row, const struct columns *columns) {
    SCOPE;
    for (int heading = 0; heading < CLASS; heading++) {
        const char *cell = cell_at(row, columns->of[heading]);
        if (strchr(cell, ':') || strstr(cell, "：") || heading_in(cell) == (enum heading)heading)
            return false;
    }
    const char *key = key_in(cell_at(row, columns->of[NUMBER])),
               *name = folded(name_in(row, columns->of));
    if (!*key && columns->of[NUMBER] != NOWHERE && count_digits(name)) return false;
    if (!*key && strstr("/pointspossible/studenttest/teststudent/", format("/%s/", name)))
        return false;
    return !*key || (!(*key & 0x80) && (strpbrk(key, "0123456789") || row->count > 1));
}

static void add_rows(struct roster *roster, const struct names *rows, struct columns columns,
                     const char *class_name, const char *path) {
    bool has_header = columns.found > 0, has_rounded = false;
    int *of = columns.of;
    if (of[NUMBER] == NOWHERE && of[ID] == NOWHERE) of[NUMBER] = fullest_column(rows, is_a_number);
    if (of[NAME] == NOWHERE && of[SURNAME] == NOWHERE && of[GIVEN_NAME] == NOWHERE)
        of[NAME] = fullest_column(rows, is_a_person);
    if (!has_header && of[NUMBER] == NOWHERE && of[NAME] == NOWHERE) of[NAME] = 0;
    for (; !has_header && of[NUMBER] != NOWHERE && !is_a_number(cell_at(rows, of[NUMBER])); rows++)
        if (is_a_person(cell_at(rows, of[NAME])))
            warn(message("roster.title", escaped(path), escaped(cell_at(rows, of[NAME]))));
    for (; rows->count > 0; rows++) {
        has_rounded |= is_rounded(cell_at(rows, of[NUMBER])) || is_rounded(cell_at(rows, of[ID]));
        if (is_a_student(rows, &columns)) add_listed(roster, rows, of, class_name);
    }
    if (has_rounded) warn(message("roster.rounded", escaped(path)));
}

/* The first row with the most headings, or an empty one. */
static const struct names *header_of(const struct table *table, size_t *most) {
    static const struct names none;
    const struct names *header = &none;
    *most = 0;
    for (size_t i = 0; i < table->count && i < MOST_TITLE_ROWS; i++) {
        size_t found = columns_in(&table->rows[i], &(size_t){0}).found;
        if (found > *most) header = &table->rows[i], *most = found;
    }
    return header;
}

static void add_table(struct roster *roster, const struct table *table, const char *class_name,
                      const char *path) {
    size_t most, first = 0;
    const struct names *header = header_of(table, &most);
    do {
        struct columns columns = columns_in(header, &first);
        if (columns.found == most)
            add_rows(roster, most ? header + 1 : table->rows, columns, class_name, path);
    } while (first < header->count);
}

/* A sheet with a number and a name in its header comes before one with less, such as a cover. */
static size_t rank_of(const struct table *table) {
    size_t found;
    header_of(table, &found);
    return table->count == 0 ? 0 : found < 2 ? found + 1 : 3;
}

/* Of several sheets, each is a class. */
struct roster roster_from(const struct table *tables, const char *path) {
    struct roster roster = {0};
    struct names taken = {0};
    size_t best = 1, filled = 0;
    for (const struct table *at = tables; at->name; filled += at++->count > 0)
        if (rank_of(at) > best) best = rank_of(at);
    for (const struct table *at = tables; at->name; at++)
        if (rank_of(at) == best) add_name(&taken, escaped(at->name));
    for (const struct table *at = tables; at->name; at++)
        if (rank_of(at) == best) add_table(&roster, at, taken.count > 1 ? at->name : "", path);
    if (roster.count == 0) fail("roster.empty", escaped(path));
    if (filled > 1) warn(message("roster.sheets", escaped(path), with_commas(taken)));
    return roster;
}

const struct roster *read_roster(const char *path) {
    struct roster *roster = path ? allocate(1, sizeof *roster) : NULL;
    if (roster) *roster = roster_from(read_tables(path), path);
    return roster;
}

/* Finds the students in the teacher's table: by its header, or else by what its columns hold. */
#include "collect.h"

/* What a column holds. A student's keys are taken in this order, and the first is shown. */
enum heading { NUMBER, ID, LOGIN, NAME, GIVEN_NAME, SURNAME, SERIAL, HEADINGS };
enum { NOWHERE = -1, MOST_TITLE_ROWS = 30 };

static const char *const headings[HEADINGS] = {
    [NUMBER] =
        (" 学号 学生学号 学号工号 工号学号 学籍号 考号 准考证号 學號 studentid studentnumber "
         "studentno idnumber sisuserid matriculationnumber "),
    [ID] = " id number userid 工号 学生编号 ",
    [LOGIN] = " username login loginid sisloginid netid 用户名 账号 ",
    [NAME] = " 姓名 学生姓名 真实姓名 名字 学生 name student studentname fullname ",
    [GIVEN_NAME] = " firstname givenname forename first ",
    [SURNAME] = " lastname surname familyname last ",
    [SERIAL] = " 序号 编号 no "};

struct columns {
    int of[HEADINGS];
    size_t found;
};

/* "姓 名", "Student ID" and "学号(ID)" are headings. A title that only holds such a word is none. */
static enum heading heading_in(const char *cell) {
    const char *bracket = strstr(cell, "（") ? strstr(cell, "（") : cell + strcspn(cell, "(");
    struct text words = text_of(folded(substring(cell, (size_t)(bracket - cell))));
    const char *word = format(" %s ", text_replaced(&words, " ", "").bytes);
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
        columns.found += heading != SERIAL;
    }
    return columns;
}

static const char *cell_at(const struct names *row, int column) {
    return column != NOWHERE && (size_t)column < row->count ? row->name[column] : "";
}

static bool is_a_number(const char *cell) {
    const char *word = cell;
    return next_word(&word) == strlen(cell) && student_number(cell);
}

static bool is_a_person(const char *cell) { return *folded(cell) && !strpbrk(cell, "0123456789@"); }

/* The column in which most rows have such a cell, unlike that of the rows just above. */
static int fullest_column(const struct names *rows, bool (*fits)(const char *cell)) {
    int best = NOWHERE;
    size_t most = 0, count = 0;
    for (int column = 0; column < 16; column++, count = 0) {
        for (const struct names *row = rows; row->count > 0; row++) {
            const char *cell = cell_at(row, column);
            bool is_new = fits(cell);
            for (int up = 1; up <= 8 && row - rows >= up; up++)
                is_new = is_new && strcmp(cell, cell_at(row - up, column)) != 0;
            count += is_new;
        }
        if (count > most + most / 4) best = column, most = count;
    }
    return best;
}

/* A spreadsheet may have made 2.02301E+11, 12345.0 or 12,345 of it. The first is past mending. */
static const char *key_in(const char *cell) {
    if (strstr(cell, "E+") || strstr(cell, "e+")) return "";
    if (cell[strspn(cell, "0123456789., ")]) return cell;
    struct text key = {0};
    for (; *cell && strcmp(cell, ".0") != 0 && strcmp(cell, ".00") != 0; cell++)
        if (count_digits(cell) > 0) text_add(&key, cell, 1);
    return text_string(&key);
}

static void add_listed(struct roster *roster, const struct names *row,
                       const struct columns *columns) {
    struct listed listed = {0};
    for (int heading = NUMBER; heading <= LOGIN; heading++) {
        const char *key = key_in(cell_at(row, columns->of[heading]));
        if (*key && !(*key & 0x80)) add_name(&listed.keys, key);
    }
    const char *given = cell_at(row, columns->of[GIVEN_NAME]),
               *name = cell_at(row, columns->of[NAME]);
    if (!*name)
        name = format("%s%s%s", given, *given ? " " : "", cell_at(row, columns->of[SURNAME]));
    listed.name = name;
    listed.number = listed.keys.count ? listed.keys.name[0] : "";
    listed.folded_name = folded(name);
    bool is_new = *listed.number || *listed.folded_name;
    for (size_t i = 0; is_new && *listed.number && i < roster->count; i++)
        is_new = strcmp(roster->all[i].number, listed.number) != 0 ||
                 strcmp(roster->all[i].name, listed.name) != 0;
    if (!is_new) {
        return;
    }
    APPEND(roster->all, roster->count, listed);
}

/* Not a header again, nor a line such as "合计：30人" or "Teacher: ...". */
static bool is_a_student(const struct names *row, const struct columns *columns) {
    for (int heading = 0; heading < HEADINGS; heading++) {
        const char *cell = cell_at(row, columns->of[heading]);
        if (strchr(cell, ':') || strstr(cell, "：") || heading_in(cell) == (enum heading)heading)
            return false;
    }
    const char *key = cell_at(row, columns->of[NUMBER]);
    return !*key || (!(*key & 0x80) && (strpbrk(key, "0123456789") || row->count > 1));
}

static void add_rows(struct roster *roster, const struct names *rows, struct columns columns,
                     const char *path) {
    bool has_header = columns.found > 0, is_rounded = false;
    int *of = columns.of;
    if (of[NUMBER] == NOWHERE && of[ID] == NOWHERE) of[NUMBER] = fullest_column(rows, is_a_number);
    if (of[NAME] == NOWHERE && of[SURNAME] == NOWHERE && of[GIVEN_NAME] == NOWHERE)
        of[NAME] = fullest_column(rows, is_a_person);
    if (!has_header && of[NUMBER] == NOWHERE && of[NAME] == NOWHERE) of[NAME] = 0;
    while (!has_header && of[NUMBER] != NOWHERE && !is_a_number(cell_at(rows, of[NUMBER]))) rows++;
    for (; rows->count > 0; rows++) {
        is_rounded |= strstr(cell_at(rows, of[NUMBER]), "E+") != NULL;
        if (is_a_student(rows, &columns)) add_listed(roster, rows, &columns);
    }
    if (is_rounded) warn(message("roster.rounded", escaped(path)));
}

struct roster read_roster(const char *path) {
    struct roster roster = {0};
    struct names *rows = read_rows(path), *header = NULL, no_header = {0};
    size_t most = 0, first = 0;
    for (struct names *row = rows; row->count > 0 && row < rows + MOST_TITLE_ROWS;
         row++, first = 0) {
        size_t found = columns_in(row, &first).found;
        if (found > most) header = row, most = found;
    }
    do {
        struct columns columns = columns_in(header ? header : &no_header, &first);
        if (!header || columns.found == most)
            add_rows(&roster, header ? header + 1 : rows, columns, path);
    } while (header && first < header->count);
    if (roster.count == 0) fail("roster.empty", escaped(path));
    return roster;
}

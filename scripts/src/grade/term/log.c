/* The term's log. Each run adds one file in one step, and no file is ever changed. So neither an
 * interrupt, nor a full disk, nor another run can cost a mark. */
#include "term.h"

enum { VERSION = 1 };

static const char *const standings[] = {"listed", "unlisted", "unclear"};

static struct names runs_in(const char *log) {
    struct names runs = {0};
    EACH_NAME (path, paths_in(log))
        if (count_digits(base_name(path)) && ends_with(path, ".txt")) add_name(&runs, path);
    return runs;
}

/* ---- Writing. A line is a word and its fields, with tabs between them ---- */

/* A field may be NULL. */
#define ADD_LINE(text, word, ...)                                                                  \
    add_line(text, word, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))
static void add_line(struct text *text, const char *word, const char **fields, size_t count) {
    SCOPE;
    text_add_string(text, word);
    for (size_t i = 0; i < count; i++) {
        const char *field =
            replaced(clean_text(text_of(fields[i] ? fields[i] : "")).bytes, "\\", "\\\\");
        text_print(text, "\t%s", replaced(replaced(field, "\t", "\\t"), "\n", "\\n"));
    }
    text_add_string(text, "\n");
}

static void add_result(struct text *text, const char *title, const struct cell *cell,
                       bool is_late) {
    if (!cell) return;
    SCOPE;
    const struct result *result = &cell->result;
    const struct totals *totals = &result->totals;
    ADD_LINE(text, "result", title, is_late ? "late" : "on-time", verdict_names[totals->verdict],
             digits(totals->passed), digits(totals->total), digits((number)totals->ms),
             digits((number)totals->kb), digits(result->is_in_theory), totals->test, result->ending,
             cell->why, cell->note, cell->input, cell->expected, cell->output, cell->file_name,
             cell->source);
    for (size_t i = 0; i <= result->warning_count; i++) {
        const struct remark *remark = i ? &result->warnings[i - 1] : &result->cause;
        ADD_LINE(text, "remark", remark->name, digits(remark->line), remark->sentence,
                 remark->evidence);
    }
}

static void add_student(struct text *text, const struct class *class,
                        const struct student *student) {
    ADD_LINE(text, "student", student->name, student->number, student->full_name,
             student->class_name, standings[student->standing], student->note);
    if (student->mark) ADD_LINE(text, "mark", student->mark, student->reason);
    for (size_t i = 0; i < class->problem_count; i++) {
        add_result(text, column_title(&class->problems[i]), student->cells[i].on_time, false);
        add_result(text, column_title(&class->problems[i]), student->cells[i].late, true);
    }
    for (size_t i = 0; i < student->broken_count; i++)
        add_result(text, "", &student->broken[i], false);
}

static void add_assignment(struct text *text, const struct class *class) {
    ADD_LINE(text, "assignment", class->name, class->is_unconfined ? "unconfined" : "");
    EACH_OF (at, class->problems, class->problem_count)
        ADD_LINE(text, "problem", column_title(at), problem_heading(at),
                 at->stands_alone ? full_path(at->folder) : at->name);
    EACH_OF (at, class->starters, class->starter_count)
        ADD_LINE(text, "starter", at->file_name, at->source);
    EACH_OF (at, class->students, class->student_count)
        if (at->entry_count > 0 || at->excuse) add_student(text, class, at);
}

/* Two runs at once may take the same serial number, but not the same name. */
const char *add_to_log(const char *folder, const struct class *class) {
    const char *log = format("%s/log", folder), *settings = format("%s/term.conf", folder);
    struct text text = text_of(format("judge term %d\n", VERSION));
    for (size_t i = 0; class->roster && i < class->roster->count; i++) {
        const struct listed *at = &class->roster->all[i];
        ADD_LINE(&text, "listed", at->number, at->name, at->class_name, at->canvas_id, at->keys,
                 at->aliases);
    }
    if (class->name) add_assignment(&text, class);
    text_add_string(&text, "end\n");
    if (!make_folders(log) && !is_folder(log)) cannot_write(log);
    struct text defaults = text_of(format("%s\n", message("term.settings")));
    if (!is_file(settings)) save_file(settings, defaults, NULL);
    struct names runs = runs_in(log);
    number last = runs.count ? strtoull(base_name(runs.name[runs.count - 1]), NULL, 10) : 0;
    const char *path =
        format("%s/%04llu-%s-%llu.txt", log, last + 1, time_stamp(), process_number());
    save_file(path, text, NULL);
    return path;
}

/* ---- Reading, in the same order ---- */

struct reader {
    const char *path;
    char *at, **field; /* the next line, and the fields of the last */
    size_t line;
};

__attribute__((noreturn)) static void refuse(const struct reader *reader) {
    fail_at_line(reader->path, reader->line, message("term.damaged"));
}

/* Splits a line where it lies, and moves *at to the next. */
static struct names fields_at(char **at) {
    struct names fields = {0};
    for (char end = '\t'; end == '\t';) {
        char *to = *at;
        APPEND(fields.name, fields.count, to);
        for (; **at && **at != '\t' && **at != '\n'; ++*at) {
            bool is_escaped = **at == '\\' && (*at)[1];
            *at += is_escaped;
            *to++ = (char)(is_escaped && **at == 'n'   ? '\n'
                           : is_escaped && **at == 't' ? '\t'
                                                       : **at);
        }
        end = **at;
        *at += end != '\0';
        *to = '\0';
    }
    return fields;
}

/* Takes the next line if it starts with this word. It must then have so many fields. */
static bool take_line(struct reader *reader, const char *word, size_t count) {
    if (strncmp(reader->at, word, strlen(word)) != 0) return false;
    struct names fields = fields_at(&reader->at);
    reader->field = fields.name + 1;
    reader->line++;
    if (strcmp(*fields.name, word) != 0 || fields.count != count + 1) refuse(reader);
    return true;
}

static const char *or_null(const char *field) { return *field ? field : NULL; }

static size_t number_in(const struct reader *reader, size_t place) {
    const char *at = reader->field[place];
    number value;
    if (!parse_number(&at, &value) || *at || value > INT32_MAX) refuse(reader);
    return (size_t)value;
}

static size_t choice_in(const struct reader *reader, size_t place, const char *const *words,
                        size_t count) {
    while (count-- > 0)
        if (strcmp(reader->field[place], words[count]) == 0) return count;
    refuse(reader);
}

static void read_result(struct reader *reader, const struct class *class, struct student *student) {
    char **field = reader->field;
    size_t column = column_of(class, field[0]);
    struct cell *cell = allocate(1, sizeof *cell);
    struct result *result = &cell->result;
    *cell = (struct cell){.why = field[10],
                          .note = field[11],
                          .input = field[12],
                          .expected = field[13],
                          .output = field[14],
                          .file_name = field[15],
                          .source = *field[15] ? field[16] : NULL,
                          .run = reader->path};
    result->totals = (struct totals){(enum verdict)choice_in(reader, 2, verdict_names, VERDICTS),
                                     number_in(reader, 3),
                                     number_in(reader, 4),
                                     (long)number_in(reader, 5),
                                     (long)number_in(reader, 6),
                                     .test = or_null(field[8])};
    result->is_in_theory = number_in(reader, 7);
    result->ending = or_null(field[9]);
    if (result->totals.passed > result->totals.total ||
        (*field[0] && column == class->problem_count))
        refuse(reader);
    for (size_t i = 0; i <= MOST_WARNINGS && take_line(reader, "remark", 4); i++) {
        struct remark remark = {reader->field[0], or_null(reader->field[2]),
                                or_null(reader->field[3]), .line = number_in(reader, 1)};
        if (i > 0) result->warnings[result->warning_count++] = remark;
        else if (*remark.name) result->cause = remark;
    }
    if (!*field[0]) APPEND(student->broken, student->broken_count, *cell);
    else if (strcmp(field[1], "late") == 0) student->cells[column].late = cell;
    else student->cells[column].on_time = cell;
}

static void read_student(struct reader *reader, struct class *class) {
    char **field = reader->field;
    size_t standing = choice_in(reader, 4, standings, COUNT_OF(standings));
    struct student *student =
        add_student_row(class, (struct student){.name = field[0],
                                                .number = field[1],
                                                .full_name = field[2],
                                                .class_name = field[3],
                                                .standing = (enum standing)standing,
                                                .note = field[5]});
    if (take_line(reader, "mark", 2)) {
        student->mark = reader->field[0];
        student->reason = reader->field[1];
        if (!is_a_mark(student->mark)) refuse(reader);
    }
    while (take_line(reader, "result", 17)) read_result(reader, class, student);
}

static void read_assignment(struct reader *reader, struct class *class) {
    class->name = reader->field[0];
    class->is_unconfined = *reader->field[1] != '\0';
    while (take_line(reader, "problem", 3))
        APPEND(class->problems, class->problem_count,
               {.id = reader->field[0], .title = reader->field[1], .folder = reader->field[2]});
    while (take_line(reader, "starter", 2))
        APPEND(class->starters, class->starter_count,
               {.file_name = reader->field[0], .source = reader->field[1]});
    while (take_line(reader, "student", 6)) read_student(reader, class);
}

static struct class read_run(const char *path) {
    struct reader reader = {path, read_text(path).bytes, .line = 1};
    const char *first = *fields_at(&reader.at).name;
    number version;
    if (!skip(&first, "judge term ") || !parse_number(&first, &version)) refuse(&reader);
    if (version > VERSION) fail("term.too_new", escaped(path));
    struct roster *roster = allocate(1, sizeof *roster);
    struct class class = {.roster = roster};
    while (take_line(&reader, "listed", 6)) {
        char **field = reader.field;
        enrol(roster, (struct listed){field[0], field[1], field[2], field[3], field[4], field[5]});
    }
    if (take_line(&reader, "assignment", 2)) read_assignment(&reader, &class);
    if (take_line(&reader, "end", 0) && !reader.at[strspn(reader.at, " \t\n")]) return class;
    reader.line++;
    refuse(&reader);
}

struct log read_log(const char *folder) {
    struct log log = {0};
    note_input(format("%s/log", folder));
    EACH_NAME (path, runs_in(format("%s/log", folder))) APPEND(log.runs, log.count, read_run(path));
    return log;
}

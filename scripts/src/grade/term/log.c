/* The term's log. Each run adds one file in one step, and no file is ever changed. So neither an
 * interrupt, nor a full disk, nor another run can cost a mark. */
#include "term.h"
#include <time.h>

enum { VERSION = 1, MOST_FIELDS = 17 };

static const struct {
    const char *word;
    size_t fields;
    enum line_kind needs; /* earlier in its file */
} kinds[] = {{"listed", 6, END_LINE},
             {"assignment", 2, END_LINE},
             {"problem", 3, ASSIGNMENT_LINE},
             {"starter", 2, ASSIGNMENT_LINE},
             {"student", 6, ASSIGNMENT_LINE},
             {"result", 17, STUDENT_LINE},
             {"remark", 4, RESULT_LINE},
             {"mark", 2, STUDENT_LINE},
             {"end", 0, END_LINE}};
static const char *const standings[] = {"listed", "unlisted", "unclear"};

/* A field may be NULL. */
#define ADD_LINE(text, kind, ...)                                                                  \
    add_line(text, kind, (const char *const[MOST_FIELDS]){__VA_ARGS__})
static void add_line(struct text *text, enum line_kind kind, const char *const *fields) {
    SCOPE;
    text_add_string(text, kinds[kind].word);
    for (size_t i = 0; i < kinds[kind].fields && i < MOST_FIELDS; i++) {
        const char *field =
            replaced(legible(text_of(fields[i] ? fields[i] : "")).bytes, "\\", "\\\\");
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
    ADD_LINE(text, RESULT_LINE, title, is_late ? "late" : "on-time", verdict_names[totals->verdict],
             digits(totals->passed), digits(totals->total), digits((number)totals->ms),
             digits((number)totals->kb), digits(result->is_in_theory), totals->test, result->ending,
             cell->why, cell->note, cell->input, cell->expected, cell->output, cell->file_name,
             cell->source);
    for (size_t i = 0; i <= result->warning_count; i++) {
        const struct remark *remark = i ? &result->warnings[i - 1] : &result->cause;
        ADD_LINE(text, REMARK_LINE, remark->name, digits(remark->line), remark->sentence,
                 remark->evidence);
    }
}

static const char *or_null(const char *field) { return *field ? field : NULL; }

static size_t number_in(const struct log_line *line, size_t place) {
    const char *at = line->field[place];
    number value;
    if (!parse_number(&at, &value) || *at || value > INT32_MAX) refuse_line(line);
    return (size_t)value;
}

static size_t choice_in(const struct log_line *line, size_t place, const char *const *words,
                        size_t count) {
    while (count-- > 0)
        if (strcmp(line->field[place], words[count]) == 0) return count;
    refuse_line(line);
}

struct cell *result_in(const struct log_line *line) {
    char **field = line->field;
    struct cell *cell = allocate(1, sizeof *cell);
    struct result *result = &cell->result;
    *cell = (struct cell){.why = field[10],
                          .note = field[11],
                          .input = field[12],
                          .expected = field[13],
                          .output = field[14],
                          .file_name = field[15],
                          .source = *field[15] ? field[16] : NULL,
                          .run = line->run};
    result->totals = (struct totals){(enum verdict)choice_in(line, 2, verdict_names, VERDICTS),
                                     number_in(line, 3),
                                     number_in(line, 4),
                                     (long)number_in(line, 5),
                                     (long)number_in(line, 6),
                                     .test = or_null(field[8])};
    if (result->totals.passed > result->totals.total) refuse_line(line);
    result->is_in_theory = number_in(line, 7);
    result->ending = or_null(field[9]);
    for (size_t i = 0; (++line)->kind == REMARK_LINE && i <= MOST_WARNINGS;
         result->warning_count = i++)
        *(i ? &result->warnings[i - 1] : &result->cause) =
            (struct remark){i ? line->field[0] : or_null(line->field[0]), or_null(line->field[2]),
                            or_null(line->field[3]), .line = number_in(line, 1)};
    return cell;
}

struct student student_in(const struct log_line *line) {
    char **field = line->field;
    size_t standing = choice_in(line, 4, standings, COUNT_OF(standings));
    return (struct student){.name = field[0],
                            .number = field[1],
                            .full_name = field[2],
                            .class_name = field[3],
                            .standing = (enum standing)standing,
                            .note = field[5]};
}

static void add_student(struct text *text, const struct class *class,
                        const struct student *student) {
    ADD_LINE(text, STUDENT_LINE, student->name, student->number, student->full_name,
             student->class_name, standings[student->standing], student->note);
    if (student->mark) ADD_LINE(text, MARK_LINE, student->mark, student->reason);
    for (size_t i = 0; i < class->problem_count; i++) {
        add_result(text, column_title(&class->problems[i]), student->cells[i].on_time, false);
        add_result(text, column_title(&class->problems[i]), student->cells[i].late, true);
    }
    for (size_t i = 0; i < student->broken_count; i++)
        add_result(text, "", &student->broken[i], false);
}

static void add_assignment(struct text *text, const struct class *class) {
    ADD_LINE(text, ASSIGNMENT_LINE, class->name, class->is_unconfined ? "unconfined" : "");
    EACH_OF (at, class->problems, class->problem_count)
        ADD_LINE(text, PROBLEM_LINE, column_title(at), problem_heading(at),
                 at->stands_alone ? full_path(at->folder) : at->name);
    EACH_OF (at, class->starters, class->starter_count)
        ADD_LINE(text, STARTER_LINE, at->file_name, at->source);
    EACH_OF (at, class->students, class->student_count)
        if (at->entry_count > 0 || at->excuse) add_student(text, class, at);
}

static struct names runs_in(const char *log) {
    struct names all = is_folder(log) ? list_folder(log) : (struct names){0}, runs = {0};
    for (char **name = all.name; name && *name; name++)
        if (count_digits(*name) && ends_with(*name, ".txt")) add_name(&runs, *name);
    return runs;
}

/* Not save_file, which first tries the name with an empty file that another run could read. */
static void write_atomically(const char *path, struct text text) {
    const char *draft = draft_name(path);
    if (!try_to_write(draft, &text) || !rename_over(draft, path)) cannot_write(path);
}

/* Two runs at once may take the same serial number, but not the same name. */
const char *add_to_log(const char *folder, const struct class *class) {
    const char *log = format("%s/log", folder), *settings = format("%s/term.conf", folder);
    struct text text = text_of(format("judge term %d\n", VERSION));
    for (size_t i = 0; class->roster && i < class->roster->count; i++) {
        const struct listed *at = &class->roster->all[i];
        ADD_LINE(&text, LISTED_LINE, at->number, at->name, at->class_name, at->canvas_id, at->keys,
                 at->aliases);
    }
    if (class->name) add_assignment(&text, class);
    ADD_LINE(&text, END_LINE, NULL);
    if (!make_folders(log) && !is_folder(log)) cannot_write(log);
    if (!is_file(settings))
        write_atomically(settings, text_of(format("%s\n", message("term.settings"))));
    struct names runs = runs_in(log);
    number last = runs.count ? strtoull(runs.name[runs.count - 1], NULL, 10) : 0;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    const char *path = format("%s/%04llu-%s-%llu.txt", log, last + 1, stamp, process_number());
    write_atomically(path, text);
    return path;
}

void refuse_line(const struct log_line *line) {
    fail("file.line", escaped(line->run), digits(line->place), message("term.damaged"));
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

static void read_run(struct log *log, const char *path) {
    char *at = read_text(path).bytes;
    struct log_line line = {.run = path, .place = 1};
    const char *first = *fields_at(&at).name;
    bool is_seen[END_LINE + 1] = {[END_LINE] = true};
    number version;
    if (!skip(&first, "judge term ") || !parse_number(&first, &version)) refuse_line(&line);
    if (version > VERSION) fail("term.too_new", escaped(path));
    while (line.kind != END_LINE) {
        struct names fields = fields_at(&at);
        line = (struct log_line){.field = fields.name + 1, .run = path, .place = line.place + 1};
        while (line.kind < END_LINE && strcmp(kinds[line.kind].word, *fields.name) != 0)
            line.kind++;
        if (strcmp(kinds[line.kind].word, *fields.name) != 0 ||
            fields.count != kinds[line.kind].fields + 1 || !is_seen[kinds[line.kind].needs] ||
            (line.kind == ASSIGNMENT_LINE && is_seen[line.kind]) ||
            (line.kind == END_LINE && at[strspn(at, " \t\n")]))
            refuse_line(&line);
        is_seen[line.kind] = true;
        APPEND(log->lines, log->count, line);
    }
}

struct log read_log(const char *folder) {
    struct log log = {0};
    note_input(format("%s/log", folder));
    struct names runs = runs_in(format("%s/log", folder));
    for (size_t i = 0; i < runs.count; i++)
        read_run(&log, format("%s/log/%s", folder, runs.name[i]));
    return log;
}

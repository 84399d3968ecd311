/* Finds each source's problem, judges one problem after another, and fills the cells. */
#include "marks.h"

enum { KEPT_LINES = 12, KEPT_COLUMNS = 100 };

static const char *cut_short(const struct text *text) {
    struct text kept = {0};
    size_t offset = 0, size;
    const char *line;
    for (int i = 0; (line = text_next_line(text, &offset, &size)) && i < KEPT_LINES; i++)
        text_print(&kept, "%s%s", escaped_line(line, size, KEPT_COLUMNS),
                   offset <= text->size ? "\n" : "");
    if (line) text_add_string(&kept, "...\n");
    return text_string(&kept);
}

/* The line of the cause, the warnings and the notes, on one line. */
static const char *note_on(const struct submission *submission, const struct result *result) {
    if (!submission->is_runnable) return first_error(&submission->source.log);
    struct text note = text_of("");
    if (result->cause.line)
        text_print(&note, "; %s", message("remark.at", digits(result->cause.line)));
    for (const struct remark *at = result->warnings; at < result->warnings + result->warning_count;
         at++)
        text_print(&note, "; %s", message("remark.brief", at->name, digits(at->line)));
    for (size_t i = 0; i < submission->notes.count; i++)
        text_print(&note, "; %s", submission->notes.name[i]);
    return note.bytes + (note.size ? 2 : 0);
}

void judge_task(struct task *task, struct submission *submission, const struct problem *problem,
                const struct tests *tests) {
    struct plan plan = {tests, UNTIL_TLE, .adds_unseen_test = true, .depth = QUICK_CAUSE};
    struct result result = judge_submission(problem, submission, &plan);
    struct run shown = result.counterexample;
    const struct run *failed = &result.totals.run;
    if (!shown.input.bytes && (failed->verdict == PE || failed->verdict == WA)) {
        struct difference first =
            find_difference(&failed->expected, &failed->output, failed->verdict == PE);
        shown = (struct run){.expected = first.expected, .output = first.got};
    }
    struct cell *cell = &task->cell;
    cell->result = copy_result(task->arena, &result);
    cell->note = copy_to(task->arena, note_on(submission, &result));
    cell->smallest = copy_to(task->arena, counterexample_in_brief(&result));
    cell->input = copy_to(task->arena, cut_short(&shown.input));
    cell->expected = copy_to(task->arena, cut_short(&shown.expected));
    cell->output = copy_to(task->arena, cut_short(&shown.output));
    if (!result.cause.line && result.warning_count > 0)
        cell->result.cause.line = result.warnings[0].line;
}

struct column {
    const struct problem *problem;
    struct tests tests;
};

static void judge(struct task *task, struct submission *submission, void *data) {
    const struct column *column = data;
    judge_task(task, submission, column->problem, &column->tests);
}

static bool is_readable_source(const struct file *file) {
    return file->role == SOURCE && !file->trouble;
}

/* The only source, or else the only one in C or C++, beside notes or a script. */
static struct task *lone_task(struct task *tasks, size_t count) {
    struct task *lone = NULL;
    for (size_t i = 0; i < count; i++) {
        if (count > 1 && !is_c_family(language_of(tasks[i].file->name))) continue;
        if (lone) return NULL;
        lone = &tasks[i];
    }
    return lone;
}

/* Beside a program, a source with no main is a part of a project, such as stdafx.cpp. Then a lone
 * program is for the one problem, and any other that names none is due to be recognised. */
static void add_tasks(struct tasks *tasks, const struct class *class, struct student *student) {
    size_t first = tasks->count, unnamed = 0;
    bool has_program = false;
    for (size_t i = 0; i < student->file_count; i++)
        has_program |= is_readable_source(student->files[i]) && student->files[i]->has_main;
    for (size_t i = 0; i < student->file_count; i++) {
        struct file *file = student->files[i];
        bool is_called_so = file->named && strstr(base_name(file->path),
                                                  file->named + strcspn(file->named, "0123456789"));
        if (!is_readable_source(file) || (has_program && !file->has_main && !is_called_so))
            continue;
        tasks->all[tasks->count++] = (struct task){
            student,      file, file->named,     !file->named && unnamed++ < MOST_UNNAMED,
            empty_cell(), {0},  current_arena(), NULL};
    }
    struct task *lone =
        class->problem_count == 1 ? lone_task(tasks->all + first, tasks->count - first) : NULL;
    if (!lone || lone->title) return;
    lone->title = column_title(class->problems);
    lone->is_due = false;
}

static void judge_problem(struct tasks *tasks, const struct class *class, size_t column) {
    const char *title = column_title(&class->problems[column]);
    for (struct task *task = tasks->all; task < tasks->all + tasks->count; task++)
        task->is_due = task->title && strcmp(task->title, title) == 0;
    SCOPE;
    struct column cases = {&class->problems[column], tests_of(&class->problems[column])};
    if (class->problem_count > 1)
        title = format("%s (%s/%s)", title, digits(column + 1), digits(class->problem_count));
    run_tasks(tasks, title, judge, &cases);
}

void grade_class(struct class *class, size_t jobs, bool try_sandbox) {
    size_t files = 0, due = 0;
    for (size_t i = 0; i < class->student_count; i++) files += class->students[i].file_count;
    if (!temporary_folder()) fail_for_disk();
    struct tasks tasks = {allocate(files, sizeof *tasks.all), 0, jobs, choose_sandbox(try_sandbox)};
    class->is_unconfined = tasks.hidden.count == 0;
    for (size_t i = 0; i < class->student_count; i++) add_tasks(&tasks, class, &class->students[i]);
    for (size_t i = 0; i < tasks.count; i++) due += tasks.all[i].is_due;
    if (due > 0) recognise_problems(&tasks, class);
    for (size_t i = 0; i < class->problem_count; i++) judge_problem(&tasks, class, i);
    find_misnamed(&tasks, class);
    for (size_t i = 0, first = 0, end = 0; i < class->student_count; i++, first = end) {
        while (end < tasks.count && tasks.all[end].student == &class->students[i]) end++;
        choose_results(class, &class->students[i], tasks.all + first, end - first);
    }
}

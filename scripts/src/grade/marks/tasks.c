/* Takes the sources through the compiler, several at a time. */
#include "marks.h"

struct queue {
    struct task **tasks;
    size_t count, taken, done;
};

/* Canvas renames a file that is handed in again, as from nim.h to nim-1.h. */
static const char *first_name_of(const char *name) {
    const char *dash = strrchr(name, '-');
    if (!dash || !count_digits(dash + 1) || dash[1 + count_digits(dash + 1)] != '.') return name;
    return format("%.*s%s", (int)(dash - name), name, dash + 1 + count_digits(dash + 1));
}

/* The student's own file at that path from the source. A project may add folders to look in, so
 * failing that, any of their files with the name will do. Late files serve late work alone. */
static const struct file *file_beside(const struct task *task, const char *path) {
    char *wanted = tidy_path(format("%s%s", folder_part(task->file->path), path));
    const struct file *found = NULL;
    for (size_t i = 0, best = 0; i < task->student->file_count; i++) {
        const struct file *file = task->student->files[i];
        const char *name = base_name(file->path);
        if (!file->contents.bytes || file->is_late > task->file->is_late ||
            (strcasecmp(name, base_name(wanted)) != 0 &&
             strcasecmp(first_name_of(name), base_name(wanted)) != 0))
            continue;
        size_t fit = 1U + (strcasecmp(name, base_name(wanted)) == 0) +
                     (strcasecmp(file->path, wanted) == 0) + 3U * file->is_late;
        if (fit > best) found = file, best = fit;
    }
    return found;
}

static bool read_beside(void *data, const char *path, struct text *text) {
    struct task *task = data;
    if (!has_name(task->asked, path)) {
        WITHIN(task->grading->arena);
        add_name(&task->asked, path);
    }
    const struct file *file = file_beside(task, path);
    if (file) *text = text_copy(file->contents);
    return file != NULL;
}

static bool are_identical(const struct file *a, const struct file *b) {
    return a && b ? text_equal(a->contents, b->contents) : a == b;
}

static bool compiles_as(const struct task *task, const struct task *duplicate) {
    EACH_NAME (path, duplicate->asked)
        if (!are_identical(file_beside(task, path), file_beside(duplicate, path))) return false;
    return duplicate->cell.result.totals.verdict != ERR &&
           are_identical(task->file, duplicate->file);
}

/* A duplicate's name must not show in another student's note, so all are compiled under one. */
static struct submission *compile_as(struct task *task, const char *extension) {
    struct source_file file = {format(TASK_STEM "%s", extension), text_copy(task->file->contents),
                               read_beside, task};
    return build_submission(&file, task->grading->sandbox);
}

static void do_task(void *data) {
    struct task *task = data;
    if (task->duplicate && compiles_as(task, task->duplicate)) {
        task->cell = task->duplicate->cell;
        task->title = task->duplicate->title;
        task->passed = task->duplicate->passed;
        task->passed_count = task->duplicate->passed_count;
        return;
    }
    struct submission *submission = compile_as(task, task->file->extension);
    /* Where the language is only a guess, C++ may be written with C's headers alone. */
    if (!submission->is_runnable && submission->source.language == C &&
        !language_of(task->file->name) && !language_of(without_extension(task->file->name)))
        submission = compile_as(task, ".cpp");
    judge_task(task, submission);
}

static void work_through(void *data) {
    for (struct queue *queue = data; queue->taken < queue->count; queue->done++) {
        SCOPE;
        struct task *task = queue->tasks[queue->taken++];
        show_progress(message("grade.progress", digits(queue->done), digits(queue->count)));
        const char *cause = try_call(do_task, task);
        if (!cause) continue;
        task->cell = blank_cell(ERR);
        task->cell.note = copy_to(task->grading->arena, message("grade.fault", cause));
    }
}

void run_tasks(const struct class *class, size_t jobs) {
    struct queue originals = {.tasks = with_room(NULL, 0, sizeof(struct task *))}, duplicates = {0};
    struct index firsts = {0};
    EACH_OF (student, class->students, class->student_count)
        EACH_TASK (task, student) {
            if (task->left_out) continue;
            size_t *first =
                value_at(&firsts, format("%llu%s %s", text_hash(task->file->contents),
                                         task->file->extension, task->title ? task->title : ""));
            if (*first) task->duplicate = originals.tasks[*first - 1];
            else *first = originals.count + 1;
            struct queue *queue = task->duplicate ? &duplicates : &originals;
            APPEND(queue->tasks, queue->count, task);
        }
    run_in_parallel(jobs, work_through, &originals);
    run_in_parallel(jobs, work_through, &duplicates);
    show_progress("");
}

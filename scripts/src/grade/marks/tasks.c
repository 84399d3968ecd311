/* Takes the sources through the compiler, several at a time. */
#include "marks.h"

struct round {
    struct tasks *tasks;
    size_t next, done, total;
    bool does_duplicates;
};

struct job {
    const struct tasks *tasks;
    struct task *task;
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
    const char *own = task->file->path;
    char *wanted = tidy_path(format("%.*s%s", (int)(base_name(own) - own), own, path));
    const struct file *found = NULL;
    for (size_t i = 0, best = 0; i < task->student->file_count; i++) {
        const struct file *file = task->student->files[i];
        const char *name = base_name(file->path);
        if (!file->disk || file->is_late > task->file->is_late ||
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
    const struct job *job = data;
    struct task *task = job->task;
    if (!has_name(&task->asked, path)) {
        WITHIN(job->tasks->arena);
        add_name(&task->asked, path);
    }
    const struct file *file = file_beside(task, path);
    if (file) *text = contents_of(file);
    return file != NULL;
}

static bool are_identical(const struct file *a, const struct file *b) {
    if (!a || !b || a->crc != b->crc) return a == b;
    SCOPE;
    struct text first = contents_of(a), second = contents_of(b);
    return text_equal(&first, &second);
}

static bool compiles_as(const struct task *task, const struct task *duplicate) {
    bool same =
        duplicate->cell.result.totals.verdict != ERR && are_identical(task->file, duplicate->file);
    for (size_t i = 0; same && i < duplicate->asked.count; i++)
        same = are_identical(file_beside(task, duplicate->asked.name[i]),
                             file_beside(duplicate, duplicate->asked.name[i]));
    return same;
}

/* A duplicate's name must not show in another student's note, so all are compiled under one. */
static struct submission *compile_as(struct job *job, const char *extension) {
    struct source_file file = {format(TASK_STEM "%s", extension), contents_of(job->task->file),
                               read_beside, job};
    return build_submission(&file, job->tasks->sandbox);
}

static void do_job(void *data) {
    struct job *job = data;
    struct task *task = job->task;
    if (task->duplicate && compiles_as(task, task->duplicate)) {
        task->cell = task->duplicate->cell;
        task->title = task->duplicate->title;
        task->passed = task->duplicate->passed;
        task->passed_count = task->duplicate->passed_count;
        return;
    }
    struct submission *submission = compile_as(job, task->file->extension);
    /* Where the language is only a guess, C++ may be written with C's headers alone. */
    if (!submission->is_runnable && submission->source.language == C &&
        !language_of(task->file->name) && !language_of(without_extension(task->file->name)))
        submission = compile_as(job, ".cpp");
    judge_task(job->tasks, task, submission);
}

static void work_through(void *data) {
    struct round *round = data;
    while (round->next < round->tasks->count) {
        struct task *task = &round->tasks->all[round->next++];
        if (task->left_out || round->does_duplicates != (task->duplicate != NULL)) continue;
        SCOPE;
        show_progress(message("grade.progress", digits(round->done), digits(round->total)));
        const char *cause = try_call(do_job, &(struct job){round->tasks, task});
        if (cause) {
            task->cell = empty_cell();
            task->cell.result.totals.verdict = ERR;
            task->cell.note = copy_to(round->tasks->arena, message("grade.fault", cause));
        }
        round->done++;
    }
}

void run_tasks(struct tasks *tasks, size_t jobs) {
    struct round round = {.tasks = tasks};
    struct index firsts = {0};
    EACH_OF (task, tasks->all, tasks->count) {
        if (task->left_out) continue;
        size_t *first =
            value_at(&firsts, format("%s%s %s", digits(task->file->crc), task->file->extension,
                                     task->title ? task->title : ""));
        if (*first) task->duplicate = &tasks->all[*first - 1];
        else *first = (size_t)(task - tasks->all) + 1;
        round.total++;
    }
    run_in_parallel(jobs, work_through, &round);
    round.next = 0;
    round.does_duplicates = true;
    run_in_parallel(jobs, work_through, &round);
    show_progress("");
}

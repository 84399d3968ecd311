#include "marks.h"

struct round {
    struct tasks *tasks;
    void (*work)(struct task *task, struct submission *submission, void *data);
    void *data;
    const char *progress;
    size_t next, done, total;
    bool does_twins;
};

struct job {
    struct round *round;
    struct task *task, *twin;
};

/* The student's own file at that path from the source. A project may add folders to look in, so
 * failing that, any of their files with the name will do. */
static const struct file *file_beside(const struct task *task, const char *path) {
    const char *own = task->file->path;
    char *wanted = tidy_path(format("%.*s%s", (int)(base_name(own) - own), own, path));
    const struct file *found = NULL;
    for (size_t i = 0; i < task->student->file_count; i++) {
        const struct file *file = task->student->files[i];
        if (file->disk && (strcasecmp(file->path, wanted) == 0 ||
                           (!found && strcasecmp(base_name(file->path), base_name(wanted)) == 0)))
            found = file;
    }
    return found;
}

static bool read_beside(void *data, const char *path, struct text *text) {
    struct task *task = data;
    if (!has_name(&task->asked, path)) {
        WITHIN(task->arena);
        add_name(&task->asked, path);
    }
    const struct file *file = file_beside(task, path);
    if (file) *text = contents_of(file);
    return file != NULL;
}

static bool look_alike(const struct file *a, const struct file *b) {
    return a->size == b->size && a->crc == b->crc;
}

static bool are_identical(const struct file *a, const struct file *b) {
    if (!a || !b || !look_alike(a, b)) return a == b;
    struct text first = contents_of(a), second = contents_of(b);
    bool same = text_equal(&first, &second);
    return same;
}

static struct task *first_twin(const struct tasks *tasks, const struct task *task) {
    for (struct task *other = tasks->all; other < task; other++)
        if (other->is_due && look_alike(other->file, task->file) &&
            strcasecmp(other->file->ending, task->file->ending) == 0)
            return other;
    return NULL;
}

static bool compiles_as(const struct task *task, const struct task *twin) {
    bool same = twin->cell.result.totals.verdict != ERR && are_identical(task->file, twin->file);
    for (size_t i = 0; same && i < twin->asked.count; i++)
        same = are_identical(file_beside(task, twin->asked.name[i]),
                             file_beside(twin, twin->asked.name[i]));
    return same;
}

/* A twin's name must not show in another student's note, so all are compiled under one name. */
static struct submission *compile_as(const struct job *job, const char *ending) {
    const struct names *hidden = &job->round->tasks->hidden;
    struct source_file file = {format(TASK_STEM "%s", ending), contents_of(job->task->file),
                               read_beside, job->task};
    return build_submission(&file, hidden->count ? hidden : NULL);
}

static void do_job(void *data) {
    struct job *job = data;
    struct task *task = job->task;
    if (job->twin && compiles_as(task, job->twin)) {
        task->cell = job->twin->cell;
        task->title = job->twin->title;
        return;
    }
    struct submission *submission = compile_as(job, task->file->ending);
    /* Where the language is only a guess, C++ may be written with C's headers alone. */
    if (!submission->is_runnable && submission->source.language == C &&
        !language_of(task->file->name) && !language_of(without_extension(task->file->name)))
        submission = compile_as(job, ".cpp");
    job->round->work(task, submission, job->round->data);
}

static void work_through(void *data) {
    struct round *round = data;
    while (round->next < round->tasks->count) {
        struct task *task = &round->tasks->all[round->next++];
        struct job job = {.round = round,
                          .task = task,
                          .twin = task->is_due ? first_twin(round->tasks, task) : NULL};
        if (!task->is_due || round->does_twins != (job.twin != NULL)) continue;
        SCOPE;
        show_progress(
            message("grade.progress", round->progress, digits(round->done), digits(round->total)));
        task->cell = empty_cell();
        const char *cause = try_call(do_job, &job);
        if (cause) {
            task->cell = empty_cell();
            task->cell.result.totals.verdict = ERR;
            task->cell.note = copy_to(task->arena, message("grade.fault", cause));
        }

        round->done++;
    }
}

void run_tasks(struct tasks *tasks, const char *progress,
               void (*work)(struct task *task, struct submission *submission, void *data),
               void *data) {
    struct round round = {.tasks = tasks, .work = work, .data = data, .progress = progress};
    for (size_t i = 0; i < tasks->count; i++) round.total += tasks->all[i].is_due;
    run_in_parallel(tasks->jobs, work_through, &round);
    round.next = 0;
    round.does_twins = true;
    run_in_parallel(tasks->jobs, work_through, &round);
    for (size_t i = 0; i < tasks->count; i++) tasks->all[i].asked = (struct names){0};
    show_progress("");
}

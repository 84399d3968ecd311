/* Which of a student's sources are judged, and what is known of their problems beforehand. */
#include "marks.h"

enum { MOST_UNNAMED = 40 }; /* of one student's sources are tried */

size_t column_of(const struct class *class, const char *title) {
    size_t i = title ? 0 : class->problem_count;
    while (i < class->problem_count && strcmp(title, column_title(&class->problems[i])) != 0) i++;
    return i;
}

static bool is_readable_source(const struct file *file) {
    return file->role == SOURCE && !file->error;
}

static const char *program_key(const char *source, const char *name) {
    return digits(fingerprint_of(source, name).whole);
}

/* Beside a program, a source with no main is a part of a project, such as stdafx.cpp. */
static void add_tasks(struct tasks *tasks, struct student *student, const struct index *ours) {
    size_t programs = 0;
    for (size_t i = 0; i < student->file_count; i++)
        programs += is_readable_source(student->files[i]) && student->files[i]->has_main;
    for (size_t i = 0; i < student->file_count; i++) {
        struct file *file = student->files[i];
        struct task task = {
            .student = student, .file = file, .title = file->named, .cell = empty_cell()};
        bool is_called_so = file->named && strstr(base_name(file->path),
                                                  file->named + strcspn(file->named, "0123456789"));
        if (!is_readable_source(file) || (programs && !file->has_main && !is_called_so)) continue;
        if (programs > 1) {
            SCOPE;
            task.is_ours = look_up(ours, program_key(read_source(file), file->name));
        }
        APPEND(tasks->all, tasks->count, task);
    }
}

/* A solution of the course gives way to a program of the student's own that may be for the same
 * problem. */
static bool gives_way(const struct task *task, const struct task *tasks, size_t count) {
    for (const struct task *own = tasks; task->is_ours && own < tasks + count; own++)
        if (!own->is_ours && own->file->has_main && own->file->is_late == task->file->is_late &&
            is_c_family(language_of(own->file->name)) &&
            (!own->title ? !task->file->named
                         : task->title && strcmp(own->title, task->title) == 0))
            return true;
    return false;
}

static bool have_one_name(const struct task *a, const struct task *b) {
    return a && strcmp(base_name(a->file->path), base_name(b->file->path)) == 0;
}

/* The only source, or else the only one in C or C++, beside notes or a script. Several attempts
 * under one name count as one. */
static struct task *lone_task(struct task *tasks, size_t count, bool is_late) {
    struct task *last[2] = {0};
    size_t found[2] = {0};
    EACH_OF (task, tasks, count) {
        if (task->file->is_late != is_late || task->left_out) continue;
        bool is_c = is_c_family(language_of(task->file->name));
        found[is_c] += !have_one_name(last[is_c], task);
        last[is_c] = task;
    }
    return found[found[true] > 0] == 1 ? last[found[true] > 0] : NULL;
}

/* With one problem, a lone program is for it. Any other that names none will be tried. */
static void place_tasks(const struct class *class, struct task *tasks, size_t count) {
    const char *only = class->problem_count == 1 ? column_title(class->problems) : NULL;
    for (struct task *task = tasks; only && task < tasks + count; task++) {
        if (task->is_ours && !task->title) task->title = only;
        if (gives_way(task, tasks, count)) task->left_out = "choice.ours";
    }
    for (int is_late = 0; only && is_late < 2; is_late++) {
        struct task *lone = lone_task(tasks, count, is_late);
        EACH_OF (task, tasks, count)
            if (!task->title && have_one_name(lone, task)) task->title = only;
    }
    for (size_t i = 0, unnamed = 0; i < count; i++) {
        if (!tasks[i].title && !tasks[i].left_out && unnamed++ >= MOST_UNNAMED)
            tasks[i].left_out = "choice.untried";
        if (tasks[i].title && column_of(class, tasks[i].title) == class->problem_count)
            tasks[i].left_out = "choice.names_another";
    }
}

/* A text that does not compile because several programs were pasted into it is no wrong program. */
static bool holds_several(const struct task *task) {
    if (task->cell.result.totals.verdict != CE || language_of(task->file->name)) return false;
    SCOPE;
    size_t mains = 0;
    for (const char *at = read_source(task->file); (at = strstr(at, " main")); at++)
        mains += at[5 + strspn(at + 5, " ")] == '(';
    return mains > 1;
}

void sift_tasks(struct task *tasks, size_t count) {
    EACH_OF (task, tasks, count) {
        if (!task->left_out && gives_way(task, tasks, count)) task->left_out = "choice.ours";
        if (holds_several(task)) task->left_out = "choice.pasted";
    }
}

void find_tasks(struct tasks *tasks, size_t *first) {
    const struct class *class = tasks->class;
    struct index ours = {0};
    for (size_t i = 0; i < class->problem_count; i++) {
        struct names paths = course_solutions(&class->problems[i]);
        for (size_t k = 0; k < paths.count; k++)
            ++*value_at(&ours, program_key(legible(read_file(paths.name[k])).bytes, paths.name[k]));
    }
    tasks->all = with_room(NULL, 0, sizeof *tasks->all);
    for (size_t i = 0; i < class->student_count; i++) {
        add_tasks(tasks, &class->students[i], &ours);
        first[i + 1] = tasks->count;
        place_tasks(class, tasks->all + first[i], first[i + 1] - first[i]);
    }
}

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

static const char *program_key(struct text source, const char *name) {
    SCOPE;
    return copy_to(outer_arena(), digits(fingerprint_of(clean_text(source).bytes, name).whole));
}

/* Beside a program, a source with no main is a part of a project, such as stdafx.cpp. */
static void add_tasks(const struct grading *grading, struct student *student,
                      const struct index *ours) {
    size_t programs = 0;
    for (size_t i = 0; i < student->file_count; i++)
        programs += is_readable_source(student->files[i]) && student->files[i]->has_main;
    for (size_t i = 0; i < student->file_count; i++) {
        struct file *file = student->files[i];
        bool is_called_so = file->named && strstr(base_name(file->path),
                                                  file->named + strcspn(file->named, "0123456789"));
        if (!is_readable_source(file) || (programs && !file->has_main && !is_called_so)) continue;
        bool is_ours = programs > 1 && look_up(ours, program_key(file->contents, file->name));
        APPEND(student->tasks, student->task_count,
               {grading, student, file, file->named, .is_ours = is_ours, .cell = blank_cell(NA)});
    }
}

/* A solution of the course gives way to a program of the student's own that may be for the same
 * problem. */
static bool gives_way(const struct task *task) {
    if (!task->is_ours) return false;
    EACH_TASK (own, task->student)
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
static struct task *lone_task(const struct student *student, bool is_late) {
    struct task *last[2] = {0};
    size_t found[2] = {0};
    EACH_TASK (task, student) {
        if (task->file->is_late != is_late || task->left_out) continue;
        bool is_c = is_c_family(language_of(task->file->name));
        found[is_c] += !have_one_name(last[is_c], task);
        last[is_c] = task;
    }
    return found[found[true] > 0] == 1 ? last[found[true] > 0] : NULL;
}

/* With one problem, a lone program is for it. */
static void place_lone_programs(const struct student *student, const char *title) {
    EACH_TASK (task, student) {
        if (task->is_ours && !task->title) task->title = title;
        if (gives_way(task)) task->left_out = "choice.ours";
    }
    for (int is_late = 0; is_late < 2; is_late++) {
        struct task *lone = lone_task(student, is_late);
        EACH_TASK (task, student)
            if (!task->title && have_one_name(lone, task)) task->title = title;
    }
}

/* Any other that names no problem will be tried on each. */
static void place_tasks(const struct class *class, const struct student *student) {
    if (class->problem_count == 1) place_lone_programs(student, column_title(class->problems));
    size_t unnamed = 0;
    EACH_TASK (task, student) {
        if (!task->title && !task->left_out && unnamed++ >= MOST_UNNAMED)
            task->left_out = "choice.untried";
        if (task->title && column_of(class, task->title) == class->problem_count)
            task->left_out = "choice.names_another";
    }
}

/* A text that does not compile because several programs were pasted into it is no wrong program. */
static bool holds_several(const struct task *task) {
    if (task->cell.result.totals.verdict != CE || language_of(task->file->name)) return false;
    SCOPE;
    size_t mains = 0;
    for (const char *at = clean_text(task->file->contents).bytes; (at = strstr(at, " main")); at++)
        mains += at[5 + strspn(at + 5, " ")] == '(';
    return mains > 1;
}

void sift_tasks(const struct student *student) {
    EACH_TASK (task, student) {
        if (!task->left_out && gives_way(task)) task->left_out = "choice.ours";
        if (holds_several(task)) task->left_out = "choice.pasted";
    }
}

void find_tasks(const struct grading *grading) {
    const struct class *class = grading->class;
    struct index ours = {0};
    EACH_OF (problem, class->problems, class->problem_count)
        EACH_NAME (path, course_solutions(problem))
            ++*value_at(&ours, program_key(read_file(path), path));
    EACH_OF (student, class->students, class->student_count) {
        add_tasks(grading, student, &ours);
        place_tasks(class, student);
    }
}

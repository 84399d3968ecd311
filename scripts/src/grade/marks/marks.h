/* From files to marks. */
#ifndef MARKS_H
#define MARKS_H
#include "grade/collect/collect.h"

/* ---- Sources on their way through the compiler, several at a time ---- */

/* What the compiler is told that every source is called. */
#define TASK_STEM "handed-in"

/* What all of them share. */
struct grading {
    const struct class *class;
    struct tests *tests;           /* for each problem */
    const struct sandbox *sandbox; /* or NULL */
    struct arena *arena;           /* to which the results are copied */
};

/* One source. */
struct task {
    const struct grading *grading;
    struct student *student;
    struct file *file;
    const char *title;    /* of the problem that it is for, or NULL */
    const char *left_out; /* the key of a message on why it is not judged, or NULL */
    bool is_ours;         /* a copy of a solution of the course */
    const char *passed;   /* the one problem, other than `title`, whose tests it passes; or NULL */
    size_t passed_count;

    struct task *duplicate; /* an earlier one that looks the same */
    struct cell cell;       /* ERR after a fault */
    struct names asked;     /* the files that it tried to include */
};

#define EACH_TASK(task, student) EACH_OF (task, (student)->tasks, (student)->task_count)

/* sources.c: gives each student a task for each source, with its problem if that is known. */
void find_tasks(const struct grading *grading);
/* Leaves out what turns out to be no program of the student's own. */
void sift_tasks(const struct student *student);

/* tasks.c: compiles and judges each source that is not left out. Of identical sources it does one,
 * and the rest get the same. A fault costs one task. */
void run_tasks(const struct class *class, size_t jobs);

/* cell.c: fills the task's cell, and finds its problem if it has none. */
void judge_task(struct task *task, struct submission *submission);

/* choice.c: fills a student's cells from their tasks, and says what became of the other files. */
void choose_results(struct class *class, struct student *student);
/* The higher, the better. */
size_t merit(const struct result *result);
/* Makes the cell the better of the two, of which either may be NULL. */
void choose_between(struct cell *cell, struct cell *on_time, struct cell *late);

/* gradebook.c */
size_t count_solved(const struct class *class, const struct student *student);
/* The class has a roster, and this row is not on it. */
bool is_a_stranger(const struct class *class, const struct student *student);
bool is_excused(const struct student *student);
/* The student's note, after a word on whether they are excused, or not on the roster. */
const char *note_about(const struct class *class, const struct student *student);

/* groups.c: the cells that have one key, problem by problem. The largest group comes first. */
struct group {
    const char *key;
    struct member {
        const struct student *student;
        size_t column;
        const struct cell *cell;
    } * members;
    size_t count;
};
struct groups {
    struct group *all;
    size_t count;
};
/* It leaves out the students who handed in nothing, and the cells whose key is NULL. */
struct groups group_cells(const struct class *class, size_t first_column, size_t columns,
                          const char *(*key_for)(const struct cell *cell));

/* fingerprint.c: comments and imports are left out. */
enum { RUN_LENGTH = 12 };
struct fingerprint {
    number *runs;  /* one starts at each token but the last few */
    size_t *lines; /* of the tokens */
    size_t count, length;
    number whole; /* the same for two sources that differ only in layout */
};
struct fingerprint fingerprint_of(const char *source, const char *file_name);

/* copies.c: the paths of the solutions that the course gives out for a problem. */
struct names course_solutions(const struct problem *column);
#endif

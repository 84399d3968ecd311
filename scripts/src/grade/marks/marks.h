/* From files to marks. */
#ifndef MARKS_H
#define MARKS_H
#include "grade/collect/collect.h"

/* ---- Sources on their way through the compiler, several at a time ---- */

/* What the compiler is told that every source is called. */
#define TASK_STEM "handed-in"

enum { MOST_UNNAMED = 40 }; /* of one student's sources are tried */

/* One source. */
struct task {
    struct student *student;
    struct file *file;
    const char *title;   /* of the problem that it is for, or NULL */
    bool is_due;         /* in the next round of run_tasks */
    struct cell cell;    /* ERR after a fault */
    struct names asked;  /* the files that it tried to include */
    struct arena *arena; /* of the class, to which its results are copied */
    const char *answers; /* another problem than its own, whose answers it gives; or NULL */
};

struct tasks {
    struct task *all;
    size_t count, jobs;
    struct names hidden; /* from the sandbox; none without one */
};

/* tasks.c: compiles each source that is due, and calls `work`, which fills in the task's result
 * and title. Of identical sources it does one, and the rest get the same. A fault costs one task. */
void run_tasks(struct tasks *tasks, const char *progress,
               void (*work)(struct task *task, struct submission *submission, void *data),
               void *data);

/* grading.c: fills the task's cell. */
void judge_task(struct task *task, struct submission *submission, const struct problem *problem,
                const struct tests *tests);

/* recognise.c: gives each task that is due the problem whose answers it gives, if there is one. */
void recognise_problems(struct tasks *tasks, const struct class *class);

/* Sets `answers` of each judged task that fails with no cause, yet is right for another problem. */
void find_misnamed(struct tasks *tasks, const struct class *class);

/* choice.c: fills a student's cells from their tasks, and says what became of the other files. */
void choose_results(const struct class *class, struct student *student, const struct task *tasks,
                    size_t count);

/* ---- The gradebook as rows of cells ---- */

/* A row's cells, and for each a letter: n for a number, t for text. */
struct row {
    struct names cells;
    struct text kinds;
};

/* The header is line 1. */
void write_rows(struct text *out, const struct class *class,
                void (*add_row)(struct text *out, const struct row *row, size_t line));
#endif

/* Grading a class. */
#ifndef GRADE_H
#define GRADE_H
#include "diagnose/diagnose.h"

/* A class's homework: a row for each student, a column for each problem. Its strings are
 * in UTF-8, and never NULL. They are users' text, to be escaped wherever they are shown. */

/* What one student did for one problem. With no file the verdict is NA. */
struct cell {
    struct file *file;     /* the source that was judged, or NULL */
    const char *file_name; /* its path among the student's own files */
    struct result result;  /* only the figures and the short strings */
    const char *note;      /* which file was taken, then the compile error or the warnings */
    const char *smallest;  /* the smallest failing input on one line, or "" */
    /* That input and its outputs, cut short. With no such input, the first line that differs. */
    const char *input, *expected, *output;
    /* The best that came on time, and the best that came late. Either may be NULL, and the cell
     * itself is the better of the two. */
    const struct cell *on_time, *late;
};

struct student {
    const char *name;   /* as on the roster, with the number; else as handed in. No two are equal */
    const char *note;   /* what concerns no one problem, such as "not on the roster" */
    struct cell *cells; /* one for each problem */
    struct cell *broken; /* sources that name no problem and do not compile */
    size_t broken_count;
    const char *number, *full_name, *class_name; /* who it is from week to week; each may be "" */

    /* For collecting and grading. */
    struct file **files;
    size_t file_count, entry_count; /* with no entry, they handed in nothing */
    const char *excuse;             /* why they may have handed in after all; or NULL */
    bool is_only_a_name;            /* so the row might be a folder of several people */
};

/* What the closing summary lists. */
enum { ABSENT, UNLISTED, UNCLEAR, LATE, MIXED, NOT_GRADED, TOPICS };

struct class {
    struct problem *problems;
    struct student *students; /* in the roster's order, and then those who are not on it */
    size_t problem_count, student_count;
    bool is_unconfined;           /* the programs ran with no sandbox */
    struct names summary[TOPICS]; /* for the teacher only, and fit to print */
};

/* An ID such as hdu1850, or the name of a teacher's own folder. */
const char *column_title(const struct problem *column);

/* homework.c */
/* For a class that has only its problems. `path` is a folder or a zip, `roster` may be NULL, and
 * `left_out` has the real paths of what may lie among the homework but is none. */
void collect_homework(struct class *class, const char *path, const char *roster,
                      const struct names *left_out);
struct cell empty_cell(void);
/* Either may be empty. */
const char *joined_notes(const char *first, const char *second);
/* Reads a source again, as it was handed in (so perhaps in GBK). It is empty if there is none, or
 * if it can no longer be read, which must not cost the others their pages. */
struct text read_source(const struct file *file);

/* grading.c */
void grade_class(struct class *class, size_t jobs, bool try_sandbox);

/* gradebook.c */
size_t count_verdicts(const struct class *class, enum verdict first, enum verdict last);
size_t count_solved(const struct class *class, const struct student *student);
void show_gradebook(const struct class *class);

/* summary.c */
void show_summary(const struct class *class);

/* sheet.c */
struct text gradebook_csv(const struct class *class);
struct text gradebook_xlsx(const struct class *class);

/* Which submissions are the same program. This is for the teacher alone, and changes no mark. */

/* Each holds wherever the one before it does. */
enum likeness { SAME_TEXT, SAME_BUT_LAYOUT, SAME_BUT_NAMES, LIKENESSES };

/* fingerprint.c */
struct fingerprint {
    number hash[LIKENESSES];
    size_t length; /* in tokens, without comments and imports */
};
/* Of a source as it was saved. */
struct fingerprint fingerprint_of(struct text saved, const char *file_name);

/* copies.c */
struct copy_group {
    size_t problem, length;
    enum likeness likeness;
    const char *ours; /* the file of the course that they match; or NULL */
    size_t *students, count;
};
struct copies {
    struct copy_group *groups;
    size_t count;
};
struct copies find_copies(const struct class *class);
const char *what_is_shared(const struct copy_group *group);
void show_copies(const struct class *class, const struct copies *copies);

/* The pages of --report: index.html, copies.html, and one for each student in students/. */

void write_report(const struct class *class, const struct copies *copies, const char *folder);
#endif

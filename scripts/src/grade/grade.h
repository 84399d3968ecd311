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
};

struct student {
    const char *name;   /* as on the roster, with the number; else as handed in. No two are equal */
    const char *note;   /* what concerns no one problem, such as "not on the roster" */
    struct cell *cells; /* one for each problem */
    struct cell *broken; /* sources that name no problem and do not compile */
    size_t broken_count;
    bool is_unlisted;   /* there is a roster, and they are not on it */
    bool is_ambiguous;  /* the name fits several on the roster */
    bool is_mixed;      /* the row may hold several people's programs */
    const char *excuse; /* why one with no parcel may have handed in after all; or NULL */

    /* For collecting and grading. */
    const char *other_name;          /* should `name` be another's too; or NULL */
    struct file **files;             /* their sources and headers, and what could not be read */
    size_t file_count, parcel_count; /* with no parcel, they handed in nothing */
    size_t stray_count; /* files that were set aside, as they carry another's number and name */
    bool has_folder;
};

struct class {
    struct problem *problems;
    struct student *students; /* in the roster's order, and then those who are not on it */
    size_t problem_count, student_count;
    struct file *tree;
    bool is_unconfined;  /* the programs ran with no sandbox */
    struct names strays; /* for the teacher only: a sentence on each file under another's name */
};

/* homework.c */
/* For a class that has only its problems. `path` is a folder or a zip, `roster` may be NULL, and
 * `left_out` has the real paths of what may lie among the homework but is none. */
void collect_homework(struct class *class, const char *path, const char *roster,
                      const struct names *left_out);
struct cell empty_cell(void);
/* Either may be empty. */
const char *joined_notes(const char *first, const char *second);
/* Reads a source again, as it was handed in (so perhaps in GBK). It is empty if there is none. */
struct text read_source(const struct cell *cell);

/* grading.c */
void grade_class(struct class *class, size_t jobs, bool try_sandbox);

/* gradebook.c */
size_t count_verdicts(const struct class *class, enum verdict first, enum verdict last);
size_t count_solved(const struct class *class, const struct student *student);
void show_gradebook(const struct class *class);

/* rolls.c */
void show_summary(const struct class *class);

/* sheet.c and workbook.c */
struct text gradebook_csv(const struct class *class);
struct text gradebook_xlsx(const struct class *class);

/* Which submissions are the same program. This is for the teacher alone, and changes no mark. */

/* Each holds wherever the one before it does. */
enum likeness { SAME_TEXT, SAME_BUT_LAYOUT, SAME_BUT_NAMES, LIKENESSES };

/* fingerprint.c */
struct fingerprint {
    number hash[LIKENESSES];
    size_t length; /* in words and signs, without comments and imports */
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
/* Empty for a file that can no longer be read, which must not cost the others their pages. */
struct text source_if_readable(const struct cell *cell);
struct copies find_copies(const struct class *class);
const char *what_is_shared(const struct copy_group *group);
void show_copies(const struct class *class, const struct copies *copies);

/* The pages of --report: index.html, copies.html, and one for each student in students/. */

void write_report(const struct class *class, const struct copies *copies, const char *folder);
#endif

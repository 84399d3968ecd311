/* Grading a class. */
#ifndef GRADE_H
#define GRADE_H
#include "diagnose/diagnose.h"

/* A class's homework: a row for each student, a column for each problem. Its strings are
 * in UTF-8, and never NULL. They are users' text, to be escaped wherever they are shown. */

/* What one student did for one problem. With no file the verdict is NA. */
struct cell {
    const char *source;    /* the one that was judged, through `clean_text`; or NULL */
    const char *file_name; /* its path among the student's own files */
    struct result result;  /* only the figures and the short strings */
    const char *note;      /* which file was taken, then the compile error or the notes */
    const char *why;       /* the expected answer is right */
    const char *smallest;  /* the smallest failing input on one line, or "" */
    /* That input and its outputs, cut short. With no such input, the first line that differs. */
    const char *input, *expected, *output;
    /* The best that came on time, and the best that came late. Either may be NULL, and the cell
     * itself is the better of the two. */
    struct cell *on_time, *late;

    /* In a term. */
    const char *run; /* the file of the log that has it */
    struct cell *replaced;
    bool was_retried; /* by a later run, in which the judge failed */
};

enum standing { ON_ROSTER, OFF_ROSTER, IN_DOUBT };

struct student {
    const char *name;   /* as on the roster, with the number; else as handed in. No two are equal */
    const char *note;   /* what concerns no one problem, such as a file that was not graded */
    struct cell *cells; /* one for each problem */
    struct cell *broken; /* sources that name no problem and do not compile */
    size_t broken_count;
    const char *number, *full_name, *class_name; /* who it is from week to week; each may be "" */
    enum standing standing;
    const char *mark, *reason; /* as the teacher set them in a term; or NULL */
    size_t row;                /* of a student in a term's log, among the term's students, from 1 */

    /* For collecting and grading. */
    struct file **files;
    struct task *tasks;                         /* one for each source among them */
    size_t file_count, task_count, entry_count; /* with no entry, they handed in nothing */
    const char *excuse;                         /* why they may have handed in after all; or NULL */
    bool is_only_a_name;                        /* so the row might be a folder of several people */
};

/* What the closing summary lists. */
enum { ABSENT, UNLISTED, UNCLEAR, LATE, MIXED, NOT_GRADED, TOPICS };

struct class {
    const char *name;            /* of the assignment, in a term; or NULL */
    const struct roster *roster; /* it may be NULL or empty */
    struct copy_side *starters;  /* sources that the teacher gave out */
    size_t starter_count;
    struct problem *problems;
    struct student *students; /* in the roster's order, and then those who are not on it */
    size_t problem_count, student_count;
    bool is_late;                 /* all of it */
    bool runs_all_tests;          /* even after a TLE, since each may earn credit */
    bool is_unconfined;           /* the programs ran with no sandbox */
    struct names summary[TOPICS]; /* for the teacher only, and fit to print */
};

/* An ID such as hdu1850, or the name of a teacher's own folder. */
const char *column_title(const struct problem *column);
/* The place of a problem in the homework, or problem_count. */
size_t column_of(const struct class *class, const char *title);

/* roster.c: NULL for NULL. */
const struct roster *read_roster(const char *path);

/* homework.c */
/* For a class that has no students yet. `path` is a folder or a zip, and `left_out` has the real
 * paths of what may lie among the homework but is none. */
void collect_homework(struct class *class, const char *path, const struct names *left_out);

/* grading.c */
void grade_class(struct class *class, size_t jobs, bool try_sandbox);

/* gradebook.c */
size_t count_verdicts(const struct class *class, enum verdict first, enum verdict last);
struct table gradebook_of(const struct class *class);
void show_gradebook(const struct class *class);

/* ---- Programs that are alike. This is for the teacher alone, and changes no mark ---- */

struct copy_side {
    const struct student *student; /* NULL for a file of the course */
    const char *file_name, *source;
    size_t tokens, shared; /* how many count, and how many of those the other side has too */
    bool *is_shared;       /* for each line, from 1 to that of the last token */
    size_t last_line;
};
struct copy {
    struct copy_side sides[2];
    size_t problem, percent;
};
struct copies {
    struct copy *all;
    size_t count;
};
struct copies find_copies(const struct class *class);
const char *copy_in_words(const struct copy *copy);

/* summary.c */
void show_summary(const struct class *class);
void show_copies(const struct class *class, const struct copies *copies);

/* ---- A term: the results of many runs, and the scores that they come to ---- */

struct assignment {
    struct class class;      /* with a row for each student of the term, in the same order */
    number weight, *weights; /* its own, and those of its problems */
};

struct term {
    const char *folder;
    const struct roster *roster; /* it may be empty */
    struct student *students;    /* those on the roster come first */
    struct assignment *assignments;
    size_t student_count, count;
    bool credits_tests;
    number late_percent;
    struct names warnings; /* about its settings */
};

/* term.c: a folder that is not there is a term with nothing in it. */
struct term read_term(const char *folder);
struct assignment *find_assignment(const struct term *term, const char *name);
/* The same, or with no name the latest. It is a fault if there is none. */
const struct class *need_assignment(const struct term *term, const char *name);
/* By a number, a name or an alias. A fault unless that is one student. */
struct student find_student(const struct term *term, const char *name);
/* log.c: records a class's roster, and if it has a name, its results. Returns the new file. */
const char *add_to_log(const char *folder, const struct class *class);
/* scores.c: a score, "excused" or "auto". */
bool is_a_mark(const char *word);
/* tables.c */
struct text term_as_csv(const struct term *term);
struct text term_as_xlsx(const struct term *term);
void show_term(const struct term *term);
/* Tells of each result of an assignment's class that this run has lowered. */
void warn_of_regrades(const struct term *term, const struct class *class, const char *run);

/* The pages of --report: index.html, copies.html, and one for each student in students/.
 * With a term, the class is that of one of its assignments. */
void write_report(const struct class *class, const struct copies *copies, const struct term *term,
                  const char *folder);
#endif

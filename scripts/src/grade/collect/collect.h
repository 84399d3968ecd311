/* Whose each file is. The rules are those of scripts/README.grading.md. */
#ifndef COLLECT_H
#define COLLECT_H
#include "grade/grade.h"

enum { MOST_STUDENTS = 20000 }; /* on a roster, and as entries of a class */

/* ---- What was handed in, as one tree. Its sources and headers are held in memory,
 * so no name from a zip reaches the disk ---- */

enum role { ATTACHMENT, SOURCE, FOLDER_OR_ZIP, HIDDEN };

struct file {
    char *name; /* in UTF-8 */
    enum role role;
    struct file *first, *last, *next; /* what it holds, in order, and its neighbour */
    const char *error;                /* why it cannot be read, or NULL */
    bool is_lost; /* to damage in the class's zip, which is no student's fault */

    struct text contents;  /* of a source or a header; any other file has no bytes */
    const char *extension; /* the one that tells a source's language */
    bool has_main;

    const char *path;  /* among its student's files */
    const char *named; /* the problem that the path names, or NULL */
    bool is_late;
};

/* unpack.c: a folder or a zip. The files at the real paths `left_out` are no homework. */
struct file *unpack(const char *path, const struct names *left_out);

/* tree.c */
struct file *add_to_tree(struct file *folder, const char *name, enum role role);
/* What a system or an editor leaves behind. */
bool is_junk(const char *name);
bool is_foreign_archive(const char *name);
bool is_worth_reading(const char *name);
/* Tells what a file is, and keeps or releases its bytes. */
void take_contents(struct file *file, struct text contents);
/* The name without ".zip", ".c" or ".cpp.txt". */
const char *stem_of(const struct file *file);

/* ---- words.c: what a name says ---- */

/* In lower case and without accents. A word is Latin letters and digits, or else a run of other
 * characters, such as Chinese ones. */
struct names words_of(const char *name);
/* Those words, run together. */
const char *folded(const char *name);
const char *without_brackets(const char *name);
const char *in_brackets(const char *name);
/* The folded part that names a class, as in "1班-王芳"; or NULL. */
const char *class_in(const char *name);
/* The first run of digits that is too long for a problem's number, or NULL. */
const char *student_number(const char *name);
/* The name itself if it has no such mark. */
const char *without_late_mark(const char *name);

/* Each word stands for the problem with the title beside it. */
struct problem_words {
    struct names words, titles;
};
struct problem_words problem_words(const struct problem *chosen, size_t count);
/* Takes the problem out of a name, and sets *title if there is one: to NULL if there are two. */
const char *without_problem(const struct problem_words *known, const char *name,
                            const char **title);

/* ---- The teacher's list of the class ---- */

/* The strings may be empty. The last two are lists with semicolons. */
struct listed {
    const char *number, *name, *class_name, *canvas_id, *keys, *aliases;
};

/* Starts as {0}. An index holds a student's place from 1, or SEVERAL. */
#define SEVERAL SIZE_MAX
struct roster {
    struct listed *all;
    size_t count;
    struct index keys /* numbers and logins */, names, aliases, canvas_ids;
};

/* roster.c: `tables` are as from read_tables. */
struct roster roster_from(const struct table *tables, const char *path);

/* ---- The entries of a class, and whose they are ---- */

/* A file, folder or zip that is one student's. */
struct entry {
    struct file *file; /* NULL for a name alone, as from a term's log */
    const char *named; /* the problem that it, or a folder around it, names; or NULL */
    const char *batch; /* the class that its path names; or NULL */
    bool is_late;
    const char *person; /* its name without a problem, a late mark or a platform's additions */
    const char *label;  /* the same with any account, which tells namesakes apart */
    enum { NO_PLATFORM, MOODLE, BLACKBOARD, CANVAS } platform;
    const char *account, *own_name; /* on a platform; the second is what the file was called */
    size_t student;                 /* on the roster, as in an index; 0 if on none */
    bool is_settled;                /* by an alias or an account on the roster */
};

struct homework {
    struct entry *entries;
    size_t count, problem_count;
    struct problem_words known;
    struct roster roster;
};

/* matching.c */
void enrol(struct roster *roster, struct listed listed);
void add_to_index(struct index *index, const char *key, size_t student);
/* A student number or a login as it is looked up. */
const char *key_of(const char *cell);
/* Adds all the ways in which a whole name may be written. */
void add_spellings(struct index *index, const char *name, size_t student);
/* Without a number, a caption or a remark in brackets. */
const char *bare_name(const char *name);
size_t find_by_number(const struct roster *roster, const char *name);
size_t find_by_name(const struct index *names, const char *name);
void match_entry(const struct roster *roster, struct entry *entry);

/* labels.c: all that a file's name says. `around` is what the folders around it say. */
struct entry read_entry(const struct homework *homework, struct file *file, struct entry around,
                        bool may_be_canvas);

/* entries.c */
bool is_work(const struct file *file);
/* Looks through the folders that wrap a class, or that sort it. */
void find_entries(struct homework *homework, struct file *folder, struct entry around);

/* owners.c: gives each student a row, and their files. */
void find_owners(struct class *class, struct homework *homework);
struct student listed_student(const struct listed *listed);
/* With cells that are NA. */
struct student *add_student_row(struct class *class, struct student student);
struct cell blank_cell(enum verdict verdict);
/* Either may be empty. */
const char *joined_notes(const char *first, const char *second);
#endif

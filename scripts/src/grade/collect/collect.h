/* Whose each file is. */
#ifndef COLLECT_H
#define COLLECT_H
#include "grade/grade.h"

/* What was handed in, as one tree of folders, zips and files. No name from a zip reaches the disk:
 * what is needed of a zip is unpacked into one temporary file, and read from there. */

enum role { ATTACHMENT, SOURCE, HOLDER /* a folder or an archive */, HIDDEN };

struct file {
    char *name; /* in UTF-8 */
    enum role role;
    struct file *first, *last, *next; /* what it holds, in order, and its neighbour */
    const char *trouble;              /* why it cannot be read, or NULL */
    bool is_lost; /* to damage in the class's zip, which is no student's fault */

    const char *disk; /* where the bytes of a source or a header lie; or NULL */
    number offset;
    size_t size;
    uint32_t crc;
    const char *ending; /* the one that tells a source's language */
    bool has_main;

    const char *path;  /* among its student's files */
    const char *named; /* the problem that the path names, or NULL */
};

/* unpack.c: a folder or a zip. The files at the real paths `left_out` are no homework. */
struct file *unpack(const char *path, const struct names *left_out);

/* tree.c */
struct file *add_to_tree(struct file *holder, const char *name, enum role role);
/* What a system or an editor leaves behind. */
bool is_junk(const char *name);
bool is_foreign_archive(const char *name);
bool is_worth_reading(const char *name);
/* Tells what a file is, and notes where its bytes are: at `disk`, or if that is NULL, in a copy. */
void keep_contents(struct file *file, const struct text *text, const char *disk);
struct text contents_of(const struct file *file);
/* The name without ".zip", ".c" or ".cpp.txt". */
const char *stem_of(const struct file *file);

/* ---- What a file's name says: its words, a student number, a problem ---- */

/* Moves *at to the next word, and returns its size: 0 at the end. A word is Latin letters and
 * digits, or else a run of other characters, such as Chinese ones. */
size_t next_word(const char **at);
/* The words in lower case and without accents, each followed by a space. */
const char *folded(const char *name);
/* The first run of digits that is too long for a problem's number, or NULL. */
const char *student_number(const char *name);
size_t count_digits(const char *at);
/* The first place where `word` stands, in any case, and does not run on into its own kind. */
const char *find_in_name(const char *name, const char *word);

/* An ID such as hdu1850, or the name of a teacher's own folder. */
const char *column_title(const struct problem *column);

/* Starts as {0}. Each word stands for the problem with the title beside it. */
struct problem_words {
    struct names words, titles;
};
struct problem_words problem_words(const struct problem *chosen, size_t count);
struct mention {
    const char *title; /* NULL unless just one problem is named */
    size_t start, end;
    bool is_several;
};
struct mention find_mention(const struct problem_words *known, const char *name);
/* The name without the mention. */
const char *without_mention(const char *name, struct mention mention);

/* ---- Guesses from a name alone whether it is a person's, or that of a batch of people ---- */

/* Whether folded words start with one that students or editors give to a piece of work. */
bool is_usual_word(const char *words);
/* The words of a name that may be a person's name or number, folded. */
const char *person_in(const char *name);
/* "计科1班", "补交" or "Section 2", but not "张三补交" or "ann_late". */
bool is_a_batch(const char *name);

/* ---- The teacher's list of the class ---- */

/* The strings may be empty. */
struct listed {
    const char *number, *name;
    const char *folded_name;
    struct names keys; /* the number, and any login name */
};

/* Starts as {0}. */
struct roster {
    struct listed *all;
    size_t count;
};

/* roster.c */
struct roster read_roster(const char *path);

/* matching.c: whom a file's name stands for. */
struct match {
    const struct listed *who; /* NULL if it fits nobody, or several alike */
    bool by_number, by_name, is_ambiguous;
    bool is_doubtful; /* its number and its name disagree */
};
struct match match_roster(const struct roster *roster, const char *name);
/* As if the roster had nobody else. */
struct match match_listed(const struct listed *listed, const char *name);

/* ---- The entries of a class's folder or zip, and whose they are ---- */

/* A file, folder or zip that is one student's. */
struct parcel {
    struct file *file;
    const char *named; /* the problem that it, or a folder around it, names; or NULL */
    const char *stem;
    const char *owner, *key; /* the stem without a problem or a platform's additions; that folded */
    size_t head;             /* how much of the key stood before the problem; 0 if none did */
    bool names_a_problem;
    const char *own_name;        /* where a platform renamed it, what it was called; else NULL */
    const char *person, *upload; /* the name and any number that the platform put before that */
    struct parcel *leader;       /* the first of its student's parcels */
    const char *student;         /* of a leader */
};

struct parcels {
    struct parcel *all;
    size_t count;
    struct problem_words known;
    struct roster roster;
    size_t problem_count;
};

/* parcels.c: looks through the folders that wrap a class, or that sort it by problem. */
void find_parcels(struct parcels *parcels, struct file *tree);

/* labels.c: fills in all that each parcel's own name says. */
void read_labels(struct parcels *parcels);

/* owners.c: gives each parcel its leader. */
void find_owners(struct parcels *parcels);
#endif

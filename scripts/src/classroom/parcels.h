/* The entries of a class's folder or zip, and whose they are. */
#ifndef PARCELS_H
#define PARCELS_H
#include "roster.h"
#include "tree.h"
#include "words.h"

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

/* The teacher's list of the class. */
#ifndef ROSTER_H
#define ROSTER_H
#include "base/names.h"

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

/* rows.c: a table as a spreadsheet saves it as text. A row with no cells ends it. */
struct names *read_rows(const char *path);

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
#endif

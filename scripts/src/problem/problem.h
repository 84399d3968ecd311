/* The problem at hand: its problem.conf, its rules and its pages. */
#ifndef PROBLEM_H
#define PROBLEM_H
#include "base/names.h"

struct problem {
    const char *name; /* what finds it again: its ID, or the path of its folder */
    const char *id, *title, *idea, *source, *uuid;
    const char *folder, *tests, *solution; /* paths */
    long time_ms, memory_mb;
    int part;          /* of the course, or 0 for a user's own */
    bool stands_alone; /* in a folder of the kind that `judge new` makes */
};
extern struct problem problem;

/* The IDs, in the order of the course. */
struct names all_problems(void);
/* For what a user typed, the full ID or else the path of a folder; or NULL. */
const char *find_problem(const char *name);
/* Sets `problem` and `rules`. A problem that is not whole is a fault. */
void load_problem(const char *name);

/* The version in the problem.conf of a folder that stands alone. */
enum { FOLDER_VERSION = 2 };

/* The page README or lesson. Where there is no Chinese one, the English one stands in. */
struct text read_page(const char *name);
/* The statement's heading. */
const char *problem_heading(void);
#endif

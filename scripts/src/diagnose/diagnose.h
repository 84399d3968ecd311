/* Why a program is wrong. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H
#include "repair/repair.h"

/* A program and what is known of it. An executable has a source of no language. */
struct patient {
    struct program *program;
    struct source *source;
    const struct test_cases *tests; /* that an edit must pass; NULL for the problem's own */
    struct result *result;
};

/* diagnose.c: for a program that has been run. `most_runs` bounds the search for a small input. */
void find_smallest_failure(const struct patient *patient, long most_runs);
/* For any verdict: names the cause if there is evidence, and adds the warnings. */
void find_cause(const struct patient *patient);

/* assess.c: all that `grade` learns of a source that has been through the compiler. */
void assess(struct program *program, struct source *source, const struct test_cases *cases,
            struct result *result);

/* mend.c: tries all edits on the failure. The one found, if any, belongs to `edits`. */
const struct edit *find_mending_edit(const struct patient *patient, struct repair *repair,
                                     struct edits *edits);
#endif

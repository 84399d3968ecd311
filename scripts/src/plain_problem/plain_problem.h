/* An ordinary problem: a folder of tests, with whatever settings and programs lie beside them. */
#ifndef PLAIN_PROBLEM_H
#define PLAIN_PROBLEM_H
#include "judge/judge.h"

/* Whose way of passing arguments and of telling the result a checker or a validator follows. */
enum convention { TESTLIB, HUSTOJ, ICPC };

/* One of the problem's own programs. */
struct tool {
    const char *path;
    enum convention convention;
    const char *flags;        /* for the compiler, in place of the usual ones */
    struct submission *built; /* when it is first needed */
    bool is_busy;
    struct tool *next; /* of several that must all agree */
};

/* The problem's `knowledge`. Any of the tools may be NULL. */
struct plain {
    struct tool *reference, *checked_reference, *checker, *validator, *generator;
    bool is_reference_tested;
    const struct names *hidden; /* as for open_program */
    struct arena *arena;        /* the problem's */
};
#define plain_of(problem) ((struct plain *)(problem)->knowledge)

/* folder.c: `reference` is a source that replaces the folder's solution, or NULL. */
void make_plain_problem(struct problem *problem, const char *reference);
void add_tool(struct tool **tools, const char *path, enum convention convention);

/* tools.c: a source that does not compile is a fault. */
void build_tool(const struct problem *problem, struct tool *tool);
/* `files` are put in its folder, and may be NULL. The limits are generous, unless it is the
 * reference. The verdict tells only how it ended. */
struct run run_tool_on(const struct problem *problem, struct tool *tool, const struct text *input,
                       const char *arguments, const struct package *files);
/* A sentence with its path and how it ended. */
const char *tool_failure(const struct tool *tool, const struct run *run);

/* operations.c */
void add_operations(struct problem *problem);
/* On any bytes. Before its first run it must pass the stored tests, or that is a fault. */
struct run run_reference(const struct problem *problem, const struct text *input);
#endif

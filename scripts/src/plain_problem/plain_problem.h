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
    struct tool *next; /* all checkers and validators must agree; of the others the first is used */
};

/* The problem's `knowledge`. Any of the tools may be NULL. */
struct plain {
    struct tool *reference, *checked_reference, *checker, *validator, *generator;
    const char *checker_flags; /* more arguments for an ICPC one */
    bool is_reference_tested, are_checks_tested;
    const struct sandbox *sandbox; /* or NULL */
    struct arena *arena;           /* the problem's */
};
#define plain_of(problem) ((struct plain *)(problem)->knowledge)

/* folder.c: the source `reference` replaces the folder's solution, and the source `judged` is not
 * taken for that solution. Both may be NULL. */
void make_plain_problem(struct problem *problem, const char *reference, const char *judged);

/* icpc.c */
void read_icpc_package(struct problem *problem, struct plain *plain);

/* fps.c: for one <item>. */
const char *fps_title(const struct element *item);
struct package fps_files(const struct element *item);

/* tools.c */
/* In the order of the languages, as C is the surest to be there. */
void add_tool(struct tool **tools, const char *path, enum convention convention);
/* A source that does not compile is a fault. */
void build_tool(const struct problem *problem, struct tool *tool);
/* `files` are put in its folder, and may be NULL. The limits are generous, unless it is the
 * reference. The verdict tells only how it ended. */
struct run run_tool_on(const struct problem *problem, struct tool *tool, struct text input,
                       const char *arguments, const struct package *files);
/* A sentence with its path and how it ended. */
const char *tool_failure(const struct tool *tool, const struct run *run);

/* operations.c */
void add_operations(struct problem *problem);
#endif

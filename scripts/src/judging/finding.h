/* All that was learnt about one program. The terminal, the class's table and the CSV show it. */
#ifndef FINDING_H
#define FINDING_H
#include "compile.h"
#include "problem/cases.h"
#include "trial.h"

enum { MOST_WARNINGS = 4 };

/* One thing that is wrong with a source. The strings may be NULL. */
struct remark {
    const char *name, *sentence, *evidence;
    size_t line;
    bool is_sure; /* a compiler's warning that no right program draws */
};

/* Starts as {0}. The strings are NULL where there is nothing to say. */
struct finding {
    enum verdict verdict;
    size_t passed, total; /* tests; under stress, the right games and those of the failed batch */
    long ms, kb;          /* the most that any run took */

    /* The run that decided the verdict. */
    const char *test;
    struct text input;
    struct run run;
    long limit_ms; /* what its language allows */

    /* Its diagnosis. */
    const char *broken_bound; /* by a test of the user's own */
    struct text true_answer;  /* where such a test expects another */
    struct failure smallest;
    bool cut_short;
    size_t wrong_game; /* of `smallest`, from 0 */
    bool is_right_alone;
    bool is_a_hang; /* the smallest input takes all the time, and a smaller one next to none */

    /* Its cause. */
    const char *mistake, *hint; /* a short name, and a sentence or two */
    const char *evidence;       /* a compiler's or a sanitizer's own words */
    size_t line;                /* of the source, where the cause or else a warning lies; or 0 */
    bool is_known;              /* as a file of problems/ID/mistakes */
    bool is_in_the_game; /* the fault may be about the game, so its lesson is worth rereading */
    struct remark warnings[MOST_WARNINGS];
    size_t warning_count;
    bool lacks_sanitizers;

    /* For a view that comes after free_finding. */
    const char *note; /* the first compile error, or the warnings and notes, on one line */
    const char *why,
        *ending; /* who wins the smallest game; how a run ended that did not end well */
};

/* test.c */
enum patience {
    UNTIL_WRONG, /* a PE does not stop it, since it may hide something worse */
    UNTIL_TLE,
    ALL_TESTS
};
/* `watch` may be NULL. */
void run_tests(struct program *program, const struct test_cases *cases, enum patience patience,
               void (*watch)(const struct test_case *test, const struct run *run),
               struct finding *finding);
/* The first failure decides the verdict, unless it is a PE. */
void count_run(struct finding *finding, const char *test, const struct text *input, struct run run);
void set_cause(struct finding *finding, struct remark cause);

/* stress.c */
void run_stress(struct program *program, number seed, number seconds, struct finding *finding);

/* view.c */
void show_test_row(const struct test_case *test, const struct run *run);
/* Says what went wrong in the run that decided the verdict. */
void show_failure(const struct finding *finding);
void show_diagnosis(const struct finding *finding);
/* The cause and the warnings, each with its line of the source. */
void show_remarks(const struct finding *finding, const struct source *source);
void show_source_line(const struct text *source, size_t line, const char *mark);
void show_verdict(enum verdict verdict, const char *summary);
/* The columns from verdict to memory, and the input on one line. */
const char *result_columns(const struct finding *finding);
const char *smallest_in_brief(const struct finding *finding);
const char *megabytes(long kb);
/* These give NULL where there is nothing to say. */
const char *ending_words(const struct run *run, long limit_ms);
const char *reason_words(const struct finding *finding);
#endif

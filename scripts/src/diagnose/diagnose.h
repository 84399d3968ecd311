/* From a submission to its result: the verdict, a small counterexample, and the cause. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H
#include "repair/repair.h"

/* One thing that is wrong with a source. The strings may be NULL. */
struct remark {
    const char *name, *sentence;
    const char *evidence; /* a compiler's or a sanitizer's own words */
    size_t line;
    bool is_sure;    /* a compiler's warning that no right program draws */
    bool is_a_cause; /* among the warnings: it shows once the cause before it is fixed */
};

enum { MOST_WARNINGS = 4, MOST_FAULTS = 3 };

/* All that was learnt about one submission. What is not known is NULL, or has no bytes. */
struct result {
    struct totals totals;
    const char *ending; /* how the deciding run ended, if not well */

    /* Where a test of the user's own is at fault. */
    const char *broken_bound;
    struct text true_answer;

    struct run counterexample;
    const char *size, *counterexample_ending; /* in words */
    size_t case_count, wrong_case;            /* from 0 */
    bool cut_short, is_right_alone;
    bool is_a_hang;       /* it takes all the time, and a smaller input next to none */
    struct names reasons; /* why the expected answer is right */

    struct remark cause, warnings[MOST_WARNINGS];
    size_t warning_count;
    bool is_known;     /* the cause is a file of problems/ID/mistakes */
    bool is_in_theory; /* the idea may be at fault, so the lesson is worth rereading */
    bool lacks_sanitizers;

    struct text fixed;              /* the source with edits with which it passes every test */
    size_t edit_lines[MOST_FAULTS]; /* 0 after the last */
    size_t edits_tried;
    bool may_find_edit; /* by searching further */
};

enum depth { VERDICT_ONLY, QUICK_CAUSE, CAUSE, EDIT };

/* How far to go. The two watchers may be NULL. */
struct plan {
    const struct tests *tests; /* or NULL, for stress */
    enum stop_rule stop_rule;
    bool adds_unseen_test;
    number seed, seconds; /* of stress */
    enum depth depth;
    void (*watch_run)(const struct test *test, const struct run *run);
    void (*watch_verdict)(const struct problem *problem, const struct result *result);
};

/* submission.c: `test`, `stress`, `hint` and `grade` all come here. */
struct result judge_submission(const struct problem *problem, struct submission *submission,
                               const struct plan *plan);
/* Its figures and sentences, without the runs, which may be large. */
struct result copy_result(struct arena *arena, const struct result *result);

/* ---- For a problem's operations ---- */

/* The search for a cause. */
struct diagnosis {
    const struct problem *problem;
    struct submission *submission;
    struct tests tests; /* that an edit must pass; none until the problem's own are needed */
    struct result *result;
    struct budget *budget;
    enum depth depth;
    size_t edits_made;              /* of the source, before this search */
    struct program *unedited;       /* from before those edits */
    const struct run *run;          /* the counterexample, or else the failing test */
    size_t case_count;              /* in that run's input, or 0 if that is not known */
    struct run probes[INPUT_KINDS]; /* the program's, made when first needed */
    struct repair *repair;
    struct arena *arena;
};

struct shrinker {
    struct diagnosis *diagnosis;
    enum verdict sought;
    long limit_ms; /* of one run */
};

/* counterexample.c: whether the program fails on this input in the way that is sought. */
bool fails_on(struct shrinker *shrinker, struct text input, struct run *run);

/* probes.c */
/* Within a quarter of the time limit, and paid for from the budget. */
struct run run_probe(struct diagnosis *diagnosis, struct program *program, struct test test);
/* NULL if the problem makes no such input. */
const struct run *run_on(struct diagnosis *diagnosis, enum input_kind kind);
/* If it is right once each input is written in another way, it reads that way. */
bool is_right_on(struct diagnosis *diagnosis,
                 struct text (*rewrite)(const struct problem *, struct text input));
/* `key` is a message, and its last part is the cause's name. `detail` is its argument, or NULL. */
struct remark remark_of(const char *key, const char *detail, size_t line);
/* Each means of finding a cause returns true once it has named one, as these two do. */
bool set_cause(struct diagnosis *diagnosis, struct remark cause);
#define name_cause(diagnosis, key) set_cause(diagnosis, remark_of(key, NULL, 0))
/* Are all its lines the same? */
bool has_one_line_only(struct text text);

/* ---- view.c: a result, as a student reads it at the terminal ---- */

void show_test_row(const struct test *test, const struct run *run);
/* Says what went wrong in the run that decided the verdict. */
void show_failure(const struct result *result);
void show_counterexample(const struct problem *problem, const struct result *result);
/* The cause and the warnings, each with its line of the source. */
void show_remarks(const struct result *result, const struct source *source, const char *path);
void show_source_line(struct text source, size_t line, const char *mark);
void show_verdict(enum verdict verdict, const char *summary);
/* The columns from verdict to memory, and the counterexample on one line. */
const char *result_columns(const struct totals *totals);
const char *counterexample_in_brief(const struct result *result);
const char *megabytes(long kb);
#endif

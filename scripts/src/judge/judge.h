/* Any problem: its tests, running, comparing and stress. */
#ifndef JUDGE_H
#define JUDGE_H
#include "compile/compile.h"
#include "game_problem/game_problem.h"

/* ---- A problem.conf: lines of "key = value" ---- */

struct conf {
    const char *path;
    struct text text;
};
struct conf read_conf(const char *folder);
/* `otherwise` stands for a key that is missing or empty. */
const char *conf_string(const struct conf *conf, const char *key, const char *otherwise);
number conf_number(const struct conf *conf, const char *key, number least, number most,
                   number otherwise);
/* A line that is not a comment, and has none of these keys, is a fault. */
void check_keys(const struct conf *conf, const char *keys);

/* ---- The problem at hand: its problem.conf, its rules and its pages ---- */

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

/* ---- Tests: files NAME.in with NAME.out or NAME.ans, and the generated ones ---- */

struct test_case {
    const char *name;
    struct text input, answer;
    bool is_unanswered; /* it came with no answer, so the engine gave one */
};

struct test_cases {
    struct test_case *all;
    size_t count;
};

/* A folder with no tests is a fault. */
struct test_cases cases_in(const char *folder);
struct test_cases generated_cases(void);
/* The files of the problem at hand, then its generated tests. */
struct test_cases problem_cases(void);

/* ---- The known mistakes of the problem at hand: problems/ID/mistakes/NAME.c ---- */

struct names known_mistakes(void);
const char *mistake_path(const char *name);
const char *mistake_verdicts(const char *name);
const char *mistake_hint(const char *name);
/* Makes it the program. It is built when first needed, and kept in build/ if that can be done. */
void use_mistake(struct program *program, const char *name);

/* ---- The hunt for a smaller failure, bounded by a count of runs so that it repeats ---- */

/* An input and what the program made of it. No games: nothing has failed. */
struct failure {
    struct input input;
    struct run run;
};

struct trial {
    struct program *program;
    enum verdict sought;
    long runs_left;
    long limit_ms; /* of one run */
    long spent_ms; /* by the program itself; only a very slow one is stopped for that */
    bool cut_short, timed_out, found_a_hang;
    struct failure best;
};

/* trial.c */
struct run run_games(struct program *program, const struct input *input, long limit_ms);
bool may_run(struct trial *trial);
/* If the program fails on it in the way sought, it becomes trial->best. */
bool try_input(struct trial *trial, struct input input);

/* shrink.c */
void drop_games(struct trial *trial);
void shrink_games(struct trial *trial);

/* narrow.c: `start` is a failure, or has no games. The result may have none either. */
struct failure find_smallest(struct trial *trial, struct failure start);

/* All that was learnt about one program. The terminal, the class's table and the CSV show it. */

enum { MOST_WARNINGS = 4 };

/* One thing that is wrong with a source. The strings may be NULL. */
struct remark {
    const char *name, *sentence, *evidence;
    size_t line;
    bool is_sure; /* a compiler's warning that no right program draws */
};

/* Starts as {0}. The strings are NULL where there is nothing to say. */
struct result {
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
               struct result *result);
/* The first failure decides the verdict, unless it is a PE. */
void count_run(struct result *result, const char *test, const struct text *input, struct run run);
void set_cause(struct result *result, struct remark cause);

/* stress.c */
void run_stress(struct program *program, number seed, number seconds, struct result *result);

/* view.c */
void show_test_row(const struct test_case *test, const struct run *run);
/* Says what went wrong in the run that decided the verdict. */
void show_failure(const struct result *result);
void show_diagnosis(const struct result *result);
/* The cause and the warnings, each with its line of the source. */
void show_remarks(const struct result *result, const struct source *source);
void show_source_line(const struct text *source, size_t line, const char *mark);
void show_verdict(enum verdict verdict, const char *summary);
/* The columns from verdict to memory, and the input on one line. */
const char *result_columns(const struct result *result);
const char *smallest_in_brief(const struct result *result);
const char *megabytes(long kb);
/* These give NULL where there is nothing to say. */
const char *ending_words(const struct run *run, long limit_ms);
const char *reason_words(const struct result *result);
#endif

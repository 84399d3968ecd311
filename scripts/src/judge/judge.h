/* Any problem: its tests, running, comparing and stress. */
#ifndef JUDGE_H
#define JUDGE_H
#include "compile/compile.h"

/* ---- A problem.conf: lines of "key = value", and comments ---- */

struct conf {
    const char *path;
    struct setting {
        const char *key, *value;
        size_t line;
    } * settings;
    size_t count;
};
/* A file that is not there counts as empty. */
struct conf read_conf_file(const char *path);
/* `otherwise` stands for a key that is missing or empty. Any # starts a comment.
 * A key that is given twice is a fault. */
const char *conf_string(const struct conf *conf, const char *key, const char *otherwise);
/* The same for a title or the like, in which only a # between spaces does. */
const char *conf_text(const struct conf *conf, const char *key, const char *otherwise);
number conf_number(const struct conf *conf, const char *key, number least, number most,
                   number otherwise);
/* The place of a word of the key's value among the choices, which spaces part. */
unsigned conf_choice(const struct conf *conf, const char *key, const char *word,
                     const char *choices);
/* A fault that gives the key's line. */
__attribute__((noreturn)) void refuse_key(const struct conf *conf, const char *key,
                                          const char *complaint);
/* A key that is not among these is a fault. */
void check_keys(const struct conf *conf, const char *keys);

/* ---- Tests, and what a program makes of them ---- */

struct test {
    const char *name;
    struct text input, answer;
    bool is_unanswered; /* it came with no answer, so the problem gave one */
};

struct tests {
    struct test *all;
    size_t count;
};

/* NA and ERR are for a teacher's table: not a program, and a fault of the judge. */
enum verdict { AC, PE, WA, RE, TLE, MLE, OLE, CE, NA, ERR, VERDICTS };
extern const char *const verdict_names[VERDICTS];

/* What an output may differ in. Starts as {0}, which allows nothing. */
struct leniency {
    enum spacing { BY_BYTES, BY_LINES /* but for white space at their ends */, BY_TOKENS } spacing;
    bool ignores_case, has_tolerance;
    double absolute, relative; /* a number may be within either */
};
extern const char *const spacing_names[];

struct run {
    enum verdict verdict;
    struct outcome outcome;
    struct text input, expected, output, errors;
    struct leniency leniency; /* that it was held to */
};

/* ---- A problem: tests, a way to compare, and whatever else it knows ---- */

/* The inputs that a diagnosis asks a problem for. The first three are tried most. */
enum input_kind {
    SMALL_CASES,
    MIXED_CASES,
    ONE_CASE,
    LOW_EDGES,
    HIGH_EDGES,
    LONG_CASE,
    FULLEST_CASES,
    UNSEEN_CASES, /* the only kind that differs with the seed */
    INPUT_KINDS
};

struct problem;
struct shrinker;
struct diagnosis;
struct stress;

/* Any of these may be NULL. An input is a series of cases, and always comes as bytes. */
struct operations {
    const char *case_name; /* the key of the word for a case */
    /* These two return NULL, or else why the input has no answer, or breaks the statement. */
    const char *(*answer)(const struct problem *, struct text input, struct text *answer);
    const char *(*validate)(const struct problem *, struct text input);
    /* The same for a generated input that a submission has failed on. It may be slow. */
    const char *(*vet)(const struct problem *, struct text input);
    /* The verdict on an output that is not the expected one. */
    enum verdict (*check)(const struct problem *, const struct run *run);
    /* Builds its own programs before threads share them. The sandbox may be NULL. */
    void (*prepare)(const struct problem *, const struct sandbox *sandbox);

    void (*add_tests)(const struct problem *, struct tests *stored);
    struct text (*generate)(const struct problem *, enum input_kind kind, number seed);
    /* Calls try_under_stress with one input after another, until that returns false. */
    void (*stress)(const struct problem *, struct stress *stress, number seed);

    size_t (*count_cases)(const struct problem *, struct text input);
    struct text (*take_cases)(const struct problem *, struct text input, size_t first,
                              size_t count);
    /* With no count and no value above the cap. */
    struct text (*scale)(const struct problem *, struct text input, number cap);
    /* The smallest input on which fails_on is true. `start` is one, unless it is NULL. */
    struct run (*shrink)(const struct problem *, struct shrinker *, const struct run *start);

    bool (*find_cause)(struct diagnosis *diagnosis);
    /* For people: how large an input is, and why the answer to one of its cases is right. */
    const char *(*describe)(const struct problem *, struct text input);
    struct names (*explain)(const struct problem *, const struct run *run, size_t wrong_case);
};

struct problem {
    const char *name; /* what finds it again: its ID, or the path of its folder or zip */
    const char *id, *title, *idea, *source, *uuid;
    const char *folder, *tests, *solution; /* paths; there may be no solution */
    struct conf conf;
    int part;          /* of the course, or 0 for a user's own */
    bool stands_alone; /* it is not in problems/ */

    long time_ms, memory_kb;
    struct leniency leniency;
    bool has_plain_answers; /* no answer has a blank line, or a space at the end of one */

    struct operations can;
    const void *knowledge; /* for the operations */
    void *shape;
    const char *guess; /* at the shape of its input, as a problem.conf would give it; or NULL */
    /* What is known of the input: how it tells where its cases end, and its largest bounds. */
    bool starts_with_count, ends_with_zero, may_just_end;
    number bounds[3];
};

/* problem.c */
#define PROBLEM_KEYS                                                                               \
    "version title time_limit_ms memory_limit_mb memory_limit_kb uuid source link idea idea_zh "   \
    "part lesson"
enum { FOLDER_VERSION = 2 };
/* The IDs, in the order of the course. */
struct names all_problems(void);
/* For what a user typed, the full ID or else the path of a folder; or NULL. */
const char *find_problem(const char *name);
/* All that holds for any problem. It has no operations yet. */
struct problem *read_problem(const char *name);
/* Replaces those limits that its problem.conf gives. */
void read_conf_limits(struct problem *problem);
/* The name of its folder or zip. */
const char *folder_name(const struct problem *problem);
/* The page README or lesson. Where there is no Chinese one, the English one stands in. With
 * none at all, the path is NULL, and the page is the title alone. */
const char *page_path(const struct problem *problem, const char *name);
struct text read_page(const struct problem *problem, const char *name);
/* With its unit. */
const char *memory_limit(const struct problem *problem);
const char *uuid_from(const char *string);
const char *problem_heading(const struct problem *problem);
/* Puts the problem's own word for each {case} of a sentence. */
const char *in_terms_of(const struct problem *problem, const char *sentence);
/* These two also serve a problem that cannot do it: with no bytes, and with 0. */
struct text generate_input(const struct problem *problem, enum input_kind kind, number seed);
size_t count_cases(const struct problem *problem, struct text input);

/* tests.c */
bool is_an_input(const char *path);
/* In a folder or a zip. For tests_in, it is a fault if there are none. */
struct tests find_tests(const struct problem *problem, const char *place);
struct tests tests_in(const struct problem *problem, const char *place);
/* Its files, then its generated tests. */
struct tests tests_of(const struct problem *problem);
/* A test of an input that the problem has made, and so can answer. */
struct test answered(const struct problem *problem, const char *name, struct text input);

/* known.c: the known mistakes, problems/ID/mistakes/NAME.c. */
struct mistake {
    const char *name, *path, *verdicts, *sentence;
};
struct names known_mistakes(const struct problem *problem);
struct mistake read_mistake(const struct problem *problem, const char *name);
struct program *build_mistake(const struct mistake *mistake);

/* ---- Running and comparing ---- */

/* run.c: a run that ends well is AC until it is compared. */
struct run run_program(struct program *program, struct text input, struct limits limits);
/* The same after ready_command, for a caller that adds arguments or files. */
struct run run_command_in(struct program *program, const struct names *command, struct text input,
                          struct limits limits);
/* The problem's limits with this much time, and the allowances of the program's language. */
struct limits limits_for(const struct problem *problem, const struct program *program, long ms);
long time_allowed(const struct program *program, long ms);
struct run run_test(const struct problem *problem, struct program *program, const struct test *test,
                    struct limits limits);
/* The time of all runs in this thread so far, also those of a reference or a checker. */
long ms_of_runs(void);
struct run copy_run(struct arena *arena, const struct run *run);

/* compare.c */
enum verdict compare_outputs(struct text expected, struct text output);
/* The same by the problem's own rule. */
enum verdict check_output(const struct problem *problem, const struct run *run);
/* With no white space at the end of a line or of the text, and an LF after each line. */
struct text trimmed_lines(struct text text, bool keeps_blank_lines);
void crlf_to_lf(struct text *text);
/* False unless the whole word is a decimal number. */
bool parse_real(const char *word, double *value);

struct difference {
    size_t line, count;        /* the first line that differs, from 1, and how many do */
    struct text expected, got; /* with no bytes past the end */
};
/* For a PE, a line includes its LF. Otherwise spaces do not count, as they would hide the error. */
struct difference find_difference(const struct run *run);

/* ---- A verdict ---- */

struct totals {
    enum verdict verdict;
    size_t passed, total; /* tests; under stress, the right cases and those of the failed input */
    long ms, kb;          /* the most that any run took */
    const char *test;     /* that decided the verdict, unless that is AC */
    struct run run;       /* on that test */
    struct arena *arena;  /* of that run */
};

enum stop_rule {
    UNTIL_WRONG, /* a PE does not stop it, since it may hide something worse */
    UNTIL_TLE,
    ALL_TESTS
};

/* verdict.c: `watch` may be NULL. */
struct totals run_tests(const struct problem *problem, struct program *program,
                        const struct tests *tests, enum stop_rule rule,
                        void (*watch)(const struct test *test, const struct run *run));
/* The first failure decides the verdict, unless it is a PE. */
void count_run(struct totals *totals, const char *test, const struct run *run);

/* stress.c */
struct totals run_stress(const struct problem *problem, struct program *program, number seed,
                         number seconds);
bool try_under_stress(struct stress *stress, struct text input);

/* ---- The effort of a search ---- */

/* A search's effort is counted and not timed, so that it repeats, also on a busy machine. Only the
 * bound on all searches for one submission is in CPU time as it is measured. */
struct budget {
    number spent, limit; /* in microseconds */
    long last_ms;        /* ms_of_runs may go up to this, and other work lowers it */
    long build_ms;
};
void start_search(struct budget *budget, number ms);
bool has_budget(const struct budget *budget);
/* Is there time for a build like the last? */
bool may_build(const struct budget *budget);
/* For our own work on so many bytes. */
void spend_on_bytes(struct budget *budget, size_t bytes);
/* For the last build of this program, whose source was longer than usual by `more_tokens`. */
void spend_on_build(struct budget *budget, struct program *program, enum language language,
                    size_t more_tokens);
/* As run_test. The verdict is NA if the time left did not allow the run. */
struct run run_on_budget(struct budget *budget, const struct problem *problem,
                         struct program *program, const struct test *test, struct limits limits);
#endif

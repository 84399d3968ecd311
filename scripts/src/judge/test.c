/* Runs a program on tests. */
#include "judge.h"

void count_run(struct result *result, const char *test, const struct text *input, struct run run) {
    if (run.outcome.ms > result->ms) result->ms = run.outcome.ms;
    if (run.outcome.kb > result->kb) result->kb = run.outcome.kb;
    bool decides = result->verdict <= PE && run.verdict > result->verdict;
    if (!decides) return;

    result->verdict = run.verdict;
    result->test = test;
    result->input = text_copy(input);
    result->run = run;
}

void run_tests(struct program *program, const struct test_cases *cases, enum patience patience,
               void (*watch)(const struct test_case *test, const struct run *run),
               struct result *result) {
    result->total = cases->count;
    for (const struct test_case *test = cases->all; test < cases->all + cases->count; test++) {
        struct run run =
            run_program(program, &test->input, text_copy(&test->answer), problem.time_ms);
        if (watch) watch(test, &run);
        result->passed += run.verdict == AC;
        count_run(result, test->name, &test->input, run);
        if (patience == UNTIL_WRONG ? run.verdict > PE
                                    : patience == UNTIL_TLE && run.verdict == TLE)
            break;
    }
}

void set_cause(struct result *result, struct remark cause) {
    result->mistake = cause.name;
    result->hint = cause.sentence;
    result->evidence = cause.evidence;
    result->line = cause.line;
}

/* Runs a program on tests. */
#include "judge.h"

void count_run(struct finding *finding, const char *test, const struct text *input,
               struct run run) {
    if (run.outcome.ms > finding->ms) finding->ms = run.outcome.ms;
    if (run.outcome.kb > finding->kb) finding->kb = run.outcome.kb;
    bool decides = finding->verdict <= PE && run.verdict > finding->verdict;
    if (!decides) return;

    finding->verdict = run.verdict;
    finding->test = test;
    finding->input = text_copy(input);
    finding->run = run;
}

void run_tests(struct program *program, const struct test_cases *cases, enum patience patience,
               void (*watch)(const struct test_case *test, const struct run *run),
               struct finding *finding) {
    finding->total = cases->count;
    for (const struct test_case *test = cases->all; test < cases->all + cases->count; test++) {
        struct run run =
            run_program(program, &test->input, text_copy(&test->answer), problem.time_ms);
        if (watch) watch(test, &run);
        finding->passed += run.verdict == AC;
        count_run(finding, test->name, &test->input, run);
        if (patience == UNTIL_WRONG ? run.verdict > PE
                                    : patience == UNTIL_TLE && run.verdict == TLE)
            break;
    }
}

void set_cause(struct finding *finding, struct remark cause) {
    finding->mistake = cause.name;
    finding->hint = cause.sentence;
    finding->evidence = cause.evidence;
    finding->line = cause.line;
}

/* From runs on tests to a verdict. */
#include "judge.h"

void count_run(struct totals *totals, const char *test, const struct run *run) {
    if (run->outcome.ms > totals->ms) totals->ms = run->outcome.ms;
    if (run->outcome.kb > totals->kb) totals->kb = run->outcome.kb;
    if (totals->verdict > PE || run->verdict <= totals->verdict) return;
    totals->verdict = run->verdict;
    totals->test = test;
    totals->run = copy_run(totals->arena, run);
}

struct totals run_tests(const struct problem *problem, struct program *program,
                        const struct tests *tests, enum stop_rule rule,
                        void (*watch)(const struct test *test, const struct run *run)) {
    struct totals totals = {.total = tests->count, .arena = current_arena()};
    struct limits limits = limits_for(problem, program, problem->time_ms);
    EACH_OF (test, tests->all, tests->count) {
        SCOPE;
        struct run run = run_test(problem, program, test, limits);
        if (watch) watch(test, &run);
        totals.passed += run.verdict == AC;
        count_run(&totals, test->name, &run);
        if (rule == UNTIL_WRONG ? run.verdict > PE : rule == UNTIL_TLE && run.verdict == TLE) break;
    }
    return totals;
}

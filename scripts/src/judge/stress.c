/* Runs a program on the inputs that its problem makes, until one fails or the time is up. */
#include "judge.h"

struct stress {
    const struct problem *problem;
    struct program *program;
    struct totals totals;
    double deadline;
    int tries_left; /* past the deadline, to find an input that has an answer */
};

/* Returns the CPU time spent on it. An input that times out is split: it counts as TLE only if it
 * is one case, or if its halves are far too quick to explain it. */
static long run_cases(struct stress *stress, struct text input) {
    SCOPE;
    const struct problem *problem = stress->problem;
    struct totals *totals = &stress->totals;
    struct test test = {.input = input};
    if (problem->can.answer(problem, input, &test.answer)) return 0;
    struct run run = run_test(problem, stress->program, &test,
                              limits_for(problem, stress->program, problem->time_ms));
    size_t known = count_cases(problem, input), count = known ? known : 1, half = count / 2;
    long ms = run.outcome.ms;
    if (run.verdict == TLE && count > 1) {
        ms = run_cases(stress, problem->can.take_cases(problem, input, 0, half));
        if (totals->verdict <= PE)
            ms += run_cases(stress, problem->can.take_cases(problem, input, half, count - half));
        if (totals->verdict > PE || ms > problem->time_ms / 4) return ms;
    }
    if (run.verdict != AC && problem->can.vet && problem->can.vet(problem, input)) return ms;
    if (run.verdict == AC) totals->passed += count;
    else if (run.verdict > totals->verdict) totals->total = count;
    count_run(totals, "", &run);
    return ms;
}

/* It goes on after a PE, which may hide something worse. */
bool try_under_stress(struct stress *stress, struct text input) {
    run_cases(stress, input);
    show_progress(
        in_terms_of(stress->problem, message("progress.stress", digits(stress->totals.passed))));
    bool has_none = !stress->totals.test && stress->totals.passed == 0;
    return stress->totals.verdict <= PE &&
           (seconds_now() < stress->deadline || (has_none && stress->tries_left-- > 0));
}

struct totals run_stress(const struct problem *problem, struct program *program, number seed,
                         number seconds) {
    struct stress stress = {
        problem, program, {.arena = current_arena()}, seconds_now() + (double)seconds, 10};
    problem->can.stress(problem, &stress, seed);
    show_progress("");
    if (!stress.totals.test && stress.totals.passed == 0) fail("stress.none_answered");
    return stress.totals;
}

/* Finds the smallest failing input, and the case in it that goes wrong. */
#include "means.h"

enum { SHORT_LIMIT_SHARE = 50, HANG_EFFORT_MS = 1500 };

static struct run run_input(struct diagnosis *diagnosis, struct text input, long limit_ms) {
    const struct problem *problem = diagnosis->problem;
    struct program *program = &diagnosis->submission->program;
    struct test test = {.input = input};
    if (!problem->can.answer(problem, input, &test.answer))
        return run_on_budget(diagnosis->budget, problem, program, &test,
                             limits_for(problem, program, limit_ms));
    /* An input with no answer fails nothing, and may have cost the reference all its time. */
    diagnosis->budget->spent += 100 * (number)problem->time_ms;
    return (struct run){0};
}

bool fails_on(struct shrinker *shrinker, struct text input, struct run *run) {
    *run = run_input(shrinker->diagnosis, input, shrinker->limit_ms);
    /* An index out of range gives WA or RE as chance has it. */
    const struct problem *problem = shrinker->diagnosis->problem;
    return (run->verdict == shrinker->sought || (shrinker->sought == WA && run->verdict == RE)) &&
           !(problem->can.vet && problem->can.vet(problem, input));
}

static struct run shrink(struct shrinker shrinker, const struct run *start, number effort_ms) {
    struct diagnosis *diagnosis = shrinker.diagnosis;
    start_search(diagnosis->budget, effort_ms);
    struct run smallest = diagnosis->problem->can.shrink(diagnosis->problem, &shrinker, start);
    diagnosis->result->cut_short = !has_budget(diagnosis->budget);
    return smallest;
}

/* A hang shows under a far shorter limit than the real one, which makes room for many more runs.
 * Only what then fails under the real limit too is kept, since the program may just be slow. */
static bool find_hang(struct shrinker real, const struct run *start, struct run *hang) {
    struct text least = generate_input(real.diagnosis->problem, ONE_CASE, 0);
    if (!least.bytes) return false;
    if (fails_on(&real, least, hang)) return true;
    struct shrinker quick = real;
    quick.limit_ms = 1 + real.limit_ms / SHORT_LIMIT_SHARE + 4 * hang->outcome.ms; /* its start */
    if (quick.limit_ms > real.limit_ms / 2) return false;
    struct run found = shrink(quick, start, HANG_EFFORT_MS);
    bool is_smaller = found.input.bytes && (!start || found.input.size < start->input.size / 2);
    return is_smaller && fails_on(&real, found.input, hang);
}

/* A user's own test may be out of bounds, or expect the wrong thing. */
static bool is_sound(const struct problem *problem, const struct run *run, struct result *result) {
    if (problem->can.validate) result->broken_bound = problem->can.validate(problem, run->input);
    if (result->broken_bound || !problem->can.answer) return !result->broken_bound;
    struct run ours = {.input = run->input, .expected = run->expected};
    if (problem->can.answer(problem, run->input, &ours.output)) return false;
    if (check_output(problem, &ours) != AC) result->true_answer = ours.output;
    return !result->true_answer.bytes;
}

/* The first case after which the output has left the answers. */
static size_t wrong_case(const struct problem *problem, const struct run *run, size_t count) {
    struct text output = without_spaces(run->output);
    size_t right = 0;
    while (right + 1 < count) {
        SCOPE;
        size_t middle = (right + count) / 2;
        struct test start =
            answered(problem, "", problem->can.take_cases(problem, run->input, 0, middle));
        struct text answers = without_spaces(start.answer);
        if (strncmp(output.bytes, answers.bytes, answers.size) == 0) right = middle;
        else count = middle;
    }
    return right;
}

static void look_into(struct diagnosis *diagnosis, const struct run *run) {
    const struct problem *problem = diagnosis->problem;
    struct result *result = diagnosis->result;
    size_t count = result->case_count = count_cases(problem, run->input);
    if (problem->can.describe) result->size = problem->can.describe(problem, run->input);
    if (run->verdict != result->totals.verdict)
        result->counterexample_ending = ending_words(diagnosis, run);
    if (count < 2) return;
    result->wrong_case = run->verdict == WA ? wrong_case(problem, run, count) : count - 1;
    struct text alone = problem->can.take_cases(problem, run->input, result->wrong_case, 1);
    result->is_right_alone =
        run->verdict != TLE && run_input(diagnosis, alone, problem->time_ms).verdict <= PE;
}

void find_counterexample(struct diagnosis *diagnosis, number effort_ms) {
    const struct problem *problem = diagnosis->problem;
    struct result *result = diagnosis->result;
    const struct run *failed = &result->totals.run;
    const struct run *start = is_sound(problem, failed, result) ? failed : NULL;
    struct shrinker shrinker = {diagnosis, failed->verdict, problem->time_ms};
    struct run *smallest = &result->counterexample;
    if (failed->verdict != PE && problem->can.shrink) {
        result->is_a_hang = failed->verdict == TLE && find_hang(shrinker, start, smallest);
        if (!result->is_a_hang) *smallest = shrink(shrinker, start, effort_ms);
    }
    if (smallest->input.bytes) look_into(diagnosis, smallest);
    diagnosis->run = smallest->input.bytes ? smallest : failed;
    diagnosis->case_count = result->broken_bound && !smallest->input.bytes
                                ? 0
                                : count_cases(problem, diagnosis->run->input);
}

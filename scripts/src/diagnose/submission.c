/* The way of one submission: its runs, its verdict, a counterexample, and then a cause. */
#include "means.h"

/* The effort for a counterexample, and the time for all of a diagnosis. */
enum { QUICK_SHRINKING_MS = 250, SHRINKING_MS = 1500, WHOLE_MS = 8000 };

/* Anyone can print a problem's tests, and hand in a table of their answers. This one depends on the
 * very bytes that were handed in, so no table can hold it, and yet a rerun gets it again. */
static struct tests with_unseen_test(const struct problem *problem, const struct source *source,
                                     const struct tests *tests) {
    struct text bytes = text_copy(source->text);
    struct tests all = {0};
    EACH_OF (at, source->headers, source->header_count)
        text_add(&bytes, at->text.bytes, at->text.size);
    for (size_t i = 0; i < tests->count; i++) APPEND(all.all, all.count, tests->all[i]);
    struct text input = generate_input(problem, UNSEEN_CASES, text_hash(bytes));
    if (input.bytes) APPEND(all.all, all.count, answered(problem, "99-unseen", input));
    return all;
}

struct result judge_submission(const struct problem *problem, struct submission *submission,
                               const struct plan *plan) {
    struct result result = {.totals.verdict = CE};
    struct budget budget = {.build_ms = submission->program.tool_ms};
    struct diagnosis diagnosis = {problem,
                                  submission,
                                  .result = &result,
                                  &budget,
                                  plan->depth,
                                  .unedited = &submission->program,
                                  .arena = current_arena()};
    if (plan->tests) diagnosis.tests = *plan->tests;
    if (plan->adds_unseen_test && submission->is_runnable)
        diagnosis.tests = with_unseen_test(problem, &submission->source, &diagnosis.tests);
    if (submission->is_runnable)
        result.totals = plan->tests
                            ? run_tests(problem, &submission->program, &diagnosis.tests,
                                        plan->stop_rule, plan->watch_run)
                            : run_stress(problem, &submission->program, plan->seed, plan->seconds);
    bool has_failed = result.totals.test != NULL;
    if (has_failed) result.ending = ending_words(&diagnosis, &result.totals.run);
    if (has_failed && plan->watch_verdict) plan->watch_verdict(problem, &result);
    if (plan->depth == VERDICT_ONLY) return result;

    budget.last_ms = ms_of_runs() + WHOLE_MS;
    if (has_failed)
        find_counterexample(&diagnosis,
                            plan->depth == QUICK_CAUSE ? QUICK_SHRINKING_MS : SHRINKING_MS);
    find_cause(&diagnosis);
    const struct run *counterexample = &result.counterexample;
    if (result.is_in_theory && counterexample->verdict == WA && problem->can.explain)
        result.reasons = problem->can.explain(problem, counterexample, result.wrong_case);
    return result;
}

static void copy_remark(struct arena *arena, struct remark *remark) {
    remark->name = copy_to(arena, remark->name);
    remark->sentence = copy_to(arena, remark->sentence);
    remark->evidence = copy_to(arena, remark->evidence);
}

struct result copy_result(struct arena *arena, const struct result *result) {
    WITHIN(arena);
    struct result copy = {.totals = result->totals,
                          .ending = copy_to(arena, result->ending),
                          .cause = result->cause,
                          .warning_count = result->warning_count,
                          .is_known = result->is_known,
                          .is_in_theory = result->is_in_theory};
    copy.totals.test = copy_to(arena, result->totals.test);
    copy.totals.run = (struct run){0};
    copy_remark(arena, &copy.cause);
    memcpy(copy.warnings, result->warnings, sizeof copy.warnings);
    for (size_t i = 0; i < copy.warning_count; i++) copy_remark(arena, &copy.warnings[i]);
    return copy;
}

#include "cli.h"

static void show_failed_input(const struct problem *problem, const struct result *result) {
    print("\n");
    print_wrapped(in_terms_of(problem, message("stress.heading", digits(result->totals.total))));
    if (!problem->can.shrink) print_block(result->totals.run.input, 20);
    show_failure(result);
    show_progress(message("progress.cause"));
}

/* A stored test that fails can still be cut down. If none does, there is no verdict. */
static int test_with_no_shape(const struct problem *problem, struct submission *submission,
                              const char *file) {
    struct tests tests = tests_of(problem);
    warn(message("shape.no_fit", escaped(problem->name)));
    struct plan plan = {&tests, UNTIL_WRONG, .depth = CAUSE, .watch_verdict = show_failed_test};
    struct result result = judge_submission(problem, submission, &plan);
    if (result.totals.verdict == AC) return 2;
    return finish_submission(problem, submission, file, &result, summary_of_tests(&result.totals));
}

int stress_command(struct names words) {
    const char *file;
    const struct problem *problem = open_problem_for(words, &file);
    if (!file) usage_error(message("call.too_few"));
    if (!problem->can.answer) fail("stress.no_reference", escaped(problem->name));
    struct plan plan = {.seed = seed_option(),
                        .seconds = number_option("seconds", 1, 86400, 5),
                        .depth = CAUSE,
                        .watch_verdict = show_failed_input};
    struct submission *submission = start_submission(problem, file);
    if (!problem->can.stress) return test_with_no_shape(problem, submission, file);
    if (submission->is_runnable)
        print_wrapped(in_terms_of(problem, message("stress.seed", digits(plan.seed))));
    flush_screen();
    struct result result = judge_submission(problem, submission, &plan);
    const char *summary = message(result.totals.verdict == AC ? "stress.passed" : "stress.failed",
                                  digits(result.totals.passed), digits(plan.seed));
    return finish_submission(problem, submission, file, &result, in_terms_of(problem, summary));
}

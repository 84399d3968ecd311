#include "cli.h"

static void show_failed_input(const struct problem *problem, const struct result *result) {
    print("\n");
    print_wrapped(in_terms_of(problem, message("stress.heading", digits(result->totals.total))));
    if (!problem->can.shrink) print_block(&result->totals.run.input, 20);
    show_failure(result);
    show_progress(message("progress.cause"));
}

static int run(char **words, size_t count) {
    const char *file;
    const struct problem *problem = open_problem_for(words, count, &file);
    if (!file) usage_error(message("call.too_few"));
    if (!problem->can.stress)
        fail(problem->can.answer ? "stress.no_inputs" : "stress.no_reference",
             escaped(problem->name));
    struct plan plan = {.seed = seed_option(),
                        .seconds = number_option("seconds", 1, 86400, 5),
                        .depth = CAUSE,
                        .watch_verdict = show_failed_input};
    struct submission *submission = start_submission(problem, file);
    if (submission->is_runnable) say("stress.seed", digits(plan.seed));
    flush_screen();
    struct result result = judge_submission(problem, submission, &plan);
    const char *summary = message(result.totals.verdict == AC ? "stress.passed" : "stress.failed",
                                  digits(result.totals.passed), digits(plan.seed));
    return finish_submission(problem, submission, file, &result, in_terms_of(problem, summary));
}

const struct command stress_command = {
    .name = "stress",
    .options = "seed= seconds= save= reference=",
    .fewest_words = 1,
    .most_words = 2,
    .run = run,
    .usage = "judge stress [ID] FILE [OPTION...]",
    .example = "judge stress 2176 mine.c --seconds 10",
};

#include "cli.h"

static void show_failed_input(const struct problem *problem, const struct result *result) {
    print("\n");
    print_wrapped(in_terms_of(problem, message("stress.heading", digits(result->totals.total))));
    show_failure(result);
    show_progress(message("progress.cause"));
}

static int run(char **words, size_t count) {
    (void)count;
    const struct problem *problem = open_problem(words[0]);
    if (!problem->can.stress) fail("stress.no_inputs", escaped(problem->name));
    struct plan plan = {.seed = seed_option(),
                        .seconds = number_option("seconds", 1, 86400, 5),
                        .depth = CAUSE,
                        .watch_verdict = show_failed_input};
    struct submission *submission = start_submission(problem, words[1]);
    if (submission->is_runnable) say("stress.seed", digits(plan.seed));
    flush_screen();
    struct result result = judge_submission(problem, submission, &plan);
    const char *summary = message(result.totals.verdict == AC ? "stress.passed" : "stress.failed",
                                  digits(result.totals.passed), digits(plan.seed));
    return finish_submission(problem, submission, words[1], &result, in_terms_of(problem, summary));
}

const struct command stress_command = {
    .name = "stress",
    .options = "seed= seconds= save= reference=",
    .fewest_words = 2,
    .most_words = 2,
    .run = run,
    .usage = "judge stress ID FILE [--seed N] [--seconds S] [--save FILE]",
    .example = "judge stress 2176 mine.c --seconds 10",
};

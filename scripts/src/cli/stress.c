#include "cli.h"

static int run(char **words, size_t count) {
    (void)count;
    struct entry entry = {0};
    struct result *result = &entry.result;
    open_problem(words[0]);
    number seed = seed_option(), seconds = number_option("seconds", 1, 86400, 5);
    if (!prepare_entry(&entry, words[1])) return finish_entry(&entry, "");
    say("stress.seed", digits(seed));
    flush_screen();
    run_stress(&entry.program, seed, seconds, result);
    if (result->verdict != AC) {
        print("\n");
        say("stress.heading", digits(result->total));
        explain_failure(&entry);
    }
    return finish_entry(&entry, message(result->verdict == AC ? "stress.passed" : "stress.failed",
                                        digits(result->passed), digits(seed)));
}

const struct command stress_command = {
    .name = "stress",
    .options = "seed= seconds= save=",
    .fewest_words = 2,
    .most_words = 2,
    .run = run,
    .usage = "judge stress ID FILE [--seed N] [--seconds S] [--save FILE]",
    .example = "judge stress 2176 mine.c --seconds 10",
};

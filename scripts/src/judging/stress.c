/* judge stress: small games in order, then random ones of growing size, until one fails. */
#include "judging.h"
#include "messages.h"
#include "options.h"

enum { SEARCHED_PILES = 4, SEARCHED_SIZE = 12, LARGEST_EVERY = 16 };

struct stress {
    struct program *program;
    struct report report;
    double deadline;
    struct failure failure;
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool is_small_enough_to_search(const struct position *game) {
    bool small = game->count <= SEARCHED_PILES;
    for (size_t i = 0; small && i < game->count; i++) small = game->piles[i].size <= SEARCHED_SIZE;
    return small;
}

/* Our own mistake must end in status 2, not in a verdict on the program. */
static void check_ourselves(const struct input *batch) {
    struct text text = write_input(batch), by_formula = {0}, by_search = {0};
    struct input again;
    const char *complaint = read_input(&text, IN_BOUNDS, &again);
    if (complaint) fault("the engine made an invalid input: %s", complaint);
    for (size_t i = 0; i < again.count; i++) {
        if (!is_small_enough_to_search(&again.games[i])) continue;
        rules.write_answer(&by_formula, &again.games[i], &rules.game->formula);
        rules.write_answer(&by_search, &again.games[i], &search);
    }
    if (!text_equal(&by_formula, &by_search))
        fault("the engine's formula disagrees with its search");
    free_input(&again);
    text_free(&text);
    text_free(&by_formula);
    text_free(&by_search);
}

/* Takes the batch over, and returns the CPU time spent on it. A batch that times out is split:
 * it counts as TLE only if it is one game, or if its halves are far too quick to explain it. */
static long run_batch(struct stress *stress, struct input batch) {
    struct failure attempt = {batch, run_games(stress->program, &batch, time_limit_ms())};
    long ms = attempt.run.ms;
    if (attempt.run.verdict == TLE && batch.count > 1) {
        size_t half = batch.count / 2;
        ms = run_batch(stress, copy_games(&batch, 0, half));
        if (stress->report.verdict == AC)
            ms += run_batch(stress, copy_games(&batch, half, batch.count - half));
        if (stress->report.verdict != AC || ms > time_limit_ms() / 4) {
            free_failure(&attempt);
            return ms;
        }
    }
    count_run(&stress->report, &attempt.run);
    if (attempt.run.verdict != AC) {
        stress->failure = attempt;
    } else {
        stress->report.passed += batch.count;
        free_failure(&attempt);
    }
    return ms;
}

static bool goes_on(const struct stress *stress) {
    return stress->report.verdict == AC && (now() < stress->deadline || stress->report.passed == 0);
}

static void try_batch(struct stress *stress, struct input batch) {
    check_ourselves(&batch);
    run_batch(stress, batch);
    show_progress(message("progress.stress", digits(stress->report.passed)));
}

static void try_in_order(struct stress *stress, struct input games) {
    for (size_t next = 0; next < games.count && goes_on(stress);)
        try_batch(stress, next_batch(&games, &next, next + 1));
    free_input(&games);
}

int stress_command(void) {
    number first_seed = number_option("seed", 1), seed = first_seed;
    struct stress stress = {.program = start_program(free_words()),
                            .deadline = now() + (double)number_option("seconds", 5)};
    say("stress.seed", digits(seed));
    fflush(stdout);
    try_in_order(&stress, small_games());
    try_in_order(&stress, edge_games());
    for (number round = 1; goes_on(&stress); round++) {
        number most_piles = round < 30 ? 2ULL << round / 2 : MAX_NUMBER;
        number most_value = round < 30 ? 4ULL << round : MAX_NUMBER;
        try_batch(&stress, round % LARGEST_EVERY == 0
                               ? largest_games(&seed)
                               : random_batch(&seed, most_piles, most_value));
    }
    show_progress("");
    if (stress.report.verdict != AC) {
        struct text input = write_input(&stress.failure.input);
        printf("\n");
        say("stress.heading", digits(stress.failure.input.count));
        show_failure(&stress.failure.run);
        diagnose(stress.program, &input, stress.failure.run, &stress.report);
        free_input(&stress.failure.input);
        text_free(&input);
    }
    stop_program(stress.program);
    return finish_report(&stress.report,
                         message(stress.report.verdict == AC ? "stress.passed" : "stress.failed",
                                 digits(stress.report.passed), digits(first_seed)));
}

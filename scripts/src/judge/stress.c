/* Tries small games in order, then random ones of growing size, until one fails. */
#include "judge.h"

enum { SEARCHED_PILES = 4, SEARCHED_SIZE = 12, LARGEST_EVERY = 16 };

struct stress {
    struct program *program;
    struct result *result;
    double deadline;
    bool has_run;
};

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
    if (complaint) fail("stress.invalid", complaint);
    for (size_t i = 0; i < again.count; i++) {
        if (!is_small_enough_to_search(&again.games[i])) continue;
        write_answer(&by_formula, &again.games[i], &best_solver);
        write_answer(&by_search, &again.games[i], &search);
    }
    if (!text_equal(&by_formula, &by_search)) fail("stress.disagrees");
}

/* Takes the batch over, and returns the CPU time spent on it. A batch that times out is split:
 * it counts as TLE only if it is one game, or if its halves are far too quick to explain it. */
static long run_batch(struct stress *stress, struct input batch) {
    fill_up(&batch);
    struct failure attempt = {batch, run_games(stress->program, &batch, problem.time_ms)};
    long ms = attempt.run.outcome.ms;
    if (attempt.run.verdict == TLE && batch.count > 1 && batch.count > rules.games.least) {
        size_t half = batch.count / 2;
        ms = run_batch(stress, copy_games(&batch, 0, half));
        if (stress->result->verdict <= PE)
            ms += run_batch(stress, copy_games(&batch, half, batch.count - half));
        if (stress->result->verdict > PE || ms > problem.time_ms / 4) {
            return ms;
        }
    }
    struct text input = write_input(&batch);
    if (attempt.run.verdict == AC) stress->result->passed += batch.count;
    else if (attempt.run.verdict > stress->result->verdict) stress->result->total = batch.count;
    stress->has_run = true;
    count_run(stress->result, NULL, &input, attempt.run);
    return ms;
}

/* It goes on after a PE, which may hide something worse. */
static bool goes_on(const struct stress *stress) {
    return stress->result->verdict <= PE && (seconds_now() < stress->deadline || !stress->has_run);
}

static void try_batch(struct stress *stress, struct input batch) {
    fill_up(&batch);
    check_ourselves(&batch);
    run_batch(stress, batch);
    show_progress(message("progress.stress", digits(stress->result->passed)));
}

static void try_in_order(struct stress *stress, struct input games) {
    for (size_t next = 0; next < games.count && goes_on(stress);)
        try_batch(stress, next_batch(&games, &next, next + 1));
}

void run_stress(struct program *program, number seed, number seconds, struct result *result) {
    struct stress stress = {program, result, seconds_now() + (double)seconds, false};
    try_in_order(&stress, small_games());
    try_in_order(&stress, all_edge_games());
    for (number round = 1; goes_on(&stress); round++) {
        number most_piles = round < 30 ? 2ULL << round / 2 : MAX_NUMBER;
        number most_value = round < 30 ? 4ULL << round : MAX_NUMBER;
        try_batch(&stress, round % LARGEST_EVERY == 0
                               ? largest_games(&seed)
                               : random_batch(&seed, most_piles, most_value));
    }
    show_progress("");
}

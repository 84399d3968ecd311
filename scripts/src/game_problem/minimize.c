/* Finds the smallest failing input: small games in order first, then the failing test, shrunk. */
#include "game_problem.h"

enum { PAIRED_GAMES = 5, SHARE_FOR_SINGLES = 10 };

/* It gives up once a share of the budget is gone, as batches get further. */
static bool try_one_by_one(struct minimizer *minimizer, const struct input *games, number share) {
    const struct budget *budget = minimizer->shrinker->diagnosis->budget;
    number end = budget->spent + (has_budget(budget) ? budget->limit - budget->spent : 0) / share;
    for (size_t i = 0; i < games->count && budget->spent < end; i++)
        if (try_games(minimizer, some_games(games, i, 1))) return true;
    return false;
}

static bool try_in_batches(struct minimizer *minimizer, const struct input *games) {
    size_t most = games->count;
    for (size_t next = 0; next < games->count && may_go_on(minimizer);) {
        size_t first = next;
        if (try_games(minimizer, next_batch(games, &next, most))) {
            drop_games(minimizer);
            return true;
        }
        if (minimizer->timed_out && next - first > 1) { /* split it, and go on from its start */
            most = (next - first) / 2;
            next = first;
        }
    }
    return false;
}

/* For what one game leaves behind for the next. */
static void try_pairs(struct minimizer *minimizer, const struct input *games) {
    for (size_t top = 0; top < PAIRED_GAMES && top < games->count; top++)
        for (size_t i = 0; i <= 2 * top; i++) {
            struct input pair = some_games(games, i < top ? i : top, 1);
            add_game(&pair, games->games[i < top ? top : i - top]);
            if (try_games(minimizer, pair)) return;
        }
}

struct run minimize_games(const struct problem *problem, struct shrinker *shrinker,
                          const struct run *start) {
    SCOPE;
    const struct rules *rules = problem->knowledge;
    struct minimizer minimizer = {rules, shrinker, .arena = current_arena()};
    const struct input *last = &minimizer.last.input, *smallest = &minimizer.smallest.input;
    struct input small = small_games(rules), edges = edge_games(rules, false);
    if (!try_one_by_one(&minimizer, &small, SHARE_FOR_SINGLES)) try_in_batches(&minimizer, &small);
    bool is_least = count_piles(smallest) == rules->piles.least;
    if (smallest->count > 1) try_pairs(&minimizer, &small);
    /* Halving a batch meets the failure many times, which is slow when it is a timeout. */
    bool is_quick = shrinker->sought == WA || shrinker->sought == RE;
    if (!is_least &&
        (is_quick ? try_in_batches(&minimizer, &edges) : try_one_by_one(&minimizer, &edges, 1)))
        shrink_games(&minimizer);
    if (!is_least && start) {
        note_failure(&minimizer, start);
        drop_games(&minimizer);
        if (last->count <= smallest->count) shrink_games(&minimizer);
    }
    return minimizer.found ? copy_run(outer_arena(), &minimizer.smallest.run) : (struct run){0};
}

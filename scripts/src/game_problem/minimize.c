/* Finds the smallest failing input: small games in order first, then the failing test, shrunk. */
#include "game_problem.h"

enum { PAIRED_GAMES = 5, SHARE_FOR_SINGLES = 10 };

static bool is_smaller(const struct input *a, const struct input *b) {
    if (a->count != b->count) return a->count < b->count;
    if (count_piles(a) != count_piles(b)) return count_piles(a) < count_piles(b);
    int order = 0;
    for (size_t i = 0; !order && i < a->count; i++)
        order = compare_games(&a->games[i], &b->games[i]);
    return order < 0;
}

/* Empties minimizer->best into `smallest`, if it is smaller. */
static void keep_best(struct minimizer *minimizer, struct failure *smallest) {
    const struct input *found = &minimizer->best.input;
    if (found->count > 0 && (smallest->input.count == 0 || is_smaller(found, &smallest->input)))
        *smallest = minimizer->best;
    minimizer->best = (struct failure){0};
}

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

/* True if nothing can be smaller than what it found. */
static bool try_in_order(struct minimizer *minimizer, struct failure *smallest) {
    const struct rules *rules = minimizer->rules;
    struct input small = small_games(rules), edges = edge_games(rules, false);
    bool found =
        try_one_by_one(minimizer, &small, SHARE_FOR_SINGLES) || try_in_batches(minimizer, &small);
    bool settled = found && count_piles(&minimizer->best.input) == rules->piles.least;
    keep_best(minimizer, smallest);
    if (found && smallest->input.count > 1) try_pairs(minimizer, &small);
    keep_best(minimizer, smallest);
    /* Halving a batch meets the failure many times, which is slow when it is a timeout. */
    bool failing_is_quick = minimizer->shrinker->sought == WA || minimizer->shrinker->sought == RE;
    if (!settled && (failing_is_quick ? try_in_batches(minimizer, &edges)
                                      : try_one_by_one(minimizer, &edges, 1))) {
        shrink_games(minimizer);
        keep_best(minimizer, smallest);
    }
    return settled;
}

struct run minimize_games(const struct problem *problem, struct shrinker *shrinker,
                          const struct run *start) {
    SCOPE;
    struct minimizer minimizer = {problem->knowledge, shrinker, .arena = current_arena()};
    struct failure smallest = {0};
    if (!try_in_order(&minimizer, &smallest) && start) {
        set_best(&minimizer, start);
        drop_games(&minimizer);
        if (smallest.input.count == 0 || minimizer.best.input.count <= smallest.input.count)
            shrink_games(&minimizer);
        keep_best(&minimizer, &smallest);
    }
    return smallest.input.count > 0 ? copy_run(outer_arena(), &smallest.run) : (struct run){0};
}

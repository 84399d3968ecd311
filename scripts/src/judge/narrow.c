/* Finds the smallest failing input: small games in order first, then the failing test, shrunk. */
#include "judge.h"

enum { PAIRED_GAMES = 5, SHARE_FOR_SINGLES = 8, SHORT_LIMIT_SHARE = 50, RUNS_TO_FIND_A_GAME = 800 };

static bool is_smaller(const struct input *a, const struct input *b) {
    if (a->count != b->count) return a->count < b->count;
    if (count_piles(a) != count_piles(b)) return count_piles(a) < count_piles(b);
    int order = 0;
    for (size_t i = 0; !order && i < a->count; i++)
        order = compare_games(&a->games[i], &b->games[i]);
    return order < 0;
}

static struct failure take_best(struct trial *trial) {
    struct failure best = trial->best;
    trial->best = (struct failure){0};
    return best;
}

/* Empties trial->best into `smallest`, if it is smaller. */
static void keep_best(struct trial *trial, struct failure *smallest) {
    struct failure found = take_best(trial);
    bool better = found.input.count > 0 &&
                  (smallest->input.count == 0 || is_smaller(&found.input, &smallest->input));

    if (better) *smallest = found;
}

static bool try_one_by_one(struct trial *trial, const struct input *games, size_t most) {
    for (size_t i = 0; i < games->count && i < most; i++)
        if (try_input(trial, copy_games(games, i, 1))) return true;
    return false;
}

static bool try_in_batches(struct trial *trial, const struct input *games) {
    size_t most = games->count;
    for (size_t next = 0; next < games->count && may_run(trial);) {
        size_t first = next;
        if (try_input(trial, next_batch(games, &next, most))) {
            drop_games(trial);
            return true;
        }
        if (trial->timed_out && next - first > 1) { /* split it, and go on from its start */
            most = (next - first) / 2;
            next = first;
        }
    }
    return false;
}

/* For what one game leaves behind for the next. */
static bool try_pairs(struct trial *trial, const struct input *games) {
    for (size_t top = 0; top < PAIRED_GAMES && top < games->count; top++)
        for (size_t i = 0; i <= 2 * top; i++) {
            struct input pair = copy_games(games, i < top ? i : top, 1);
            add_game(&pair, copy_position(&games->games[i < top ? top : i - top]));
            if (try_input(trial, pair)) return true;
        }
    return false;
}

/* True if nothing can be smaller than what it found. */
static bool try_in_order(struct trial *trial, struct failure *smallest) {
    struct input small = small_games(), edges = edge_games();
    bool found = try_one_by_one(trial, &small, (size_t)trial->runs_left / SHARE_FOR_SINGLES) ||
                 try_in_batches(trial, &small);
    bool settled = found && count_piles(&trial->best.input) == rules.piles.least;
    keep_best(trial, smallest);
    if (found && smallest->input.count > 1) try_pairs(trial, &small);
    keep_best(trial, smallest);
    /* Halving a batch meets the failure many times, which is slow when it is a timeout. */
    bool failing_is_quick = trial->sought == WA || trial->sought == RE;
    if (!settled && (failing_is_quick ? try_in_batches(trial, &edges)
                                      : try_one_by_one(trial, &edges, edges.count))) {
        shrink_games(trial);
        keep_best(trial, smallest);
    }
    return settled;
}

static struct failure search_from(struct trial *trial, struct failure start) {
    struct failure smallest = {0};
    bool settled = try_in_order(trial, &smallest);
    trial->best = start;
    if (!settled && start.input.count > 0) {
        drop_games(trial);
        if (smallest.input.count == 0 || trial->best.input.count <= smallest.input.count)
            shrink_games(trial);
    }
    keep_best(trial, &smallest);
    return smallest;
}

/* A hang shows under a far shorter limit than the real one, which makes room for many more runs.
 * Only what then fails under the real limit too is kept, since the program may just be slow. */
static struct failure find_hang(struct trial *trial, const struct failure *start) {
    struct trial quick = *trial, real = *trial;
    struct input least = small_games();
    quick.limit_ms = 1 + trial->limit_ms / SHORT_LIMIT_SHARE;
    quick.runs_left = RUNS_TO_FIND_A_GAME;
    bool hangs_at_once = try_input(&real, copy_games(&least, 0, 1));
    if (hangs_at_once) return real.best;
    quick.limit_ms += 4 * real.spent_ms; /* what the program needs just to start */
    if (quick.limit_ms > trial->limit_ms / 2) return real.best;
    quick.best.input = copy_games(&start->input, 0, start->input.count);
    drop_games(&quick);
    quick.runs_left = trial->runs_left;
    struct failure found = search_from(&quick, take_best(&quick));
    if (found.input.count > 0 && try_input(&real, found.input)) trial->cut_short = quick.cut_short;
    return real.best;
}

struct failure find_smallest(struct trial *trial, struct failure start) {
    struct failure hang = trial->sought == TLE ? find_hang(trial, &start) : (struct failure){0};
    if (hang.input.count == 0) return search_from(trial, start);
    trial->found_a_hang = true;
    return hang;
}

/* Tells a slow program from an endless one, by timing it on the failing test made smaller. */
#include "inquiry.h"

enum { LEAST_MEASURED_MS = 8, MOST_HALVINGS = 5 };

/* The test's games, with at most `cap` piles and no size above `cap`. */
static struct input capped(const struct input *games, number cap) {
    struct input smaller = copy_games(games, 0, games->count);
    struct range sizes = at_most(rules.sizes, cap), piles = at_most(rules.piles, cap);
    for (struct position *game = smaller.games; game < smaller.games + smaller.count; game++) {
        if (game->count > piles.most) game->count = (size_t)piles.most;
        for (struct pile *pile = game->piles; pile < game->piles + game->count; pile++)
            if (pile->size > sizes.most)
                pile->size = sizes.most - pile->size % ((sizes.most - sizes.least) / 2 + 1);
    }
    return smaller;
}

/* -1 if it does not end in the time of a probe. */
static long time_at(struct inquiry *inquiry, const struct input *games, number cap) {
    struct input smaller = capped(games, cap);
    struct run run = run_games(inquiry->patient.program, &smaller, probe_limit());
    return run.verdict == TLE ? -1 : run.outcome.ms;
}

struct timing {
    number cap;
    long ms;
};

/* An endless loop takes no time up to some size, and then all of it. A slow one takes more and more. */
bool name_slowness(struct inquiry *inquiry) {
    struct input games;
    if (inquiry->result->run.outcome.ending != OUT_OF_TIME || inquiry->result->is_a_hang ||
        read_input(&inquiry->result->input, IN_BOUNDS, &games))
        return false;
    number top = rules.sizes.most > rules.piles.most ? rules.sizes.most : rules.piles.most, cap = 2;
    struct timing start = {1, time_at(inquiry, &games, 1)}, before = start, last = start;
    for (long ms; start.ms >= 0 && cap < 2 * top && (ms = time_at(inquiry, &games, cap)) >= 0;
         cap *= 2) {
        before = last;
        last = (struct timing){cap, ms};
    }
    for (int i = 0;
         i < MOST_HALVINGS && last.ms < start.ms + LEAST_MEASURED_MS && cap > last.cap + 1; i++) {
        struct timing middle = {(last.cap + cap) / 2,
                                time_at(inquiry, &games, (last.cap + cap) / 2)};
        if (middle.ms < 0) cap = middle.cap;
        else before = last, last = middle;
    }
    if (start.ms < 0) /* right and slow even on the smallest games */
        return is_right(run_on_probe(inquiry, ONE_GAME)) &&
               run_on_probe(inquiry, ONE_GAME)->outcome.ms >= 2 &&
               blame(inquiry, "cause.too_slow", message("growth.each_game"));
    return last.ms >= start.ms + LEAST_MEASURED_MS &&
           blame(inquiry, "cause.too_slow",
                 message("growth.times", digits(before.cap), digits((number)before.ms),
                         digits(last.cap), digits((number)last.ms), digits(cap),
                         digits((number)probe_limit())));
}

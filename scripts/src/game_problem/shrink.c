/* Makes a failing input smaller, one kept step at a time: games, then piles, then values. */
#include "game_problem.h"

enum { FINEST_SHARE = 32, FEW_PILES = 64 };

static struct position *best_game(struct minimizer *minimizer, size_t g) {
    return &minimizer->best.input.games[g];
}

static bool try_without_games(struct minimizer *minimizer, size_t first, size_t count) {
    SCOPE;
    const struct input *best = &minimizer->best.input;
    if (count >= best->count || best->count - count < minimizer->rules->games.least ||
        !may_go_on(minimizer))
        return false;
    struct input fewer = copy_games(best, 0, first);
    for (size_t i = first + count; i < best->count; i++)
        add_game(&fewer, copy_position(&best->games[i]));
    return try_games(minimizer, fewer);
}

void drop_games(struct minimizer *minimizer) {
    const struct input *best = &minimizer->best.input;
    for (size_t passing = 0; passing + 1 < best->count;) { /* the shortest start that fails */
        size_t middle = (passing + best->count) / 2;
        if (!try_without_games(minimizer, middle, best->count - middle)) passing = middle;
    }
    if (best->count > 1) try_without_games(minimizer, 0, best->count - 1);
    for (size_t chunk = best->count / 2; chunk > 0 && chunk >= best->count / FINEST_SHARE;
         chunk /= 2)
        for (size_t first = 0; first + chunk < best->count;)
            if (!try_without_games(minimizer, first, chunk)) first += chunk;
}

static bool try_as_it_is(struct minimizer *minimizer, size_t g, const struct position *game) {
    SCOPE;
    if (!may_go_on(minimizer) || compare_games(game, best_game(minimizer, g)) >= 0) return false;
    struct input changed = copy_games(&minimizer->best.input, 0, minimizer->best.input.count);
    for (size_t i = 0; i < changed.count && has_cases(game->rules);
         i++) /* its case changes with it */
        if (have_same_amounts(&changed.games[i], best_game(minimizer, g)))
            set_amounts(&changed.games[i], game->amounts, game->amount_count);
    changed.games[g] = copy_position(game);
    return try_games(minimizer, changed);
}

/* Nearly any change makes a lost game won, and the fault may show in lost
 * games only, so the change is tried again with the loss restored. */
static bool try_game(struct minimizer *minimizer, size_t g, struct position game) {
    bool failed = try_as_it_is(minimizer, g, &game);
    if (!failed && game.count > 1 && !game.rules->piles_apart && !is_won(best_game(minimizer, g)) &&
        is_won(&game) && make_it_lost(&game))
        failed = try_as_it_is(minimizer, g, &game);
    return failed;
}

static bool try_without_piles(struct minimizer *minimizer, size_t g, size_t first, size_t count) {
    SCOPE;
    if (best_game(minimizer, g)->count < count + minimizer->rules->piles.least ||
        !may_go_on(minimizer))
        return false;
    struct position game = copy_position(best_game(minimizer, g));
    game.count -= count;
    memmove(game.piles + first, game.piles + first + count,
            (game.count - first) * sizeof *game.piles);
    return try_game(minimizer, g, game);
}

static void drop_piles(struct minimizer *minimizer, size_t g) {
    for (size_t passing = 0, count; passing + 1 < (count = best_game(minimizer, g)->count);) {
        size_t middle = (passing + count) / 2;
        if (!try_without_piles(minimizer, g, middle, count - middle)) passing = middle;
    }
    for (size_t chunk = best_game(minimizer, g)->count / 2; chunk > 0; chunk /= 2) {
        if (chunk > 2 && chunk <= 4) chunk = 2; /* never skip pairs: they keep the parity */
        for (size_t first = 0; first + chunk <= best_game(minimizer, g)->count;) {
            if (!try_without_piles(minimizer, g, first, chunk)) first += chunk;
            /* In a long game, small chunks are tried at the front only. */
            if (first > 2 * chunk && chunk < best_game(minimizer, g)->count / FINEST_SHARE) break;
        }
    }
}

static void flatten(struct minimizer *minimizer, size_t g, size_t first, size_t count) {
    if (!may_go_on(minimizer)) return;
    SCOPE;
    struct position game = copy_position(best_game(minimizer, g));
    bool changed = false;
    for (size_t i = first; i < first + count; i++) {
        changed |= game.piles[i].size != minimizer->rules->sizes.least;
        game.piles[i].size = minimizer->rules->sizes.least;
    }
    if (!changed || try_game(minimizer, g, game) || count == 1) return;
    flatten(minimizer, g, first, count / 2);
    flatten(minimizer, g, first + count / 2, count - count / 2);
}

static number without_bit(number value, int bit, bool close_gap, number least) {
    value = value >> (bit + 1) << (bit + 1 - close_gap) | (value & ((1ULL << bit) - 1));
    return value < least ? least : value;
}

/* Takes one binary column out of all the values at once, which keeps the other columns' XOR, and
 * a size close to its limit. */
static void drop_columns(struct minimizer *minimizer, size_t g) {
    const struct rules *rules = minimizer->rules;
    for (int bit = 62; bit >= 0 && may_go_on(minimizer); bit--) {
        if (rules->sizes.most >> bit == 0) continue;
        for (int close_gap = 1; close_gap >= 0; close_gap--) {
            SCOPE;
            struct position game = copy_position(best_game(minimizer, g));
            for (struct pile *pile = game.piles; pile < game.piles + game.count; pile++) {
                pile->size = without_bit(pile->size, bit, close_gap, rules->sizes.least);
                if (has_limits(rules))
                    pile->limit = without_bit(pile->limit, bit, close_gap, rules->limits.least);
            }
            if (try_game(minimizer, g, game)) break;
        }
    }
}

/* With cases, a LIMIT stands for one of the amounts. */
static number *value_in(struct position *game, size_t pile, enum field field) {
    if (field == LIMIT && has_cases(game->rules)) return &game->amounts[pile];
    return field == SIZE ? &game->piles[pile].size : &game->piles[pile].limit;
}

static void lower(struct minimizer *minimizer, size_t g, size_t pile, enum field field) {
    const struct rules *rules = minimizer->rules;
    number least = field == SIZE ? rules->sizes.least : rules->limits.least, now;
    for (number value = least;
         value < (now = *value_in(best_game(minimizer, g), pile, field)) && may_go_on(minimizer);) {
        struct position game = copy_position(best_game(minimizer, g));
        *value_in(&game, pile, field) = value;
        for (size_t i = 0; i < game.count && has_field(rules->first_line, field); i++)
            *value_in(&game, i, field) = value;
        if (try_game(minimizer, g, game) &&
            *value_in(best_game(minimizer, g), pile, field) == value)
            now = value;
        else least = value + 1;
        if (least >= now) break;
        value = least + (now - least) / 2;
    }
}

static void drop_amounts(struct minimizer *minimizer, size_t g) {
    for (size_t chunk = best_game(minimizer, g)->amount_count / 2; chunk > 0; chunk /= 2)
        for (size_t first = 0, count;
             first + chunk <= (count = best_game(minimizer, g)->amount_count) && chunk < count;) {
            struct position game = copy_position(best_game(minimizer, g));
            game.amount_count -= chunk;
            memmove(game.amounts + first, game.amounts + first + chunk,
                    (game.amount_count - first) * sizeof *game.amounts);
            if (!try_game(minimizer, g, game)) first += chunk;
        }
}

static void shrink_game(struct minimizer *minimizer, size_t g) {
    const struct rules *rules = minimizer->rules;
    drop_piles(minimizer, g);
    drop_amounts(minimizer, g);
    size_t count = best_game(minimizer, g)->count;
    if (count > 1) flatten(minimizer, g, 0, count);
    if (count > 1 || has_limits(rules)) drop_columns(minimizer, g);
    for (size_t i = 0; i < count && count <= FEW_PILES; i++) {
        lower(minimizer, g, i, SIZE);
        if (has_field(rules->each_pile, LIMIT) || (i == 0 && has_limits(rules)))
            lower(minimizer, g, i, LIMIT);
    }
    size_t amounts = best_game(minimizer, g)->amount_count;
    for (size_t i = 0; i < amounts && amounts <= FEW_PILES; i++) lower(minimizer, g, i, LIMIT);
}

void shrink_games(struct minimizer *minimizer) {
    for (bool shrank = true; shrank && may_go_on(minimizer);) {
        shrank = false;
        for (size_t g = 0; g < minimizer->best.input.count && may_go_on(minimizer); g++) {
            struct position before = copy_position(best_game(minimizer, g));
            shrink_game(minimizer, g);
            shrank |= compare_games(best_game(minimizer, g), &before) < 0;
        }
        if (shrank) drop_games(minimizer);
    }
}

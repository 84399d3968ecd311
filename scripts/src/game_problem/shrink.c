/* Makes a failing input smaller, one kept step at a time: games, then piles, then values. */
#include "game_problem.h"

enum { FINEST_SHARE = 32, FEW_PILES = 64 };

bool may_go_on(struct minimizer *minimizer) {
    struct budget *budget = minimizer->shrinker->diagnosis->budget;
    spend_on_bytes(budget, minimizer->best.run.input.size);
    return has_budget(budget);
}

void set_best(struct minimizer *minimizer, const struct run *run) {
    WITHIN(minimizer->arena);
    use_arena(new_arena());
    release(minimizer->best.arena);
    struct input games = games_of(minimizer->shrinker->diagnosis->problem, &run->input);
    minimizer->best = (struct failure){games, copy_run(current_arena(), run), current_arena()};
    minimizer->kept++;
}

bool try_games(struct minimizer *minimizer, struct input games) {
    struct run run = {0};
    SCOPE;
    bool fails = may_go_on(minimizer) &&
                 !(minimizer->shrinker->sought == TLE && is_too_heavy(&games)) &&
                 fails_on(minimizer->shrinker, write_test(minimizer->rules, &games), &run);
    minimizer->timed_out = run.verdict == TLE;
    if (fails) set_best(minimizer, &run);
    return fails;
}

static struct position *best_game(struct minimizer *minimizer, size_t g) {
    return &minimizer->best.input.games[g];
}

static bool try_as_it_is(struct minimizer *minimizer, size_t g, const struct position *game) {
    SCOPE;
    if (!may_go_on(minimizer) || compare_games(game, best_game(minimizer, g)) >= 0) return false;
    struct input changed = some_games(&minimizer->best.input, 0, minimizer->best.input.count);
    EACH_GAME (other, changed) /* its case changes with it */
        if (are_same_amounts(other->amounts, best_game(minimizer, g)->amounts))
            other->amounts = game->amounts;
    changed.games[g] = *game;
    return try_games(minimizer, changed);
}

/* Nearly any change makes a lost game won, and the fault may show in lost
 * games only, so the change is tried again with the loss restored. */
static bool try_game(struct minimizer *minimizer, size_t g, struct position game) {
    return try_as_it_is(minimizer, g, &game) ||
           (game.count > 1 && !game.rules->piles_apart && !is_won(best_game(minimizer, g)) &&
            is_won(&game) && make_it_lost(&game) && try_as_it_is(minimizer, g, &game));
}

/* The lists that can get shorter: the games, and the piles and the amounts of game g. */
enum list { GAMES, PILES, AMOUNTS };

static size_t length_of(struct minimizer *minimizer, enum list list, size_t g) {
    const struct position *game = best_game(minimizer, g);
    return list == GAMES   ? minimizer->best.input.count
           : list == PILES ? game->count
                           : game->amounts.count;
}

static void *without(const void *items, size_t *length, size_t size, size_t first, size_t count) {
    char *copy = copy_array(items, *length, size);
    *length -= count;
    memmove(copy + first * size, copy + (first + count) * size, (*length - first) * size);
    return copy;
}

static bool try_without(struct minimizer *minimizer, enum list list, size_t g, size_t first,
                        size_t count) {
    SCOPE;
    const struct rules *rules = minimizer->rules;
    const number fewest[] = {rules->games.least, rules->piles.least, 1};
    size_t length = length_of(minimizer, list, g);
    if (count >= length || length - count < fewest[list] || !may_go_on(minimizer)) return false;
    if (list == GAMES) {
        struct input fewer = some_games(&minimizer->best.input, 0, first);
        for (size_t i = first + count; i < length; i++) add_game(&fewer, *best_game(minimizer, i));
        return try_games(minimizer, fewer);
    }
    struct position game = copy_position(best_game(minimizer, g));
    if (list == PILES)
        game.piles = without(game.piles, &game.count, sizeof *game.piles, first, count);
    else
        game.amounts.at =
            without(game.amounts.at, &game.amounts.count, sizeof(number), first, count);
    return try_game(minimizer, g, game);
}

/* Finds the shortest start that fails, and then leaves out ever smaller chunks. */
static void shorten(struct minimizer *minimizer, enum list list, size_t g) {
    for (size_t passing = 0, length; passing + 1 < (length = length_of(minimizer, list, g));) {
        size_t middle = (passing + length) / 2;
        if (!try_without(minimizer, list, g, middle, length - middle)) passing = middle;
    }
    size_t length = length_of(minimizer, list, g);
    if (list == GAMES && length > 1) try_without(minimizer, list, g, 0, length - 1);
    for (size_t chunk = length_of(minimizer, list, g) / 2; chunk > 0; chunk /= 2) {
        if (chunk > 2 && chunk <= 4) chunk = 2; /* never skip pairs: they keep the parity */
        for (size_t first = 0; first + chunk <= length_of(minimizer, list, g);) {
            if (!try_without(minimizer, list, g, first, chunk)) first += chunk;
            /* In a long list, small chunks are tried at the front only. */
            if (first > 2 * chunk && chunk < length_of(minimizer, list, g) / FINEST_SHARE) break;
        }
    }
}

void drop_games(struct minimizer *minimizer) { shorten(minimizer, GAMES, 0); }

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
static number value_in(const struct position *game, size_t place, enum field field) {
    if (field == SIZE) return game->piles[place].size;
    return has_cases(game->rules) ? game->amounts.at[place] : game->piles[place].limit;
}

static struct position with_value(const struct position *old, size_t place, enum field field,
                                  number value) {
    struct position game = copy_position(old);
    if (field == SIZE) game.piles[place].size = value;
    else if (has_cases(game.rules)) game.amounts = with_amount(game.amounts, place, value);
    else game.piles[place].limit = value;
    for (size_t i = 0; i < game.count && has_field(game.rules->first_line, LIMIT); i++)
        game.piles[i].limit = game.piles[0].limit;
    return game;
}

/* Tries the least value, and then halves the gap. */
static void lower(struct minimizer *minimizer, size_t g, size_t place, enum field field) {
    number least = field == SIZE ? minimizer->rules->sizes.least : minimizer->rules->limits.least;
    number now = value_in(best_game(minimizer, g), place, field);
    for (number value = least; least < now && may_go_on(minimizer);
         value = least + (now - least) / 2) {
        try_game(minimizer, g, with_value(best_game(minimizer, g), place, field, value));
        now = value_in(best_game(minimizer, g), place, field);
        if (now != value) least = value + 1;
    }
}

static void shrink_game(struct minimizer *minimizer, size_t g) {
    const struct rules *rules = minimizer->rules;
    shorten(minimizer, PILES, g);
    shorten(minimizer, AMOUNTS, g);
    size_t count = best_game(minimizer, g)->count;
    if (count > 1) flatten(minimizer, g, 0, count);
    if (count > 1 || has_limits(rules)) drop_columns(minimizer, g);
    for (size_t i = 0; i < count && count <= FEW_PILES; i++) {
        lower(minimizer, g, i, SIZE);
        if (has_field(rules->each_pile, LIMIT) || (i == 0 && has_limits(rules)))
            lower(minimizer, g, i, LIMIT);
    }
    size_t amounts = best_game(minimizer, g)->amounts.count;
    for (size_t i = 0; i < amounts && amounts <= FEW_PILES; i++) lower(minimizer, g, i, LIMIT);
}

void shrink_games(struct minimizer *minimizer) {
    while (may_go_on(minimizer)) {
        number before = minimizer->kept;
        for (size_t g = 0; g < minimizer->best.input.count && may_go_on(minimizer); g++)
            shrink_game(minimizer, g);
        if (minimizer->kept == before) return;
        drop_games(minimizer);
    }
}

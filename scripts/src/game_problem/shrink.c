/* Makes a failing input smaller, one kept step at a time: games, then piles, then values. */
#include "game_problem.h"

enum { FINEST_SHARE = 32, FEW_PILES = 64 };

bool may_go_on(struct minimizer *minimizer) {
    struct budget *budget = minimizer->shrinker->diagnosis->budget;
    spend_on_bytes(budget, minimizer->last.run.input.size);
    return has_budget(budget);
}

static bool is_smaller(const struct input *a, const struct input *b) {
    int order = compare_numbers(a->count, b->count);
    if (!order) order = compare_numbers(count_piles(a), count_piles(b));
    for (size_t i = 0; !order && i < a->count; i++) order = compare_games(a->games[i], b->games[i]);
    return order < 0;
}

/* Each failure has an arena of its own, which ends when it is replaced. */
static void keep(struct minimizer *minimizer, struct failure *failure, const struct run *run) {
    if (failure->input.games) release(arena_of(failure->input.games));
    WITHIN(minimizer->arena);
    use_arena(new_arena());
    failure->run = copy_run(current_arena(), run);
    read_input(minimizer->rules, run->input, ANSWERABLE, &failure->input);
}

void note_failure(struct minimizer *minimizer, const struct run *run) {
    keep(minimizer, &minimizer->last, run);
    if (minimizer->found++ == 0 || is_smaller(&minimizer->last.input, &minimizer->smallest.input))
        keep(minimizer, &minimizer->smallest, run);
}

bool try_games(struct minimizer *minimizer, struct input games) {
    struct run run = {0};
    SCOPE;
    bool fails = may_go_on(minimizer) &&
                 !(minimizer->shrinker->sought == TLE && is_too_heavy(&games)) &&
                 fails_on(minimizer->shrinker, write_test(minimizer->rules, &games), &run);
    minimizer->timed_out = run.verdict == TLE;
    if (fails) note_failure(minimizer, &run);
    return fails;
}

static struct position at_hand(const struct minimizer *minimizer) {
    return minimizer->last.input.games[minimizer->game];
}

static bool try_as_it_is(struct minimizer *minimizer, struct position game) {
    SCOPE;
    if (!may_go_on(minimizer) || compare_games(game, at_hand(minimizer)) >= 0) return false;
    struct input changed = some_games(&minimizer->last.input, 0, minimizer->last.input.count);
    EACH_GAME (other, changed) /* its case changes with it */
        if (are_same_amounts(other->amounts, at_hand(minimizer).amounts))
            other->amounts = game.amounts;
    changed.games[minimizer->game] = game;
    return try_games(minimizer, changed);
}

/* Nearly any change makes a lost game won, and the fault may show in lost
 * games only, so the change is tried again with the loss restored. */
static bool try_game(struct minimizer *minimizer, struct position game) {
    return try_as_it_is(minimizer, game) ||
           (game.count > 1 && !game.rules->piles_apart && !is_won(at_hand(minimizer)) &&
            is_won(game) && make_it_lost(&game) && try_as_it_is(minimizer, game));
}

/* The lists that can get shorter. The last two are those of the game at hand. */
enum list { GAMES, PILES, AMOUNTS };

static size_t length_of(const struct minimizer *minimizer, enum list list) {
    if (list == GAMES) return minimizer->last.input.count;
    return list == PILES ? at_hand(minimizer).count : at_hand(minimizer).amounts.count;
}

static bool try_without(struct minimizer *minimizer, enum list list, size_t first, size_t count) {
    SCOPE;
    const number fewest[] = {minimizer->rules->games.least, minimizer->rules->piles.least, 1};
    size_t left = length_of(minimizer, list) - count;
    if (left == 0 || left < fewest[list] || !may_go_on(minimizer)) return false;
    struct input fewer = some_games(&minimizer->last.input, 0, list == GAMES ? first : 0);
    struct position game = list == GAMES ? (struct position){0} : copy_position(at_hand(minimizer));
    for (size_t i = first; i < left; i++) {
        if (list == GAMES) add_game(&fewer, minimizer->last.input.games[i + count]);
        if (list == PILES) game.piles[i] = game.piles[i + count];
        if (list == AMOUNTS) game.amounts.at[i] = game.amounts.at[i + count];
    }
    *(list == PILES ? &game.count : &game.amounts.count) = left;
    return list == GAMES ? try_games(minimizer, fewer) : try_game(minimizer, game);
}

/* Finds the shortest start that fails, and then leaves out ever smaller chunks. */
static void shorten(struct minimizer *minimizer, enum list list) {
    for (size_t passing = 0, length; passing + 1 < (length = length_of(minimizer, list));) {
        size_t middle = (passing + length) / 2;
        if (!try_without(minimizer, list, middle, length - middle)) passing = middle;
    }
    size_t length = length_of(minimizer, list);
    if (list == GAMES && length > 1) try_without(minimizer, list, 0, length - 1);
    for (size_t chunk = length_of(minimizer, list) / 2; chunk > 0; chunk /= 2) {
        if (chunk > 2 && chunk <= 4) chunk = 2; /* never skip pairs: they keep the parity */
        for (size_t first = 0; first + chunk <= length_of(minimizer, list);) {
            if (!try_without(minimizer, list, first, chunk)) first += chunk;
            /* In a long list, small chunks are tried at the front only. */
            if (first > 2 * chunk && chunk < length_of(minimizer, list) / FINEST_SHARE) break;
        }
    }
}

void drop_games(struct minimizer *minimizer) { shorten(minimizer, GAMES); }

static void flatten(struct minimizer *minimizer, size_t first, size_t count) {
    if (!may_go_on(minimizer)) return;
    SCOPE;
    struct position game = copy_position(at_hand(minimizer));
    for (size_t i = first; i < first + count; i++) game.piles[i].size = game.rules->sizes.least;
    if (!compare_games(game, at_hand(minimizer)) || try_game(minimizer, game) || count == 1) return;
    flatten(minimizer, first, count / 2);
    flatten(minimizer, first + count / 2, count - count / 2);
}

static number without_bit(number value, int bit, bool close_gap, number least) {
    value = value >> (bit + 1) << (bit + 1 - close_gap) | (value & ((1ULL << bit) - 1));
    return value < least ? least : value;
}

/* Takes one binary column out of all the values at once, which keeps the other columns' XOR, and
 * a size close to its limit. */
static void drop_columns(struct minimizer *minimizer) {
    const struct rules *rules = minimizer->rules;
    for (int bit = 62; bit >= 0 && may_go_on(minimizer); bit--) {
        if (rules->sizes.most >> bit == 0) continue;
        for (int close_gap = 1; close_gap >= 0; close_gap--) {
            SCOPE;
            struct position game = copy_position(at_hand(minimizer));
            for (struct pile *pile = game.piles; pile < game.piles + game.count; pile++) {
                pile->size = without_bit(pile->size, bit, close_gap, rules->sizes.least);
                if (has_limits(rules))
                    pile->limit = without_bit(pile->limit, bit, close_gap, rules->limits.least);
            }
            if (try_game(minimizer, game)) break;
        }
    }
}

/* With cases, a LIMIT stands for one of the amounts. */
static number *value_in(struct position game, size_t place, enum field field) {
    if (field == SIZE) return &game.piles[place].size;
    return has_cases(game.rules) ? &game.amounts.at[place] : &game.piles[place].limit;
}

/* Tries the least value, and then halves the gap. */
static void lower(struct minimizer *minimizer, size_t place, enum field field) {
    const struct rules *rules = minimizer->rules;
    number least = field == SIZE ? rules->sizes.least : rules->limits.least, value = least;
    for (number now = *value_in(at_hand(minimizer), place, field);
         least < now && may_go_on(minimizer);) {
        struct position game = copy_position(at_hand(minimizer));
        for (size_t i = 0; i < game.count && has_field(rules->first_line, field); i++)
            *value_in(game, i, field) = value;
        *value_in(game, place, field) = value;
        try_game(minimizer, game);
        if ((now = *value_in(at_hand(minimizer), place, field)) != value) least = value + 1;
        value = least + (now - least) / 2;
    }
}

static void shrink_game(struct minimizer *minimizer) {
    const struct rules *rules = minimizer->rules;
    shorten(minimizer, PILES);
    shorten(minimizer, AMOUNTS);
    size_t count = length_of(minimizer, PILES), amounts = length_of(minimizer, AMOUNTS);
    if (count > 1) flatten(minimizer, 0, count);
    if (count > 1 || has_limits(rules)) drop_columns(minimizer);
    for (size_t i = 0; i < count && count <= FEW_PILES; i++) {
        lower(minimizer, i, SIZE);
        if (has_field(rules->each_pile, LIMIT) || (i == 0 && has_limits(rules)))
            lower(minimizer, i, LIMIT);
    }
    for (size_t i = 0; i < amounts && amounts <= FEW_PILES; i++) lower(minimizer, i, LIMIT);
}

void shrink_games(struct minimizer *minimizer) {
    number found = minimizer->found;
    for (minimizer->game = 0; minimizer->game < minimizer->last.input.count; minimizer->game++)
        if (may_go_on(minimizer)) shrink_game(minimizer);
    if (minimizer->found == found) return;
    drop_games(minimizer);
    shrink_games(minimizer);
}

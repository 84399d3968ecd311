/* The small games, and the games on an edge, in order of size. */
#include "game_problem.h"

enum { GAMES_PER_COUNT = 750, GAMES_PER_COUNT_AND_SET = 16, MOST_SMALL_PILES = 4, MOST_VARIED = 9 };

static int compare(number a, number b) { return (a > b) - (a < b); }

static number largest_value(const struct position *game) {
    number largest = 0;
    for (size_t i = 0; i < game->count; i++) {
        if (game->piles[i].size > largest) largest = game->piles[i].size;
        if (has_limits(game->rules) && game->piles[i].limit > largest)
            largest = game->piles[i].limit;
    }
    return largest;
}

int compare_games(const struct position *a, const struct position *b) {
    int order = compare(a->amount_count, b->amount_count);
    for (size_t i = 0; !order && i < a->amount_count; i++)
        order = compare(a->amounts[i], b->amounts[i]);
    if (!order) order = compare(a->count, b->count);
    if (!order) order = compare(largest_value(a), largest_value(b));
    for (size_t i = 0; !order && i < a->count; i++) {
        order = compare(a->piles[i].size, b->piles[i].size);
        if (!order) order = compare(a->piles[i].limit, b->piles[i].limit);
    }
    return order ? order : compare(a->misere, b->misere);
}

static int by_size(const void *a, const void *b) { return compare_games(a, b); }

static number power(number base, size_t exponent) {
    number result = 1;
    while (exponent-- > 0) result *= base;
    return result;
}

/* Takes the next digit of *code as a value in the range. */
static number take_value(number *code, number base, struct range range, bool *valid) {
    number value = range.least + *code % base;
    *code /= base;
    *valid &= value <= range.most;
    return value;
}

/* Every game of `count` piles whose values are among the first few that the bounds allow. */
static void add_all(struct input *games, size_t count, const struct position *like) {
    const struct rules *rules = like->rules;
    size_t limits = has_field(rules->each_pile, LIMIT) ? count : has_limits(rules);
    size_t varied = count + limits < MOST_VARIED ? count + limits : MOST_VARIED;
    number base = 2, most = has_cases(rules) ? GAMES_PER_COUNT_AND_SET : GAMES_PER_COUNT;
    while (power(base + 1, varied) <= most) base++;
    for (number index = 0; index < power(base, varied); index++) {
        struct position game = new_position(rules, count);
        number code = index;
        bool valid = true;
        game.misere = like->misere;
        if (like->amounts) set_amounts(&game, like->amounts, like->amount_count);
        for (size_t i = 0; i < count; i++) {
            game.piles[i].size = take_value(&code, base, rules->sizes, &valid);
            game.piles[i].limit =
                i < limits ? take_value(&code, base, rules->limits, &valid) : game.piles[0].limit;
        }
        if (valid) add_game(games, game);
    }
}

static void add_each_count(struct input *games, struct position like) {
    const struct rules *rules = like.rules;
    size_t count = (size_t)rules->piles.least, most = has_cases(rules) ? 2 : MOST_SMALL_PILES;
    do add_all(games, count, &like);
    while (++count <= most && count <= rules->piles.most);
}

/* Each small set, with its largest amount last and then first: the order is not promised. */
static void add_each_set(const struct rules *rules, struct input *games) {
    for (unsigned members = 1; members < 1U << SMALL_AMOUNT; members++) {
        number amounts[SMALL_AMOUNT + 1];
        struct position like = {.rules = rules, .misere = rules->misere, .amounts = amounts + 1};
        for (unsigned amount = 1; amount <= SMALL_AMOUNT; amount++)
            if (members >> (amount - 1) & 1)
                amounts[0] = like.amounts[like.amount_count++] = amount;
        if (like.amount_count > SMALL_SET) continue;
        add_each_count(games, like);
        like.amounts--;
        if (like.amount_count > 1) add_each_count(games, like);
    }
}

struct input small_games(const struct rules *rules) {
    struct input games = {0};
    if (has_cases(rules)) add_each_set(rules, &games);
    else add_each_count(&games, (struct position){.rules = rules, .misere = rules->misere});
    if (has_field(rules->first_line, RULE))
        add_each_count(&games, (struct position){.rules = rules, .misere = !rules->misere});
    if (games.count > 0) qsort(games.games, games.count, sizeof *games.games, by_size);
    return games;
}

struct input spread_of_small_games(const struct rules *rules, size_t most) {
    struct input small = small_games(rules);
    struct batch spread = {0};
    for (size_t i = 0; i < small.count; i += small.count / most + 1)
        add_to_batch(&spread, copy_position(&small.games[i]));
    return spread.input;
}

/* Two piles that do not add up have their edges where they are lost. */
static void add_lost_pair(const struct rules *rules, struct input *games, number size) {
    struct position game = new_position(rules, 2);
    game.piles[0].size = game.piles[1].size = size;
    if (make_it_lost(&game)) add_game(games, game);
}

struct input all_edge_games(const struct rules *rules) {
    struct input games = {0};
    for (number edge = rules->sizes.least, ones = 1; edge < rules->sizes.most;) {
        while (ones <= edge) ones = 2 * ones + 1;
        edge = rules->game->next_edge ? rules->game->next_edge(edge) : MAX_NUMBER;
        if (edge > ones) edge = ones;
        if (edge > rules->sizes.most) edge = rules->sizes.most;
        for (number size = edge; size <= edge + 1 && size <= rules->sizes.most; size++) {
            struct position game = new_position(rules, (size_t)rules->piles.least);
            game.piles[game.count - 1].size = size;
            add_game(&games, game);
            if (game.count == 2 && !rules->game->is_sum && !needs_whole_search(&game))
                add_lost_pair(rules, &games, size);
            if (!has_limits(rules) || !is_within(size, rules->limits)) continue;
            game = copy_position(&game); /* the limit has the same edges */
            for (size_t i = 0; i < game.count; i++) game.piles[i].limit = size;
            add_game(&games, game);
        }
    }
    return games;
}

struct input edge_games(const struct rules *rules) {
    struct input all = all_edge_games(rules), games = {0};
    for (const struct position *game = all.games; game < all.games + all.count; game++)
        if (!rules->game->is_too_fine || !rules->game->is_too_fine(game))
            add_game(&games, copy_position(game));
    return games;
}

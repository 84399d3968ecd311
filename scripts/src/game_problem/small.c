/* The small games, and the games on an edge, in order of size. */
#include "game_problem.h"

enum { GAMES_PER_COUNT = 750, GAMES_PER_COUNT_AND_SET = 16, MOST_SMALL_PILES = 4, MOST_VARIED = 9 };

int compare_numbers(number a, number b) { return (a > b) - (a < b); }

static number largest_value(struct position game) {
    number largest = 0;
    for (size_t i = 0; i < game.count; i++) {
        if (game.piles[i].size > largest) largest = game.piles[i].size;
        if (has_limits(game.rules) && game.piles[i].limit > largest) largest = game.piles[i].limit;
    }
    return largest;
}

int compare_games(struct position a, struct position b) {
    int order = compare_numbers(a.amounts.count, b.amounts.count);
    for (size_t i = 0; !order && i < a.amounts.count; i++)
        order = compare_numbers(a.amounts.at[i], b.amounts.at[i]);
    if (!order) order = compare_numbers(a.count, b.count);
    if (!order) order = compare_numbers(largest_value(a), largest_value(b));
    for (size_t i = 0; !order && i < a.count; i++) {
        order = compare_numbers(a.piles[i].size, b.piles[i].size);
        if (!order) order = compare_numbers(a.piles[i].limit, b.piles[i].limit);
    }
    return order ? order : compare_numbers(a.misere, b.misere);
}

static int by_size(const void *a, const void *b) {
    return compare_games(*(const struct position *)a, *(const struct position *)b);
}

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
static void add_all(struct input *games, size_t count, struct position game) {
    const struct rules *rules = game.rules;
    size_t limits = has_field(rules->each_pile, LIMIT) ? count : has_limits(rules);
    size_t varied = count + limits < MOST_VARIED ? count + limits : MOST_VARIED;
    number base = 2, most = has_cases(rules) ? GAMES_PER_COUNT_AND_SET : GAMES_PER_COUNT;
    while (power(base + 1, varied) <= most) base++;
    game.count = count;
    for (number index = 0; index < power(base, varied); index++) {
        number code = index;
        bool valid = true;
        game.piles = new_position(rules, count).piles;
        for (size_t i = 0; i < count; i++) {
            game.piles[i].size = take_value(&code, base, rules->sizes, &valid);
            game.piles[i].limit =
                i < limits ? take_value(&code, base, rules->limits, &valid) : game.piles[0].limit;
        }
        if (valid) APPEND(games->games, games->count, game);
    }
}

static void add_each_count(struct input *games, struct position like) {
    struct range counts = at_most(like.rules->piles, has_cases(like.rules) ? 2 : MOST_SMALL_PILES);
    for (size_t count = (size_t)counts.least; count <= counts.most; count++)
        add_all(games, count, like);
}

/* Each small set, with its largest amount last and then first: the order is not promised. */
static void add_each_set(struct input *games, struct position like) {
    for (unsigned members = 1; members < 1U << SMALL_AMOUNT; members++) {
        number *amounts = allocate(SMALL_AMOUNT + 1, sizeof *amounts);
        size_t count = 0;
        for (unsigned amount = 1; amount <= SMALL_AMOUNT; amount++)
            if (members >> (amount - 1) & 1) amounts[0] = amounts[++count] = amount;
        if (count > SMALL_SET) continue;
        like.amounts = (struct amounts){amounts + 1, count};
        add_each_count(games, like);
        like.amounts.at--;
        if (count > 1) add_each_count(games, like);
    }
}

struct input small_games(const struct rules *rules) {
    struct input games = {0};
    struct position like = new_position(rules, 0);
    if (has_cases(rules)) add_each_set(&games, like);
    else add_each_count(&games, like);
    like.misere ^= true;
    if (has_field(rules->first_line, RULE)) add_each_count(&games, like);
    if (games.count > 0) qsort(games.games, games.count, sizeof *games.games, by_size);
    return games;
}

struct input spread_of_small_games(const struct rules *rules, size_t most) {
    struct input small = small_games(rules), spread = {0};
    for (size_t i = 0; i < small.count; i += small.count / most + 1)
        add_if_light(&spread, small.games[i]);
    return spread;
}

static void add_edge(struct input *games, const struct rules *rules, number size) {
    struct position game = new_position(rules, (size_t)rules->piles.least);
    game.piles[game.count - 1].size = size;
    add_game(games, copy_position(game));
    if (has_limits(rules) && is_within(size, rules->limits)) { /* a limit has the same edges */
        for (size_t i = 0; i < game.count; i++) game.piles[i].limit = size;
        add_game(games, game);
    } else if (game.count == 2 && !rules->game->is_sum && !needs_whole_search(game)) {
        game.piles[0].size = size; /* piles that do not add up have edges where they are lost */
        if (make_it_lost(&game)) add_game(games, game);
    }
}

struct input edge_games(const struct rules *rules, bool even_too_fine) {
    struct input all = {0}, fair = {0};
    for (number edge = rules->sizes.least, ones = 1; edge < rules->sizes.most;) {
        while (ones <= edge) ones = 2 * ones + 1;
        edge = rules->game->next_edge ? rules->game->next_edge(edge) : MAX_NUMBER;
        if (edge > ones) edge = ones;
        add_edge(&all, rules, edge < rules->sizes.most ? edge : rules->sizes.most);
        if (edge < rules->sizes.most) add_edge(&all, rules, edge + 1);
    }
    if (even_too_fine || !rules->game->is_too_fine) return all;
    EACH_GAME (game, all)
        if (!rules->game->is_too_fine(*game)) add_game(&fair, *game);
    return fair;
}

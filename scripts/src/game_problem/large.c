/* The tests that are too large to commit, and the benchmark's input. */
#include "game_problem.h"

enum { LONG_GAME = 1000, BIT_ATTEMPTS = 10000, SMALL_SIZE = 19, MOST_SIZE_TESTS = 10 };

static bool is_a_nim_sum(const struct rules *rules) {
    return rules->game->is_nim && !rules->piles_apart && rules->piles.most > 1;
}

/* For each bit, a game whose XOR is that bit alone, and a lost game to go with it. */
static struct input single_bit_games(const struct rules *rules, number *seed) {
    struct input batch = {0};
    struct shape shape = {at_most(rules->piles, 9), rules->sizes, rules->limits, NULL};
    if (shape.piles.least < 2) shape.piles.least = 2;
    number limit = has_limits(rules) ? rules->limits.most : NO_LIMIT;
    for (number bit = 1; bit <= rules->sizes.most && bit <= limit; bit *= 2) {
        for (int attempt = 0; attempt < BIT_ATTEMPTS; attempt++) { /* the bounds may allow none */
            struct position game = random_game(rules, seed, shape, false);
            if (!set_grundy_sum(&game, bit)) continue;
            add_if_light(&batch, game);
            break;
        }
        add_if_light(&batch, random_game(rules, seed, shape, true));
    }
    return batch;
}

/* Only three piles keep the top bit, so only they have winning moves. */
static void leave_few_moves(struct position *game) {
    struct range sizes = game->rules->sizes;
    if (sizes.least > sizes.most / 4) return;
    for (size_t i = 0; i < game->count; i++)
        if (game->piles[i].size > sizes.most / 2) game->piles[i].size /= 2;
    game->piles[0].size = sizes.most / 2 + 1;
    game->piles[game->count / 2].size = sizes.most - 1;
}

struct input largest_games(const struct rules *rules, number *seed) {
    struct input batch = {0};
    struct shape shape = fullest_shape(rules);
    struct position game = random_game(rules, seed, shape, false);
    if (game.count > LONG_GAME) leave_few_moves(&game);
    game.piles[game.count - 1].size = rules->sizes.most;
    for (size_t i = 0; i < game.count && has_limits(rules); i++)
        game.piles[i].limit = rules->limits.most;
    if (has_cases(rules)) game.amounts.at[0] = rules->limits.most;
    for (bool is_second = true; add_if_light(&batch, game); is_second = false) {
        shape.like = case_with_room(&batch);
        game = random_game(rules, seed, shape, is_second || random_in(seed, (struct range){0, 1}));
    }
    return batch;
}

/* The most piles, all odd and near the top. When their XOR is 1, each odd one is a winning move. */
static struct position game_of_most_moves(const struct rules *rules, number *seed,
                                          struct range sizes) {
    struct shape shape = fullest_shape(rules);
    shape.sizes = (struct range){sizes.most - (sizes.most - sizes.least) / 4, sizes.most};
    struct position game = random_game(rules, seed, shape, false);
    if (!is_a_nim_sum(rules)) return game;
    for (size_t i = 0; i < game.count; i++) { /* in pairs, which cancel */
        number size = i % 2 ? game.piles[i - 1].size : (random_in(seed, shape.sizes) - 1) | 1;
        game.piles[i].size = is_within(size, rules->sizes) ? size : rules->sizes.most;
    }
    set_grundy_sum(&game, 1);
    return game;
}

/* For programs that keep their moves, or their whole output, in too small an array. */
static struct input longest_output(const struct rules *rules, number *seed) {
    struct input longest = {0};
    number piles = at_most(rules->piles, 2).most;
    struct shape small = {{piles, piles}, at_most(rules->sizes, SMALL_SIZE), rules->limits, NULL};
    for (size_t kind = 0, most = 0; kind < 4; kind++) { /* the lightest first, as it wins a tie */
        struct input games = repeated(
            kind < 2 ? random_game(rules, seed, small, kind == 0)
                     : game_of_most_moves(rules, seed, kind == 2 ? small.sizes : rules->sizes));
        size_t size = write_answers(&games).size;
        if (size <= most) continue;
        longest = games;
        most = size;
    }
    return longest;
}

/* The size beside the smallest pile that makes the game lost, which shows any slip in its value. */
static struct position beside_its_match(const struct rules *rules, number size) {
    struct position game = new_position(rules, (size_t)at_most(rules->piles, 2).most);
    number *match = &game.piles[game.count - 1].size;
    game.piles[0].size = size;
    while (game.count > 1 && *match < rules->sizes.most && *match < 2 * LONG_GAME && is_won(game))
        ++*match;
    return game;
}

/* The test outlives the scope in which its games are made. */
static void add_test(struct tests *tests, const char *name, struct input games) {
    if (games.count == 0) return;
    WITHIN(tests->all ? arena_of(tests->all) : outer_arena());
    struct text input = write_test(games.games[0].rules, &games);
    APPEND(tests->all, tests->count, {text_of(name).bytes, input, write_answers(&games), false});
}

/* Where no tests are written by hand: every size, or a spread of them. */
static void cover_sizes(const struct rules *rules, struct tests *tests) {
    struct range sizes = rules->sizes;
    number step = (sizes.most - sizes.least) / (MOST_SIZE_TESTS * rules->games.most) + 1;
    add_test(tests, "40-small-games", spread_of_small_games(rules, (size_t)rules->games.most));
    for (number size = sizes.least, test = 0; size <= sizes.most; test++) {
        struct input games = {0};
        for (; size <= sizes.most && games.count < rules->games.most; size += step)
            add_game(&games, beside_its_match(rules, size));
        add_test(tests, format("5%llu-each-size", test), games);
    }
}

/* A new test that draws on the seed goes last, so that the earlier ones keep their bytes. */
void add_large_tests(const struct rules *rules, struct tests *tests) {
    SCOPE;
    number seed = 1;
    if (rules->tests_each_size) cover_sizes(rules, tests);
    add_test(tests, "60-many-games", random_batch(rules, &seed, 5, 1023));
    add_test(tests, "70-random", random_batch(rules, &seed, LONG_GAME, MAX_NUMBER));
    if (is_a_nim_sum(rules)) add_test(tests, "80-single-bits", single_bit_games(rules, &seed));
    add_test(tests, "90-largest", largest_games(rules, &seed));
    add_test(tests, "91-longest-output", longest_output(rules, &seed));
}

/* Plain random games with the most piles, as a judge's own generator would make them. */
struct input benchmark_games(const struct rules *rules, number numbers) {
    struct input input = {0};
    number seed = 1, per_pile = has_field(rules->each_pile, LIMIT) ? 2 : 1;
    struct shape shape = fullest_shape(rules);
    if (rules->game->is_nim) shape.sizes = at_most(shape.sizes, 1000000000);
    for (number made = 0; made < numbers; made += rules->piles.most * per_pile) {
        shape.like = case_with_room(&input);
        struct position game = random_game(rules, &seed, shape, false);
        for (size_t i = 0; i < game.count; i++) {
            struct range sizes = shape.sizes;
            if (rules->game->weight) { /* the work grows with the bit length, so that is even */
                sizes = random_shape(rules, &seed, 1, MAX_NUMBER).sizes;
                if (sizes.most / 2 >= sizes.least) sizes.least = sizes.most / 2 + 1;
            }
            game.piles[i].size = random_in(&seed, sizes);
        }
        add_game(&input, game);
    }
    return input;
}

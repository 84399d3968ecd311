/* The tests that are too large to commit, and the benchmark's input. */
#include "game_problem.h"

enum { LONG_GAME = 1000, BIT_ATTEMPTS = 10000, SMALL_SIZE = 19, MOST_SIZE_TESTS = 10 };

static bool is_a_nim_sum(const struct rules *rules) {
    return rules->game == &heap_game && !rules->piles_apart && rules->piles.most > 1;
}

/* For each bit, a game whose XOR is that bit alone, and a lost game to go with it. */
static struct input single_bit_games(const struct rules *rules, number *seed) {
    struct batch batch = {0};
    struct shape shape = widest_shape(rules);
    shape.piles = at_most(shape.piles, 9);
    if (shape.piles.least < 2) shape.piles.least = 2;
    for (number bit = 1;
         bit <= rules->sizes.most && (!has_limits(rules) || bit <= rules->limits.most); bit *= 2) {
        for (int attempt = 0; attempt < BIT_ATTEMPTS; attempt++) { /* the bounds may allow none */
            struct position game = random_game(rules, seed, shape, false);
            if (set_grundy_sum(&game, bit)) {
                add_to_batch(&batch, game);
                break;
            }
        }
        add_to_batch(&batch, random_game(rules, seed, shape, true));
    }
    return batch.input;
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
    struct batch batch = {0};
    struct shape shape = {{rules->piles.most, rules->piles.most}, rules->sizes, rules->limits};
    struct position first = random_game(rules, seed, shape, false);
    if (first.count > LONG_GAME) leave_few_moves(&first);
    first.piles[first.count - 1].size = rules->sizes.most;
    for (size_t i = 0; i < first.count && has_limits(rules); i++)
        first.piles[i].limit = rules->limits.most;
    if (has_cases(rules)) first.amounts[0] = rules->limits.most;
    add_to_batch(&batch, first);
    bool lost = true;
    while (add_to_batch(&batch,
                        random_game_after(rules, seed, shape, lost, case_with_room(&batch.input))))
        lost = random_in(seed, (struct range){0, 1});
    return batch.input;
}

/* The most piles, all odd and near the top. When their XOR is 1, each odd one is a winning move. */
static struct position game_of_most_moves(const struct rules *rules, number *seed,
                                          struct range sizes) {
    struct range top = {sizes.most - (sizes.most - sizes.least) / 4, sizes.most};
    struct shape shape = {{rules->piles.most, rules->piles.most}, top, rules->limits};
    struct position game = random_game(rules, seed, shape, false);
    if (!is_a_nim_sum(rules)) return game;
    for (size_t i = 0; i < game.count; i++) /* in pairs, which cancel */
        game.piles[i].size = i % 2 ? game.piles[i - 1].size : (random_in(seed, top) - 1) | 1;
    for (size_t i = 0; i < game.count; i++)
        if (!is_within(game.piles[i].size, rules->sizes)) game.piles[i].size = rules->sizes.most;
    set_grundy_sum(&game, 1);
    return game;
}

/* For programs that keep their moves, or their whole output, in too small an array. */
static struct input longest_output(const struct rules *rules, number *seed) {
    struct input longest = {0};
    size_t longest_size = 0;
    struct shape small = {at_most(rules->piles, 2), at_most(rules->sizes, SMALL_SIZE),
                          rules->limits};
    small.piles.least = small.piles.most;
    for (int kind = 0; kind < 4; kind++) { /* the lightest first, as it wins a tie */
        struct position game =
            kind < 2 ? random_game(rules, seed, small, kind == 0)
                     : game_of_most_moves(rules, seed, kind == 2 ? small.sizes : rules->sizes);
        struct input games = repeated(&game);
        struct text answers = write_answers(&games, &best_solver);
        if (answers.size > longest_size) {
            longest = games;
            longest_size = answers.size;
        }
    }
    return longest;
}

/* The size beside the smallest pile that makes the game lost, which shows any slip in its value. */
static struct position beside_its_match(const struct rules *rules, number size) {
    struct position game = new_position(
        rules, rules->piles.least > 2 || rules->piles.most < 2 ? (size_t)rules->piles.least : 2);
    number *match = &game.piles[game.count - 1].size;
    game.piles[0].size = size;
    while (game.count > 1 && *match < rules->sizes.most && *match < 2 * LONG_GAME && is_won(&game))
        ++*match;
    return game;
}

/* Where no tests are written by hand: every size, or a spread of them. */
static void cover_sizes(const struct rules *rules, test_taker *take, void *into) {
    number step =
               (rules->sizes.most - rules->sizes.least) / (MOST_SIZE_TESTS * rules->games.most) + 1,
           test = 0;
    take(rules, into, "40-small-games", spread_of_small_games(rules, (size_t)rules->games.most));
    for (number size = rules->sizes.least; size <= rules->sizes.most;) {
        struct input games = {0};
        for (; size <= rules->sizes.most && games.count < rules->games.most; size += step)
            add_game(&games, beside_its_match(rules, size));
        take(rules, into, format("5%llu-each-size", test++), games);
    }
}

/* A new test that draws on the seed goes last, so that the earlier ones keep their bytes. */
void make_large_tests(const struct rules *rules, test_taker *take, void *into) {
    number seed = 1;
    if (rules->tests_each_size) cover_sizes(rules, take, into);
    take(rules, into, "60-many-games", random_batch(rules, &seed, 5, 1023));
    take(rules, into, "70-random", random_batch(rules, &seed, LONG_GAME, MAX_NUMBER));
    if (is_a_nim_sum(rules)) take(rules, into, "80-single-bits", single_bit_games(rules, &seed));
    take(rules, into, "90-largest", largest_games(rules, &seed));
    take(rules, into, "91-longest-output", longest_output(rules, &seed));
}

/* Plain random games with the most piles, as a judge's own generator would make them. */
struct input benchmark_games(const struct rules *rules, number numbers) {
    struct input input = {0};
    number seed = 1, per_pile = has_field(rules->each_pile, LIMIT) ? 2 : 1;
    struct shape shape = widest_shape(rules);
    shape.piles.least = shape.piles.most;
    if (rules->game == &heap_game && shape.sizes.most > 1000000000) shape.sizes.most = 1000000000;
    for (number made = 0; made < numbers; made += rules->piles.most * per_pile) {
        struct position game =
            random_game_after(rules, &seed, shape, false, case_with_room(&input));
        for (size_t i = 0; i < game.count; i++) {
            struct range sizes = shape.sizes;
            if (rules->game == &multiplication_game) { /* evenly over the bit lengths */
                sizes = random_shape(rules, &seed, 1, MAX_NUMBER).sizes;
                if (sizes.most / 2 >= sizes.least) sizes.least = sizes.most / 2 + 1;
            }
            game.piles[i].size = random_in(&seed, sizes);
        }
        add_game(&input, game);
    }
    return input;
}

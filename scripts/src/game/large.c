/* The tests that are too large to commit, and the benchmark's input. */
#include "files.h"
#include "generate.h"

enum { LONG_GAME = 1000, BIT_ATTEMPTS = 10000 };

/* For each bit, a game whose XOR is that bit alone, and a lost game to go with it. */
static struct input single_bit_games(number *seed) {
    struct batch batch = {0};
    struct shape shape = widest_shape();
    if (shape.piles.most > 9) shape.piles.most = 9;
    shape.piles.least = 2;
    for (number bit = 1; bit <= rules.sizes.most && (!has_limits() || bit <= rules.limits.most);
         bit *= 2) {
        struct position game = {0};
        int attempts = 0;
        do {
            if (++attempts > BIT_ATTEMPTS) fault("found no game whose XOR is %llu", bit);
            free_position(&game);
            game = random_game(seed, shape, false);
        } while (!set_grundy_sum(&game, bit));
        add_to_batch(&batch, game);
        add_to_batch(&batch, random_game(seed, shape, true));
    }
    return batch.input;
}

/* Only three piles keep the top bit, so only they have winning moves. */
static void leave_few_moves(struct position *game) {
    struct range sizes = rules.sizes;
    for (size_t i = 0; i < game->count; i++)
        if (game->piles[i].size > sizes.most / 2) game->piles[i].size /= 2;
    game->piles[0].size = sizes.most / 2 + 1;
    game->piles[game->count / 2].size = sizes.most - 1;
}

struct input largest_games(number *seed) {
    struct batch batch = {0};
    struct shape shape = {{rules.piles.most, rules.piles.most}, rules.sizes, rules.limits};
    struct position first = random_game(seed, shape, false);
    if (first.count > LONG_GAME) leave_few_moves(&first);
    first.piles[first.count - 1].size = rules.sizes.most;
    for (size_t i = 0; i < first.count && has_limits(); i++)
        first.piles[i].limit = rules.limits.most;
    add_to_batch(&batch, first);
    bool lost = true;
    while (add_to_batch(&batch, random_game(seed, shape, lost)))
        lost = random_in(seed, (struct range){0, 1});
    return batch.input;
}

static void write_test(const char *folder, const char *name, struct input input) {
    struct text text = write_input(&input), answers = write_answers(&input, &rules.game->formula);
    write_file(temporary("%s/%s.in", folder, name), &text);
    write_file(temporary("%s/%s.out", folder, name), &answers);
    text_free(&text);
    text_free(&answers);
    free_input(&input);
}

void write_large_tests(const char *folder) {
    number seed = 1;
    write_test(folder, "60-many-games", random_batch(&seed, 5, 1023));
    write_test(folder, "70-random", random_batch(&seed, LONG_GAME, MAX_NUMBER));
    if (rules.game == &heap_game && !rules.piles_apart && rules.piles.most > 1)
        write_test(folder, "80-single-bits", single_bit_games(&seed));
    write_test(folder, "90-largest", largest_games(&seed));
}

/* Plain random games with the most piles, as a judge's own generator would make them. */
struct input benchmark_games(number numbers) {
    struct input input = {0};
    number seed = 1, per_pile = has_field(rules.each_pile, LIMIT) ? 2 : 1;
    struct shape shape = widest_shape();
    shape.piles.least = shape.piles.most;
    if (rules.game == &heap_game && shape.sizes.most > 1000000000) shape.sizes.most = 1000000000;
    for (number made = 0; made < numbers; made += rules.piles.most * per_pile) {
        struct position game = random_game(&seed, shape, false);
        for (size_t i = 0; i < game.count; i++) {
            struct range sizes = shape.sizes;
            if (rules.game == &multiplication_game) { /* evenly over the bit lengths */
                sizes = random_shape(&seed, 1, MAX_NUMBER).sizes;
                if (sizes.most / 2 >= sizes.least) sizes.least = sizes.most / 2 + 1;
            }
            game.piles[i].size = random_in(&seed, sizes);
        }
        add_game(&input, game);
    }
    return input;
}

/* Random games. Few are lost by chance, so half are steered there. */
#include "game_problem.h"

enum { ATTEMPTS = 50, MOST_RANDOM_PILES = 20000, USUAL_CASE = 20 };

number random_in(number *seed, struct range range) {
    return range.least + next_random(seed) % (range.most - range.least + 1);
}

struct shape fullest_shape(const struct rules *rules) {
    return (struct shape){
        {rules->piles.most, rules->piles.most}, rules->sizes, rules->limits, NULL};
}

struct range at_most(struct range range, number most) {
    if (most < range.most) range.most = most < range.least ? range.least : most;
    return range;
}

struct range within(number least, number most, struct range bounds) {
    return (struct range){at_most(bounds, least).most, at_most(bounds, most).most};
}

static struct range random_top(number *seed, struct range range, number most) {
    range = at_most(range, most);
    return at_most(range, (1ULL << random_in(seed, (struct range){1, bits_in(range.most)})) - 1);
}

struct shape random_shape(const struct rules *rules, number *seed, number most_piles,
                          number most_value) {
    struct shape shape = {0};
    /* Half the piles of a random game may be winning moves, each a line of output. */
    if (most_piles > MOST_RANDOM_PILES) most_piles = MOST_RANDOM_PILES;
    shape.piles = random_top(seed, rules->piles, most_piles);
    shape.sizes = random_top(seed, rules->sizes, most_value);
    shape.limits = random_top(seed, rules->limits, most_value);
    return shape;
}

static void fill_part(number *seed, struct shape shape, struct position part, bool lost) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        for (size_t i = 0; i < part.count; i++) {
            part.piles[i].size = random_in(seed, shape.sizes);
            if (has_field(part.rules->each_pile, LIMIT))
                part.piles[i].limit = random_in(seed, shape.limits);
        }
        if (lost ? make_it_lost(&part) : is_won(part)) return;
        if (part.count > ATTEMPTS && attempt > 0) return; /* a long game stays as it is */
    }
}

/* A shape has about as many amounts as piles. */
static struct amounts random_amounts(const struct rules *rules, number *seed, struct shape shape) {
    size_t count = (size_t)at_most(rules->cases.amounts, random_in(seed, shape.piles)).most;
    number *amounts = allocate(count, sizeof *amounts);
    for (size_t i = 0; i < count; i++) amounts[i] = random_in(seed, shape.limits);
    return (struct amounts){amounts, count};
}

struct position random_game(const struct rules *rules, number *seed, struct shape shape,
                            bool lost) {
    const struct range coin = {0, 1};
    struct position game = new_position(rules, (size_t)random_in(seed, shape.piles));
    if (has_cases(rules))
        game.amounts = shape.like ? shape.like->amounts : random_amounts(rules, seed, shape);
    if (has_field(rules->first_line, RULE)) game.misere = random_in(seed, coin);
    if (has_field(rules->first_line, LIMIT)) {
        number limit = random_in(seed, shape.limits);
        for (size_t i = 0; i < game.count; i++) game.piles[i].limit = limit;
    }
    for (size_t i = 0; i < count_parts(game); i++)
        fill_part(seed, shape, part_of(game, i),
                  count_parts(game) > 1 ? random_in(seed, coin) : lost);
    return game;
}

struct input random_batch(const struct rules *rules, number *seed, number most_piles,
                          number most_value) {
    for (struct input batch = {0};;) {
        bool lost = random_in(seed, (struct range){0, 1});
        struct position game = {0};
        const struct position *previous = case_with_room(&batch);
        if (previous && random_in(seed, (struct range){1, USUAL_CASE}) == 1) previous = NULL;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) { /* a shape may have one winner */
            struct shape shape = random_shape(rules, seed, most_piles, most_value);
            shape.like = previous;
            game = random_game(rules, seed, shape, lost);
            if (rules->piles_apart || is_won(game) != lost) break;
        }
        if (!add_if_light(&batch, game)) return batch;
    }
}

/* Random games. Few are lost by chance, so half are steered there. */
#include "game_problem.h"

enum { ATTEMPTS = 50, MOST_RANDOM_PILES = 20000, USUAL_CASE = 20 };

number random_in(number *seed, struct range range) {
    number bits = *seed += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return range.least + (bits ^ bits >> 31) % (range.most - range.least + 1);
}

struct shape widest_shape(const struct rules *rules) {
    return (struct shape){rules->piles, rules->sizes, rules->limits};
}

struct range at_most(struct range range, number most) {
    if (most < range.most) range.most = most < range.least ? range.least : most;
    return range;
}

static struct range random_top(number *seed, struct range range, number most) {
    number bits = 1;
    range = at_most(range, most);
    while (range.most >> bits) bits++;
    return at_most(range, (1ULL << random_in(seed, (struct range){1, bits})) - 1);
}

struct shape random_shape(const struct rules *rules, number *seed, number most_piles,
                          number most_value) {
    struct shape shape;
    /* Half the piles of a random game may be winning moves, each a line of output. */
    if (most_piles > MOST_RANDOM_PILES) most_piles = MOST_RANDOM_PILES;
    shape.piles = random_top(seed, rules->piles, most_piles);
    shape.sizes = random_top(seed, rules->sizes, most_value);
    shape.limits = random_top(seed, rules->limits, most_value);
    return shape;
}

static void fill_part(number *seed, struct shape shape, struct position *part, bool lost) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        for (size_t i = 0; i < part->count; i++) {
            part->piles[i].size = random_in(seed, shape.sizes);
            if (has_field(part->rules->each_pile, LIMIT))
                part->piles[i].limit = random_in(seed, shape.limits);
        }
        if (lost ? make_it_lost(part) : is_won(part)) return;
        if (part->count > ATTEMPTS && attempt > 0)
            return; /* a long game will not change its mind */
    }
}

/* A shape has about as many amounts as piles. With no limits, they are ones to work by hand. */
static void draw_amounts(number *seed, struct shape shape, struct position *game) {
    size_t count = (size_t)random_in(seed, shape.piles);
    if (count > game->rules->cases.amounts.most) count = (size_t)game->rules->cases.amounts.most;
    if (!shape.limits.most) shape.limits = (struct range){1, SMALL_AMOUNT};
    game->amounts = resize(game->amounts, game->amount_count = count, sizeof(number));
    for (size_t i = 0; i < count; i++) game->amounts[i] = random_in(seed, shape.limits);
}

struct position random_game(const struct rules *rules, number *seed, struct shape shape,
                            bool lost) {
    return random_game_after(rules, seed, shape, lost, NULL);
}

struct position random_game_after(const struct rules *rules, number *seed, struct shape shape,
                                  bool lost, const struct position *previous) {
    const struct range coin = {0, 1};
    struct position game = new_position(rules, (size_t)random_in(seed, shape.piles));
    if (has_cases(rules) && previous) set_amounts(&game, previous->amounts, previous->amount_count);
    else if (has_cases(rules)) draw_amounts(seed, shape, &game);
    if (has_field(rules->first_line, RULE)) game.misere = random_in(seed, coin);
    if (has_field(rules->first_line, LIMIT)) {
        number limit = random_in(seed, shape.limits);
        for (size_t i = 0; i < game.count; i++) game.piles[i].limit = limit;
    }
    for (size_t i = 0; i < count_parts(&game); i++) {
        struct position part = part_of(&game, i);
        fill_part(seed, shape, &part, count_parts(&game) > 1 ? random_in(seed, coin) : lost);
    }
    return game;
}

struct input random_batch(const struct rules *rules, number *seed, number most_piles,
                          number most_value) {
    struct batch batch = {0};
    for (bool room = true; room;) {
        bool lost = random_in(seed, (struct range){0, 1});
        struct position game = {0};
        const struct position *previous = case_with_room(&batch.input);
        if (previous && random_in(seed, (struct range){1, USUAL_CASE}) == 1) previous = NULL;
        for (int attempt = 0; attempt < ATTEMPTS;
             attempt++) { /* some shapes have one winner only */
            game = random_game_after(rules, seed, random_shape(rules, seed, most_piles, most_value),
                                     lost, previous);
            if (rules->piles_apart || is_won(&game) != lost) break;
        }
        room = add_to_batch(&batch, game);
    }
    return batch.input;
}

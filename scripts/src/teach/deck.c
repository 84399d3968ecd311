/* Random positions for a paper. A change here changes the papers that teachers have printed. */
#include "teach.h"

enum { LARGEST_SEARCHED = 40 };

number roll(struct deck *deck, number least, number most) {
    return random_in(&deck->seed, (struct range){least, most});
}

static number clamped(number value, struct range range) {
    return value < range.least ? range.least : value > range.most ? range.most : value;
}

struct range within(number least, number most, struct range bounds) {
    return (struct range){clamped(least, bounds), clamped(most, bounds)};
}

/* Too large to try every move, yet small enough to apply the lesson by hand. */
static struct shape usual_shape(const struct rules *rules) {
    struct range sizes = rules->game->classroom_sizes, piles = {2, rules->misere ? 2 : 3};
    if (rules->game->is_sum && rules->game->wins) piles = (struct range){3, 5};
    if (has_one_pile(rules)) sizes = (struct range){2 * sizes.least + 8, 8 * sizes.most};
    else if (rules->game->is_sum) sizes.least = 1;
    else if (!rules->misere) sizes.most *= 2;
    return (struct shape){has_one_pile(rules) ? (struct range){1, 1}
                                              : within(piles.least, piles.most, rules->piles),
                          within(sizes.least, sizes.most, rules->sizes),
                          within(2, has_one_pile(rules) ? 9 : 5, rules->limits), NULL};
}

/* Short and long numbers are equally likely, and a third lie at or beside an edge of the pattern. */
static number lone_size(struct deck *deck) {
    const struct rules *rules = deck->rules;
    struct range sizes = deck->shape.sizes;
    number halvings = 0;
    while (sizes.most >> (halvings + 2) >= sizes.least) halvings++;
    number top = sizes.most >> roll(deck, 0, halvings);
    number size = roll(deck, clamped(top / 2, sizes), top);
    if (!rules->game->wins || roll(deck, 1, 3) > 1) return size;
    number near_edge =
        (rules->game->next_edge ? rules->game->next_edge(size) : MAX_NUMBER) - 1 + roll(deck, 0, 2);
    return is_within(near_edge, sizes) ? near_edge : size;
}

struct position draw_position(struct deck *deck) {
    const struct rules *rules = deck->rules;
    struct position position =
        new_position(rules, (size_t)random_in(&deck->seed, deck->shape.piles));
    if (has_cases(rules)) position.amounts = deck->amounts;
    if (has_field(rules->first_line, RULE)) position.misere = roll(deck, 0, 1);
    /* Misere play differs most from normal play among piles of 1. */
    bool has_ones =
        position.misere && rules->game->is_sum && position.count > 1 && roll(deck, 0, 1);
    for (size_t i = 0; i < position.count; i++) {
        struct pile *pile = &position.piles[i];
        if (has_ones && roll(deck, 1, 4) > 1) pile->size = deck->shape.sizes.least;
        else if (has_one_pile(rules)) pile->size = lone_size(deck);
        else pile->size = random_in(&deck->seed, deck->shape.sizes);
        if (has_limits(rules))
            pile->limit = i > 0 && !has_field(rules->each_pile, LIMIT)
                              ? position.piles[0].limit
                              : random_in(&deck->seed, deck->shape.limits);
    }
    return position;
}

struct deck new_deck(const struct rules *rules, number seed) {
    /* So that the same paper on another game is not lost in the same places. */
    const char *traits =
        format("%s %llu %llu %llu %d", rules->game_seeds_papers ? rules->spec : "",
               rules->piles.most, rules->sizes.most, rules->limits.most, rules->misere);
    for (; *traits; traits++) seed = seed * 131 + (unsigned char)*traits;
    number *amounts = allocate(3, sizeof *amounts);
    struct deck deck = {rules, seed, usual_shape(rules), {amounts, 3}};
    /* With a gap, or they would be just a limit; and odd and even, or parity alone might decide. */
    amounts[0] = roll(&deck, 1, 2);
    amounts[1] = amounts[0] + roll(&deck, 2, 3);
    amounts[2] = amounts[1] + 1 + 2 * roll(&deck, 0, 1);
    return deck;
}

bool widen_deck(struct deck *deck) {
    number *most = &deck->shape.sizes.most;
    struct position sample = draw_position(deck);
    bool is_costly = needs_whole_search(&sample) && *most > LARGEST_SEARCHED;
    if (is_costly || *most == deck->rules->sizes.most) return false;
    *most = clamped(2 * *most, deck->rules->sizes);
    return true;
}

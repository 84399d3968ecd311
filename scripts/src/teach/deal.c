/* Positions to work by hand. A seed must give the same ones in every release. */
#include "teach.h"

enum { MOST_ATTEMPTS = 2000, WIDEN_AFTER = 200, LARGEST_SEARCHED = 60 };

void apply_variant(struct position *position, struct variant variant) {
    if (variant.amounts.count) position->amounts = variant.amounts;
    position->misere |= variant.misere;
    for (size_t i = 0; i < position->count && variant.take; i++)
        position->piles[i].limit = variant.take;
}

static struct position classroom_position(const struct rules *rules, number *seed, bool lost,
                                          number growth) {
    struct position usual = new_position(rules, 1);
    struct shape shape = {{1, 1}, rules->game->classroom_sizes, {2, 5}, &usual};
    if (!has_one_pile(rules)) {
        bool is_nim = rules->game->is_nim;
        shape.piles = within(2, is_nim ? 4 : rules->misere ? 2 : 3, rules->piles);
        if (is_nim) shape = (struct shape){shape.piles, {1, 9}, {2, 4}, NULL};
    }
    shape.sizes.most += growth;
    if (shape.sizes.most > rules->sizes.most) shape.sizes.most = rules->sizes.most;
    if (shape.sizes.most < shape.sizes.least) shape.sizes.least = rules->sizes.least;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        if (attempt % WIDEN_AFTER == WIDEN_AFTER - 1) {
            if (needs_whole_search(usual) && shape.sizes.most > LARGEST_SEARCHED) break;
            shape.sizes.most *= 2;
            shape.sizes = at_most(shape.sizes, rules->sizes.most);
        }
        struct position position = random_game(rules, seed, shape, lost);
        bool has_room = position.piles[0].size >= shape.sizes.least && !is_over(position);
        if (has_room && is_won(position) != lost) return position;
    }
    fail("play.no_deal");
}

struct position deal(number seed, bool lost, struct variant variant) {
    for (number growth = 0;; growth++) {
        struct position position = classroom_position(variant.rules, &seed, lost, growth / 10);
        position.misere = variant.rules->misere;
        apply_variant(&position, variant);
        if (is_won(position) != lost) return position;
        if (growth <= 100) continue; /* under a huge --take, only the smallest piles are lost */
        if (!make_it_lost(&position)) fail("play.no_deal");
        return position;
    }
}

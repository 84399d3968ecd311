/* Positions to work by hand. A seed must give the same ones in every release. */
#include "teach.h"

enum { MOST_ATTEMPTS = 2000, WIDEN_AFTER = 200, LARGEST_SEARCHED = 60 };

static struct position classroom_position(const struct rules *rules, number *seed, bool lost,
                                          number growth) {
    struct shape shape = {{2, 4}, {1, 9}, {2, 4}};
    if (has_one_pile(rules)) shape = (struct shape){{1, 1}, rules->board->classroom_sizes, {2, 5}};
    else if (rules->game != &heap_game)
        shape = (struct shape){{2, rules->misere ? 2 : 3}, rules->board->classroom_sizes, {0, 0}};
    if (!has_one_pile(rules))
        shape.piles = at_most((struct range){rules->piles.most > 1 ? 2 : 1, shape.piles.most},
                              rules->piles.most);
    if (!has_one_pile(rules) && shape.piles.least < rules->piles.least)
        shape.piles = (struct range){rules->piles.least, rules->piles.least};
    shape.sizes.most += growth;
    if (shape.sizes.most > rules->sizes.most) shape.sizes.most = rules->sizes.most;
    if (shape.sizes.most < shape.sizes.least) shape.sizes.least = rules->sizes.least;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        if (attempt % WIDEN_AFTER == WIDEN_AFTER - 1)
            shape.sizes =
                at_most((struct range){shape.sizes.least, 2 * shape.sizes.most}, rules->sizes.most);
        struct position usual =
            new_position(rules, 1); /* for its amounts, where the input gives them */
        struct position position = random_game_after(rules, seed, shape, lost, &usual);
        bool has_room = position.piles[0].size >= shape.sizes.least && !is_over(&position);
        if (has_room && is_won(&position) != lost) return position;
        bool is_costly = needs_whole_search(&position) && shape.sizes.most > LARGEST_SEARCHED;
        if (is_costly && attempt % WIDEN_AFTER == WIDEN_AFTER - 2) break;
    }
    fail("play.no_deal");
}

struct position deal(number seed, bool lost, struct variant variant) {
    for (number growth = 0;; growth++) {
        struct position position = classroom_position(variant.rules, &seed, lost, growth / 10);
        position.misere = variant.rules->misere;
        apply_variant(&position, variant);
        if (is_won(&position) != lost) return position;
        if (growth > 100) { /* under a huge --take, only the smallest piles are lost */
            if (make_it_lost(&position)) return position;
            fail("play.no_deal");
        }
    }
}

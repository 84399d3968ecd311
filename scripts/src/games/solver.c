/* Who wins, and by which moves: from a formula, from the piles' values, or from the search. */
#include "games.h"

enum { MOST_LOWERED = 2000 };

static bool has_formula(struct position position) {
    const struct game *game = position.rules->game;
    return position.method == SHORTCUTS && game->wins && (!position.misere || game->knows_misere);
}

bool needs_whole_search(struct position position) {
    return !has_formula(position) && !adds_up(position);
}

number value_of(struct position position) {
    const struct game *game = position.rules->game;
    bool has_shortcut = position.method == SHORTCUTS && game->grundy && adds_up(position);
    adopt_amounts(position);
    return has_shortcut ? game->grundy(position) : searched_value(position);
}

number value_of_pile(struct position position, size_t pile) {
    return value_of(in_normal_play(pile_alone(position, pile)));
}

bool is_won(struct position position) {
    return has_formula(position) ? position.rules->game->wins(position) : value_of(position) != 0;
}

static number value_after(struct position position, struct move move) {
    SCOPE;
    struct position after = position_after(position, move);
    return adds_up(after) ? value_of(after) : is_won(after);
}

/* With no formula it tries every move. In a sum, only the pile that moves is valued again. */
struct moves winning_moves(struct position position) {
    const struct game *game = position.rules->game;
    if (has_formula(position) && game->winning_moves) return game->winning_moves(position);
    struct moves moves = {0};
    bool by_pile = adds_up(position);
    number total = by_pile ? value_of(position) : is_won(position);
    for (size_t i = 0; total != 0 && i < (by_pile ? position.count : 1); i++) {
        struct position part = by_pile ? pile_alone(position, i) : position;
        number wanted = by_pile ? total ^ value_of(part) : 0;
        for (struct move move = {0}; next_move_of(part, &move);)
            if (value_after(part, move) == wanted)
                APPEND(moves.at, moves.count, {move.pile + i, move.amount, move.second});
    }
    return moves;
}

/* Lowers one pile a stone at a time. In a sum, only a pile whose value must fall is worth it. */
bool make_it_lost(struct position *position) {
    const struct rules *rules = position->rules;
    if (rules->game->make_lost && has_formula(*position)) {
        rules->game->make_lost(position);
        return !is_won(*position);
    }
    if (!is_won(*position)) return true;
    bool by_pile = adds_up(*position);
    number total = by_pile ? value_of(*position) : 0;
    for (size_t i = position->count; i-- > 0;) {
        number *size = &position->piles[i].size, before = *size;
        number value = by_pile ? value_of_pile(*position, i) : 0, wanted = total ^ value;
        while (wanted <= value && *size > rules->sizes.least && before - *size < MOST_LOWERED) {
            --*size;
            if (by_pile ? value_of_pile(*position, i) == wanted : !is_won(*position)) return true;
        }
        *size = before;
    }
    return false;
}

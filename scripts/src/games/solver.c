/* Who wins, and by which moves: from a formula, from the piles' values, or from the search. */
#include "games.h"

enum { MOST_FORMULA_MOVES = 64, MOST_LOWERED = 2000 };

typedef number valuer(const struct position *position);

static bool has_formula(const struct position *position) {
    return position->rules->game->formula.wins &&
           !(position->misere && position->rules->game->misere_needs_search);
}

bool needs_whole_search(const struct position *position) {
    return !has_formula(position) && !adds_up(position);
}

static number value_by_piles(const struct position *position) {
    return searched_value(position, true);
}

static number whole_value(const struct position *position) {
    return searched_value(position, false);
}

number value_of(const struct position *position) {
    adopt_amounts(position);
    return adds_up(position) && position->rules->game->grundy
               ? position->rules->game->grundy(position)
               : value_by_piles(position);
}

number value_of_pile(const struct position *position, size_t pile) {
    struct position alone = pile_alone(position, pile);
    return value_of(&alone);
}

/* Tries every move. In a position that adds up, only the pile that moves is valued again.
 * With `moves` NULL, it only counts. */
static size_t moves_to_zero(const struct position *position, valuer *value, bool by_pile,
                            struct move *moves) {
    number total = value(position);
    size_t found = 0;
    by_pile = by_pile && adds_up(position);
    for (size_t i = 0; total != 0 && i < (by_pile ? position->count : 1); i++) {
        struct position part = by_pile ? pile_alone(position, i) : *position;
        number others = total ^ value(&part);
        for (struct move move = {0}; next_move_of(&part, &move);) {
            SCOPE;
            struct position after = position_after(&part, move);
            bool winning = value(&after) == others;
            if (winning && moves)
                moves[found] = (struct move){move.pile + i, move.amount, move.second};
            found += winning;
        }
    }
    return found;
}

static bool search_wins(const struct position *position) { return value_by_piles(position) != 0; }

static size_t search_moves(const struct position *position, struct move *moves) {
    return moves_to_zero(position, value_by_piles, true, moves);
}

static bool whole_wins(const struct position *position) { return whole_value(position) != 0; }

static size_t whole_moves(const struct position *position, struct move *moves) {
    return moves_to_zero(position, whole_value, false, moves);
}

bool is_won(const struct position *position) {
    return has_formula(position) ? position->rules->game->formula.wins(position)
                                 : value_of(position) != 0;
}

static size_t best_moves(const struct position *position, struct move *moves) {
    return has_formula(position) ? position->rules->game->formula.winning_moves(position, moves)
                                 : moves_to_zero(position, value_of, true, moves);
}

const struct solver search = {search_wins, search_moves}, whole_search = {whole_wins, whole_moves},
                    best_solver = {is_won, best_moves};

struct move *room_for_moves(const struct position *position) {
    size_t most =
        has_formula(position) ? position->count + MOST_FORMULA_MOVES : best_moves(position, NULL);
    return allocate(most, sizeof(struct move));
}

size_t find_winning_moves(const struct position *position, struct move **moves) {
    return best_moves(position, *moves = room_for_moves(position));
}

/* Lowers one pile a stone at a time. In a sum, only a pile whose value must fall is worth it. */
bool make_it_lost(struct position *position) {
    const struct rules *rules = position->rules;
    if (rules->game->make_lost && !needs_whole_search(position))
        return rules->game->make_lost(position);
    if (!is_won(position)) return true;
    bool by_pile = adds_up(position);
    number total = by_pile ? value_of(position) : 0;
    for (size_t i = position->count; i-- > 0;) {
        number *size = &position->piles[i].size, before = *size;
        number value = by_pile ? value_of_pile(position, i) : 0, wanted = total ^ value;
        while (wanted <= value && *size > rules->sizes.least && before - *size < MOST_LOWERED) {
            --*size;
            if (by_pile ? value_of_pile(position, i) == wanted : !is_won(position)) return true;
        }
        *size = before;
    }
    return false;
}

/* What the engine makes of a game: its moves, its search, and the quickest sure answer. */
#ifndef ENGINE_H
#define ENGINE_H
#include "game.h"

/* position.c */
/* Steps through all the moves of a position, from {0}. */
bool next_move_of(const struct position *position, struct move *move);
/* The position must own its piles, since a move may add one. */
void apply_move(struct position *position, struct move move);
struct position position_after(const struct position *position, struct move move);
/* One pile of a position, as a position. It owns no memory. */
struct position pile_alone(const struct position *position, size_t pile);
/* Is its Grundy value the XOR of its piles' values? Never in misere play. */
bool adds_up(const struct position *position);
/* Do the games come in cases, each with its own amounts? */
bool has_cases(void);
void set_amounts(struct position *position, const number *amounts, size_t count);
bool have_same_amounts(const struct position *a, const struct position *b);
/* Until another position's are, the position's own amounts are the moves, if it has any. */
void adopt_amounts(const struct position *position);

/* search.c: 0 for a lost position. In normal play it is the Grundy value. If `by_pile`, a position
 * that adds up is searched one pile at a time. Too large a position is a fault. */
number searched_value(const struct position *position, bool by_pile);
void forget_search(void);
/* What the search has cost since it last forgot. */
struct effort {
    number positions, steps;
};
struct effort search_effort(void);

/* solver.c */
/* `search` knows the moves and the XOR theorem. This one knows the moves alone. */
extern const struct solver whole_search;
/* The game's formula where it has one, and otherwise the search. */
extern const struct solver best_solver;
bool is_won(const struct position *position);
size_t find_winning_moves(const struct position *position, struct move **moves);
number value_of(const struct position *position);
number value_of_pile(const struct position *position, size_t pile);
bool needs_whole_search(const struct position *position);
/* Changes the sizes, within the bounds. False if it finds no way. */
bool make_it_lost(struct position *position);
#endif

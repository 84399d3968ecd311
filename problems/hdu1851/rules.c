/* Each pile has its own limit on a move; Yes means that the second player wins. */
#include "game.h"

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    text_add_string(out, solver->wins(game) ? "No\n" : "Yes\n");
}

const struct rules rules = {
    .game = &heap_game,
    .players = {{"Teacher", "老师"}, {"Agrael", "Agrael"}},
    .framing = COUNT_FIRST,
    .first_line = {COUNT},
    .each_pile = {SIZE, LIMIT},
    .games = {1, 1000}, /* our bound */
    .piles = {1, 10},
    .sizes = {1, 20},
    .limits = {1, 20},
    .write_answer = write_answer,
};

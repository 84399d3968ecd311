/* Nim; the answer lists every winning move as the pile and what is left of it. */
#include "game.h"
#include <stdlib.h>

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    struct move *moves = room_for_moves(game);
    size_t count = solver->winning_moves(game, moves);
    text_add_string(out, solver->wins(game) ? "Yes\n" : "No\n");
    for (size_t i = 0; i < count; i++) {
        number size = game->piles[moves[i].pile].size;
        text_add_number(out, size, ' ');
        text_add_number(out, size - moves[i].amount, '\n');
    }
}

const struct rules rules = {
    .game = &heap_game,
    .framing = ZERO_ENDS,
    .first_line = {COUNT},
    .each_pile = {SIZE},
    .games = {1, 1000}, /* our bound */
    .piles = {1, 200000},
    .sizes = {1, 2147483647}, /* our bound */
    .write_answer = write_answer,
};

/* Nim; the answer is the number of winning moves. */
#include "game.h"
#include <stdlib.h>

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    struct move *moves = room_for_moves(game);
    text_add_number(out, solver->winning_moves(game, moves), '\n');
}

const struct rules rules = {
    .game = &heap_game,
    .framing = ZERO_ENDS,
    .first_line = {COUNT},
    .each_pile = {SIZE},
    .games = {1, 1000}, /* our bound */
    .piles = {2, 100},
    .sizes = {1, 1000000},
    .write_answer = write_answer,
};

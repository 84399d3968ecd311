/* The multiplication game; a game is one n, and the answer names the winner. */
#include "game.h"

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    text_add_string(out, solver->wins(game) ? "Stan wins.\n" : "Ollie wins.\n");
}

const struct rules rules = {
    .game = &multiplication_game,
    .players = {{"Stan", "Stan"}, {"Ollie", "Ollie"}},
    .framing = INPUT_ENDS,
    .each_pile = {SIZE},
    .games = {1, 1000}, /* our bound */
    .piles = {1, 1},
    .sizes = {2, 4294967294},
    .write_answer = write_answer,
};

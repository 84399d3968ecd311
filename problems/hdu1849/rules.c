/* Nim told as pieces on a strip; the answer names the winner. */
#include "game.h"

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    text_add_string(out, solver->wins(game) ? "Rabbit Win!\n" : "Grass Win!\n");
}

const struct rules rules = {
    .game = &heap_game,
    .on_a_strip = true,
    .players = {{"Rabbit", "Rabbit"}, {"Grass", "Grass"}},
    .framing = ZERO_ENDS,
    .first_line = {COUNT},
    .each_pile = {SIZE},
    .games = {1, 1000}, /* our bound */
    .piles = {1, 1000},
    .sizes = {0, 1000},
    .write_answer = write_answer,
};

/* Misere Nim; the answer is the winner's name. */
#include "game.h"

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    text_add_string(out, solver->wins(game) ? "John\n" : "Brother\n");
}

const struct rules rules = {
    .game = &heap_game,
    .misere = true,
    .players = {{"John", "John"}, {"Brother", "Brother"}},
    .framing = COUNT_FIRST,
    .first_line = {COUNT},
    .each_pile = {SIZE},
    .games = {1, 474},
    .piles = {1, 47},
    .sizes = {1, 4747},
    .write_answer = write_answer,
};

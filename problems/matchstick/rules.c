/* Single piles under one limit and one rule; the answer has a digit for each. */
#include "game.h"

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    for (size_t i = 0; i < count_parts(game); i++) {
        struct position pile = part_of(game, i);
        text_add_string(out, solver->wins(&pile) ? "1" : "0");
    }
    text_add_string(out, "\n");
}

const struct rules rules = {
    .game = &heap_game,
    .piles_apart = true,
    .framing = ZERO_ENDS,
    .zero_is_optional = true,
    .first_line = {COUNT, LIMIT, RULE},
    .each_pile = {SIZE},
    .games = {1, 1000},
    .piles = {1, 1000},
    .sizes = {0, 1000000000},
    .limits = {1, 1000000000},
    .write_answer = write_answer,
};

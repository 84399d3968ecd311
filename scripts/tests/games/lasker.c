/* A new game in one file, with no formula: Lasker's Nim, where a pile may be lowered or split. */
#include "games.h"

static bool next_move(const struct position *position, struct move *move) {
    number size = position->piles[move->pile].size;
    if (move->second == 0 && move->amount < size) move->amount++;
    else *move = (struct move){move->pile, 0, move->second + 1};
    return move->second <= size / 2;
}

static void play(struct position *position, struct move move) {
    position->piles[move.pile].size -= move.amount + move.second;
    if (move.second) position->piles[position->count++] = (struct pile){move.second, NO_LIMIT};
}

static const struct game lasker = {
    .next_move = next_move, .play = play, .is_sum = true, .splits = true};

static const char *rules_sentence(const struct position *position) {
    return with_ending_rule(
        "A move lowers a pile, or splits it.", position);
}

static const struct board lasker_board = {.game = &lasker,
                                          .name = "lasker",
                                          .rules_sentence = rules_sentence};
ENROL_BOARD(lasker_board)

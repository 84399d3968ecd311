/* A problem on the heap game. It calls all that version 1 offers, and has a global of its own. */
#include "game.h"
#include <stdlib.h>

const char *winner(bool first);
const char *winner(bool first) { return first ? "first" : "second"; }

static bool all_agree(const struct position *game, bool wins) {
    struct position part = part_of(game, count_parts(game) - 1), after = copy_position(&part);
    struct position fresh = new_position(1);
    struct move *moves = room_for_moves(game), first = {0, 0};
    bool agree = heap_game.formula.winning_moves(game, moves) == (size_t)wins &&
                 (grundy_sum(game) != 0) == wins && count_big_piles(game) <= 1 && has_limits() &&
                 has_field(rules.each_pile, LIMIT) && is_within(1, rules.sizes) &&
                 set_grundy_sum(&fresh, 1) && range_index(winner_range(1).most) == 1 &&
                 still_needed(game) == game->piles[0].size &&
                 rules.game->next_move(game, &first) != is_over(game);
    if (wins) rules.game->play(&after, moves[0]);
    if (after.piles[0].size < 9) agree = agree && !search.wins(&after) && !search_value(&after);
    agree = agree && grundy_value(after.piles[0]) == 0;
    return agree;
}

static void write_answer(struct text *out, const struct position *game,
                         const struct solver *solver) {
    struct text line = {0};
    const char *at = digits(7);
    number seven;
    if (!all_agree(game, solver->wins(game)) || !parse_number(&at, &seven)) fault("they differ");
    text_add_number(&line, seven, ' ');
    text_cut(&line, text_lines(&line) - 1);
    text_print(&line, "%s", temporary("%s", winner(solver->wins(game))));
    text_add(out, text_string(&line), line.size);
    text_add_string(out, "\n");
}

const struct rules rules = {
    .game = &heap_game,
    .framing = COUNT_FIRST,
    .each_pile = {SIZE, LIMIT},
    .games = {1, 100},
    .piles = {1, 1},
    .sizes = {1, 1000},
    .limits = {1, 1000},
    .write_answer = write_answer,
};

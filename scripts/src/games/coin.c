/* A coin on a board moves one square down, left, or both, but not off the board. The two "piles"
 * are the rows and the columns that are still in reach. */
#include "games.h"

enum { LARGEST_DRAWN = 20, TABLE_END = 9 };

/* A move goes `amount` down and `second` left: 1 0, then 0 1, then 1 1. */
static bool next_move(struct position position, struct move *move) {
    for (number code = move->amount + 2 * move->second + 1; code <= 3; code++) {
        *move = (struct move){0, code % 2, code / 2};
        if (move->amount < position.piles[0].size && move->second < position.piles[1].size)
            return true;
    }
    return false;
}

/* The one winning move makes both numbers odd. */
static bool wins(struct position position) {
    number rows = position.piles[0].size, columns = position.piles[1].size;
    return rows > 0 && columns > 0 && (rows % 2 == 0 || columns % 2 == 0);
}

static const char *position_words(struct position position) {
    return message("position.board", digits(position.piles[0].size),
                   digits(position.piles[1].size));
}

static const char *move_words(struct position position, struct move move) {
    const char *key = !move.second ? "move.down" : !move.amount ? "move.left" : "move.down_left";
    return message(key, digits(position.piles[0].size - move.amount),
                   digits(position.piles[1].size - move.second));
}

static void draw(struct position position) {
    number rows = position.piles[0].size, columns = position.piles[1].size;
    print("  %s\n", position_words(position));
    for (number row = 0; row < rows && rows <= LARGEST_DRAWN && columns <= LARGEST_DRAWN; row++) {
        print(" ");
        for (number column = 1; column <= columns; column++)
            print(" %s", row == 0 && column == columns ? coloured(YELLOW, "o") : ".");
        print("\n");
    }
}

static const char *reason(struct position position) {
    if (position.misere || is_over(position)) return plain_reason(position);
    return message(wins(position) ? "reason.coin_won" : "reason.coin_lost",
                   digits(position.piles[0].size), digits(position.piles[1].size));
}

static void show_working(struct position position) {
    number rows = position.piles[0].size, columns = position.piles[1].size;
    if (is_over(position) || rows > LARGEST_DRAWN || columns > LARGEST_DRAWN) return;
    say("outcomes.coin_working");
    show_outcomes(position, (struct range){1, rows}, (struct range){1, columns}, true);
}

static void show_table(struct position sample) {
    say_outcome_legend("outcomes.coin");
    show_outcomes(sample, (struct range){1, TABLE_END}, (struct range){1, TABLE_END}, true);
}

static const struct game coin = {
    .name = "coin",
    .next_move = next_move,
    .piles = 2,
    .smallest = 1,
    .largest = 1000000000,
    .wins = wins,
    .move_form = "form.coin",
    .position_words = position_words,
    .move_words = move_words,
    .reason = reason,
    .show_working = show_working,
    .draw = draw,
    .show_table = show_table,
    .classroom_sizes = {2, 9},
    .scene = "statement.board",
    .numbers = "statement.rows",
    .solution_sizes = 2000,
};
ENROL_GAME(coin)

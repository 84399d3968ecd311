/* A coin on a board moves one square down, left, or both, but not off the board. The two "piles"
 * are the rows and the columns that are still in reach. */
#include "games.h"

enum { LARGEST_DRAWN = 20, TABLE_END = 9 };

/* A move goes `amount` down and `second` left: 1 0, then 0 1, then 1 1. */
static bool next_move(const struct position *position, struct move *move) {
    for (number code = move->amount + 2 * move->second + 1; code <= 3; code++) {
        *move = (struct move){0, code % 2, code / 2};
        if (move->amount < position->piles[0].size && move->second < position->piles[1].size)
            return true;
    }
    return false;
}

static void play(struct position *position, struct move move) {
    position->piles[0].size -= move.amount;
    position->piles[1].size -= move.second;
}

/* The one winning move makes both numbers odd. */
static size_t winning_moves(const struct position *position, struct move *moves) {
    number rows = position->piles[0].size, columns = position->piles[1].size;
    if (rows == 0 || columns == 0 || (rows % 2 == 1 && columns % 2 == 1)) return 0;
    moves[0] = (struct move){0, 1 - rows % 2, 1 - columns % 2};
    return 1;
}

static bool wins(const struct position *position) {
    return winning_moves(position, &(struct move){0}) > 0;
}

static const struct game coin = {
    .next_move = next_move,
    .play = play,
    .formula = {wins, winning_moves},
    .misere_needs_search = true,
    .largest = 1000000000,
};

static const char *rules_sentence(const struct position *position) {
    return with_ending_rule(
        localized(
            "A coin starts in the top right corner of a board, whose size is given as rows, "
            "then columns. A move takes it one square down, left, or both, but not off the board.",
            "棋盘的大小依次用行数和列数表示，一枚硬币从右上角出发。每步把它向下、向左或向左下移"
            "动一格，但不能移出棋盘。"),
        position);
}

static const char *position_words(const struct position *position) {
    return format("%s%llu x %llu", localized("a board of ", "棋盘大小为 "), position->piles[0].size,
                  position->piles[1].size);
}

static const char *move_words(const struct position *position, struct move move) {
    const char *key = !move.second ? "move.down" : !move.amount ? "move.left" : "move.down_left";
    return message(key, digits(position->piles[0].size - move.amount),
                   digits(position->piles[1].size - move.second));
}

static const char *move_form(void) {
    return localized("1 0 for down, 0 1 for left, 1 1 for both",
                     "“1 0”（向下）、“0 1”（向左）或“1 1”（向左下）");
}

static void draw(const struct position *position) {
    number rows = position->piles[0].size, columns = position->piles[1].size;
    print("  %s\n", position_words(position));
    for (number row = 0; row < rows && rows <= LARGEST_DRAWN && columns <= LARGEST_DRAWN; row++) {
        print(" ");
        for (number column = 1; column <= columns; column++)
            print(" %s", row == 0 && column == columns ? coloured(YELLOW, "o") : ".");
        print("\n");
    }
}

static const char *reason(const struct position *position) {
    if (position->misere || is_over(position)) return plain_reason(position);
    return message(wins(position) ? "reason.coin_won" : "reason.coin_lost",
                   digits(position->piles[0].size), digits(position->piles[1].size));
}

static void show_board(number rows, number columns, bool misere) {
    show_outcomes((struct range){1, rows}, (struct range){1, columns}, true, misere);
}

static void show_working(const struct position *position) {
    number rows = position->piles[0].size, columns = position->piles[1].size;
    if (is_over(position) || rows > LARGEST_DRAWN || columns > LARGEST_DRAWN) return;
    say("outcomes.coin_working");
    show_board(rows, columns, position->misere);
}

static void show_table(struct variant variant) {
    bool misere = start_outcome_table(variant);
    say("outcomes.coin");
    show_board(TABLE_END, TABLE_END, misere);
}

static const struct board coin_board = {
    .game = &coin,
    .piles = 2,
    .smallest = 1,
    .name = "coin",
    .rules_sentence = rules_sentence,
    .position_words = position_words,
    .move_words = move_words,
    .move_form = move_form,
    .reason = reason,
    .show_working = show_working,
    .draw = draw,
    .show_table = show_table,
    .classroom_sizes = {2, 9},
    .title = {"A Coin on a Board", "棋盘上的硬币"},
    .scene = {"This game is played on a board.", "游戏在棋盘上进行。"},
    .numbers = {"the rows and the columns", "棋盘的行数和列数"},
    .solution = "coin.c",
    .solution_sizes = 2000,
};
ENROL_BOARD(coin_board)

/* Fibonacci Nim: one pile. The first move may not take it all, and a later one takes at most twice
 * the move before. The pile's limit remembers that, and is NO_LIMIT before the first move. */
#include "games.h"

enum { TABLE_ROW = 20, TABLE_END = 60 };

static number most_taken(struct position position) {
    struct pile pile = position.piles[0];
    return pile.limit != NO_LIMIT ? pile.limit : pile.size - (pile.size > 0);
}

static bool next_move(struct position position, struct move *move) {
    return ++move->amount <= most_taken(position);
}

static void play(struct position *position, struct move move) {
    number size = position->piles[0].size - move.amount;
    position->piles[0] = (struct pile){size, 2 * move.amount < size ? 2 * move.amount : size};
}

/* The first of 1, 2, 3, 5, 8, ... that is above `size`, and the one before it. */
static struct range fibonacci_around(number size) {
    struct range pair = {1, 1};
    while (pair.most <= size) pair = (struct range){pair.most, pair.least + pair.most};
    return pair;
}

/* Of the size as a sum of Fibonacci numbers, each as large as can be. */
static number smallest_part(number size) {
    while (fibonacci_around(size).least < size) size -= fibonacci_around(size).least;
    return size;
}

/* A move wins if it takes the last few parts, and leaves the next one out of reach. */
static struct moves last_parts(struct position position) {
    struct moves moves = {0};
    for (number size = position.piles[0].size, left = size; left > 0;) {
        left -= smallest_part(left);
        if (size - left <= most_taken(position) &&
            (!left || smallest_part(left) > 2 * (size - left)))
            APPEND(moves.at, moves.count, {0, size - left, 0});
    }
    return moves;
}

static bool wins(struct position position) {
    number size = position.piles[0].size;
    return size > 0 && smallest_part(size) <= most_taken(position);
}

static void make_lost(struct position *position) {
    number lost = fibonacci_around(position->piles[0].size).least;
    if (lost >= position->rules->sizes.least) position->piles[0].size = lost;
}

static number next_edge(number size) { return fibonacci_around(size).most; }

static const char *position_words(struct position position) {
    const char *pile = message("position.pile", digits(position.piles[0].size));
    if (position.piles[0].limit == NO_LIMIT) return pile;
    return and_then(pile, message("label.limit", digits(most_taken(position))));
}

static void draw(struct position position) {
    position.piles = &(struct pile){position.piles[0].size, most_taken(position)};
    print("  %s\n", position_words(position));
}

static const char *why_illegal(struct position position, struct move move) {
    position.piles = &(struct pile){position.piles[0].size, most_taken(position)};
    return why_not_a_take(position, move);
}

static const char *reason(struct position position) {
    if (position.misere || is_over(position)) return plain_reason(position);
    number size = position.piles[0].size, smallest = smallest_part(size);
    if (smallest == size && position.piles[0].limit == NO_LIMIT)
        return message("reason.fibonacci", digits(size));
    struct text sum = {0};
    for (number left = size; left > 0; left -= fibonacci_around(left).least)
        text_print(&sum, "%s%llu", left < size ? " + " : "", fibonacci_around(left).least);
    const char *parts = smallest == size ? "reason.one_part" : "reason.zeckendorf";
    const char *words =
        and_then(message(parts, digits(size), sum.bytes),
                 message(wins(position) ? "reason.parts_won" : "reason.part_too_large",
                         digits(smallest), digits(most_taken(position))));
    struct moves moves = last_parts(position);
    for (size_t i = 0; i < moves.count && i < MOST_SHOWN && moves.at[i].amount < size; i++) {
        number taken = moves.at[i].amount, part = smallest_part(size - taken);
        words = and_then(words, message("reason.part_left", digits(taken), digits(part)));
    }
    return words;
}

static void show_table(struct position sample) {
    say_outcome_legend("outcomes.first_move");
    for (struct range row = {1, TABLE_ROW}; row.most <= TABLE_END; row.most += TABLE_ROW) {
        show_outcomes(sample, (struct range){0, 0}, row, false);
        row.least += TABLE_ROW;
    }
}

static const struct game fibonacci_nim = {
    .name = "fibonacci-nim",
    .next_move = next_move,
    .play = play,
    .moves_set_limit = true,
    .piles = 1,
    .largest = 1000000000000000000,
    .wins = wins,
    .winning_moves = last_parts,
    .make_lost = make_lost,
    .next_edge = next_edge,
    .position_words = position_words,
    .reason = reason,
    .why_illegal = why_illegal,
    .draw = draw,
    .show_table = show_table,
    .classroom_sizes = {5, 25},
    .solution_sizes = 100000,
};
ENROL_GAME(fibonacci_nim)

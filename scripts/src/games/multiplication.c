/* The multiplication game: multiply p by 2..9. Who first makes p >= n wins. */
#include "games.h"

static number capped_product(number a, number b) { return a > ~0ULL / b ? ~0ULL : a * b; }

/* At p = 1 nobody has moved, so even n <= 1 takes one move. */
static bool is_reached(const struct position *position) {
    return position->product > 1 && position->product >= position->piles[0].size;
}

static bool next_move(const struct position *position, struct move *move) {
    move->amount = move->amount == 0 ? 2 : move->amount + 1;
    return move->amount <= 9 && !is_reached(position);
}

static void play(struct position *position, struct move move) {
    position->product = capped_product(position->product, move.amount);
}

struct range winner_range(int index) {
    struct range range = {2, 9};
    for (int i = 1; i <= index; i++)
        range = (struct range){range.most + 1, capped_product(range.most, i % 2 ? 2 : 9)};
    return range;
}

int range_index(number n) {
    int index = 0;
    for (number end = 9; end < n; index++) end = capped_product(end, index % 2 ? 9 : 2);
    return index;
}

/* Playing from p to n is playing from 1 to n / p, rounded up. */
number still_needed(const struct position *position) {
    number n = position->piles[0].size;
    return n / position->product + (n % position->product != 0);
}

static bool wins(const struct position *position) {
    return !is_reached(position) && range_index(still_needed(position)) % 2 == 0;
}

static size_t winning_moves(const struct position *position, struct move *moves) {
    size_t found = 0;
    for (struct move move = {0}; next_move(position, &move);) {
        struct position after = *position;
        play(&after, move);
        if (!wins(&after)) moves[found++] = move;
    }
    return found;
}

/* A lost range spans a factor of 2, so halving cannot step over it. */
static bool make_lost(struct position *position) {
    number *n = &position->piles[0].size;
    while (wins(position) && *n / 2 >= position->rules->sizes.least && *n > 1) *n /= 2;
    return !wins(position);
}

/* A memoised search meets every product below n: about 50 of the largest n fill a test. */
static number weight(const struct position *position) {
    number bits = 0;
    for (number n = position->piles[0].size; n > 0; n /= 2) bits++;
    return bits * bits * bits / 4;
}

static number next_edge(number value) { return winner_range(range_index(value + 1)).most; }

const struct game multiplication_game = {
    .next_move = next_move,
    .play = play,
    .formula = {wins, winning_moves},
    .make_lost = make_lost,
    .weight = weight,
    .next_edge = next_edge,
};

/* The multiplication game: multiply p by 2..9. Who first makes p >= n wins. The pile's size is n,
 * and its limit remembers p. */
#include "games.h"

enum { TABLE_END = 5832 };

static number capped_product(number a, number b) { return a > ~0ULL / b ? ~0ULL : a * b; }

static number product(struct position position) {
    return position.piles[0].limit == NO_LIMIT ? 1 : position.piles[0].limit;
}

/* At p = 1 nobody has moved, so even n <= 1 takes one move. */
static bool is_reached(struct position position) {
    return product(position) > 1 && product(position) >= position.piles[0].size;
}

static bool next_move(struct position position, struct move *move) {
    move->amount = move->amount == 0 ? 2 : move->amount + 1;
    return move->amount <= 9 && !is_reached(position);
}

static void play(struct position *position, struct move move) {
    position->piles[0].limit = capped_product(product(*position), move.amount);
}

/* The range of n with this index. The even ones are the first player's. */
static struct range winner_range(int index) {
    struct range range = {2, 9};
    for (int i = 1; i <= index; i++)
        range = (struct range){range.most + 1, capped_product(range.most, i % 2 ? 2 : 9)};
    return range;
}

static int range_index(number n) {
    int index = 0;
    for (number end = 9; end < n; index++) end = capped_product(end, index % 2 ? 9 : 2);
    return index;
}

/* Playing from p to n is playing from 1 to n / p, rounded up. */
static number still_needed(struct position position) {
    number n = position.piles[0].size;
    return n / product(position) + (n % product(position) != 0);
}

static bool wins(struct position position) {
    return !is_reached(position) && range_index(still_needed(position)) % 2 == 0;
}

/* A lost range spans a factor of 2, so halving cannot step over it. */
static void make_lost(struct position *position) {
    number *n = &position->piles[0].size;
    while (wins(*position) && *n / 2 >= position->rules->sizes.least && *n > 1) *n /= 2;
}

/* A memoised search meets every product below n: about 50 of the largest n fill a test. */
static number weight(struct position position) {
    number bits = bits_in(position.piles[0].size);
    return bits * bits * bits / 4;
}

static number next_edge(number value) { return winner_range(range_index(value + 1)).most; }

static const char *product_words(struct position position) {
    return product(position) == ~0ULL ? message("product.huge") : digits(product(position));
}

static const char *position_words(struct position position) {
    const char *n = digits(position.piles[0].size);
    if (product(position) == 1) return message("position.target", n);
    return message("position.product", product_words(position), n);
}

static const char *move_words(struct position position, struct move move) {
    return message("move.multiply", digits(move.amount),
                   product_words(position_after(position, move)));
}

static const char *range_words(struct range range) {
    return range.most > MAX_NUMBER ? format("%llu..", range.least)
                                   : format("%llu..%llu", range.least, range.most);
}

static const char *reason(struct position position) {
    number n = still_needed(position);
    int index = range_index(n);
    if (index == 0) return message("reason.one_step");
    const char *range = range_words(winner_range(index));
    if (index % 2) return message("reason.lost_range", digits(n), range);
    number factor = winning_moves(position).at[0].amount;
    return message("reason.won_range", digits(n), range, digits(factor),
                   digits((n - 1) / factor + 1), range_words(winner_range(index - 1)));
}

static void show_working(struct position position) {
    int last = range_index(still_needed(position)), first = last < MOST_SHOWN ? 0 : last - 3;
    size_t columns = 2 * columns_of(digits(winner_range(last).most)) + 3;
    say("working.ranges");
    if (first > 0) say("working.earlier", digits((number)first));
    for (int i = first; i <= last; i++) {
        const char *name = player_name(position.rules, i % 2);
        print("  %s%s\n", padded(range_words(winner_range(i)), columns),
              i < last ? name : format("%s  %s", name, coloured(YELLOW, "<- n")));
    }
}

static void draw(struct position position) {
    print("  %s\n",
          message("position.product", product_words(position), digits(position.piles[0].size)));
}

/* A search for each n on its own would take seconds, so one table serves them all: after a factor,
 * the game is that for n / factor, rounded up. */
static void show_table(struct position sample) {
    bool won[TABLE_END + 1] = {false};
    for (size_t n = 2; n <= TABLE_END; n++)
        for (size_t factor = 2; factor <= 9; factor++) won[n] |= !won[(n - 1) / factor + 1];
    say("table.ranges", digits(TABLE_END));
    print("\n  %s%s%s\n", padded("n", 14), padded(message("label.winner"), 10),
          message("label.growth"));
    for (number least = 2, n = 2; n <= TABLE_END; n++) {
        if (n < TABLE_END && won[n + 1] == won[n]) continue;
        print("  %s%s%llu x %llu\n", padded(range_words((struct range){least, n}), 14),
              padded(player_name(sample.rules, !won[n]), 10), least - 1, n / (least - 1));
        least = n + 1;
    }
}

static const struct game multiplication = {
    .name = "multiplication",
    .next_move = next_move,
    .play = play,
    .normal_only = true,
    .piles = 1,
    .wins = wins,
    .make_lost = make_lost,
    .weight = weight,
    .next_edge = next_edge,
    .position_words = position_words,
    .move_words = move_words,
    .reason = reason,
    .show_working = show_working,
    .draw = draw,
    .show_table = show_table,
    .classroom_sizes = {10, 1000},
};
ENROL_GAME(multiplication)

/* The multiplication game in words and pictures. */
#include "games.h"

enum { TABLE_END = 5832 };

static const char *rules_sentence(const struct position *position) {
    (void)position;
    return message("rules.multiply");
}

static const char *product_words(number product) {
    return product == ~0ULL ? message("product.huge") : digits(product);
}

static const char *position_words(const struct position *position) {
    const char *n = digits(position->piles[0].size);
    return position->product == 1
               ? message("position.target", n)
               : message("position.product", product_words(position->product), n);
}

static const char *move_words(const struct position *position, struct move move) {
    struct position after = *position;
    multiplication_game.play(&after, move);
    return message("move.multiply", digits(move.amount), product_words(after.product));
}

static const char *range_words(struct range range) {
    return range.most > MAX_NUMBER ? format("%llu..", range.least)
                                   : format("%llu..%llu", range.least, range.most);
}

static const char *reason(const struct position *position) {
    number n = still_needed(position);
    int index = range_index(n);
    if (index == 0) return message("reason.one_step");
    const char *range = range_words(winner_range(index));
    if (index % 2) return message("reason.lost_range", digits(n), range);
    struct move *moves;
    find_winning_moves(position, &moves);
    number factor = moves[0].amount;
    return message("reason.won_range", digits(n), range, digits(factor),
                   digits((n - 1) / factor + 1), range_words(winner_range(index - 1)));
}

static const char *why_illegal(const struct position *position, struct move move) {
    (void)position;
    return move.amount < 2 || move.amount > 9 ? message("illegal.factor") : NULL;
}

static void show_working(const struct position *position) {
    int last = range_index(still_needed(position)), first = last < MOST_SHOWN ? 0 : last - 3;
    size_t columns = 2 * columns_of(digits(winner_range(last).most)) + 3;
    say("working.ranges");
    if (first > 0) say("working.earlier", digits((number)first));
    for (int i = first; i <= last; i++) {
        const char *name = player_name(position->rules, i % 2);
        print("  %s%s\n", padded(range_words(winner_range(i)), columns),
              i < last ? name : format("%s  %s", name, coloured(YELLOW, "<- n")));
    }
}

static void draw(const struct position *position) {
    print("  %s\n", message("position.product", product_words(position->product),
                            digits(position->piles[0].size)));
}

static void show_table(struct variant variant) {
    struct position position = new_position(variant.rules, 1);
    apply_variant(&position, variant);
    print_wrapped(rules_sentence(&position));
    say("table.ranges", digits(TABLE_END));
    print("\n  %s%s%s\n", padded("n", 14), padded(message("label.winner"), 10),
          message("label.growth"));
    struct range range = {2, 2};
    for (bool first_wins = true; range.least <= TABLE_END; first_wins = !first_wins) {
        number *n = &position.piles[0].size;
        for (*n = range.least; search.wins(&position) == first_wins; ++*n) range.most = *n;
        print("  %s%s%llu x %llu\n", padded(range_words(range), 14),
              padded(player_name(variant.rules, !first_wins), 10), range.least - 1,
              range.most / (range.least - 1));
        range.least = range.most + 1;
    }
}

static const struct board multiplication_board = {
    .game = &multiplication_game,
    .piles = 1,
    .normal_only = true,
    .name = "multiplication",
    .rules_sentence = rules_sentence,
    .position_words = position_words,
    .move_words = move_words,
    .reason = reason,
    .why_illegal = why_illegal,
    .show_working = show_working,
    .draw = draw,
    .show_table = show_table,
    .classroom_sizes = {10, 1000},
};
ENROL_BOARD(multiplication_board)

/* Nim: take 1..limit from one pile. The last move wins, or in misere play loses. */
#include "games.h"

enum { STRIP_END = 20, GRID_END = 12, HEAD_COLUMNS = 10 };

static bool next_move(struct position position, struct move *move) {
    struct pile pile = position.piles[move->pile];
    return ++move->amount <= pile.size && move->amount <= pile.limit;
}

static number grundy_value(struct pile pile) { return pile.size % (pile.limit + 1); }

static number grundy_sum(struct position position) {
    number sum = 0;
    for (size_t i = 0; i < position.count; i++) sum ^= grundy_value(position.piles[i]);
    return sum;
}

size_t count_big_piles(struct position position) {
    size_t big = 0;
    for (size_t i = 0; i < position.count; i++) big += grundy_value(position.piles[i]) > 1;
    return big;
}

static bool wins(struct position position) {
    number losing_sum = position.misere && count_big_piles(position) == 0;
    return grundy_sum(position) != losing_sum;
}

static struct moves moves_to_zero(struct position position) {
    struct moves moves = {0};
    number sum = grundy_sum(position);
    size_t big = count_big_piles(position);
    for (size_t i = 0; i < position.count; i++) {
        struct pile pile = position.piles[i];
        number value = grundy_value(pile), target = sum ^ value;
        if (position.misere && big == (size_t)(value > 1)) target ^= 1; /* no other big pile */
        /* Under a limit, a move may wrap round to a higher Grundy value. */
        number take = (value + (pile.limit + 1) - target) % (pile.limit + 1);
        if (target <= pile.limit && take >= 1 && take <= pile.size)
            APPEND(moves.at, moves.count, {i, take, 0});
    }
    return moves;
}

/* Resizes one pile, as late in the list as it can. */
bool set_grundy_sum(struct position *position, number sum) {
    const struct rules *rules = position->rules;
    number change = grundy_sum(*position) ^ sum;
    for (size_t i = position->count; i-- > 0;) {
        struct pile *pile = &position->piles[i];
        number value = grundy_value(*pile), target = value ^ change;
        number size = pile->size - value + target;
        if (size > rules->sizes.most && size > pile->limit) size -= pile->limit + 1;
        if (size < rules->sizes.least) size += pile->limit + 1;
        if (target > pile->limit || !is_within(size, rules->sizes)) continue;
        pile->size = size;
        return true;
    }
    return false;
}

static void make_lost(struct position *position) {
    for (number sum = 0; sum <= 1 && wins(*position); sum++) set_grundy_sum(position, sum);
}

static const char *rules_sentence(struct position position) {
    const struct rules *rules = position.rules;
    const char *limited = has_one_pile(rules) ? "rules.limit" : "rules.own_limit";
    const char *key = rules->on_a_strip ? "rules.strip" : has_limits(rules) ? limited : "rules.any";
    const char *move = message(key, digits(position.piles[0].limit));
    return message(position.misere ? "rules.misere" : "rules.normal", move);
}

static const char *reason(struct position position) {
    const struct rules *rules = position.rules;
    if (is_over(position)) return message(position.misere ? "reason.over_misere" : "reason.over");
    if (has_one_pile(rules) && has_limits(rules)) {
        struct pile pile = position.piles[0];
        return message("reason.remainder", digits(pile.size), digits(pile.limit + 1),
                       digits(grundy_value(pile)), digits(position.misere));
    }
    const char *what = rules->on_a_strip ? "xor.squares" : "xor.piles";
    const char *by_xor = xor_reason(position, message(has_limits(rules) ? "xor.grundy" : what));
    if (!position.misere) return by_xor;
    number big = count_big_piles(position), ones = 0;
    if (big > 1) return message("reason.two_big", by_xor);
    if (big == 0) return message(wins(position) ? "reason.even_ones" : "reason.odd_ones");
    for (size_t i = 0; i < position.count; i++) ones += grundy_value(position.piles[i]) == 1;
    return message("working.ones", message("reason.one_big"), digits(ones), digits(1 - ones % 2));
}

static void show_working(struct position position) {
    if (has_one_pile(position.rules)) return; /* the reason is all the working there is */
    if (has_limits(position.rules)) {
        say("working.grundy");
        for (size_t i = 0; i < position.count && i < MOST_SHOWN; i++) {
            struct pile pile = position.piles[i];
            const char *label = padded(pile_label(position.rules, i), LABEL_COLUMNS);
            print_wrapped(format("  %s%llu mod %llu = %llu", label, pile.size, pile.limit + 1,
                                 grundy_value(pile)));
        }
        say_how_many_more(position.count, MOST_SHOWN);
    }
    /* In misere play the XOR decides only while two piles are above 1. */
    if (!position.misere || count_big_piles(position) > 1) show_columns(position);
}

static void show_strip(struct position pile) {
    const struct rules *rules = pile.rules;
    struct text sizes = {0}, outcomes = {0}, values = {0};
    for (pile.piles->size = 0; pile.piles->size <= STRIP_END; pile.piles->size++) {
        text_print(&sizes, "%3llu", pile.piles->size);
        text_print(&outcomes, "  %s", searched_value(pile) ? "W" : coloured(RED, "L"));
        text_print(&values, "%3llu", searched_value(pile));
    }
    const char *caption = rules->on_a_strip ? "table.strip_piece" : "table.strip";
    const char *head = message(rules->on_a_strip ? "label.square" : "label.size");
    print("\n");
    say(has_limits(rules) ? "table.strip_limit" : caption, digits(pile.piles->limit));
    print("  %s%s\n", padded(head, HEAD_COLUMNS), sizes.bytes);
    print("  %s%s\n", padded(message("label.outcome"), HEAD_COLUMNS), outcomes.bytes);
    /* Grundy values are for adding piles up in normal play, and in Nim they are just the sizes. */
    if (!pile.misere && !has_one_pile(rules) && has_limits(rules))
        print("  %s%s\n", padded(message("label.grundy"), HEAD_COLUMNS), values.bytes);
}

static void show_table(struct position pair) {
    say("table.legend");
    show_strip(pile_alone(pair, 0));
    if (has_one_pile(pair.rules)) return;
    number down = pair.piles[0].limit, across = pair.piles[1].limit;
    if (down != across) show_strip(pile_alone(pair, 1));
    const char *caption = pair.rules->on_a_strip ? "table.grid_pieces" : "table.grid";
    print("\n");
    say(has_limits(pair.rules) ? "table.grid_limits" : caption, digits(down), digits(across));
    show_outcomes(pair, (struct range){0, GRID_END}, (struct range){0, GRID_END}, false);
}

static const struct game nim = {
    .name = "nim",
    .next_move = next_move,
    .is_sum = true,
    .is_nim = true,
    .wins = wins,
    .winning_moves = moves_to_zero,
    .knows_misere = true,
    .grundy = grundy_sum,
    .make_lost = make_lost,
    .rules_sentence = rules_sentence,
    .reason = reason,
    .why_illegal = why_not_a_take,
    .show_working = show_working,
    .show_table = show_table,
    .classroom_sizes = {8, 25},
    .solution_sizes = 1000000000,
};
ENROL_GAME(nim)

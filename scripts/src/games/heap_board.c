/* The heap game in words and pictures. */
#include "games.h"

static const char *rules_sentence(const struct position *position) {
    const struct rules *rules = position->rules;
    const char *move = rules->on_a_strip    ? message("rules.strip")
                       : !has_limits(rules) ? message("rules.any")
                       : has_one_pile(rules)
                           ? message("rules.limit", digits(position->piles[0].limit))
                           : message("rules.own_limit");
    return message(position->misere ? "rules.misere" : "rules.normal", move);
}

/* In misere play the XOR decides only while two piles are above 1. */
static bool is_endgame(const struct position *position) {
    return position->misere && count_big_piles(position) < 2;
}

static const char *one_big_reason(const struct position *position) {
    number ones = 0;
    for (size_t i = 0; i < position->count; i++) ones += grundy_value(position->piles[i]) == 1;
    return message("working.ones", message("reason.one_big"), digits(ones), digits(1 - ones % 2));
}

static const char *reason(const struct position *position) {
    const struct rules *rules = position->rules;
    bool wins = is_won(position);
    if (is_over(position)) return message(position->misere ? "reason.over_misere" : "reason.over");
    if (has_one_pile(rules) && has_limits(rules)) {
        struct pile pile = position->piles[0];
        return message("reason.remainder", digits(pile.size), digits(pile.limit + 1),
                       digits(grundy_value(pile)), digits(position->misere));
    }
    if (position->misere && count_big_piles(position) == 0)
        return message(wins ? "reason.even_ones" : "reason.odd_ones");
    if (is_endgame(position)) return one_big_reason(position);
    const char *what = message(has_limits(rules)   ? "xor.grundy"
                               : rules->on_a_strip ? "xor.squares"
                                                   : "xor.piles");
    const char *as_in_nim = xor_reason(position, what);
    return position->misere ? message("reason.two_big", as_in_nim) : as_in_nim;
}

static void show_grundy_values(const struct position *position) {
    say("working.grundy");
    for (size_t i = 0; i < position->count && i < MOST_SHOWN; i++) {
        struct pile pile = position->piles[i];
        print_wrapped(format("  %s%llu mod %llu = %llu", padded(pile_label(position->rules, i), 9),
                             pile.size, pile.limit + 1, grundy_value(pile)));
    }
    say_how_many_more(position->count);
}

static void show_working(const struct position *position) {
    if (has_one_pile(position->rules)) return; /* the reason is all the working there is */
    if (has_limits(position->rules)) show_grundy_values(position);
    if (!is_endgame(position)) show_columns(position);
}

static const struct board heap_board = {
    .game = &heap_game,
    .takes_limits = true,
    .name = "nim",
    .rules_sentence = rules_sentence,
    .reason = reason,
    .why_illegal = why_not_a_take,
    .show_working = show_working,
    .classroom_sizes = {8, 25},
    .show_table = show_heap_table,
    .solution = "nim.c",
    .solution_sizes = 1000000000,
};
ENROL_BOARD(heap_board)

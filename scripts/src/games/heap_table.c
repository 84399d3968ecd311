/* Wins and losses for one pile and for two, found by search alone. */
#include "games.h"

enum { STRIP_END = 20, GRID_END = 12, LABEL_COLUMNS = 10 };

static void show_strip(struct position pile) {
    const struct rules *rules = pile.rules;
    number values[STRIP_END + 1];
    print("\n");
    if (has_limits(rules)) say("table.strip_limit", digits(pile.piles[0].limit));
    else say(rules->on_a_strip ? "table.strip_piece" : "table.strip");
    print("  %s",
          padded(message(rules->on_a_strip ? "label.square" : "label.size"), LABEL_COLUMNS));
    for (int size = 0; size <= STRIP_END; size++) {
        pile.piles[0].size = (number)size;
        values[size] = searched_value(&pile, true);
        print("%3d", size);
    }
    print("\n  %s", padded(message("label.outcome"), LABEL_COLUMNS));
    for (int size = 0; size <= STRIP_END; size++)
        print("  %s", values[size] ? "W" : coloured(RED, "L"));
    print("\n");
    /* Grundy values are for adding piles up in normal play, and in Nim they are just the sizes. */
    if (pile.misere || has_one_pile(rules) || !has_limits(rules)) return;
    print("  %s", padded(message("label.grundy"), LABEL_COLUMNS));
    for (int size = 0; size <= STRIP_END; size++) print("%3llu", values[size]);
    print("\n");
}

static void show_grid(struct position pair) {
    print("\n");
    if (has_limits(pair.rules))
        say("table.grid_limits", digits(pair.piles[0].limit), digits(pair.piles[1].limit));
    else say(pair.rules->on_a_strip ? "table.grid_pieces" : "table.grid");
    show_outcomes(pair, (struct range){0, GRID_END}, (struct range){0, GRID_END}, false);
}

void show_heap_table(struct variant variant) {
    const struct rules *rules = variant.rules;
    struct position pair = new_position(rules, 2);
    for (size_t i = 0; i < 2 && has_limits(rules); i++) pair.piles[i].limit = 2 + i;
    apply_variant(&pair, variant);
    struct position first = pile_alone(&pair, 0), second = pile_alone(&pair, 1);
    print_wrapped(rules->board->rules_sentence(&first));
    say("table.legend");
    show_strip(first);
    if (!has_one_pile(rules) && first.piles->limit != second.piles->limit) show_strip(second);
    if (!has_one_pile(rules)) show_grid(pair);
}

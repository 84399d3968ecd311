/* Wins and losses for one pile and for two, found by search alone. */
#include "games.h"

enum { STRIP_END = 20, GRID_END = 12, LABEL_COLUMNS = 10 };

static void show_cell(int value, const char *won) {
    print("  %s", value == 0 ? coloured(RED, "L") : won);
}

static void show_strip(struct position pile) {
    int values[STRIP_END + 1];
    print("\n");
    if (has_limits()) say("table.strip_limit", digits(pile.piles[0].limit));
    else say(rules.on_a_strip ? "table.strip_piece" : "table.strip");
    print("  %s", padded(message(rules.on_a_strip ? "label.square" : "label.size"), LABEL_COLUMNS));
    for (int size = 0; size <= STRIP_END; size++) {
        pile.piles[0].size = (number)size;
        values[size] = search_value(&pile);
        print("%3d", size);
    }
    print("\n  %s", padded(message("label.outcome"), LABEL_COLUMNS));
    for (int size = 0; size <= STRIP_END; size++) show_cell(values[size], "W");
    print("\n");
    /* Grundy values are for adding piles up in normal play, and in Nim they are just the sizes. */
    if (pile.misere || has_one_pile() || !has_limits()) return;
    print("  %s", padded(message("label.grundy"), LABEL_COLUMNS));
    for (int size = 0; size <= STRIP_END; size++) print("%3d", values[size]);
    print("\n");
}

static void show_grid(struct position pair) {
    print("\n");
    if (has_limits())
        say("table.grid_limits", digits(pair.piles[0].limit), digits(pair.piles[1].limit));
    else say(rules.on_a_strip ? "table.grid_pieces" : "table.grid");
    print("    ");
    for (int column = 0; column <= GRID_END; column++) print("%3d", column);
    for (number row = 0; row <= GRID_END; row++) {
        print("\n%4llu", row);
        for (number column = 0; column <= GRID_END; column++) {
            pair.piles[0].size = row;
            pair.piles[1].size = column;
            show_cell(whole_search.wins(&pair), ".");
        }
    }
    print("\n");
}

void show_heap_table(struct variant variant) {
    struct position pair = new_position(2);
    for (size_t i = 0; i < 2 && has_limits(); i++) pair.piles[i].limit = 2 + i;
    apply_variant(&pair, variant);
    struct position first = pair, second = pair;
    first.count = second.count = 1;
    second.piles++;
    print_wrapped(board()->rules_sentence(&first));
    say("table.legend");
    show_strip(first);
    if (!has_one_pile() && first.piles->limit != second.piles->limit) show_strip(second);
    if (!has_one_pile()) show_grid(pair);
}

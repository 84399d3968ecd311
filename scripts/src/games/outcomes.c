/* Who wins, position by position, in a row or a grid. */
#include "games.h"

void show_outcomes(struct position position, struct range down, struct range across, bool upwards) {
    print("    ");
    for (number column = across.least; column <= across.most; column++) print("%3llu", column);
    for (number i = 0; i <= down.most - down.least; i++) {
        position.piles[0].size = upwards ? down.most - i : down.least + i;
        print("\n%4s", position.count > 1 ? digits(position.piles[0].size) : "");
        for (number column = across.least; column <= across.most; column++) {
            position.piles[position.count - 1].size = column;
            print("  %s", whole_search.wins(&position) ? "." : coloured(RED, "L"));
        }
    }
    print("\n");
}

struct position start_outcome_table(struct variant variant) {
    const struct rules *rules = variant.rules;
    struct position position = new_position(rules, rules->board->piles);
    apply_variant(&position, variant);
    print_wrapped(rules->board->rules_sentence(&position));
    say("outcomes.legend");
    print("\n");
    return position;
}

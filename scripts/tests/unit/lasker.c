/* A new game in one file, with no formula: Lasker's Nim, where a pile may be lowered or split. */
#include "teach/teach.h"
#include "unit.h"

static bool next_move(struct position position, struct move *move) {
    number size = position.piles[move->pile].size;
    if (move->second == 0 && move->amount < size) move->amount++;
    else *move = (struct move){move->pile, 0, move->second + 1};
    return move->second <= size / 2;
}

static const char *rules_sentence(struct position position) {
    return with_ending_rule("A move lowers a pile, or splits it.", position);
}

static const struct game lasker = {.name = "lasker",
                                   .next_move = next_move,
                                   .is_sum = true,
                                   .splits = true,
                                   .rules_sentence = rules_sentence};
ENROL_GAME(lasker)

TEST(a_new_game_is_one_new_file) {
    const struct rules *rules = rules_of_spec("lasker", false);
    struct text shown = {0};
    struct position position;
    CHECK(!parse_position(rules, "3 3 3", NO_LIMIT, &position));
    print_into(&shown);
    show_bare_values(new_position(rules, 1), 8);
    explain(position);
    show_paper_questions(rules, &(struct worksheet){.answers = true, .count = 3}, 1, 3);
    print_into(NULL);
    CHECK(strstr(shown.bytes, "0 1 2 4 3 5 6 8 7\n") && strstr(shown.bytes, "**3.**"));
    CHECK(strstr(shown.bytes, "g(3) = mex{0, 1, 2, 3} = 4"));
    position.piles[0].size = 71;
    CHECK(value_of_pile(position, 0) == 72);
    CHECK(!parse_position(rules_of_spec("lasker", true), "2", NO_LIMIT, &position));
    CHECK(is_won(position) && best_move(position).amount == 1);
}

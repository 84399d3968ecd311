/* What is said, and dealt, in the same way for either game. */
#include "teaching.h"
#include <stdlib.h>

const struct board *board(void) {
    return rules.game == &heap_game ? &heap_board : &multiplication_board;
}

const char *player_name(int index) {
    struct name name = rules.players[index];
    if (!name.english) return message(index == 0 ? "player.first" : "player.second");
    return in_chinese() ? name.chinese : name.english;
}

const char *winner_sentence(const struct position *position) {
    struct move *moves = room_for_moves(position);
    size_t count = rules.game->formula.winning_moves(position, moves);
    const char *name = coloured(BOLD, player_name(!rules.game->formula.wins(position)));
    const char *sentence =
        count == 0 ? message(is_over(position) ? "winner.no_move" : "winner.second", name)
                   : message(count == 1 ? "winner.one_move" : "winner.many_moves", name,
                             board()->move_words(position, moves[0]), digits(count));
    free(moves);
    return sentence;
}

const char *pile_label(size_t pile) {
    return message(rules.on_a_strip ? "label.piece" : "label.pile", digits(pile + 1));
}

void say_how_many_more(size_t count) {
    if (count > MOST_SHOWN) say("list.more", digits(count - MOST_SHOWN));
}

bool has_one_pile(void) { return rules.piles_apart || rules.piles.most == 1; }

struct position classroom_position(number *seed, bool lost, number growth) {
    struct shape shape = {{2, 4}, {1, 9}, {2, 4}};
    if (has_one_pile()) shape = (struct shape){{1, 1}, board()->classroom_sizes, {2, 5}};
    shape.sizes.most += growth;
    if (shape.sizes.most > rules.sizes.most) shape.sizes.most = rules.sizes.most;
    for (;;) {
        struct position position = random_game(seed, shape, lost);
        bool has_room = position.piles[0].size >= shape.sizes.least && !is_over(&position);
        if (has_room && rules.game->formula.wins(&position) != lost) return position;
        free_position(&position);
    }
}

int table_command(void) {
    board()->show_table();
    return 0;
}

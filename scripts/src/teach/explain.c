/* judge explain: the working for a position, as a teacher would put it on the board. */
#include "teach.h"

enum { MOST_ANSWERED_MOVES = 20, MOST_LISTED = 6 };

enum resemblance likeness(struct position one, struct position other) {
    if (is_won(one) != is_won(other)) return OTHER_WINNER;
    struct moves a = winning_moves(one), b = winning_moves(other);
    bool same = a.count == b.count;
    for (size_t i = 0; same && i < a.count; i++)
        same = a.at[i].pile == b.at[i].pile && a.at[i].amount == b.at[i].amount &&
               a.at[i].second == b.at[i].second;
    return same ? SAME_MOVES : OTHER_MOVES;
}

/* In misere play it does only where a formula says so, and gives the moves of normal play. */
static bool xor_finds_the_moves(struct position position) {
    struct position normal = in_normal_play(position);
    return adds_up(normal) && position.count > 1 && position.count <= MOST_SHOWN &&
           !needs_whole_search(position) && likeness(position, normal) == SAME_MOVES;
}

void show_outcome(struct position position) {
    const struct game *game = position.rules->game;
    struct moves moves = winning_moves(position);
    game->show_working(position);
    print_wrapped(game->reason(position));
    if (moves.count > 0 && xor_finds_the_moves(position)) show_key_steps(position, moves);
    const char *first = coloured(BOLD, player_name(position.rules, 0));
    print_wrapped(moves.count < 2 ? winner_sentence(position)
                                  : spaced(message("winner.list", first, digits(moves.count))));
    for (size_t i = 0; moves.count > 1 && i < moves.count && i < MOST_SHOWN; i++)
        print_wrapped(format("  %s", game->move_words(position, moves.at[i])));
    say_how_many_more(moves.count, MOST_SHOWN);
}

/* Of many moves it shows the first, the middle and the last, which differ the most. */
static void show_answers(struct position position) {
    const struct game *game = position.rules->game;
    number count = 0, place = 0;
    for (struct move move = {0}; next_move_of(position, &move);)
        if (++count > MOST_ANSWERED_MOVES) return;
    bool is_cut = count > MOST_LISTED;
    if (count > 0) say(is_cut ? "explain.some_answers" : "explain.answers", digits(count));
    for (struct move move = {0}; next_move_of(position, &move); place++) {
        if (is_cut && place != 0 && place != count / 2 && place != count - 1) continue;
        struct position after = position_after(position, move);
        struct moves answers = winning_moves(after);
        const char *words = game->move_words(position, move);
        const char *answer = message(game->is_nim ? "explain.last_move" : "explain.no_move");
        if (answers.count > 0) answer = game->move_words(after, answers.at[0]);
        bool fits = columns_of(format("  %s -> %s", words, answer)) <= SCREEN_WIDTH;
        print("  %s%s-> %s\n", words, fits ? " " : "\n    ", answer);
    }
}

void explain(struct position position) {
    const struct rules *rules = position.rules;
    print_wrapped(rules->game->rules_sentence(position));
    print_wrapped(spaced(
        message("explain.position", rules->game->position_words(position), player_name(rules, 0))));
    print("\n");
    if (count_parts(position) == 1) {
        show_outcome(position);
        if (!is_won(position)) show_answers(position);
        return;
    }
    for (size_t i = 0; i < position.count && i < MOST_SHOWN; i++) {
        show_outcome(pile_alone(position, i));
        print("\n");
    }
    say_how_many_more(position.count, MOST_SHOWN);
    struct text answer = {0};
    write_answer(&answer, position);
    print("%s%s", wrapped(message("explain.string")), answer.bytes);
}

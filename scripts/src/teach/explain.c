/* judge explain: the working for a position, as a teacher would put it on the board. */
#include "teach.h"

enum { MOST_ANSWERED_MOVES = 20, MOST_LISTED = 6 };

enum resemblance likeness(const struct position *one, const struct position *other) {
    if (is_won(one) != is_won(other)) return OTHER_WINNER;
    struct move *a, *b;
    size_t count = find_winning_moves(one, &a);
    bool same = find_winning_moves(other, &b) == count;
    for (size_t i = 0; same && i < count; i++)
        same = a[i].pile == b[i].pile && a[i].amount == b[i].amount && a[i].second == b[i].second;
    return same ? SAME_MOVES : OTHER_MOVES;
}

/* In misere play it does only where a formula says so, and gives the moves of normal play. */
static bool xor_finds_the_moves(const struct position *position) {
    struct position normal = *position;
    normal.misere = false;
    return adds_up(&normal) && position->count > 1 && position->count <= MOST_SHOWN &&
           !needs_whole_search(position) && likeness(position, &normal) == SAME_MOVES;
}

static void show_winning_moves(const struct position *position) {
    struct move *moves;
    size_t count = find_winning_moves(position, &moves);
    if (count > 0 && xor_finds_the_moves(position)) show_key_steps(position, moves, count);
    if (count < 2) {
        print_wrapped(winner_sentence(position));
    } else {
        print_wrapped(spaced(message("winner.list", coloured(BOLD, player_name(position->rules, 0)),
                                     digits(count))));
        for (size_t i = 0; i < count && i < MOST_SHOWN; i++)
            print_wrapped(format("  %s", position->rules->board->move_words(position, moves[i])));
        say_how_many_more(count);
    }
}

/* Of many moves it shows the first, the middle and the last, which differ the most. */
static void show_answers(const struct position *position) {
    const struct rules *rules = position->rules;
    number count = 0, place = 0;
    for (struct move move = {0}; next_move_of(position, &move);)
        if (++count > MOST_ANSWERED_MOVES) return;
    if (count > 0)
        say(count > MOST_LISTED ? "explain.some_answers" : "explain.answers", digits(count));
    for (struct move move = {0}; next_move_of(position, &move); place++) {
        if (count > MOST_LISTED && place != 0 && place != count / 2 && place != count - 1) continue;
        struct position after = position_after(position, move);
        struct move *answers;
        bool answered = find_winning_moves(&after, &answers) > 0;
        const char *answer =
            answered ? rules->board->move_words(&after, answers[0])
                     : message(rules->game == &heap_game ? "explain.last_move" : "explain.no_move");
        const char *words = rules->board->move_words(position, move),
                   *line = format("  %s -> %s", words, answer);
        if (columns_of(line) <= SCREEN_WIDTH) print("%s\n", line);
        else print("  %s\n    -> %s\n", words, answer);
    }
}

void show_outcome(const struct position *position) {
    position->rules->board->show_working(position);
    print_wrapped(position->rules->board->reason(position));
    show_winning_moves(position);
}

static void explain_position(const struct position *position) {
    show_outcome(position);
    if (!is_won(position)) show_answers(position);
}

static void explain_piles_apart(const struct position *position) {
    for (size_t i = 0; i < position->count && i < MOST_SHOWN; i++) {
        struct position pile = part_of(position, i);
        show_outcome(&pile);
        print("\n");
    }
    say_how_many_more(position->count);
    struct text answer = {0};
    write_answer(&answer, position, &best_solver);
    say("explain.string");
    print("%s", text_string(&answer));
}

void explain(const struct position *position) {
    const struct rules *rules = position->rules;
    print_wrapped(rules->board->rules_sentence(position));
    print_wrapped(spaced(message("explain.position", rules->board->position_words(position),
                                 player_name(rules, 0))));
    print("\n");
    if (count_parts(position) > 1) explain_piles_apart(position);
    else explain_position(position);
}

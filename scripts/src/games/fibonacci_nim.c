/* Fibonacci Nim: one pile. The first move may not take it all, and a later one takes at most twice
 * the move before. The pile's limit remembers that, and is NO_LIMIT before the first move. */
#include "games.h"

enum { MOST_TERMS = 48, TABLE_ROW = 20, TABLE_END = 60 };

static number most_taken(const struct position *position) {
    struct pile pile = position->piles[0];
    return pile.limit != NO_LIMIT ? pile.limit : pile.size - (pile.size > 0);
}

static bool next_move(const struct position *position, struct move *move) {
    return ++move->amount <= most_taken(position);
}

static void play(struct position *position, struct move move) {
    number size = position->piles[0].size - move.amount;
    position->piles[0] = (struct pile){size, 2 * move.amount < size ? 2 * move.amount : size};
}

/* The first of 1, 2, 3, 5, 8, ... that is above `size`, and the one before it. */
static struct range fibonacci_around(number size) {
    struct range pair = {1, 1};
    while (pair.most <= size) pair = (struct range){pair.most, pair.least + pair.most};
    return pair;
}

/* The size as a sum of Fibonacci numbers, each as large as can be. Returns how many. */
static size_t zeckendorf(number size, number terms[MOST_TERMS]) {
    size_t count = 0;
    for (; size > 0; size -= terms[count++]) terms[count] = fibonacci_around(size).least;
    return count;
}

/* A move wins if it takes the last few terms, and leaves the next one out of reach. */
static size_t winning_moves(const struct position *position, struct move *moves) {
    number terms[MOST_TERMS], taken = 0;
    size_t found = 0;
    for (size_t i = zeckendorf(position->piles[0].size, terms); i-- > 0;)
        if ((taken += terms[i]) <= most_taken(position) && (i == 0 || terms[i - 1] > 2 * taken))
            moves[found++] = (struct move){0, taken, 0};
    return found;
}

static bool wins(const struct position *position) {
    struct move moves[MOST_TERMS];
    return winning_moves(position, moves) > 0;
}

static bool make_lost(struct position *position) {
    number lost = fibonacci_around(position->piles[0].size).least;
    if (lost >= position->rules->sizes.least) position->piles[0].size = lost;
    return !wins(position);
}

static number next_edge(number size) { return fibonacci_around(size).most; }

static const struct game fibonacci_nim = {
    .next_move = next_move,
    .play = play,
    .formula = {wins, winning_moves},
    .make_lost = make_lost,
    .next_edge = next_edge,
    .misere_needs_search = true,
    .largest = 1000000000000000000,
};

static const char *rules_sentence(const struct position *position) {
    return with_ending_rule(message("rules.fibonacci"), position);
}

static const char *position_words(const struct position *position) {
    const char *pile = message("position.pile", digits(position->piles[0].size));
    if (position->piles[0].limit == NO_LIMIT) return pile;
    return join_words("join.space", pile, message("label.limit", digits(most_taken(position))));
}

static void draw(const struct position *position) {
    struct position limited = *position;
    limited.piles = &(struct pile){position->piles[0].size, most_taken(position)};
    print("  %s\n", position_words(&limited));
}

static const char *parts_left(const struct position *position) {
    struct move moves[MOST_TERMS];
    size_t count = winning_moves(position, moves);
    const char *words = message("reason.parts_won");
    for (size_t i = 0; i < count && i < MOST_SHOWN; i++) {
        number left[MOST_TERMS];
        size_t parts = zeckendorf(position->piles[0].size - moves[i].amount, left);
        if (parts > 0)
            words = join_words(
                "join.space", words,
                message("reason.part_left", digits(moves[i].amount), digits(left[parts - 1])));
    }
    return words;
}

static const char *reason(const struct position *position) {
    if (position->misere || is_over(position)) return plain_reason(position);
    number terms[MOST_TERMS] = {0};
    size_t count = zeckendorf(position->piles[0].size, terms);
    const char *size = digits(position->piles[0].size);
    if (count == 1 && position->piles[0].limit == NO_LIMIT)
        return message("reason.fibonacci", size);
    struct text sum = {0};
    for (size_t i = 0; i < count; i++) text_print(&sum, "%s%llu", i ? " + " : "", terms[i]);
    return join_words(
        "join.space",
        message(count == 1 ? "reason.one_part" : "reason.zeckendorf", size, text_string(&sum)),
        wins(position) ? parts_left(position)
                       : message("reason.part_too_large", digits(terms[count - 1]),
                                 digits(most_taken(position))));
}

static const char *why_illegal(const struct position *position, struct move move) {
    const char *objection = why_not_a_take(position, move);
    return objection || move.amount <= most_taken(position)
               ? objection
               : message("illegal.limit", digits(most_taken(position)));
}

static void show_table(struct variant variant) {
    struct position pile = start_outcome_table(variant);
    say("outcomes.first_move");
    for (number first = 1; first < TABLE_END; first += TABLE_ROW)
        show_outcomes(pile, (struct range){0, 0}, (struct range){first, first + TABLE_ROW - 1},
                      false);
}

static const struct board fibonacci_board = {
    .game = &fibonacci_nim,
    .piles = 1,
    .moves_set_limit = true,
    .name = "fibonacci-nim",
    .rules_sentence = rules_sentence,
    .position_words = position_words,
    .reason = reason,
    .why_illegal = why_illegal,
    .draw = draw,
    .show_table = show_table,
    .classroom_sizes = {5, 25},
    .solution = "fibonacci-nim.c", /* misere play is no problem to set: taking all but one wins */
    .solution_sizes = 100000,
};
ENROL_BOARD(fibonacci_board)

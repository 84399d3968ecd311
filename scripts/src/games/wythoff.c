/* Wythoff's game: take any number from one of two piles, or the same number from both.
 * A move takes `amount` from the first pile and `second` from the other. */
#include "games.h"

enum { TABLE_END = 15 };

static bool next_move(struct position position, struct move *move) {
    number a = position.piles[0].size, b = position.piles[1].size;
    if (move->second == 0)
        *move = move->amount < a ? (struct move){0, move->amount + 1, 0} : (struct move){0, 0, 1};
    else if (move->amount == 0)
        *move = move->second < b ? (struct move){0, 0, move->second + 1} : (struct move){0, 1, 1};
    else *move = (struct move){0, move->amount + 1, move->second + 1};
    return move->amount <= a && move->second <= b;
}

/* The smaller pile of the lost pair that differs by k. It is k times the golden ratio, rounded
 * down: the largest a with a * a <= a * k + k * k. */
static number lost_pair(number k) {
    number a = k;
    for (number step = 1ULL << 30; step > 0; step /= 2)
        if (step <= k && (a + step) * (a + step) <= (a + step) * k + k * k) a += step;
    return a;
}

/* Each size is in just one lost pair. This is the other size of that pair. */
static number partner_of(number size) {
    number k = lost_pair(size + 1) - (size + 1); /* how many pairs start at `size` or below */
    return lost_pair(k) == size ? size + k : k;
}

static bool wins(struct position position) {
    return partner_of(position.piles[0].size) != position.piles[1].size;
}

static struct moves moves_to_pairs(struct position position) {
    number a = position.piles[0].size, b = position.piles[1].size;
    number smaller = a < b ? a : b, goal = lost_pair(a + b - 2 * smaller);
    struct moves moves = {0};
    if (partner_of(b) < a) APPEND(moves.at, moves.count, {0, a - partner_of(b), 0});
    if (partner_of(a) < b) APPEND(moves.at, moves.count, {0, 0, b - partner_of(a)});
    if (goal < smaller) APPEND(moves.at, moves.count, {0, smaller - goal, smaller - goal});
    return moves;
}

static void make_lost(struct position *position) {
    for (size_t i = 0; i < 2 && wins(*position); i++) {
        number partner = partner_of(position->piles[1 - i].size);
        if (partner <= position->piles[i].size && partner >= position->rules->sizes.least)
            position->piles[i].size = partner;
    }
}

/* The Fibonacci numbers, less 1: k times the ratio is nearest to a whole number beside them. */
static number next_edge(number size) {
    number term = 2;
    for (number before = 1; term - 1 <= size; before = term - before) term += before;
    return term - 1;
}

/* Is the smaller pile, or 1 more, within k / 10^16 of k times the ratio? That is about a double's
 * error there. The gap in x * x = x * k + k * k is the distance times k * sqrt(5). */
static bool is_too_fine(struct position position) {
    number a = position.piles[0].size, b = position.piles[1].size;
    number smaller = a < b ? a : b, k = a + b - 2 * smaller;
    for (number x = smaller; x <= smaller + 1; x++) {
        number left = x * x, right = x * k + k * k;
        if ((left > right ? left - right : right - left) < k * k >> 52) return true;
    }
    return false;
}

static const char *move_words(struct position position, struct move move) {
    number a = position.piles[0].size - move.amount, b = position.piles[1].size - move.second;
    const char *from = !move.second ? "from.first" : !move.amount ? "from.second" : "from.both";
    return message("move.take_pair", digits(move.amount ? move.amount : move.second), message(from),
                   digits(a), digits(b));
}

static const char *partner_reason(number kept) {
    number other = partner_of(kept);
    return message("reason.partner", digits(kept), digits(other),
                   digits(kept < other ? other - kept : kept - other));
}

static const char *reason(struct position position) {
    if (position.misere || is_over(position)) return plain_reason(position);
    number a = position.piles[0].size, b = position.piles[1].size, k = a < b ? b - a : a - b;
    const char *golden =
        message("reason.golden", digits(k), digits(lost_pair(k)), digits(lost_pair(k) + k));
    if (is_too_fine(position)) golden = message("reason.too_fine", golden);
    if (!wins(position)) return golden;
    bool from_both = lost_pair(k) < (a < b ? a : b);
    const char *words =
        and_then(golden, message(from_both ? "reason.both_piles" : "reason.pair_too_large"));
    if (partner_of(b) < a) words = and_then(words, partner_reason(b));
    return partner_of(a) < b && a != b ? and_then(words, partner_reason(a)) : words;
}

static void show_table(struct position pair) {
    say_outcome_legend("outcomes.two_piles");
    show_outcomes(pair, (struct range){0, TABLE_END}, (struct range){0, TABLE_END}, false);
}

static const char *why_illegal(struct position position, struct move move) {
    if (move.amount && move.second && move.amount != move.second) return message("illegal.unequal");
    const char *objection = why_not_a_take(position, move); /* from the first pile */
    if (objection) return objection;
    return why_not_a_take(position, (struct move){1, move.second, move.amount});
}

static const struct game wythoff = {
    .name = "wythoff",
    .next_move = next_move,
    .piles = 2,
    .largest = 1000000000,
    .wins = wins,
    .winning_moves = moves_to_pairs,
    .make_lost = make_lost,
    .next_edge = next_edge,
    .is_too_fine = is_too_fine,
    .move_form = "form.pair",
    .move_words = move_words,
    .reason = reason,
    .why_illegal = why_illegal,
    .show_table = show_table,
    .classroom_sizes = {1, 18},
    .solution_sizes = 2000,
};
ENROL_GAME(wythoff)

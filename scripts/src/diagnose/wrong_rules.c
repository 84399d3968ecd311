/* Has the engine play by a wrong rule, and sees whether the program answers just so. */
#include "inquiry.h"

enum { SEARCHED_SIZES = 1000, SEARCHED_PILES = 4, SEARCHED_SUMS = 12 };

/* How the piles' values are put together, where XOR would be right. */
enum join { AS_IT_IS, OR, SUM, AND, LAST_ONLY, FIRST_ONLY, BUT_THE_LAST, BUT_THE_FIRST };

static const struct wrong_rule {
    const char *cause;
    enum join join;
    bool swaps_winners, swaps_ending;
    int size_shift;
} wrong_rules[] = {
    {"cause.winners_swapped", .swaps_winners = true},
    {"cause.other_ending", .swaps_ending = true},
    {"cause.or_for_xor", .join = OR},
    {"cause.sum_for_xor", .join = SUM},
    {"cause.and_for_xor", .join = AND},
    {"cause.last_pile_only", .join = LAST_ONLY},
    {"cause.first_pile_only", .join = FIRST_ONLY},
    {"cause.pile_left_out", .join = BUT_THE_LAST},
    {"cause.pile_left_out", .join = BUT_THE_FIRST},
    {"cause.off_by_one", .size_shift = 1},
    {"cause.off_by_one", .size_shift = -1},
};

static const struct wrong_rule *rule; /* a solver takes no data of its own */
static bool knows_endgame;            /* of misere Nim, by counting the piles */

static number pile_value(const struct position *position, size_t pile) {
    struct position alone = pile_alone(position, pile);
    alone.misere = false;
    return value_of(&alone);
}

static number joined(const struct position *position) {
    number sum = 0;
    for (size_t i = 0; i < position->count; i++) {
        number value = pile_value(position, i);
        bool is_first = i == 0, is_last = i + 1 == position->count;
        if (rule->join == OR) sum |= value;
        else if (rule->join == SUM) sum += value;
        else if (rule->join == AND) sum = is_first ? value : sum & value;
        else if (rule->join == LAST_ONLY      ? is_last
                 : rule->join == FIRST_ONLY   ? is_first
                 : rule->join == BUT_THE_LAST ? !is_last
                                              : !is_first)
            sum ^= value;
    }
    return sum;
}

static struct position as_misread(const struct position *position) {
    struct position misread = copy_position(position);
    misread.misere ^= rule->swaps_ending;
    for (struct pile *pile = misread.piles; pile < misread.piles + misread.count; pile++)
        if (pile->size > 1 || rule->size_shift > 0) pile->size += (number)rule->size_shift;
    return misread;
}

static bool wins(const struct position *position) {
    if (rule->join) {
        bool is_endgame = position->misere && count_big_piles(position) == 0;
        return is_endgame && knows_endgame ? is_won(position)
                                           : (joined(position) != 0) != is_endgame;
    }
    struct position misread = as_misread(position);
    bool won = is_won(&misread) != rule->swaps_winners;
    return won;
}

static size_t winning_moves(const struct position *position, struct move *moves) {
    if (rules.game != &heap_game || rule->size_shift)
        return best_solver.winning_moves(position, moves);
    if (!rule->join) {
        struct position misread = *position;
        misread.misere ^= rule->swaps_ending;
        return best_solver.winning_moves(&misread, moves);
    }
    number sum = joined(position);
    size_t found = 0;
    for (size_t i = 0; i < position->count; i++) {
        number value = pile_value(position, i);
        if ((value ^ sum) < value) moves[found++] = (struct move){i, value - (value ^ sum), 0};
    }
    return found;
}

/* The other ending may take a search of the whole position, which only a small one allows. */
static bool can_be_played(const struct input *games) {
    bool can = !rule->join || (rules.game->is_sum && rules.piles.most > 1 && !rules.piles_apart &&
                               (!rules.misere || rules.game == &heap_game));
    if (rule->swaps_ending && board()->normal_only) return false;
    for (const struct position *game = games->games; game < games->games + games->count; game++) {
        struct position misread = *game;
        misread.misere ^= rule->swaps_ending;
        for (size_t i = 0; can && i < game->count && needs_whole_search(&misread); i++)
            can = game->count <= SEARCHED_PILES &&
                  game->piles[i].size <= (game->count > 1 ? SEARCHED_SUMS : SEARCHED_SIZES);
    }
    return can;
}

struct match {
    struct inquiry *inquiry;
    const struct wrong_rule *rule;
    bool knows_endgame, agrees;
};

/* The rule must also go wrong on a probe, or one lucky answer would be all the evidence. And a
 * program that always says the same plays by no rule. */
static void compare_with_rule(void *data) {
    struct match *match = data;
    bool agrees = true, errs_again = false, varies = false;
    for (enum probe probe = FAILING; agrees && probe <= MIXED; probe++) {
        const struct run *run = run_on_probe(match->inquiry, probe);
        rule = match->rule; /* after the run, during which another thread may have set it */
        knows_endgame = match->knows_endgame;
        if (!can_be_played(&match->inquiry->probes[probe])) {
            agrees = probe == MIXED;
            break;
        }
        struct text answers =
            write_answers(&match->inquiry->probes[probe], &(struct solver){wins, winning_moves});
        agrees = run->verdict <= WA && compare_outputs(&answers, &run->output) != WA;
        errs_again |= probe != FAILING && run->verdict == WA;
        varies |= !has_one_line_only(&run->output);
    }
    match->agrees = agrees && errs_again && varies;
}

static bool plays_by(struct inquiry *inquiry, const struct wrong_rule *tried) {
    struct match match = {inquiry, tried, false, false};
    try_call(compare_with_rule, &match); /* a misread position may be too large for the engine */
    match.knows_endgame = !match.agrees && tried->join && rules.misere;
    if (match.knows_endgame) try_call(compare_with_rule, &match);
    return match.agrees;
}

bool name_wrong_rule(struct inquiry *inquiry) {
    if (inquiry->run->verdict != WA || inquiry->probes[FAILING].count == 0) return false;
    const struct wrong_rule *found = wrong_rules, *end = wrong_rules + COUNT_OF(wrong_rules);
    while (found < end && !plays_by(inquiry, found)) found++;
    if (found == end) return false;
    inquiry->result->is_in_the_game = true;
    /* Where only the winner is asked for, OR and a sum answer alike, and the source must tell. */
    if (found->join == OR && plays_by(inquiry, &(struct wrong_rule){.join = SUM}))
        return name_by_any_edit(inquiry) || blame(inquiry, "cause.no_xor", NULL);
    return blame(inquiry, found->cause, NULL);
}

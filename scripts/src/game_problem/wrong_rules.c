/* Has the engine play by a wrong rule, and sees whether the program answers just so. */
#include "game_problem.h"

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
        if (rule->size_shift > 0 ? pile->size != position->rules->game->largest : pile->size > 1)
            pile->size += (number)rule->size_shift;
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
    if (position->rules->game != &heap_game || rule->size_shift)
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
static bool can_be_played(const struct rules *rules, const struct input *games) {
    bool can =
        !rule->join || (rules->game->is_sum && rules->piles.most > 1 && !rules->piles_apart &&
                        (!rules->misere || rules->game == &heap_game));
    if (rule->swaps_ending && rules->board->normal_only) return false;
    for (const struct position *game = games->games; game < games->games + games->count; game++) {
        struct position misread = *game;
        misread.misere ^= rule->swaps_ending;
        for (size_t i = 0; can && i < game->count && needs_whole_search(&misread); i++)
            can = game->count <= SEARCHED_PILES &&
                  game->piles[i].size <= (game->count > 1 ? SEARCHED_SUMS : SEARCHED_SIZES);
    }
    return can;
}

/* The rule must also go wrong on a probe, or one lucky answer would be all the evidence. And a
 * program that always says the same plays by no rule. */
static bool answers_by(struct diagnosis *diagnosis, const struct wrong_rule *tried, bool endgame) {
    const struct rules *rules = diagnosis->problem->knowledge;
    SCOPE;
    bool errs_again = false, varies = false;
    for (int i = 0; i < 3; i++) {
        const struct run *run =
            i == 0 ? diagnosis->run : run_on(diagnosis, i == 1 ? SMALL_CASES : MIXED_CASES);
        struct input games = games_of(diagnosis->problem, &run->input);
        rule = tried; /* after the run, during which another thread may have set it */
        knows_endgame = endgame;
        if (!can_be_played(rules, &games)) return errs_again && varies;
        struct text answers = write_answers(&games, &(struct solver){wins, winning_moves});
        if (run->verdict > WA || compare_outputs(&answers, &run->output) == WA) return false;
        errs_again |= i > 0 && run->verdict == WA;
        varies |= !has_one_line_only(&run->output);
    }
    return errs_again && varies;
}

static bool plays_by(struct diagnosis *diagnosis, const struct wrong_rule *tried) {
    const struct rules *rules = diagnosis->problem->knowledge;
    return answers_by(diagnosis, tried, false) ||
           (tried->join && rules->misere && answers_by(diagnosis, tried, true));
}

/* The last two numbers of a pile, or else of the first line, change places. */
static struct text with_fields_swapped(const struct problem *problem, const struct text *input) {
    struct input games = games_of(problem, input);
    struct rules swapped = *(const struct rules *)problem->knowledge;
    enum field *fields = swapped.each_pile[1] ? swapped.each_pile : swapped.first_line;
    while (fields[2]) fields++;
    enum field first = fields[0];
    fields[0] = fields[1];
    fields[1] = first;
    return write_input(&swapped, &games);
}

bool name_wrong_rule(struct diagnosis *diagnosis) {
    const struct rules *rules = diagnosis->problem->knowledge;
    if (diagnosis->case_count == 0) return false;
    for (size_t i = 0; diagnosis->run->verdict == WA && i < COUNT_OF(wrong_rules); i++) {
        const struct wrong_rule *found = &wrong_rules[i];
        if (!plays_by(diagnosis, found)) continue;
        diagnosis->result->is_in_theory = true;
        /* Where only the winner is asked for, OR and a sum answer alike, and the source must tell. */
        if (found->join == OR && plays_by(diagnosis, &(struct wrong_rule){.join = SUM}))
            return name_by_any_edit(diagnosis) || name_cause(diagnosis, "cause.no_xor");
        return name_cause(diagnosis, found->cause);
    }
    return (rules->each_pile[1] || rules->first_line[1]) &&
           is_right_on(diagnosis, with_fields_swapped) &&
           name_cause(diagnosis, "cause.numbers_swapped");
}

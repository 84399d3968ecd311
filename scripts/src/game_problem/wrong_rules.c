/* Has the engine play by a wrong rule, and sees whether the program answers just so. */
#include "game_problem.h"

enum { SEARCHED_SIZES = 1000, SEARCHED_PILES = 4, SEARCHED_SUMS = 12 };

/* How the piles' values are put together, where XOR would be right. */
enum join {
    AS_IT_IS,
    WON_OR_LOST,
    OR,
    SUM,
    AND,
    LAST_ONLY,
    FIRST_ONLY,
    BUT_THE_LAST,
    BUT_THE_FIRST
};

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
    {"cause.xor_of_winners", .join = WON_OR_LOST},
    {"cause.last_pile_only", .join = LAST_ONLY},
    {"cause.first_pile_only", .join = FIRST_ONLY},
    {"cause.pile_left_out", .join = BUT_THE_LAST},
    {"cause.pile_left_out", .join = BUT_THE_FIRST},
    {"rule.off_by_one", .size_shift = 1},
    {"rule.off_by_one", .size_shift = -1},
};

/* Rules whose game's shortcuts play by a wrong rule. A position's `rules` lead to all of it. */
struct player {
    struct rules rules;
    const struct rules *right;
    const struct wrong_rule *rule;
    bool knows_endgame; /* of misere Nim, by counting the piles */
};

static number joined(struct position position, enum join join) {
    number sum = join == AND ? ~0ULL : 0;
    for (size_t i = 0, last = position.count - 1; i < position.count; i++) {
        number value = value_of_pile(position, i);
        if (join == WON_OR_LOST) sum ^= value != 0;
        else if (join == OR) sum |= value;
        else if (join == SUM) sum += value;
        else if (join == AND) sum &= value;
        else if (join == LAST_ONLY) sum = value;
        else if (join == FIRST_ONLY ? i == 0 : i != (join == BUT_THE_LAST ? last : 0)) sum ^= value;
    }
    return sum;
}

static bool wins(struct position position) {
    const struct player *player = (const struct player *)position.rules;
    const struct wrong_rule *rule = player->rule;
    struct position seen = copy_position(position);
    seen.rules = player->right;
    seen.misere ^= rule->swaps_ending;
    for (struct pile *pile = seen.piles; pile < seen.piles + seen.count; pile++)
        if (rule->size_shift > 0 ? pile->size != seen.rules->game->largest : pile->size > 1)
            pile->size += (number)rule->size_shift;
    bool is_endgame = seen.misere && count_big_piles(seen) == 0;
    if (!rule->join || (is_endgame && player->knows_endgame))
        return is_won(seen) != rule->swaps_winners;
    return (joined(seen, rule->join) != 0) != is_endgame;
}

static struct moves moves_of(struct position position) {
    const struct player *player = (const struct player *)position.rules;
    struct position seen = position;
    seen.rules = player->right;
    seen.misere ^= player->rule->swaps_ending && seen.rules->game->is_nim;
    if (!player->rule->join || !seen.rules->game->is_nim) return winning_moves(seen);
    struct moves moves = {0};
    number sum = joined(seen, player->rule->join);
    for (size_t i = 0; i < seen.count; i++) {
        number value = value_of_pile(seen, i);
        if ((value ^ sum) < value) APPEND(moves.at, moves.count, {i, value - (value ^ sum), 0});
    }
    return moves;
}

/* The other ending may take a search of the whole position, which only a small one allows. */
static bool can_be_played(const struct rules *rules, const struct wrong_rule *rule,
                          struct input games) {
    bool can = !rule->join || (rules->game->is_sum && rules->piles.most > 1 &&
                               !rules->piles_apart && (!rules->misere || rules->game->is_nim));
    if (rule->swaps_ending && rules->game->normal_only) return false;
    EACH_GAME (game, games) {
        struct position misread = *game;
        misread.misere ^= rule->swaps_ending;
        for (size_t i = 0; can && i < game->count && needs_whole_search(misread); i++)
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
    struct player player = {*rules, rules, tried, endgame};
    player.rules.game =
        &(struct game){.wins = wins, .winning_moves = moves_of, .knows_misere = true};
    bool errs_again = false, varies = false;
    for (int i = 0; i < 3; i++) {
        const struct run *run =
            i == 0 ? diagnosis->run : run_on(diagnosis, i == 1 ? SMALL_CASES : MIXED_CASES);
        struct input games = games_of(diagnosis->problem, run->input);
        if (!can_be_played(rules, tried, games)) break;
        EACH_GAME (game, games) game->rules = &player.rules;
        struct text answers = write_answers(&games);
        if (run->verdict > WA || compare_outputs(answers, run->output) == WA) return false;
        errs_again |= i > 0 && run->verdict == WA;
        varies |= !has_one_line_only(run->output);
    }
    return errs_again && varies;
}

static bool plays_by(struct diagnosis *diagnosis, const struct wrong_rule *tried) {
    const struct rules *rules = diagnosis->problem->knowledge;
    return answers_by(diagnosis, tried, false) ||
           (tried->join && rules->misere && answers_by(diagnosis, tried, true));
}

/* The last two numbers of a pile, or else of the first line, change places. */
static struct text with_fields_swapped(const struct problem *problem, struct text input) {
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
        /* Where only the winner is asked for, OR and a sum answer alike. */
        if (found->join == OR && plays_by(diagnosis, &(struct wrong_rule){.join = SUM}))
            return name_cause(diagnosis, "cause.no_xor");
        return name_cause(diagnosis, found->cause);
    }
    return (rules->each_pile[1] || rules->first_line[1]) &&
           is_right_on(diagnosis, with_fields_swapped) &&
           name_cause(diagnosis, "cause.numbers_swapped");
}

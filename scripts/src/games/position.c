/* What holds for the rules and the positions of every game. */
#include "games.h"

bool has_field(const enum field *fields, enum field wanted) {
    while (*fields && *fields != wanted) fields++;
    return *fields == wanted;
}

bool has_limits(const struct rules *rules) {
    return has_field(rules->first_line, LIMIT) || has_field(rules->each_pile, LIMIT);
}

bool has_cases(const struct rules *rules) { return rules->cases.amounts.most > 0; }

bool has_one_pile(const struct rules *rules) {
    return (rules->piles_apart || rules->piles.most == 1) && !rules->game->splits;
}

bool is_within(number value, struct range range) {
    return value >= range.least && value <= range.most;
}

unsigned bits_in(number value) { return value > 1 ? 1 + bits_in(value / 2) : 1; }

bool are_same_amounts(struct amounts a, struct amounts b) {
    return a.count == b.count && (a.at == b.at || !memcmp(a.at, b.at, a.count * sizeof *a.at));
}

struct position new_position(const struct rules *rules, size_t count) {
    static number usual_amounts[] = {2, 5};
    struct position position = {rules, count, .misere = rules->misere};
    position.piles = allocate(count, sizeof *position.piles);
    if (has_cases(rules)) position.amounts = (struct amounts){usual_amounts, 2};
    struct pile least = {rules->sizes.least, has_limits(rules) ? rules->limits.least : NO_LIMIT};
    for (size_t i = 0; i < count; i++) position.piles[i] = least;
    return position;
}

struct position copy_position(struct position position) {
    position.piles = copy_array(position.piles, position.count, sizeof *position.piles);
    position.amounts.at = copy_array(position.amounts.at, position.amounts.count, sizeof(number));
    return position;
}

struct position pile_alone(struct position position, size_t pile) {
    position.count = 1;
    position.piles += pile;
    return position;
}

size_t count_parts(struct position position) {
    return position.rules->piles_apart ? position.count : 1;
}

struct position part_of(struct position position, size_t index) {
    return position.rules->piles_apart ? pile_alone(position, index) : position;
}

bool adds_up(struct position position) {
    return position.rules->game->is_sum && !position.misere && position.method != WHOLE_SEARCH;
}

struct position in_normal_play(struct position position) {
    position.misere = false;
    return position;
}

void adopt_amounts(struct position position) {
    if (position.amounts.count) position.rules->game->adopt_amounts(position);
}

bool next_move_of(struct position position, struct move *move) {
    const struct game *game = position.rules->game;
    adopt_amounts(position);
    if (!game->is_sum) return game->next_move(position, move);
    for (; move->pile < position.count; *move = (struct move){move->pile + 1, 0, 0})
        if (game->next_move(position, move)) return true;
    return false;
}

struct position position_after(struct position position, struct move move) {
    struct position after = copy_position(position);
    after.piles = resize(after.piles, after.count + 1, sizeof *after.piles);
    after.rules->game->play(&after, move);
    return after;
}

bool is_over(struct position position) { return !next_move_of(position, &(struct move){0}); }

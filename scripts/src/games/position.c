/* Helpers on positions and rules that hold for every game. */
#include "games.h"

bool has_field(const enum field *fields, enum field wanted) {
    while (*fields && *fields != wanted) fields++;
    return *fields == wanted;
}

bool has_limits(const struct rules *rules) {
    return has_field(rules->first_line, LIMIT) || has_field(rules->each_pile, LIMIT);
}

bool is_within(number value, struct range range) {
    return value >= range.least && value <= range.most;
}

bool has_cases(const struct rules *rules) { return rules->cases.amounts.most > 0; }

void set_amounts(struct position *position, const number *amounts, size_t count) {
    number *copy = memcpy(allocate(count, sizeof *copy), amounts, count * sizeof *copy);
    position->amounts = copy;
    position->amount_count = count;
}

bool have_same_amounts(const struct position *a, const struct position *b) {
    return a->amount_count == b->amount_count &&
           (!a->amounts || memcmp(a->amounts, b->amounts, a->amount_count * sizeof(number)) == 0);
}

void adopt_amounts(const struct position *position) {
    if (position->amounts) position->rules->game->adopt_amounts(position);
}

struct position new_position(const struct rules *rules, size_t count) {
    static const number usual_amounts[] = {2, 5};
    struct position position = {
        .rules = rules, .count = count, .misere = rules->misere, .product = 1};
    position.piles = allocate(count, sizeof(struct pile));
    if (has_cases(rules)) set_amounts(&position, usual_amounts, 2);
    struct pile least = {rules->sizes.least, has_limits(rules) ? rules->limits.least : NO_LIMIT};
    for (size_t i = 0; i < count; i++) position.piles[i] = least;
    return position;
}

struct position copy_position(const struct position *position) {
    struct position copy = *position;
    copy.piles = allocate(copy.count, sizeof *copy.piles);
    memcpy(copy.piles, position->piles, copy.count * sizeof *copy.piles);
    copy.amounts = NULL;
    if (position->amounts) set_amounts(&copy, position->amounts, position->amount_count);
    return copy;
}

size_t count_parts(const struct position *position) {
    return position->rules->piles_apart ? position->count : 1;
}

struct position pile_alone(const struct position *position, size_t pile) {
    struct position alone = *position;
    alone.count = 1;
    alone.piles += pile;
    return alone;
}

struct position part_of(const struct position *position, size_t index) {
    return position->rules->piles_apart ? pile_alone(position, index) : *position;
}

bool adds_up(const struct position *position) {
    return position->rules->game->is_sum && !position->misere;
}

bool next_move_of(const struct position *position, struct move *move) {
    const struct rules *rules = position->rules;
    adopt_amounts(position);
    if (!rules->game->is_sum) return rules->game->next_move(position, move);
    for (; move->pile < position->count; *move = (struct move){move->pile + 1, 0, 0})
        if (rules->game->next_move(position, move)) return true;
    return false;
}

void apply_move(struct position *position, struct move move) {
    position->piles = resize(position->piles, position->count + 1, sizeof *position->piles);
    position->rules->game->play(position, move);
}

struct position position_after(const struct position *position, struct move move) {
    struct position after = copy_position(position);
    apply_move(&after, move);
    return after;
}

bool is_over(const struct position *position) { return !next_move_of(position, &(struct move){0}); }

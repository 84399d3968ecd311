/* The heap game: take 1..limit from one pile. The last move wins, or in misere play loses. */
#include "games.h"

static bool next_move(const struct position *position, struct move *move) {
    for (; move->pile < position->count; move->pile++, move->amount = 0) {
        struct pile pile = position->piles[move->pile];
        if (++move->amount <= pile.size && move->amount <= pile.limit) return true;
    }
    return false;
}

static void play(struct position *position, struct move move) {
    position->piles[move.pile].size -= move.amount;
}

number grundy_value(struct pile pile) { return pile.size % (pile.limit + 1); }

number grundy_sum(const struct position *position) {
    number sum = 0;
    for (size_t i = 0; i < position->count; i++) sum ^= grundy_value(position->piles[i]);
    return sum;
}

size_t count_big_piles(const struct position *position) {
    size_t big = 0;
    for (size_t i = 0; i < position->count; i++) big += grundy_value(position->piles[i]) > 1;
    return big;
}

static bool wins(const struct position *position) {
    number losing_sum = position->misere && count_big_piles(position) == 0;
    return grundy_sum(position) != losing_sum;
}

static size_t winning_moves(const struct position *position, struct move *moves) {
    number sum = grundy_sum(position);
    size_t big = count_big_piles(position), found = 0;
    for (size_t i = 0; i < position->count; i++) {
        struct pile pile = position->piles[i];
        number value = grundy_value(pile), target = sum ^ value;
        if (position->misere && big == (size_t)(value > 1)) target ^= 1; /* no other big pile */
        /* Under a limit, a move may wrap round to a higher Grundy value. */
        number take = (value + (pile.limit + 1) - target) % (pile.limit + 1);
        if (target <= pile.limit && take >= 1 && take <= pile.size)
            moves[found++] = (struct move){i, take, 0};
    }
    return found;
}

/* Resizes one pile, as late in the list as it can. */
bool set_grundy_sum(struct position *position, number sum) {
    const struct rules *rules = position->rules;
    number change = grundy_sum(position) ^ sum;
    for (size_t i = position->count; i-- > 0;) {
        struct pile *pile = &position->piles[i];
        number value = grundy_value(*pile), target = value ^ change;
        number size = pile->size - value + target;
        if (size > rules->sizes.most && size > pile->limit) size -= pile->limit + 1;
        if (size < rules->sizes.least) size += pile->limit + 1;
        if (target > pile->limit || !is_within(size, rules->sizes)) continue;
        pile->size = size;
        return true;
    }
    return false;
}

static bool make_lost(struct position *position) {
    for (number sum = 0; sum <= 1 && wins(position); sum++) set_grundy_sum(position, sum);
    return !wins(position);
}

const struct game heap_game = {
    .next_move = next_move,
    .play = play,
    .formula = {wins, winning_moves},
    .make_lost = make_lost,
    .is_sum = true,
    .grundy = grundy_sum,
};

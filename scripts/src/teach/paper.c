/* The questions of `judge quiz --paper`. A paper's number must give the same ones in every release.
 *
 * A die decides whether a question is won or lost, so nothing else on the sheet tells. Many such
 * positions are then drawn, and the best is kept: of the kind that was asked least so far, and with
 * the fewest flaws. */
#include "teach.h"

enum { MOST_DRAWS = 4000, MOST_COMPARED = 150, MIXED_FROM = 5 };
/* A kind is NORMAL_PLAY or how misere play is like it, plus MANY_MOVES if their number matters. */
enum { NORMAL_PLAY = OTHER_WINNER + 1, MANY_MOVES, KINDS = 2 * MANY_MOVES };
enum { MOST_FLAWS = 3, RANKS = 1000 };

struct dealer {
    struct deck deck;
    struct worksheet *sheet;
    number uses[2][KINDS]; /* by won or lost, and by kind */
};

static int by_pile(const void *left, const void *right) {
    const struct pile *a = left, *b = right;
    if (a->size != b->size) return a->size < b->size ? -1 : 1;
    return (a->limit > b->limit) - (a->limit < b->limit);
}

/* The same in any order of the piles. */
static const char *key_of(const struct position *position) {
    struct position sorted = copy_position(position);
    struct text key = {0};
    qsort(sorted.piles, sorted.count, sizeof *sorted.piles, by_pile);
    text_print(&key, "<%d", sorted.misere);
    for (size_t i = 0; i < sorted.count; i++)
        text_print(&key, " %llu:%llu", sorted.piles[i].size, sorted.piles[i].limit);
    text_add_string(&key, ">");
    return text_string(&key);
}

static bool plain_nim_answers(const struct position *position, const struct move *moves,
                              size_t count) {
    number sum = 0;
    for (size_t i = 0; i < position->count; i++) sum ^= position->piles[i].size;
    for (size_t i = 0; i < count; i++) {
        number size = position->piles[moves[i].pile].size;
        if (!moves[i].second && size - moves[i].amount == (size ^ sum)) return true;
    }
    return count == 0 && sum == 0;
}

/* A flaw lets a question be answered without the lesson. One that all have does no harm. */
static number count_flaws(const struct position *position, const struct move *moves, size_t count,
                          number largest) {
    bool has_twins = false, is_tiny = position->count > 1;
    for (size_t i = 0; i < position->count; i++) {
        is_tiny &= position->piles[i].size <= largest / 4;
        for (size_t k = 0; k < i; k++)
            has_twins |= position->piles[k].size == position->piles[i].size;
    }
    return (number)has_twins + is_tiny +
           (position->rules->game->is_sum && plain_nim_answers(position, moves, count));
}

struct candidate {
    struct position position;
    size_t kind;
    number flaws;
};

static struct candidate appraised(const struct dealer *dealer, struct position position) {
    struct position normal = position;
    normal.misere = false;
    struct move *moves;
    size_t count = find_winning_moves(&position, &moves);
    struct candidate candidate = {
        position, NORMAL_PLAY, count_flaws(&position, moves, count, dealer->deck.shape.sizes.most)};
    if (position.misere) candidate.kind = likeness(&position, &normal);
    if (position.rules->answer != WINNER && count > 1) candidate.kind += MANY_MOVES;
    return candidate;
}

/* The position has no piles if no new one was found. */
static struct position best_question(struct dealer *dealer, bool lost) {
    struct text *asked = &dealer->sheet->asked;
    number *uses = dealer->uses[lost], rank[KINDS], least_cost = MAX_NUMBER;
    for (size_t kind = 0; kind < KINDS; kind++)
        rank[kind] = uses[kind] * RANKS + roll(&dealer->deck, 0, RANKS - 1);
    struct candidate best = {0};
    for (int draws = 0, compared = 0; draws < MOST_DRAWS && compared < MOST_COMPARED; draws++) {
        struct position position = draw_position(&dealer->deck);
        if (is_won(&position) != lost && !is_over(&position)) {
            struct candidate candidate = appraised(dealer, position);
            number cost = rank[candidate.kind] * (MOST_FLAWS + 1) + candidate.flaws;
            if (cost < least_cost && !strstr(text_string(asked), key_of(&position))) {

                best = candidate;
                least_cost = cost;
            }
            compared += best.position.piles != NULL;
        }
    }
    uses[best.kind] += best.kind == SAME_MOVES ? 2 : 1; /* it teaches the least, so it comes less */
    /* In misere Nim this kind is piles of 1, won or lost, and one such question shows them all. */
    if (dealer->sheet->is_p_series && best.kind == OTHER_WINNER && best.position.count > 1 &&
        best.position.rules->game == &heap_game)
        dealer->uses[0][OTHER_WINNER] = dealer->uses[1][OTHER_WINNER] =
            uses[OTHER_WINNER] + 2 * USUAL_COUNT;
    if (best.position.piles) text_add_string(asked, key_of(&best.position));
    return best.position;
}

/* Two in five are lost, and never all or none of five or more. */
static bool *roll_outcomes(struct dealer *dealer, size_t count) {
    bool *lost = allocate(count, sizeof *lost);
    for (;;) {
        size_t total = 0;
        for (size_t i = 0; i < count; i++) total += lost[i] = roll(&dealer->deck, 1, 5) <= 2;
        if (count < MIXED_FROM || (total > 0 && total < count)) return lost;
    }
}

static bool try_to_deal(struct dealer dealer, struct position *questions, size_t count) {
    struct text *asked = &dealer.sheet->asked;
    bool *lost = roll_outcomes(&dealer, count);
    size_t dealt = 0, asked_before = asked->size;
    while (dealt < count && (questions[dealt] = best_question(&dealer, lost[dealt])).piles) dealt++;
    if (dealt == count) return true;
    text_cut(asked, asked_before);
    return false;
}

struct position *deal_paper(const struct rules *rules, struct worksheet *sheet, number first,
                            size_t count) {
    struct dealer dealer = {.deck = new_deck(rules, sheet->seed ^ first << 32), .sheet = sheet};
    struct position *questions = allocate(count, sizeof *questions);
    /* All are dealt again from larger sizes, so that the large ones are not just the lost ones. */
    do {
        if (try_to_deal(dealer, questions, count)) return questions;
    } while (widen_deck(&dealer.deck));
    fail(count > USUAL_COUNT ? "quiz.too_many" : "play.no_deal");
}

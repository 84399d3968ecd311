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

static bool plain_nim_answers(const struct position *position, struct moves moves) {
    number sum = 0;
    for (size_t i = 0; i < position->count; i++) sum ^= position->piles[i].size;
    for (size_t i = 0; i < moves.count; i++) {
        number size = position->piles[moves.at[i].pile].size;
        if (!moves.at[i].second && size - moves.at[i].amount == (size ^ sum)) return true;
    }
    return moves.count == 0 && sum == 0;
}

/* A flaw lets a question be answered without the lesson. One that all have does no harm. */
static number count_flaws(const struct position *position, number largest) {
    bool has_twins = false, is_tiny = position->count > 1;
    for (size_t i = 0; i < position->count; i++) {
        is_tiny &= position->piles[i].size <= largest / 4;
        for (size_t k = 0; k < i; k++)
            has_twins |= position->piles[k].size == position->piles[i].size;
    }
    return (number)has_twins + is_tiny +
           (position->rules->game->is_sum && plain_nim_answers(position, winning_moves(position)));
}

static size_t kind_of(const struct position *position) {
    struct position normal = in_normal_play(position);
    bool has_many = position->rules->answer != WINNER && winning_moves(position).count > 1;
    return (position->misere ? likeness(position, &normal) : NORMAL_PLAY) + has_many * MANY_MOVES;
}

/* The position has no piles if no new one was found. */
static struct position best_question(struct dealer *dealer, bool lost) {
    struct text *asked = &dealer->sheet->asked;
    number *uses = dealer->uses[lost], rank[KINDS], least_cost = MAX_NUMBER;
    for (size_t kind = 0; kind < KINDS; kind++)
        rank[kind] = uses[kind] * RANKS + roll(&dealer->deck, 0, RANKS - 1);
    struct position best = {0};
    for (int draws = 0, compared = 0; draws < MOST_DRAWS && compared < MOST_COMPARED; draws++) {
        struct position position = draw_position(&dealer->deck);
        if (is_won(&position) == lost || is_over(&position)) continue;
        number flaws = count_flaws(&position, dealer->deck.shape.sizes.most);
        number cost = rank[kind_of(&position)] * (MOST_FLAWS + 1) + flaws;
        if (cost < least_cost && !strstr(text_string(asked), key_of(&position))) {
            best = position;
            least_cost = cost;
        }
        compared += best.piles != NULL;
    }
    if (!best.piles) return best;
    size_t kind = kind_of(&best);
    uses[kind] += kind == SAME_MOVES ? 2 : 1; /* it teaches the least, so it comes less */
    /* In misere Nim this kind is piles of 1, won or lost, and one such question shows them all. */
    if (dealer->sheet->is_p_series && kind == OTHER_WINNER && best.count > 1 &&
        best.rules->game->is_nim)
        dealer->uses[!lost][kind] = uses[kind] += 2 * USUAL_COUNT;
    text_add_string(asked, key_of(&best));
    return best;
}

static bool try_to_deal(struct dealer dealer, struct position *questions, size_t count) {
    bool *lost = allocate(count, sizeof *lost);
    size_t total = 0, asked_before = dealer.sheet->asked.size;
    do { /* two in five are lost, and never all or none of five or more */
        total = 0;
        for (size_t i = 0; i < count; i++) total += lost[i] = roll(&dealer.deck, 1, 5) <= 2;
    } while (count >= MIXED_FROM && (total == 0 || total == count));
    size_t dealt = 0;
    while (dealt < count && (questions[dealt] = best_question(&dealer, lost[dealt])).piles) dealt++;
    if (dealt < count) text_cut(&dealer.sheet->asked, asked_before);
    return dealt == count;
}

struct position *deal_paper(const struct rules *rules, struct worksheet *sheet, number first,
                            size_t count) {
    struct dealer dealer = {.deck = new_deck(rules, sheet->seed ^ first << 32), .sheet = sheet};
    struct position *questions = allocate(count, sizeof *questions);
    /* All are dealt again from larger sizes, so that the large ones are not just the lost ones. */
    while (!try_to_deal(dealer, questions, count))
        if (!widen_deck(&dealer.deck)) fail(count > USUAL_COUNT ? "quiz.too_many" : "play.no_deal");
    return questions;
}

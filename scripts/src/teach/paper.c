/* The questions of `judge quiz --paper`. A paper's number must give the same ones in every release.
 *
 * A die decides whether a question is won or lost, so nothing else on the sheet tells. Many such
 * positions are then drawn, and the best is kept: of the kind that was asked least so far, and with
 * the fewest flaws. */
#include "teach.h"

enum { MOST_DRAWS = 4000, MOST_COMPARED = 150, MIXED_FROM = 5, LARGEST_SEARCHED = 40 };
/* A kind is NORMAL_PLAY or how misere play is like it, plus MANY_MOVES if their number matters. */
enum { NORMAL_PLAY = OTHER_WINNER + 1, MANY_MOVES, KINDS = 2 * MANY_MOVES };
enum { MOST_FLAWS = 3, RANKS = 1000 };

struct deck {
    const struct rules *rules;
    struct worksheet *sheet;
    number seed;
    struct shape shape;
    number *amounts;       /* three, for where the input gives the moves */
    number uses[2][KINDS]; /* by won or lost, and by kind */
};

static number roll(struct deck *deck, number least, number most) {
    return random_in(&deck->seed, (struct range){least, most});
}

/* Too large to try every move, yet small enough to apply the lesson by hand. */
static struct shape usual_shape(const struct rules *rules) {
    struct range sizes = rules->game->classroom_sizes, piles = {2, rules->misere ? 2 : 3};
    if (rules->game->is_sum && rules->game->wins) piles = (struct range){3, 5};
    if (has_one_pile(rules)) sizes = (struct range){2 * sizes.least + 8, 8 * sizes.most};
    else if (rules->game->is_sum) sizes.least = 1;
    else if (!rules->misere) sizes.most *= 2;
    return (struct shape){has_one_pile(rules) ? (struct range){1, 1}
                                              : within(piles.least, piles.most, rules->piles),
                          within(sizes.least, sizes.most, rules->sizes),
                          within(2, has_one_pile(rules) ? 9 : 5, rules->limits), NULL};
}

/* Short and long numbers are equally likely, and a third lie at or beside an edge of the pattern. */
static number lone_size(struct deck *deck) {
    const struct rules *rules = deck->rules;
    struct range sizes = deck->shape.sizes;
    number halvings = 0;
    while (sizes.most >> (halvings + 2) >= sizes.least) halvings++;
    number top = sizes.most >> roll(deck, 0, halvings);
    number size = roll(deck, at_most(sizes, top / 2).most, top);
    if (!rules->game->wins || roll(deck, 1, 3) > 1) return size;
    number near_edge =
        (rules->game->next_edge ? rules->game->next_edge(size) : MAX_NUMBER) - 1 + roll(deck, 0, 2);
    return is_within(near_edge, sizes) ? near_edge : size;
}

static struct position draw_position(struct deck *deck) {
    const struct rules *rules = deck->rules;
    struct position position =
        new_position(rules, (size_t)random_in(&deck->seed, deck->shape.piles));
    if (has_cases(rules)) position.amounts = (struct amounts){deck->amounts, 3};
    if (has_field(rules->first_line, RULE)) position.misere = roll(deck, 0, 1);
    /* Misere play differs most from normal play among piles of 1. */
    bool has_ones =
        position.misere && rules->game->is_sum && position.count > 1 && roll(deck, 0, 1);
    for (size_t i = 0; i < position.count; i++) {
        struct pile *pile = &position.piles[i];
        if (has_ones && roll(deck, 1, 4) > 1) pile->size = deck->shape.sizes.least;
        else if (has_one_pile(rules)) pile->size = lone_size(deck);
        else pile->size = random_in(&deck->seed, deck->shape.sizes);
        if (has_limits(rules))
            pile->limit = i > 0 && !has_field(rules->each_pile, LIMIT)
                              ? position.piles[0].limit
                              : random_in(&deck->seed, deck->shape.limits);
    }
    return position;
}

/* The same in any order of the piles. */
static const char *key_of(struct position position) {
    struct names piles = {0};
    for (size_t i = 0; i < position.count; i++)
        add_name(&piles, format("%llu:%llu", position.piles[i].size, position.piles[i].limit));
    sort_names(&piles);
    return format("<%d %s>", position.misere, join_names(piles, " "));
}

static bool plain_nim_answers(struct position position, struct moves moves) {
    number sum = 0;
    for (size_t i = 0; i < position.count; i++) sum ^= position.piles[i].size;
    for (size_t i = 0; i < moves.count; i++) {
        number size = position.piles[moves.at[i].pile].size;
        if (!moves.at[i].second && size - moves.at[i].amount == (size ^ sum)) return true;
    }
    return moves.count == 0 && sum == 0;
}

/* A flaw lets a question be answered without the lesson. One that all have does no harm. */
static number count_flaws(struct position position, number largest) {
    bool has_twins = false, is_tiny = position.count > 1;
    for (size_t i = 0; i < position.count; i++) {
        is_tiny &= position.piles[i].size <= largest / 4;
        for (size_t k = 0; k < i; k++)
            has_twins |= position.piles[k].size == position.piles[i].size;
    }
    return (number)has_twins + is_tiny +
           (position.rules->game->is_sum && plain_nim_answers(position, winning_moves(position)));
}

static size_t kind_of(struct position position) {
    bool has_many = position.rules->answer != WINNER && winning_moves(position).count > 1;
    return (position.misere ? likeness(position, in_normal_play(position)) : NORMAL_PLAY) +
           has_many * MANY_MOVES;
}

/* The position has no piles if no new one was found. */
static struct position best_question(struct deck *deck, bool lost) {
    struct text *asked = &deck->sheet->asked;
    number *uses = deck->uses[lost], rank[KINDS], least_cost = MAX_NUMBER;
    for (size_t kind = 0; kind < KINDS; kind++)
        rank[kind] = uses[kind] * RANKS + roll(deck, 0, RANKS - 1);
    struct position best = {0};
    for (int draws = 0, compared = 0; draws < MOST_DRAWS && compared < MOST_COMPARED; draws++) {
        struct position position = draw_position(deck);
        if (is_won(position) == lost || is_over(position)) continue;
        number flaws = count_flaws(position, deck->shape.sizes.most);
        number cost = rank[kind_of(position)] * (MOST_FLAWS + 1) + flaws;
        if (cost < least_cost && !strstr(text_string(*asked), key_of(position))) {
            best = position;
            least_cost = cost;
        }
        compared += best.piles != NULL;
    }
    if (!best.piles) return best;
    size_t kind = kind_of(best);
    uses[kind] += kind == SAME_MOVES ? 2 : 1; /* it teaches the least, so it comes less */
    /* In misere Nim this kind is piles of 1, won or lost, and one such question shows them all. */
    if (deck->sheet->is_p_series && kind == OTHER_WINNER && best.count > 1 &&
        best.rules->game->is_nim)
        deck->uses[!lost][kind] = uses[kind] += 2 * USUAL_COUNT;
    text_add_string(asked, key_of(best));
    return best;
}

static bool try_to_deal(struct deck deck, struct position *questions, size_t count) {
    bool *lost = allocate(count, sizeof *lost);
    size_t total = 0, asked_before = deck.sheet->asked.size;
    do { /* two in five are lost, and never all or none of five or more */
        total = 0;
        for (size_t i = 0; i < count; i++) total += lost[i] = roll(&deck, 1, 5) <= 2;
    } while (count >= MIXED_FROM && (total == 0 || total == count));
    size_t dealt = 0;
    while (dealt < count && (questions[dealt] = best_question(&deck, lost[dealt])).piles) dealt++;
    if (dealt < count) text_cut(&deck.sheet->asked, asked_before);
    return dealt == count;
}

struct position *deal_paper(const struct rules *rules, struct worksheet *sheet, number first,
                            size_t count) {
    struct deck deck = {rules, sheet, sheet->seed ^ first << 32, .shape = usual_shape(rules)};
    /* So that the same paper on another game is not lost in the same places. */
    const char *traits =
        format("%s %llu %llu %llu %d", rules->game_seeds_papers ? rules->spec : "",
               rules->piles.most, rules->sizes.most, rules->limits.most, rules->misere);
    for (; *traits; traits++) deck.seed = deck.seed * 131 + (unsigned char)*traits;
    /* With a gap, or they would be just a limit; and odd and even, or parity alone might decide. */
    number *amounts = deck.amounts = allocate(3, sizeof *amounts);
    amounts[0] = roll(&deck, 1, 2);
    amounts[1] = amounts[0] + roll(&deck, 2, 3);
    amounts[2] = amounts[1] + 1 + 2 * roll(&deck, 0, 1);
    struct position *questions = allocate(count, sizeof *questions);
    /* All are dealt again from larger sizes, so that the large ones are not just the lost ones. */
    for (number *most = &deck.shape.sizes.most; !try_to_deal(deck, questions, count);) {
        bool is_costly = needs_whole_search(draw_position(&deck)) && *most > LARGEST_SEARCHED;
        if (is_costly || *most == rules->sizes.most)
            fail(count > USUAL_COUNT ? "quiz.too_many" : "play.no_deal");
        *most = at_most(rules->sizes, 2 * *most).most;
    }
    return questions;
}

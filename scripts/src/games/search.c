/* The truth: a memoised search that knows the legal moves. A position's value is the mex of the
 * values that it can become. The search keeps its own stack, as a game may be a million moves long. */
#include "games.h"

/* A search ends within about two seconds and 200 MB. */
enum { MOST_STEPS = 60000000, MOST_POSITIONS = 1500000, MOST_PILES_KEPT = 4000000, MOVE_STEPS = 4 };
enum { SLOT_BITS = 20, UNSEEN = -1, UNDER_WAY = -2 };

struct known {
    struct known *next; /* in the same slot */
    int value;
    unsigned count : 30, misere : 1, by_pile : 1;
    struct pile piles[];
};

/* A position whose options are being looked at. Those up to `move` have their values. */
struct frame {
    struct known *known;
    size_t first_option;
    struct move move;
};

void forget_search(struct memo *memo) {
    if (memo->slots) release(arena_of(memo->slots));
    *memo = (struct memo){0};
}

/* A position that is new is added. */
static struct known *known_of(struct position at) {
    struct memo *memo = at.rules->memo;
    const number mix = 0x9E3779B97F4A7C15ULL;
    number hash = 0;
    for (size_t i = 0; i < at.count; i++)
        hash = ((hash ^ hash >> 32 ^ at.piles[i].size) * mix ^ at.piles[i].limit) * mix;
    struct known **slot = &memo->slots[hash >> (64 - SLOT_BITS)], *known;
    size_t bytes = at.count * sizeof *at.piles;
    for (known = *slot; known; known = known->next)
        if (known->count == at.count && known->misere == at.misere &&
            known->by_pile == adds_up(at) && memcmp(known->piles, at.piles, bytes) == 0)
            return known;
    WITHIN(arena_of(memo->slots));
    known = allocate(1, sizeof *known + bytes);
    *known = (struct known){*slot, UNSEEN, at.count & 0x3FFFFFFF, at.misere, adds_up(at)};
    memcpy(known->piles, at.piles, bytes);
    memo->positions++;
    memo->piles += at.count;
    return *slot = known;
}

/* In a sum the order of the piles does not matter, nor do empty ones. */
static void tidy(struct position *sum) {
    size_t kept = 0;
    for (size_t i = 0; i < sum->count; i++) {
        struct pile pile = sum->piles[i];
        if (pile.size == 0) continue;
        size_t at = kept++;
        for (; at > 0 && sum->piles[at - 1].size > pile.size && kept < 1000; at--)
            sum->piles[at] = sum->piles[at - 1];
        sum->piles[at] = pile;
    }
    sum->count = kept;
}

/* Sets *value to the XOR of the components' values, or returns one that is not known yet. */
static struct known *first_unknown(struct position position, number *value) {
    if (position.rules->game->is_sum) tidy(&position);
    bool by_pile = adds_up(position);
    *value = 0;
    for (size_t i = 0; i < (by_pile ? position.count : 1); i++) {
        struct known *known = known_of(by_pile ? pile_alone(position, i) : position);
        if (known->value < 0) return known;
        *value ^= (number)known->value;
    }
    return NULL;
}

/* The smallest number that is not among the values. */
static int mex(const number *values, size_t count) {
    bool *seen = allocate(count + 1, sizeof *seen);
    int least = 0;
    for (size_t i = 0; i < count; i++)
        if (values[i] < count) seen[values[i]] = true;
    while (seen[least]) least++;
    release(seen);
    return least;
}

static bool is_full(const struct memo *memo) {
    return memo->positions > MOST_POSITIONS || memo->piles > MOST_PILES_KEPT;
}

/* Returns NULL, or the message on why it gave up. */
static const char *search(struct position at, number *value) {
    const struct position start = at;
    struct memo *memo = at.rules->memo;
    SCOPE;
    struct frame *frames = NULL;
    struct pile *scratch = NULL;
    number *options = NULL, last_step = memo->steps + MOST_STEPS;
    for (size_t depth = 0, option_count = 0; memo->steps <= last_step; at = start) {
        struct frame *top = depth > 0 ? &frames[depth - 1] : NULL;
        struct move move = top ? top->move : (struct move){0};
        if (top) {
            at.count = top->known->count;
            at.piles = top->known->piles;
        }
        if (top && !next_move_of(at, &move)) {
            size_t count = option_count - top->first_option;
            option_count = top->first_option;
            top->known->value = count > 0 ? mex(options + option_count, count) : at.misere;
            depth--;
            continue;
        }
        scratch = resize(scratch, at.count + 1, sizeof *scratch);
        at.piles = memcpy(scratch, at.piles, at.count * sizeof *scratch);
        if (top) at.rules->game->play(&at, move);
        memo->steps += MOVE_STEPS + at.count;
        struct known *unknown = first_unknown(at, value);
        if (unknown) { /* the move is made again once this has its value */
            if (unknown->value == UNDER_WAY) return "search.endless";
            if (is_full(memo)) break;
            unknown->value = UNDER_WAY;
            APPEND(frames, depth, {unknown, option_count, {0}});
        } else {
            if (!top) return NULL;
            top->move = move;
            APPEND(options, option_count, *value);
        }
    }
    return "search.too_large";
}

number searched_value(struct position position) {
    struct memo *memo = position.rules->memo;
    adopt_amounts(position);
    bool is_fresh = !memo->slots;
    if (is_fresh) {
        WITHIN(arena_of(memo));
        use_arena(new_arena());
        memo->slots = allocate(1 << SLOT_BITS, sizeof(struct known *));
    }
    number value = 0;
    const char *complaint = search(position, &value);
    if (!complaint) return value;
    bool may_fit_alone = is_full(memo) && !is_fresh;
    forget_search(memo);
    if (!may_fit_alone) fail(complaint);
    return searched_value(position);
}

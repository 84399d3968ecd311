/* The truth: a memoised search that knows the legal moves. A position's value is the mex of the
 * values that it can become. The search keeps its own stack, as a game may be a million moves long. */
#include "games.h"

/* A search ends within about two seconds and 200 MB. */
enum { MOST_STEPS = 60000000, MOST_POSITIONS = 1500000, MOST_PILES_KEPT = 4000000, MOVE_STEPS = 4 };
#define NONE ((size_t)-1)
#define UNSEEN MAX_NUMBER
#define UNDER_WAY (MAX_NUMBER - 1)

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *at;                                                                                  \
        size_t count, room;                                                                        \
    }
#define MAKE_ROOM(list, more)                                                                      \
    if ((list).count + (more) > (list).room)                                                       \
    (list).at = resize((list).at, (list).room = 2 * ((list).count + (more)), sizeof *(list).at)

struct known {
    size_t first_pile, count;
    number product, value;
    unsigned hash;
    bool misere, by_pile;
};

/* A position whose options are being looked at. */
struct frame {
    size_t position, first_option;
    struct move move;
    bool waiting; /* for the value of what that move leaves */
};

struct memo {
    LIST(struct known) known;
    LIST(struct pile) kept_piles, scratch;
    LIST(struct frame) frames;
    LIST(number) options;
    unsigned *slots; /* a hash table of indexes into `known`, plus 1 */
    size_t slot_count;
    number steps;
};

struct memo *new_memo(void) {
    return allocate(1, sizeof(struct memo));
}

void forget_search(struct memo *memo) {
    memo->known.count = memo->kept_piles.count = memo->frames.count = memo->options.count = 0;
    memo->steps = memo->slot_count = 0;
}

struct effort search_effort(const struct memo *memo) {
    return (struct effort){memo->known.count, memo->steps};
}

static void grow_slots(struct memo *memo) {
    memo->slot_count = memo->slot_count ? 2 * memo->slot_count : 1024;
    memo->slots = memset(resize(memo->slots, memo->slot_count, sizeof *memo->slots), 0,
                         memo->slot_count * sizeof *memo->slots);
    for (size_t i = 0; i < memo->known.count; i++) {
        size_t slot = memo->known.at[i].hash & (memo->slot_count - 1);
        while (memo->slots[slot]) slot = (slot + 1) & (memo->slot_count - 1);
        memo->slots[slot] = (unsigned)i + 1;
    }
}

/* The position's place in `known`, where it is added if it is new. */
static size_t look_up(const struct position *position, bool by_pile) {
    struct memo *memo = position->rules->memo;
    const number mix = 0x9E3779B97F4A7C15ULL;
    size_t count = position->count, bytes = count * sizeof(struct pile);
    number hash = position->product * mix;
    for (size_t i = 0; i < count; i++)
        hash =
            ((hash ^ hash >> 32 ^ position->piles[i].size) * mix ^ position->piles[i].limit) * mix;
    struct known key = {
        memo->kept_piles.count, count,  position->product, UNSEEN, (unsigned)(hash >> 32),
        position->misere,       by_pile};
    if (2 * memo->known.count >= memo->slot_count) grow_slots(memo);
    size_t slot = key.hash & (memo->slot_count - 1);
    for (; memo->slots[slot]; slot = (slot + 1) & (memo->slot_count - 1)) {
        const struct known *old = &memo->known.at[memo->slots[slot] - 1];
        if (old->hash == key.hash && old->count == count && old->product == key.product &&
            old->misere == key.misere && old->by_pile == by_pile &&
            memcmp(memo->kept_piles.at + old->first_pile, position->piles, bytes) == 0)
            return memo->slots[slot] - 1;
    }
    MAKE_ROOM(memo->known, 1);
    MAKE_ROOM(memo->kept_piles, count + 1);
    memcpy(memo->kept_piles.at + memo->kept_piles.count, position->piles, bytes);
    memo->kept_piles.count += count;
    memo->known.at[memo->known.count++] = key;
    memo->slots[slot] = (unsigned)memo->known.count;
    return memo->known.count - 1;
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
static size_t first_unknown(struct position *position, bool by_pile, number *value) {
    struct memo *memo = position->rules->memo;
    if (position->rules->game->is_sum) tidy(position);
    *value = 0;
    for (size_t i = 0; i < (by_pile ? position->count : 1); i++) {
        struct position component = by_pile ? pile_alone(position, i) : *position;
        size_t index = look_up(&component, by_pile);
        if (memo->known.at[index].value >= UNDER_WAY) return index;
        *value ^= memo->known.at[index].value;
    }
    return NONE;
}

/* The smallest number that none of the options from `first` on has. It uses them up. */
static number take_mex(struct memo *memo, size_t first) {
    SCOPE;
    size_t count = memo->options.count - first, mex = 0;
    bool *seen = allocate(count + 1, sizeof *seen);
    for (size_t i = first; i < memo->options.count; i++)
        if (memo->options.at[i] < count) seen[memo->options.at[i]] = true;
    while (seen[mex]) mex++;
    memo->options.count = first;
    return mex;
}

static struct position in_scratch(struct position position) {
    struct memo *memo = position.rules->memo;
    MAKE_ROOM(memo->scratch, position.count + 1);
    position.piles =
        memcpy(memo->scratch.at, position.piles, position.count * sizeof *memo->scratch.at);
    return position;
}

/* Plays the top frame's next move in scratch. With no move left, the frame gets its value. */
static bool next_option(const struct rules *rules, struct position *after) {
    struct memo *memo = rules->memo;
    struct frame *top = &memo->frames.at[memo->frames.count - 1];
    struct known *at = &memo->known.at[top->position];
    struct position position = {.rules = rules,
                                .count = at->count,
                                .piles = memo->kept_piles.at + at->first_pile,
                                .misere = at->misere,
                                .product = at->product};
    if (top->waiting || next_move_of(&position, &top->move)) {
        *after = in_scratch(position);
        rules->game->play(after, top->move);
        return true;
    }
    bool has_ended = memo->options.count == top->first_option;
    at->value = has_ended ? at->misere : take_mex(memo, top->first_option);
    memo->frames.count--;
    return false;
}

enum stop { FOUND, TOO_LONG, TOO_MANY, ENDLESS };

static enum stop run_search(const struct position *position, bool by_pile, number *value) {
    struct memo *memo = position->rules->memo;
    for (number last_step = memo->steps + MOST_STEPS; memo->steps <= last_step;) {
        struct position next;
        if (memo->frames.count == 0) next = in_scratch(*position);
        else if (!next_option(position->rules, &next)) continue;
        memo->steps += MOVE_STEPS + next.count;
        size_t unknown = first_unknown(&next, by_pile, value);
        if (memo->frames.count == 0 && unknown == NONE) return FOUND;
        if (memo->frames.count > 0)
            memo->frames.at[memo->frames.count - 1].waiting = unknown != NONE;
        if (unknown == NONE) {
            MAKE_ROOM(memo->options, 1);
            memo->options.at[memo->options.count++] = *value;
            continue;
        }
        if (memo->known.at[unknown].value == UNDER_WAY) return ENDLESS;
        if (memo->known.count > MOST_POSITIONS || memo->kept_piles.count > MOST_PILES_KEPT)
            return TOO_MANY;
        memo->known.at[unknown].value = UNDER_WAY;
        MAKE_ROOM(memo->frames, 1);
        memo->frames.at[memo->frames.count++] =
            (struct frame){unknown, memo->options.count, {0}, false};
    }
    return TOO_LONG;
}

number searched_value(const struct position *position, bool by_pile) {
    struct memo *memo = position->rules->memo;
    WITHIN(arena_of(memo));
    adopt_amounts(position);
    bool started_afresh = memo->known.count == 0;
    number value = 0;
    enum stop result = run_search(position, by_pile && adds_up(position), &value);
    if (result == FOUND) return value;
    forget_search(memo);
    if (result == TOO_MANY && !started_afresh) return searched_value(position, by_pile);
    fail(result == ENDLESS ? "search.endless" : "search.too_large");
}

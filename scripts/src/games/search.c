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

static LIST(struct known) known;
static LIST(struct pile) kept_piles, scratch;
static LIST(struct frame) frames;
static LIST(number) options;
static unsigned *slots; /* a hash table of indexes into `known`, plus 1 */
static size_t slot_count;
static number steps;

void forget_search(void) {
    known.count = kept_piles.count = frames.count = options.count = slot_count = 0;
    steps = 0;
}

struct effort search_effort(void) {
    return (struct effort){known.count, steps};
}

static void grow_slots(void) {
    slot_count = slot_count ? 2 * slot_count : 1024;
    slots = memset(resize(slots, slot_count, sizeof *slots), 0, slot_count * sizeof *slots);
    for (size_t i = 0; i < known.count; i++) {
        size_t slot = known.at[i].hash & (slot_count - 1);
        while (slots[slot]) slot = (slot + 1) & (slot_count - 1);
        slots[slot] = (unsigned)i + 1;
    }
}

/* The position's place in `known`, where it is added if it is new. */
static size_t look_up(const struct position *position, bool by_pile) {
    const number mix = 0x9E3779B97F4A7C15ULL;
    size_t count = position->count, bytes = count * sizeof(struct pile);
    number hash = position->product * mix;
    for (size_t i = 0; i < count; i++)
        hash =
            ((hash ^ hash >> 32 ^ position->piles[i].size) * mix ^ position->piles[i].limit) * mix;
    struct known key = {kept_piles.count, count,  position->product, UNSEEN, (unsigned)(hash >> 32),
                        position->misere, by_pile};
    if (2 * known.count >= slot_count) grow_slots();
    size_t slot = key.hash & (slot_count - 1);
    for (; slots[slot]; slot = (slot + 1) & (slot_count - 1)) {
        const struct known *old = &known.at[slots[slot] - 1];
        if (old->hash == key.hash && old->count == count && old->product == key.product &&
            old->misere == key.misere && old->by_pile == by_pile &&
            memcmp(kept_piles.at + old->first_pile, position->piles, bytes) == 0)
            return slots[slot] - 1;
    }
    MAKE_ROOM(known, 1);
    MAKE_ROOM(kept_piles, count + 1);
    memcpy(kept_piles.at + kept_piles.count, position->piles, bytes);
    kept_piles.count += count;
    known.at[known.count++] = key;
    slots[slot] = (unsigned)known.count;
    return known.count - 1;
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
    if (rules.game->is_sum) tidy(position);
    *value = 0;
    for (size_t i = 0; i < (by_pile ? position->count : 1); i++) {
        struct position component = by_pile ? pile_alone(position, i) : *position;
        size_t index = look_up(&component, by_pile);
        if (known.at[index].value >= UNDER_WAY) return index;
        *value ^= known.at[index].value;
    }
    return NONE;
}

/* The smallest number that none of the options from `first` on has. It uses them up. */
static number take_mex(size_t first) {
    SCOPE;
    size_t count = options.count - first, mex = 0;
    bool *seen = allocate(count + 1, sizeof *seen);
    for (size_t i = first; i < options.count; i++)
        if (options.at[i] < count) seen[options.at[i]] = true;
    while (seen[mex]) mex++;
    options.count = first;
    return mex;
}

static struct position in_scratch(struct position position) {
    MAKE_ROOM(scratch, position.count + 1);
    position.piles = memcpy(scratch.at, position.piles, position.count * sizeof *scratch.at);
    return position;
}

/* Plays the top frame's next move in scratch. With no move left, the frame gets its value. */
static bool next_option(struct position *after) {
    struct frame *top = &frames.at[frames.count - 1];
    struct known *at = &known.at[top->position];
    struct position position = {.count = at->count,
                                .piles = kept_piles.at + at->first_pile,
                                .misere = at->misere,
                                .product = at->product};
    if (top->waiting || next_move_of(&position, &top->move)) {
        *after = in_scratch(position);
        rules.game->play(after, top->move);
        return true;
    }
    bool has_ended = options.count == top->first_option;
    at->value = has_ended ? at->misere : take_mex(top->first_option);
    frames.count--;
    return false;
}

enum stop { FOUND, TOO_LONG, TOO_MANY, ENDLESS };

static enum stop run_search(const struct position *position, bool by_pile, number *value) {
    for (number last_step = steps + MOST_STEPS; steps <= last_step;) {
        struct position next;
        if (frames.count == 0) next = in_scratch(*position);
        else if (!next_option(&next)) continue;
        steps += MOVE_STEPS + next.count;
        size_t unknown = first_unknown(&next, by_pile, value);
        if (frames.count == 0 && unknown == NONE) return FOUND;
        if (frames.count > 0) frames.at[frames.count - 1].waiting = unknown != NONE;
        if (unknown == NONE) {
            MAKE_ROOM(options, 1);
            options.at[options.count++] = *value;
            continue;
        }
        if (known.at[unknown].value == UNDER_WAY) return ENDLESS;
        if (known.count > MOST_POSITIONS || kept_piles.count > MOST_PILES_KEPT) return TOO_MANY;
        known.at[unknown].value = UNDER_WAY;
        MAKE_ROOM(frames, 1);
        frames.at[frames.count++] = (struct frame){unknown, options.count, {0}, false};
    }
    return TOO_LONG;
}

number searched_value(const struct position *position, bool by_pile) {
    WITHIN(process_arena());
    adopt_amounts(position);
    bool started_afresh = known.count == 0;
    number value = 0;
    enum stop result = run_search(position, by_pile && adds_up(position), &value);
    if (result == FOUND) return value;
    forget_search();
    if (result == TOO_MANY && !started_afresh) return searched_value(position, by_pile);
    fail(result == ENDLESS ? "search.endless" : "search.too_large");
}

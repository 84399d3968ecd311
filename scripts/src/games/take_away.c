/* The moves of a take-away game, and a table of its values that is far quicker than the search. */
#include "games.h"

enum { FIRST_COUNT = 512, MOST_VALUE = 1 << 18, MISERE_COUNT = 5000 };
enum { QUICK_PROOF = 4096, FEW_VALUES = 64, MOST_PROOF_WORK = 1 << 24 };

static const struct take *first_take_from(struct takes *takes, number amount) {
    size_t low = 0, high = takes->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (takes->all[middle].amount < amount) low = middle + 1;
        else high = middle;
    }
    return takes->all + low;
}

/* A move's `second` is the smaller of the two piles that it leaves, or 0. */
static bool next_move(const struct position *position, struct move *move) {
    struct takes *takes = position->rules->takes;
    number size = position->piles[move->pile].size;
    for (const struct take *take = first_take_from(takes, move->amount);
         take < takes->all + takes->count && take->amount <= size; take++) {
        number rest = size - take->amount;
        bool is_new = take->amount != move->amount;
        *move = (struct move){move->pile, take->amount, is_new ? 0 : move->second};
        if (is_new && take->leaves & (rest ? ONE_PILE : NOTHING)) return true;
        if (take->leaves & TWO_PILES && ++move->second <= rest / 2) return true;
    }
    return false;
}

static void play(struct position *position, struct move move) {
    position->piles[move.pile].size -= move.amount + move.second;
    if (move.second) position->piles[position->count++] = (struct pile){move.second, NO_LIMIT};
}

struct table {
    struct arena *arena;
    unsigned *values, *marks; /* a value v is an option of size n if marks[v] is n + 1 */
    size_t count, bound;      /* no value reaches the bound, a power of two */
    /* For each of the latest sizes, which values its splits have. */
    unsigned char *splits[LONGEST_CODE + 1];
    unsigned leaving_one[MOST_TAKES + 4]; /* the amounts that may, then some too large to take */
    struct period period;
};

static size_t reach(struct takes *takes) { return takes->all[takes->count - 1].amount; }

static unsigned char *splits_of(struct takes *takes, size_t size) {
    struct table *table = takes->table;
    unsigned char **row = &table->splits[size % COUNT_OF(table->splits)];
    if (!*row) *row = allocate(MOST_VALUE + 1, 1);
    return *row;
}

/* Here and in mark_takes the time goes. Many processors hold a load back until the stores before
 * it are placed, so four loads come first and then their four stores. */
static void find_splits(struct takes *takes, size_t size) {
    struct table *table = takes->table;
    unsigned char *reached = memset(splits_of(takes, size), 0, table->bound);
    const unsigned *small = table->values + 1, *large = table->values + size;
    for (; large - small >= 7; small += 4, large -= 4) {
        unsigned a = small[0] ^ large[-1], b = small[1] ^ large[-2];
        unsigned c = small[2] ^ large[-3], d = small[3] ^ large[-4];
        reached[a] = reached[b] = reached[c] = reached[d] = 1;
    }
    while (small < large) reached[*small++ ^ *--large] = 1;
}

static void mark_takes(struct takes *takes, size_t size, unsigned mark) {
    struct table *table = takes->table;
    const unsigned *amount = table->leaving_one, *here = table->values + size;
    unsigned *marks = table->marks;
    for (; amount[3] < size; amount += 4) {
        unsigned a = *(here - amount[0]), b = *(here - amount[1]);
        unsigned c = *(here - amount[2]), d = *(here - amount[3]);
        marks[a] = marks[b] = marks[c] = marks[d] = mark;
    }
    while (*amount < size) marks[*(here - *amount++)] = mark;
}

static bool a_split_has(struct takes *takes, size_t size, unsigned value) {
    for (const struct take *take = takes->all;
         take < takes->all + takes->count && take->amount < size; take++)
        if (take->leaves & TWO_PILES && splits_of(takes, size - take->amount)[value]) return true;
    return false;
}

static void add_value(struct takes *takes, size_t size) {
    struct table *table = takes->table;
    unsigned *values = table->values, *marks = table->marks, mark = (unsigned)size + 1, mex = 0;
    const struct take *whole = first_take_from(takes, size);
    if (whole < takes->all + takes->count && whole->amount == size && whole->leaves & NOTHING)
        marks[0] = mark;
    mark_takes(takes, size, mark);
    if (takes->splits) find_splits(takes, size);
    while (marks[mex] == mark || (takes->splits && a_split_has(takes, size, mex))) mex++;
    if (mex >= MOST_VALUE) fail("search.too_large");
    values[size] = mex;
    while (table->bound <= mex) table->bound *= 2;
}

static size_t longest_table(const struct takes *takes) {
    return (takes->splits ? LARGEST_SPLIT : LARGEST_PILE) + 1;
}

/* Doubles the table until it holds the size, or a period is proved, or it is as long as can be. */
static void tabulate(struct takes *takes, number size) {
    struct table *table = takes->table;
    WITHIN(table->arena);
    while (size >= table->count && !table->period.length && table->count < longest_table(takes)) {
        size_t count = table->count ? 2 * table->count : FIRST_COUNT;
        if (count > longest_table(takes)) count = longest_table(takes);
        table->values = resize(table->values, count, sizeof *table->values);
        for (; table->count < count; table->count++) add_value(takes, table->count);
        if (!takes->family)
            table->period = proved_period(table->values, count, reach(takes), takes->splits);
    }
}

static number grundy(const struct position *position) {
    struct takes *takes = position->rules->takes;
    struct table *table = takes->table;
    number sum = 0;
    for (size_t i = 0; i < position->count; i++) {
        number size = position->piles[i].size;
        tabulate(takes, size);
        if (size >= table->count && !table->period.length)
            fail("spec.unproved", digits(table->count - 1));
        if (size >= table->count)
            size = table->period.start + (size - table->period.start) % table->period.length;
        sum ^= table->values[size];
    }
    return sum;
}

struct game take_away_game(const struct takes *takes) {
    return (struct game){.next_move = next_move,
                         .play = play,
                         .is_sum = true,
                         .grundy = grundy,
                         .splits = takes->splits,
                         .largest = takes->splits || takes->family ? longest_table(takes) - 1
                                                                   : MAX_NUMBER};
}

void reset_table(struct takes *takes) {
    if (takes->table) release(takes->table->arena);
    WITHIN(arena_of(takes));
    use_arena(new_arena());
    struct table *table = takes->table = allocate(1, sizeof *table);
    table->arena = current_arena();
    size_t values = (takes->splits ? MOST_VALUE : takes->count) + 1;
    table->marks = allocate(values, sizeof(unsigned));
    table->bound = 1;
    memset(table->leaving_one, 0xFF, sizeof table->leaving_one);
    for (size_t i = 0, count = 0; i < takes->count; i++)
        if (takes->all[i].leaves & ONE_PILE) table->leaving_one[count++] = takes->all[i].amount;
}

/* In misere play the theorem holds for the wins and losses of one pile, if no move splits it. */
struct period prove_take_away_period(const struct rules *rules, bool misere, number asked) {
    struct takes *takes = rules->takes;
    struct table *table = takes->table;
    if (takes->family || (misere && takes->splits)) return (struct period){0, 0, 0};
    if (!misere) {
        /* With splits a value costs more as the sizes and the values grow, so the search is bounded. */
        for (number size = 1; size < 2 * LARGEST_PILE; size *= 2) {
            bool is_hopeless = size > asked && size > QUICK_PROOF && table->bound > FEW_VALUES;
            if (takes->splits && (is_hopeless || size * table->bound > MOST_PROOF_WORK)) break;
            tabulate(takes, size);
        }
        return table->period;
    }
    unsigned *won = allocate(MISERE_COUNT, sizeof *won);
    for (struct pile pile = {0, NO_LIMIT}; pile.size < MISERE_COUNT; pile.size++)
        won[pile.size] =
            is_won(&(struct position){.rules = rules, .count = 1, .piles = &pile, .misere = true});
    return proved_period(won, MISERE_COUNT, reach(takes), false);
}

/* A table of a take-away game's values, which is far quicker than the search. */
#include "games.h"

enum { FIRST_COUNT = 512, MOST_VALUE = 1 << 18, MISERE_COUNT = 5000 };
enum { QUICK_PROOF = 4096, FEW_VALUES = 64, MOST_PROOF_WORK = 1 << 24 };

struct table {
    unsigned *values, *marks; /* a value v is an option of size n if marks[v] is n + 1 */
    size_t count, bound;      /* no value reaches the bound, a power of two */
    unsigned char *splits[LONGEST_CODE + 1]; /* for the latest sizes, the values of their splits */
    struct period period;
};

static struct table *table_of(struct takes *takes) {
    if (takes->table) return takes->table;
    WITHIN(arena_of(takes));
    use_arena(new_arena()); /* so that all of it can be released when the takes change */
    struct table *table = takes->table = allocate(1, sizeof *table);
    table->marks = allocate((takes->splits ? MOST_VALUE : takes->count) + 1, sizeof(unsigned));
    table->bound = 1;
    return table;
}

static unsigned char *splits_of(struct table *table, size_t size) {
    unsigned char **row = &table->splits[size % COUNT_OF(table->splits)];
    return *row ? *row : (*row = allocate(MOST_VALUE + 1, 1));
}

static void find_splits(struct table *table, size_t size) {
    unsigned char *reached = memset(splits_of(table, size), 0, table->bound);
    const unsigned *values = table->values;
    for (size_t part = 1; part <= size / 2; part++) reached[values[part] ^ values[size - part]] = 1;
}

static bool a_split_has(const struct takes *takes, size_t size, unsigned value) {
    for (const struct take *take = takes->all; take->leaves && take->amount < size; take++)
        if (take->leaves & TWO_PILES && splits_of(takes->table, size - take->amount)[value])
            return true;
    return false;
}

static void add_value(struct takes *takes, size_t size) {
    struct table *table = takes->table;
    unsigned *values = table->values, *marks = table->marks, mark = (unsigned)size + 1, mex = 0;
    for (const struct take *take = takes->all; take->leaves && take->amount <= size; take++)
        if (take->leaves & (take->amount < size ? ONE_PILE : NOTHING))
            marks[values[size - take->amount]] = mark;
    if (takes->splits) find_splits(table, size);
    while (marks[mex] == mark || (takes->splits && a_split_has(takes, size, mex))) mex++;
    if (mex >= MOST_VALUE) fail("search.too_large");
    values[size] = mex;
    while (table->bound <= mex) table->bound *= 2;
}

static size_t reach(const struct takes *takes) { return takes->all[takes->count - 1].amount; }

/* Doubles the table until it holds the size, or a period is proved, or it is as long as can be. */
static const struct table *tabulate(struct takes *takes, number size) {
    struct table *table = table_of(takes);
    size_t longest = (takes->splits ? LARGEST_SPLIT : LARGEST_PILE) + 1;
    while (size >= table->count && !table->period.length && table->count < longest) {
        WITHIN(arena_of(table));
        size_t count = table->count ? 2 * table->count : FIRST_COUNT;
        if (count > longest) count = longest;
        table->values = resize(table->values, count, sizeof *table->values);
        for (; table->count < count; table->count++) add_value(takes, table->count);
        if (!takes->family)
            table->period = proved_period(table->values, count, reach(takes), takes->splits);
    }
    return table;
}

number tabulated_value(struct position position) {
    number sum = 0;
    for (size_t i = 0; i < position.count; i++) {
        number size = position.piles[i].size;
        const struct table *table = tabulate(position.rules->takes, size);
        if (size >= table->count) {
            if (!table->period.length) fail("spec.unproved", digits(table->count - 1));
            size = table->period.start + (size - table->period.start) % table->period.length;
        }
        sum ^= table->values[size];
    }
    return sum;
}

struct period prove_period(struct position pile, number asked) {
    struct takes *takes = pile.rules->takes;
    adopt_amounts(pile);
    if (!takes || takes->family || (pile.misere && takes->splits)) return (struct period){0, 0, 0};
    if (pile.misere) { /* the theorem holds for the wins and losses, as no move splits the pile */
        unsigned *won = allocate(MISERE_COUNT, sizeof *won);
        pile.piles = &(struct pile){0, NO_LIMIT};
        for (; pile.piles->size < MISERE_COUNT; pile.piles->size++)
            won[pile.piles->size] = is_won(pile);
        return proved_period(won, MISERE_COUNT, reach(takes), false);
    }
    /* With splits a value costs more as sizes and values grow, and large values seldom repeat. */
    const struct table *table = table_of(takes);
    for (number size = 1; size < 2 * LARGEST_PILE; size *= 2) {
        bool is_hopeless = size > asked && size > QUICK_PROOF && table->bound > FEW_VALUES;
        if (takes->splits && (is_hopeless || size * table->bound > MOST_PROOF_WORK)) break;
        tabulate(takes, size);
    }
    return table->period;
}

/* judge table for any game: a pile's values, folded at their period, or a grid for two piles. */
#include "teach.h"

enum {
    LONGEST = 1000000,
    LONGEST_MISERE = 5000,
    LONGEST_SEARCHED = 200,
    LONGEST_GRID = 100,
    LONGEST_SPLIT_MISERE = 40
};
enum {
    USUAL_LAST = 49,
    USUAL_GRID = 12,
    USUAL_ROW = 10,
    PATTERN_COUNT = 5000,
    HEAD_ROWS = 20,
    TAIL_ROWS = 3
};

static bool is_a_grid(const struct rules *rules) { return rules->board->piles == 2; }

static bool is_misere(struct variant variant) { return variant.rules->misere || variant.misere; }

number longest_table_of(struct variant variant) {
    const struct rules *rules = variant.rules;
    if (is_a_grid(rules)) return LONGEST_GRID;
    if (!rules->game->is_sum || !rules->game->grundy) return LONGEST_SEARCHED;
    return !is_misere(variant)   ? LONGEST
           : rules->game->splits ? LONGEST_SPLIT_MISERE
                                 : LONGEST_MISERE;
}

static struct position start_of(struct variant variant) {
    const struct rules *rules = variant.rules;
    struct position position = new_position(rules, is_a_grid(rules) ? 2 : 1);
    position.piles[0].limit = has_limits(rules) ? 2 : NO_LIMIT;
    apply_variant(&position, variant);
    return position;
}

/* The Grundy values of the last pile's sizes, or in misere play 1 for a win and 0 for a loss. */
static unsigned *values_to(size_t last, struct variant variant, number other_pile) {
    unsigned *values = allocate(last + 1, sizeof *values);
    struct position position = start_of(variant);
    position.piles[0].size = other_pile;
    for (size_t size = 0; size <= last; size++) {
        position.piles[position.count - 1].size = size;
        values[size] = position.misere ? is_won(&position) : (unsigned)value_of(&position);
    }
    return values;
}

static size_t usual_last(struct variant variant) {
    return is_a_grid(variant.rules)                 ? USUAL_GRID
           : longest_table_of(variant) < USUAL_LAST ? 29
                                                    : USUAL_LAST;
}

void show_bare_values(struct variant variant, number last) {
    if (last == MAX_NUMBER) last = usual_last(variant);
    for (number row = 0; row <= (is_a_grid(variant.rules) ? last : 0); row++) {
        unsigned *values = values_to((size_t)last, variant, row);
        struct text line = {0};
        for (size_t size = 0; size <= last; size++)
            text_add_number(&line, values[size], size < last ? ' ' : '\n');
        print("%s", text_string(&line));
    }
}

struct layout {
    int label, cell; /* widths */
    bool misere;
};

static int width_of(number value) { return value < 10 ? 1 : 1 + width_of(value / 10); }

static void show_heading(struct layout layout, size_t count, const char *sign) {
    print("%*s  ", layout.label, "");
    for (size_t i = 0; i < count; i++) print("%*s", layout.cell, format("%s%s", sign, digits(i)));
    print("\n");
}

static void show_row(struct layout layout, number label, const unsigned *values, size_t count) {
    struct text row = {0};
    const char *lost = coloured(RED, layout.misere ? "L" : "0");
    for (size_t i = 0; i < count; i++) { /* without printf, as there may be a million cells */
        text_add(&row, "          ", (size_t)(layout.cell - width_of(values[i])));
        if (values[i] == 0 || layout.misere) {
            text_add_string(&row, values[i] ? "W" : lost);
        } else {
            text_add_number(&row, values[i], ' ');
            text_cut(&row, row.size - 1);
        }
    }
    print("%*llu |%s\n", layout.label, label, text_string(&row));
}

static void show_grid(struct variant variant, size_t last) {
    struct layout layout = {width_of(last) + 2, width_of(2 * last) + 1, is_misere(variant)};
    say("table.two_numbers");
    show_heading(layout, last + 1, "");
    for (size_t row = 0; row <= last; row++)
        show_row(layout, row, values_to(last, variant, row), last + 1);
}

/* Each fold starts a row, and one too long for the screen takes several. Unless `whole`, the middle
 * of a long table is left out. */
static void show_folded(const unsigned *values, size_t last, size_t fold, bool misere, bool whole) {
    unsigned highest = 0;
    for (size_t size = 0; size <= last; size++)
        if (values[size] > highest) highest = values[size];
    struct layout layout = {width_of(last) + 2, width_of(highest) + 1, misere};
    size_t room = (size_t)(SCREEN_WIDTH - layout.label - 2);
    int headed_cell = width_of(fold - 1) + 2 > layout.cell ? width_of(fold - 1) + 2 : layout.cell;
    if (fold * (size_t)headed_cell <= room) {
        layout.cell = headed_cell;
        show_heading(layout, fold, "+");
    }
    size_t per_row = room / (size_t)layout.cell;
    if (fold > per_row) per_row -= per_row % (per_row < USUAL_ROW ? USUAL_ROW / 2 : USUAL_ROW);
    size_t tail = TAIL_ROWS * (fold < per_row ? fold : per_row);
    for (size_t size = 0, row = 0, count; size <= last; size += count, row++) {
        count = fold - size % fold < per_row ? fold - size % fold : per_row;
        if (count > last + 1 - size) count = last + 1 - size;
        bool hidden = !whole && row >= HEAD_ROWS && size + tail <= last;
        if (hidden && row == HEAD_ROWS) print("%*s\n", layout.label + 2, "...");
        if (!hidden && fold > per_row && size > 0 && size % fold == 0) print("\n");
        if (!hidden) show_row(layout, size, values + size, count);
    }
}

static void show_lost_sizes(const unsigned *values, size_t last) {
    struct text list = {0};
    for (size_t size = 0, found = 0; size <= last && found <= MOST_SHOWN; size++)
        if (values[size] == 0)
            text_print(&list, " %s", found++ < MOST_SHOWN ? digits(size) : "...");
    if (list.size > 0) say("table.lost", text_string(&list));
}

/* A pattern in the table is followed well past it, since it may soon break. */
static void show_what_is_seen(struct variant variant, size_t last) {
    size_t far =
        longest_table_of(variant) >= PATTERN_COUNT && last < PATTERN_COUNT ? PATTERN_COUNT : last;
    unsigned *values = values_to(far, variant, 0);
    struct period pattern = seen_pattern(values, last + 1);
    while (pattern.length && pattern.end < far &&
           values[pattern.end + 1] == values[pattern.end + 1 - pattern.length])
        pattern.end++;
    if (pattern.length < 2) say("table.no_pattern"); /* one value all along is no pattern */
    else if (pattern.end < far)
        say("table.breaks", digits(pattern.length), digits(pattern.end + 1));
    else say("table.seems", digits(pattern.length), digits(far));
}

static void show_one_pile(struct variant variant, const unsigned *values, size_t last,
                          struct period period, bool whole) {
    say("table.rows");
    show_folded(values, last, period.length > 1 ? period.length : USUAL_ROW, is_misere(variant),
                whole);
    print("\n");
    show_lost_sizes(values, last);
    if (!period.length) {
        show_what_is_seen(variant, last);
        return;
    }
    say(is_misere(variant) ? "table.misere_period" : "table.period", digits(period.length),
        digits(period.start));
    say("table.proof", digits(period.end));
}

void show_value_table(struct variant variant, number asked) {
    const struct rules *rules = variant.rules;
    bool misere = is_misere(variant);
    struct position sample = start_of(variant); /* first, since it may set the moves */
    struct period period = rules->board->prove_period
                               ? rules->board->prove_period(rules, misere, asked)
                               : (struct period){0, 0, 0};
    size_t last = asked != MAX_NUMBER ? (size_t)asked : usual_last(variant);
    if (asked == MAX_NUMBER && period.length > 1) /* up to the end of the second whole fold */
        last = ((period.start + period.length - 1) / period.length + 2) * period.length - 1;
    else if (asked == MAX_NUMBER && period.start > last) last = period.start + USUAL_ROW;
    unsigned *values =
        values_to(last, variant, is_a_grid(rules) ? last : 0); /* a refusal comes first */
    print_wrapped(rules->board->rules_sentence(&sample));
    say(misere ? "table.outcomes" : "table.values");
    print("\n");
    if (is_a_grid(rules)) show_grid(variant, last);
    else show_one_pile(variant, values, last, period, asked != MAX_NUMBER);
}

/* judge table for any game: a pile's values, folded at their period, or a grid for two piles. */
#include "teach.h"

enum { LONGEST = 1000000, LONGEST_MISERE = 5000, LONGEST_SPLIT_MISERE = 40 };
enum { LONGEST_SEARCHED = 200, LONGEST_GRID = 100, PATTERN_COUNT = 5000 };
enum { USUAL_LAST = 49, USUAL_GRID = 12, USUAL_ROW = 10, HEAD_ROWS = 20, TAIL_ROWS = 3 };

/* The sample has two piles for a grid, and otherwise one. */
number longest_table_of(struct position sample) {
    const struct game *game = sample.rules->game;
    if (sample.count == 2) return LONGEST_GRID;
    if (!game->is_sum || !game->grundy) return LONGEST_SEARCHED;
    return !sample.misere ? LONGEST : game->splits ? LONGEST_SPLIT_MISERE : LONGEST_MISERE;
}

static size_t usual_last(struct position sample) {
    if (sample.count == 2) return USUAL_GRID;
    return longest_table_of(sample) < USUAL_LAST ? 29 : USUAL_LAST;
}

/* The Grundy values of the last pile's sizes, or in misere play 1 for a win and 0 for a loss. */
static unsigned *values_to(size_t last, struct position sample, number other_pile) {
    unsigned *values = allocate(last + 1, sizeof *values);
    sample.piles[0].size = other_pile;
    for (size_t size = 0; size <= last; size++) {
        sample.piles[sample.count - 1].size = size;
        values[size] = sample.misere ? is_won(sample) : (unsigned)value_of(sample);
    }
    return values;
}

void show_bare_values(struct position sample, number last) {
    if (last == MAX_NUMBER) last = usual_last(sample);
    for (number row = 0; row <= (sample.count == 2 ? last : 0); row++) {
        unsigned *values = values_to((size_t)last, sample, row);
        struct text line = {0};
        for (size_t size = 0; size <= last; size++)
            text_add_number(&line, values[size], size < last ? ' ' : '\n');
        print("%s", line.bytes);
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
    const char *lost = format("%s ", coloured(RED, layout.misere ? "L" : "0"));
    for (size_t i = 0; i < count; i++) { /* without printf, as there may be a million cells */
        text_add(&row, "          ", (size_t)(layout.cell - 1 - width_of(values[i])));
        if (values[i] && !layout.misere) text_add_number(&row, values[i], ' ');
        else text_add_string(&row, values[i] ? "W " : lost);
    }
    print("%*llu | %.*s\n", layout.label, label, (int)row.size - 1, row.bytes);
}

static void show_grid(struct position sample, size_t last) {
    struct layout layout = {width_of(last) + 2, width_of(2 * last) + 1, sample.misere};
    say("table.two_numbers");
    show_heading(layout, last + 1, "");
    for (size_t row = 0; row <= last; row++)
        show_row(layout, row, values_to(last, sample, row), last + 1);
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

/* A pattern in the table is followed well past it, since it may soon break. */
static void show_what_is_seen(struct position sample, size_t last) {
    size_t far =
        last < PATTERN_COUNT && PATTERN_COUNT <= longest_table_of(sample) ? PATTERN_COUNT : last;
    unsigned *values = values_to(far, sample, 0);
    struct period pattern = seen_pattern(values, last + 1);
    while (pattern.length && pattern.end < far &&
           values[pattern.end + 1] == values[pattern.end + 1 - pattern.length])
        pattern.end++;
    if (pattern.length < 2) say("table.no_pattern"); /* one value all along is no pattern */
    else if (pattern.end < far)
        say("table.breaks", digits(pattern.length), digits(pattern.end + 1));
    else say("table.seems", digits(pattern.length), digits(far));
}

static void show_lost_sizes(const unsigned *values, size_t last) {
    struct text lost = {0};
    for (size_t size = 0, found = 0; size <= last && found <= MOST_SHOWN; size++)
        if (values[size] == 0) add_to_list(&lost, found++, " ", digits(size));
    print("\n%s", lost.size ? wrapped(message("table.lost", lost.bytes)) : "");
}

void show_value_table(struct position sample, number asked) {
    struct period period = prove_period(sample, asked);
    size_t last = asked != MAX_NUMBER ? (size_t)asked : usual_last(sample);
    if (asked == MAX_NUMBER && period.length > 1) /* up to the end of the second whole fold */
        last = ((period.start + period.length - 1) / period.length + 2) * period.length - 1;
    else if (asked == MAX_NUMBER && period.start > last) last = period.start + USUAL_ROW;
    unsigned *values = values_to(last, sample, last); /* a refusal comes first */
    print_wrapped(sample.rules->game->rules_sentence(sample));
    print("%s\n", wrapped(message(sample.misere ? "table.outcomes" : "table.values")));
    if (sample.count == 2) {
        show_grid(sample, last);
        return;
    }
    say("table.rows");
    show_folded(values, last, period.length > 1 ? period.length : USUAL_ROW, sample.misere,
                asked != MAX_NUMBER);
    show_lost_sizes(values, last);
    const char *key = sample.misere ? "table.misere_period" : "table.period";
    if (period.length) say(key, digits(period.length), digits(period.start));
    if (period.length) say("table.proof", digits(period.end));
    else show_what_is_seen(sample, last);
}

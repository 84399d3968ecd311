/* The working for a sum: each pile's options and their mex, then binary columns. */
#include "games.h"

enum { LABEL_COLUMNS = 9 };

struct columns {
    int bits, decimals; /* no decimals: the numbers are too long to show twice */
    const char *gap;
    number odd;
};

static struct columns plan_columns(const struct position *position) {
    number all = 1;
    for (size_t i = 0; i < position->count; i++) all |= value_of_pile(position, i);
    struct columns columns = {0, (int)strlen(digits(all)), " ", value_of(position)};
    while (all >> columns.bits) columns.bits++;
    int room = SCREEN_WIDTH - LABEL_COLUMNS - 5;
    if (columns.decimals + 2 * columns.bits > room) columns.gap = "";
    if (columns.decimals + columns.bits > room) columns.decimals = 0;
    return columns;
}

static void show_row(struct columns columns, const char *label, number value) {
    print("  %s%*s =%s", padded(label, LABEL_COLUMNS), columns.decimals,
          columns.decimals ? digits(value) : "", *columns.gap ? "" : " ");
    for (int bit = columns.bits - 1; bit >= 0; bit--) {
        const char *digit = value >> bit & 1 ? "1" : "0";
        print("%s%s", columns.gap,
              (value & columns.odd) >> bit & 1 ? coloured(YELLOW, digit) : digit);
    }
    print("\n");
}

static void mark_odd_columns(struct columns columns) {
    int indent = LABEL_COLUMNS + columns.decimals + (*columns.gap ? 2 : 3);
    print("  %*s", indent, "");
    for (int bit = columns.bits - 1; bit >= 0 && columns.odd << (63 - bit) != 0; bit--)
        print("%s%s", columns.gap, columns.odd >> bit & 1 ? coloured(YELLOW, "*") : " ");
    print("\n");
}

void show_columns(const struct position *whole) {
    struct position normal = *whole, *position = &normal;
    normal.misere = false;
    struct columns columns = plan_columns(position);
    say(columns.odd ? "working.binary" : "working.binary_even");
    for (size_t i = 0; i < position->count && i < MOST_SHOWN; i++)
        show_row(columns, pile_label(whole->rules, i), value_of_pile(position, i));
    say_how_many_more(position->count);
    show_row(columns, message("label.xor"), columns.odd);
    if (columns.odd) mark_odd_columns(columns);
}

void show_key_steps(const struct position *whole, const struct move *moves, size_t count) {
    const struct rules *rules = whole->rules;
    struct position normal = *whole;
    normal.misere = false;
    number sum = value_of(&normal);
    struct names steps = {0};
    size_t columns = 0;
    bool is_nim = rules->game == &heap_game && !has_limits(rules); /* elsewhere a value can rise */
    for (size_t i = 0; i < normal.count; i++) {
        number value = value_of_pile(&normal, i);
        add_name(&steps,
                 format("  %s%llu ^ %llu = %llu", padded(pile_label(rules, i), LABEL_COLUMNS),
                        value, sum, value ^ sum));
        if (columns_of(steps.name[i]) > columns) columns = columns_of(steps.name[i]);
    }
    say(is_nim ? "working.steps" : "working.grundy_steps", digits(sum));
    for (size_t i = 0; i < steps.count; i++) {
        bool possible = false;
        for (size_t k = 0; k < count; k++) possible |= moves[k].pile == i;
        number value = value_of_pile(&normal, i);
        const char *verdict = possible ? coloured(YELLOW, message("working.possible"))
                              : is_nim && (value ^ sum) > value ? message("working.larger")
                                                                : message("working.impossible");
        print_wrapped(format("%s%s", padded(steps.name[i], columns + 3), verdict));
    }
}

/* As in "3+4 (g=2)". */
static const char *option_words(const struct position *after, number value) {
    struct text piles = {0};
    for (size_t i = after->count; i-- > 0;)
        text_print(&piles, "%llu%s", after->piles[i].size, i ? "+" : "");
    return format("%s (g=%llu)", text_string(&piles), value);
}

static int by_value(const void *a, const void *b) {
    return (*(const number *)a > *(const number *)b) - (*(const number *)a < *(const number *)b);
}

static const char *set_words(number *values, size_t count) {
    struct text set = {0};
    if (count > 0) qsort(values, count, sizeof *values, by_value);
    for (size_t i = 0, shown = 0; i < count && shown <= MOST_SHOWN; i++)
        if (i == 0 || values[i] != values[i - 1])
            text_print(&set, "%s%s", i ? ", " : "",
                       shown++ < MOST_SHOWN ? digits(values[i]) : "...");
    return text_string(&set);
}

static void show_options_of(const struct position *pile, const char *label) {
    struct text options = {0};
    number *values = NULL;
    size_t count = 0;
    for (struct move move = {0}; next_move_of(pile, &move); count++) {
        struct position after = position_after(pile, move);
        if (count % 1024 == 0) values = resize(values, count + 1024, sizeof *values);
        values[count] = value_of(&after);
        if (count <= MOST_SHOWN)
            text_print(&options, "%s%s", count ? ", " : "",
                       count < MOST_SHOWN ? option_words(&after, values[count]) : "...");
    }
    const char *size = digits(pile->piles[0].size);
    print_wrapped(format("  %s", message(count ? "working.options" : "working.no_option", label,
                                         size, text_string(&options))));
    print_wrapped(format("    g(%llu) = mex{%s} = %llu", pile->piles[0].size,
                         set_words(values, count), value_of(pile)));
}

void show_options(const struct position *position) {
    say("working.mex");
    for (size_t i = 0; i < position->count && i < MOST_SHOWN; i++) {
        struct position pile = pile_alone(position, i);
        show_options_of(&pile, pile_label(position->rules, i));
    }
    say_how_many_more(position->count);
}

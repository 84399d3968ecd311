/* The working that is shown: a pile's options and their mex, binary columns, and who wins. */
#include "games.h"

/* In order, and each once. */
static const char *set_words(const number *values, size_t count) {
    struct text set = {0};
    for (number place = 0, from = 0; place <= MOST_SHOWN; place++) {
        number least = MAX_NUMBER;
        for (size_t i = 0; i < count; i++)
            if (values[i] >= from && values[i] < least) least = values[i];
        if (least == MAX_NUMBER) break;
        add_to_list(&set, (size_t)place, ", ", digits(least));
        from = least + 1;
    }
    return text_string(set);
}

static void show_options_of(struct position pile, const char *label) {
    struct text options = {0};
    number *values = NULL, size = pile.piles[0].size;
    size_t count = 0;
    for (struct move move = {0}; next_move_of(pile, &move);) {
        struct position after = position_after(pile, move);
        const char *split = after.count > 1 ? format("%llu+", after.piles[1].size) : "";
        add_to_list(&options, count, ", ",
                    format("%s%llu (g=%llu)", split, after.piles[0].size, value_of(after)));
        APPEND(values, count, value_of(after));
    }
    const char *key = count ? "working.options" : "working.no_option";
    print_wrapped(format("  %s", message(key, label, digits(size), text_string(options))));
    print_wrapped(
        format("    g(%llu) = mex{%s} = %llu", size, set_words(values, count), value_of(pile)));
}

void show_options(struct position position) {
    say("working.mex");
    for (size_t i = 0; i < position.count && i < MOST_SHOWN; i++)
        show_options_of(pile_alone(position, i), pile_label(position.rules, i));
    say_how_many_more(position.count, MOST_SHOWN);
}

struct columns {
    int bits, decimals; /* no decimals: the numbers are too long to show twice */
    const char *gap;
    number odd;
};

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

void show_columns(struct position position) {
    number all = 1, odd = value_of(in_normal_play(position));
    for (size_t i = 0; i < position.count; i++) all |= value_of_pile(position, i);
    struct columns columns = {(int)bits_in(all), (int)strlen(digits(all)), " ", odd};
    int room = SCREEN_WIDTH - LABEL_COLUMNS - 5;
    if (columns.decimals + 2 * columns.bits > room) columns.gap = "";
    if (columns.decimals + columns.bits > room) columns.decimals = 0;
    say(odd ? "working.binary" : "working.binary_even");
    for (size_t i = 0; i < position.count && i < MOST_SHOWN; i++)
        show_row(columns, pile_label(position.rules, i), value_of_pile(position, i));
    say_how_many_more(position.count, MOST_SHOWN);
    show_row(columns, message("label.xor"), odd);
    if (!odd) return;
    print("  %*s", LABEL_COLUMNS + columns.decimals + (*columns.gap ? 2 : 3), "");
    for (int bit = columns.bits - 1; bit >= 0 && odd << (63 - bit) != 0; bit--)
        print("%s%s", columns.gap, odd >> bit & 1 ? coloured(YELLOW, "*") : " ");
    print("\n");
}

void show_key_steps(struct position position, struct moves winning) {
    const struct rules *rules = position.rules;
    number sum = value_of(in_normal_play(position));
    struct names steps = {0};
    size_t columns = 0;
    bool only_falls = rules->game->is_nim && !has_limits(rules); /* elsewhere a value can rise */
    for (size_t i = 0; i < position.count; i++) {
        number value = value_of_pile(position, i);
        const char *label = padded(pile_label(rules, i), LABEL_COLUMNS);
        add_name(&steps, format("  %s%llu ^ %llu = %llu", label, value, sum, value ^ sum));
        if (columns_of(steps.name[i]) > columns) columns = columns_of(steps.name[i]);
    }
    say(only_falls ? "working.steps" : "working.grundy_steps", digits(sum));
    for (size_t i = 0; i < steps.count; i++) {
        number value = value_of_pile(position, i);
        const char *verdict =
            message(only_falls && (value ^ sum) > value ? "working.larger" : "working.impossible");
        for (size_t k = 0; k < winning.count; k++)
            if (winning.at[k].pile == i) verdict = coloured(YELLOW, message("working.possible"));
        print_wrapped(format("%s%s", padded(steps.name[i], columns + 3), verdict));
    }
}

void say_outcome_legend(const char *caption) {
    print("%s\n%s", wrapped(message("outcomes.legend")), wrapped(message(caption)));
}

void show_outcomes(struct position sample, struct range down, struct range across, bool upwards) {
    sample = copy_position(sample);
    sample.method = WHOLE_SEARCH;
    print("    ");
    for (number column = across.least; column <= across.most; column++) print("%3llu", column);
    for (number i = 0; i <= down.most - down.least; i++) {
        sample.piles[0].size = upwards ? down.most - i : down.least + i;
        print("\n%4s", sample.count > 1 ? digits(sample.piles[0].size) : "");
        for (number column = across.least; column <= across.most; column++) {
            sample.piles[sample.count - 1].size = column;
            print("  %s", is_won(sample) ? "." : coloured(RED, "L"));
        }
    }
    print("\n");
}

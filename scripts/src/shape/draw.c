/* Random values, many of them of the kinds that break programs. */
#include "shape.h"

integer draw_between(struct dice *dice, integer least, integer most) {
    if (most <= least) return least;
    return (integer)((number)least + next_random(&dice->seed) % ((number)most - (number)least + 1));
}

integer draw_number(struct dice *dice, const struct node *node, integer least, integer most,
                    integer earlier) {
    enum { EDGE, NEAR_ZERO, EARLIER, SQUARE, CONSTANT, ANY_CONSTANT, WHOLE, KINDS = 12 };
    integer unit = 1;
    for (int i = 0; i < node->decimals; i++) unit *= 10;
    integer cap = dice->most_value < (integer)MAX_NUMBER / unit ? dice->most_value * unit
                                                                : (integer)MAX_NUMBER;
    integer low = least < -cap && most > -cap ? -cap : least;
    integer high = most <= cap   ? most
                   : least < cap ? cap
                                 : least + (most - least < cap ? most - least : cap);
    integer value = draw_between(dice, low, high), step = draw_between(dice, -1, 1), root = 1;
    while (root <= llabs(value) / unit / 4 / root) root *= 2;
    root += draw_between(dice, 0, root);
    integer kind = draw_between(dice, 0, KINDS - 1), special = value;
    if (kind == EDGE) special = step < 0 ? low : high;
    if (kind == NEAR_ZERO) special = step * unit;
    if (kind == EARLIER) special = earlier;
    if (kind == SQUARE && root < 1000000) special = root * root * unit;
    if ((kind == CONSTANT || kind == ANY_CONSTANT) && dice->constant_count > 0)
        special =
            dice->constants[draw_between(dice, 0, (integer)dice->constant_count - 1)] * unit + step;
    if (kind == WHOLE) special = value / unit * unit;
    return special >= least && special <= most ? special : value;
}

/* Often of few letters, or the same backwards. A space stands only between two other characters. */
const char *draw_word(struct dice *dice, const struct node *node, size_t length) {
    integer letters = (integer)strlen(node->alphabet), few = draw_between(dice, 1, 6);
    char *word = allocate(length + 1, 1), chosen[3];
    for (size_t i = 0; i < sizeof chosen; i++)
        chosen[i] = node->alphabet[draw_between(dice, 0, letters - 1)];
    for (size_t i = 0; i < length; i++) {
        const char *choices = few <= 3 ? chosen : node->alphabet;
        word[i] = choices[draw_between(dice, 0, (few <= 3 ? few : letters) - 1)];
        if (node->kind == LINE && draw_between(dice, 0, 4) == 0) word[i] = ' ';
        while (word[i] == ' ' &&
               (i == 0 || i + 1 == length || (word[i - 1] == ' ' && !dice->has_wide_gaps)))
            word[i] = node->alphabet[draw_between(dice, 0, letters - 1)];
        if (few == 4 && 2 * i >= length && node->kind != LINE) word[i] = word[length - 1 - i];
    }
    return word;
}

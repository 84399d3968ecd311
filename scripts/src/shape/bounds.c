/* Shape is not validity, so a guess keeps what all the tests obey: signs, alphabets, and orders. */
#include "shape.h"

/* Values may grow to the next power of ten, and to this at least. */
enum { LEAST_TOP = 50, LEAST_TOP_LENGTH = 20, LARGEST_ARRAY = 2000000 };
/* Where the tests have no small value, a statement may well forbid them. */
enum { LARGE = 100, LEAST_EVIDENCE = 4, SURE_EVIDENCE = 8, USES_OF_A_LETTER = 4 };

struct survey {
    const struct problem *problem;
    const struct tests *tests;
    struct reading *readings;
    struct input_shape *shape;
    integer room; /* that the reference has for an integer */
};

#define EACH_VALUE(reading, value, survey, place)                                                  \
    EACH_OF (reading, (survey)->readings, (survey)->tests->count)                                  \
        EACH_OF (value, (reading)->values, (reading)->value_count)                                 \
            if ((value)->node == (place))

static void read_tests(struct survey *survey) {
    for (size_t i = 0; i < survey->tests->count; i++)
        survey->readings[i] =
            read_by_shape(survey->shape, survey->tests->all[i].input.bytes, CHECK_NOTHING);
}

static const char *word_of(const struct reading *reading, const struct value *value) {
    return substring(reading->text.bytes + value->start, value->size);
}

/* A letter or a digit brings all of its kind, unless the same few come again and again. */
static const char *alphabet_of(const struct survey *survey, size_t place) {
    bool seen[256] = {false}, lower = false, upper = false, digit = false;
    size_t uses = 0, kinds = 0;
    EACH_VALUE (reading, value, survey, place)
        for (const char *at = word_of(reading, value); *at; at++, uses++) {
            int c = (unsigned char)*at;
            kinds += !seen[c];
            seen[c] = true;
            lower |= islower(c) != 0, upper |= isupper(c) != 0, digit |= isdigit(c) != 0;
        }
    bool is_closed = kinds <= USES_OF_A_LETTER && uses >= USES_OF_A_LETTER * kinds;
    struct text letters = text_of("");
    for (int c = 1; c < 256; c++) {
        if (seen[c] && !isprint(c)) return NULL;
        if (seen[c] || (!is_closed && (islower(c)   ? lower
                                       : isupper(c) ? upper
                                                    : isdigit(c) && digit)))
            text_print(&letters, "%c", c);
    }
    return letters.bytes;
}

/* An order is no promise if the reference answers alike with the two values swapped. */
static bool is_order_needed(const struct survey *survey, const struct reading *reading,
                            const struct value *first, const struct value *second) {
    struct text answer,
        swapped = with_values(reading, (size_t)(first - reading->values), word_of(reading, second),
                              (size_t)(second - reading->values), word_of(reading, first));
    return survey->problem->can.answer(survey->problem, swapped, &answer) ||
           compare_outputs(survey->tests->all[reading - survey->readings].answer, answer) == WA;
}

struct tally {
    size_t below, equal, above;
    bool matters;
};

/* How a node's values stand to those of an earlier node, or with its own place to those before them. */
static struct tally compare_with(const struct survey *survey, size_t place, size_t earlier,
                                 bool asks) {
    struct tally tally = {0};
    EACH_OF (reading, survey->readings, survey->tests->count)
        for (const struct value *value = reading->values, *other = NULL;
             value < reading->values + reading->value_count; value++) {
            if (value->node == earlier)
                other = earlier < place              ? value
                        : value->previous == NOWHERE ? NULL
                                                     : &reading->values[value->previous];
            if (value->node != place || !other) continue;
            ++*(value->number < other->number   ? &tally.below
                : value->number > other->number ? &tally.above
                                                : &tally.equal);
            if (asks && value->number != other->number && tally.below + tally.above <= 2)
                tally.matters |= is_order_needed(survey, reading, other, value);
        }
    return tally;
}

/* The innermost loop around a node, or NOWHERE. */
static size_t loop_of(const struct input_shape *shape, size_t place) {
    size_t loop = place;
    while (loop-- > 0 && shape->nodes[loop].end <= place) continue;
    return loop;
}

static void find_relation(const struct survey *survey, size_t place, size_t earlier) {
    struct node *node = &survey->shape->nodes[place];
    struct tally it = compare_with(survey, place, earlier, false);
    size_t loop = loop_of(survey->shape, place), count = it.below + it.equal + it.above;
    if (node->kind > REAL) {
        if (it.equal == count && (count > 1 || earlier + 2 == place))
            node->least = node->most = (struct bound){0, earlier};
    } else if (loop != loop_of(survey->shape, earlier)) { /* such as a vertex up to n */
        if (!it.above && it.equal && count >= LEAST_EVIDENCE && node->least.constant >= 0)
            node->most = (struct bound){0, earlier};
    } else if (earlier + 1 == place && !is_a_count(survey->shape, place) &&
               !it.below != !it.above) {
        if (is_a_count(survey->shape, earlier)) { /* such as k of n things */
            if (it.below) node->most = (struct bound){0, earlier};
            return;
        }
        if (count < SURE_EVIDENCE && !compare_with(survey, place, earlier, true).matters) return;
        bool is_strict = !it.equal && count > 1;
        if (it.above) node->least = (struct bound){is_strict, earlier};
        else node->most = (struct bound){-is_strict, earlier};
    }
}

/* Values that may well be all different by chance are not called distinct. */
static void find_order(const struct survey *survey, size_t place) {
    struct node *node = &survey->shape->nodes[place];
    struct tally it = compare_with(survey, place, place, false);
    integer pairs = 0, length = 0, largest = 0;
    /* A swap in one column of a table changes its rows, and so tells little. */
    size_t loop = loop_of(survey->shape, place);
    bool is_a_column = survey->shape->nodes[loop].end > loop + 3;
    node->is_sorted = !it.below && it.above > (is_a_column ? LEAST_EVIDENCE : 1) &&
                      compare_with(survey, place, place, true).matters;
    EACH_VALUE (reading, value, survey, place) {
        length = value->previous == NOWHERE ? 0 : length + 1;
        pairs += length;
        if (llabs(value->number) > largest) largest = llabs(value->number);
    }
    node->is_distinct =
        pairs > LEAST_EVIDENCE && (pairs >= 2 * largest || node->most.node != NOWHERE);
    for (size_t i = 0; node->is_distinct && i < survey->tests->count; i++)
        node->is_distinct =
            !read_by_shape(survey->shape, survey->tests->all[i].input.bytes, CHECK_BOUNDS)
                 .complaint;
}

static integer power_of_ten_below(integer value) {
    integer power = 1;
    while (power <= value / 10) power *= 10;
    return power;
}

static void find_range(const struct survey *survey, size_t place) {
    struct node *node = &survey->shape->nodes[place];
    integer least = (integer)MAX_NUMBER, most = -least, unit = 1, top = 10;
    size_t count = 0;
    EACH_VALUE (reading, value, survey, place) {
        if (value->number < least) least = value->number;
        if (value->number > most) most = value->number;
        count++;
    }
    for (int i = 0; i < node->decimals; i++) unit *= 10;
    integer size = !count ? 1 : most > -least ? most : -least;
    integer floor = node->kind > REAL ? LEAST_TOP_LENGTH : LEAST_TOP;
    if (node->kind == INTEGER && survey->room > floor) floor = survey->room;
    while (top < size && top <= (integer)MAX_NUMBER / 10) top *= 10;
    top = top < size ? size : top / unit < floor ? floor * unit : top;
    integer bottom = least < 0 ? -top : least > 0;
    /* Such as a telephone number, whose digits are as many in every test. */
    if (node->kind == INTEGER && least >= LARGE && count > 1 && !is_a_count(survey->shape, place))
        bottom = power_of_ten_below(most) <= least ? power_of_ten_below(most) : LARGE;
    bool is_fixed = node->kind > REAL && least == most && count > 1;
    node->least.constant = is_fixed ? least : bottom;
    node->most.constant = is_fixed ? least : top;
}

/* The sizes of the reference's arrays tell how far the values go. */
static integer room_in_reference(const struct problem *problem) {
    SCOPE;
    struct text source = problem->solution ? read_file(problem->solution) : text_of("");
    struct tokens tokens = tokens_of(source);
    double largest = 0;
    EACH_TOKEN (token, &tokens) {
        double value = token_is(token, "[") ? array_size(&tokens, token + 1) : 0;
        if (value > largest && value <= LARGEST_ARRAY) largest = value;
    }
    return power_of_ten_below((integer)largest);
}

bool find_bounds(const struct problem *problem, const struct tests *tests,
                 struct input_shape *shape) {
    struct survey survey = {problem, tests, allocate(tests->count, sizeof(struct reading)), shape,
                            room_in_reference(problem)};
    bool can_be_made = true;
    read_tests(&survey);
    for (size_t place = 0; place < shape->count; place++) {
        struct node *node = &shape->nodes[place];
        EACH_VALUE (reading, value, &survey, place) {
            if (value->kind > node->kind) node->kind = value->kind;
            if (value->decimals > node->decimals) node->decimals = value->decimals;
        }
        if (node->kind != WORD_OF_INPUT && node->kind != LINE) continue;
        node->decimals = 0;
        can_be_made &= (node->alphabet = alphabet_of(&survey, place)) != NULL;
    }
    if (!can_be_made) return false;
    read_tests(&survey);
    for (size_t place = 0; place < shape->count; place++)
        if (shape->nodes[place].kind <= LINE) find_range(&survey, place);
    for (size_t place = 0; place < shape->count; place++) {
        const struct node *node = &shape->nodes[place];
        size_t loop = loop_of(shape, place);
        for (size_t earlier = 0; node->kind <= LINE && node->kind != REAL && earlier < place;
             earlier++) {
            size_t its_loop = loop_of(shape, earlier);
            bool is_seen = its_loop == NOWHERE || shape->nodes[its_loop].end > place;
            if (shape->nodes[earlier].kind == INTEGER && is_seen &&
                (earlier > 0 || shape->cases == NOWHERE))
                find_relation(&survey, place, earlier);
        }
        if (node->kind == INTEGER && loop != NOWHERE && loop != shape->cases)
            find_order(&survey, place);
    }
    return true;
}

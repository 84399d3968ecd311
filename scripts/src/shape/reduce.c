/* Makes a failing input smaller within its shape, one kept step at a time. */
#include "shape.h"

size_t cases_in(const struct input_shape *shape, const struct reading *reading) {
    size_t count = 0;
    for (size_t i = 0; i < reading->item_count; i++)
        count += reading->items[i].node == shape->cases;
    return reading->complaint ? 0 : shape->cases == NOWHERE ? 1 : count;
}

struct text with_values(const struct reading *reading, size_t one, const char *its, size_t other,
                        const char *others) {
    struct text text = {0};
    const char *all = reading->text.bytes;
    const struct value *first = &reading->values[one], *second = &reading->values[other];
    text_print(&text, "%.*s%s", (int)first->start, all, its);
    if (one != other)
        text_print(&text, "%.*s%s", (int)(second->start - first->start - first->size),
                   all + first->start + first->size, others);
    text_add_string(&text, all + second->start + second->size);
    return text;
}

/* Without some items of every list that has this item's counter, as a grid loses a whole column. */
static struct text without_items(const struct input_shape *shape, const struct reading *reading,
                                 const struct item *like, size_t first, size_t count) {
    enum { GONE = 1 };
    struct reading marked = *reading;
    marked.text = text_copy(reading->text);
    EACH_OF (item, reading->items, reading->item_count)
        if (item->counter == like->counter &&
            (item->counter != NOWHERE || item->node == like->node) && item->index >= first &&
            item->index - first < count)
            memset(marked.text.bytes + item->start, GONE, item->end - item->start);
    if (shape->nodes[like->node].least.node != NOWHERE) {
        integer fewer = reading->values[like->counter].number - (integer)count;
        marked.text =
            with_values(&marked, like->counter, number_in_words(fewer, 0), like->counter, "");
    }
    return text_replaced(marked.text, "\1", "");
}

static const struct item *first_case(const struct input_shape *shape,
                                     const struct reading *reading) {
    const struct item *item = reading->items;
    while (item->node != shape->cases) item++;
    return item;
}

struct text some_cases(const struct input_shape *shape, const char *input, size_t first,
                       size_t count) {
    struct reading reading = read_by_shape(shape, input, CHECK_NOTHING);
    size_t all = cases_in(shape, &reading);
    if (shape->cases == NOWHERE || all == 0) return reading.text;
    struct text text = without_items(shape, &reading, first_case(shape, &reading), first + count,
                                     all - first - count);
    reading = read_by_shape(shape, text.bytes, CHECK_NOTHING);
    text = without_items(shape, &reading, first_case(shape, &reading), 0, first);
    return read_by_shape(shape, text.bytes, CHECK_NOTHING).text;
}

struct reducer {
    const struct input_shape *shape;
    struct shrinker *shrinker;
    enum check check;
    struct run best;
    struct reading reading; /* of the best */
    struct arena *arena, *arena_of_best;
    size_t steps;
};

static bool may_go_on(struct reducer *reducer) {
    struct budget *budget = reducer->shrinker->diagnosis->budget;
    spend_on_bytes(budget, 10 * reducer->reading.text.size);
    return has_budget(budget);
}

static bool try_text(struct reducer *reducer, struct text text) {
    struct reading reading = read_by_shape(reducer->shape, text.bytes, reducer->check);
    struct run run;
    if (cases_in(reducer->shape, &reading) == 0 ||
        text_equal(reading.text, reducer->reading.text) ||
        !fails_on(reducer->shrinker, reading.text, &run))
        return false;
    struct arena *old = reducer->arena_of_best;
    WITHIN(reducer->arena);
    use_arena(reducer->arena_of_best = new_arena());
    reducer->best = copy_run(current_arena(), &run);
    reducer->reading = read_by_shape(reducer->shape, reducer->best.input.bytes, CHECK_NOTHING);
    release(old);
    return ++reducer->steps;
}

/* Drops runs of this many items from each list, or only from the list of cases. */
static void drop_items(struct reducer *reducer, size_t count, bool only_cases) {
    for (size_t i = 0; i < reducer->reading.item_count;) {
        SCOPE;
        const struct item *item = &reducer->reading.items[i];
        bool ends_a_run =
            (item->index + 1) % count == 0 && (!only_cases || item->node == reducer->shape->cases);
        if (ends_a_run && !may_go_on(reducer)) return;
        size_t before = reducer->reading.item_count;
        if (ends_a_run && try_text(reducer, without_items(reducer->shape, &reducer->reading, item,
                                                          item->index + 1 - count, count))) {
            size_t gone = before - reducer->reading.item_count;
            i = i + 1 > gone ? i + 1 - gone : 0;
        } else {
            i++;
        }
    }
}

static bool try_value(struct reducer *reducer, size_t place, const char *word) {
    return may_go_on(reducer) &&
           try_text(reducer, with_values(&reducer->reading, place, word, place, ""));
}

/* Towards 0: first the smallest of all, and then by steps that halve. */
static void lower(struct reducer *reducer, size_t place) {
    SCOPE;
    struct value value = reducer->reading.values[place];
    const struct node *node = &reducer->shape->nodes[value.node];
    integer now = value.number, unit = 1;
    if (node->kind > REAL) return;
    for (int i = 0; i < node->decimals; i++) unit *= 10;
    for (integer small = 0; small <= 3 && small * unit < llabs(now) + (now < 0); small++)
        if (try_value(reducer, place, number_in_words(small, 0)) ||
            (-small * unit > now && try_value(reducer, place, number_in_words(-small, 0))))
            return;
    if (now % unit && try_value(reducer, place, number_in_words(now / unit, 0))) return;
    for (integer step = now / 2; step != 0 && (now % unit || llabs(step) >= unit); step /= 2)
        if (try_value(reducer, place,
                      now % unit ? number_in_words(now - step, node->decimals)
                                 : number_in_words(now / unit - step / unit, 0)))
            return;
}

struct run reduce(const struct input_shape *shape, struct shrinker *shrinker, struct run run,
                  bool only_cases) {
    struct reducer reducer = {shape,
                              shrinker,
                              only_cases ? CHECK_NOTHING : CHECK_BOUNDS,
                              run,
                              read_by_shape(shape, run.input.bytes, CHECK_NOTHING),
                              .arena = current_arena()};
    for (size_t before = NOWHERE; reducer.steps != before && !reducer.reading.complaint;) {
        before = reducer.steps;
        for (int pass = 0; pass < 2 - only_cases; pass++)
            for (size_t count = reducer.reading.item_count; count > 0; count /= 2)
                drop_items(&reducer, count, pass == 0);
        for (size_t i = 0; !only_cases && i < reducer.reading.value_count && may_go_on(&reducer);
             i++)
            lower(&reducer, i);
    }
    return reducer.best;
}

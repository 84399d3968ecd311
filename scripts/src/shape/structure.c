/* Searches for the structures that fit the tests. It grows a shape node by node along the shortest
 * test, and drops it as soon as it cannot read that test with the right line ends. */
#include "shape.h"

/* What a node adds to a shape's length. Those that are shorter are likelier. */
enum { VALUE_COST = 10, LOOP_COST = 6, ODD_COST = 8, LINE_COST = 32 };
enum {
    COST_STEP = 10,
    MOST_COST = 300,
    SPREAD = 40,
    MOST_LOOPS = 4,
    WIDEST_ITEM = 4,
    SHORT_ROW = 3
};
enum { EFFORT_MS = 700, STEP_BYTES = 200, BYTE_WEIGHT = 10 };

struct search {
    const struct tests *tests;
    const char *guide;
    struct input_shape shape, *found;
    size_t count, room;
    int level, *costs; /* each round keeps the shapes of one level of cost */
    struct budget budget;
};

static bool reads_all(struct search *search) {
    for (size_t i = 0; i < search->tests->count; i++) {
        SCOPE;
        struct reading reading =
            read_by_shape(&search->shape, search->tests->all[i].input.bytes, CHECK_LAYOUT);
        spend_on_bytes(&search->budget, reading.text.size);
        if (reading.complaint || reading.rest[strspn(reading.rest, " \t\r\n")]) return false;
    }
    return true;
}

static void keep(struct search *search, int cost) {
    if (cost / COST_STEP != search->level || search->count == search->room || !reads_all(search))
        return;
    size_t at = search->count++;
    for (; at > 0 && search->costs[at - 1] > cost; at--) {
        search->found[at] = search->found[at - 1];
        search->costs[at] = search->costs[at - 1];
    }
    search->found[at] = search->shape;
    search->costs[at] = cost;
}

/* The innermost loop that is still open, or NOWHERE. */
static size_t open_loop(const struct input_shape *shape) {
    size_t place = shape->count;
    while (place-- > 0 && (shape->nodes[place].kind < LOOP || shape->nodes[place].end)) continue;
    return place;
}

static bool starts_a_line(const struct input_shape *shape, size_t place) {
    while (place > 0 && shape->nodes[place - 1].kind >= LOOP) place--;
    return place == 0 || shape->nodes[place - 1].kind == LINE_END;
}

/* A long row of plain values is likelier than loops that happen to add up to its length. */
static int cost_of_value(const struct input_shape *shape) {
    size_t row = 0;
    while (row < shape->count && shape->nodes[shape->count - 1 - row].kind == INTEGER) row++;
    return row < SHORT_ROW ? VALUE_COST : 1;
}

static void grow(struct search *search, int cost);

static void try_node(struct search *search, enum node_kind kind, struct bound turns, int cost) {
    struct input_shape *shape = &search->shape;
    if (cost / COST_STEP > search->level || shape->count == MOST_NODES) return;
    shape->nodes[shape->count++] = (struct node){kind, turns, .most.node = NOWHERE};
    grow(search, cost);
    shape->count--;
}

/* Any integer outside the loops that have ended may count the turns; one less, as a tree's edges. */
static void try_loops(struct search *search, int cost) {
    const struct input_shape *shape = &search->shape;
    size_t loops = 0;
    for (size_t i = 0; i < shape->count; i++) loops += shape->nodes[i].kind >= LOOP;
    for (size_t i = 0; loops < MOST_LOOPS && i < shape->count;
         i = shape->nodes[i].end ? shape->nodes[i].end : i + 1) {
        if (shape->nodes[i].kind != INTEGER) continue;
        try_node(search, LOOP, (struct bound){0, i}, cost + LOOP_COST);
        try_node(search, LOOP, (struct bound){-1, i}, cost + LOOP_COST + 2 * ODD_COST);
    }
}

static void try_closing(struct search *search, size_t loop, int cost) {
    struct input_shape *shape = &search->shape;
    shape->nodes[loop].end = shape->count;
    if (shape->nodes[loop].kind == LOOP) {
        grow(search, cost);
    } else if (starts_a_line(shape, shape->count)) {
        keep(search, cost + 1); /* after the same shape with no loop around it */
        const char *last_line = strrchr(trimmed(search->guide), '\n');
        shape->closing = last_line ? copy_to(arena_of(search->found), last_line + 1) : NULL;
        if (last_line) keep(search, cost + 2);
        shape->closing = NULL;
    }
    shape->nodes[loop].end = 0;
}

static void grow(struct search *search, int cost) {
    const struct input_shape *shape = &search->shape;
    const struct bound none = {0, NOWHERE};
    if (!has_budget(&search->budget)) return;
    SCOPE;
    struct reading reading = read_by_shape(shape, search->guide, CHECK_LAYOUT);
    spend_on_bytes(&search->budget, STEP_BYTES + BYTE_WEIGHT * reading.text.size);
    if (reading.complaint) return;
    const char *next = reading.rest + strspn(reading.rest, " \t\r"), *end = next;
    size_t loop = open_loop(shape);
    bool is_line_start = starts_a_line(shape, shape->count);
    /* A loop is of whole lines, or else of a few values within a line. */
    bool is_in_a_line = loop != NOWHERE && !starts_a_line(shape, loop);
    bool has_lines = false;
    for (size_t i = loop + 1; loop != NOWHERE && i < shape->count; i++)
        has_lines |= shape->nodes[i].kind == LINE_END;
    if (loop == NOWHERE && is_line_start && !*next) keep(search, cost);
    bool is_line_end = *next == '\n' || !*next;
    if (is_line_end && !is_line_start && !is_in_a_line) try_node(search, LINE_END, none, cost);
    if (loop != NOWHERE && loop + 1 < shape->count && (is_line_start || !has_lines))
        try_closing(search, loop, cost);
    if (is_line_end || (is_in_a_line && shape->count - loop > WIDEST_ITEM)) return;
    bool is_a_number = parse_decimal(&end, &(integer){0}, &(int){0}) && strchr(" \t\r\n", *end);
    try_node(search, INTEGER, none, cost + cost_of_value(shape) + (is_a_number ? 0 : ODD_COST));
    if (is_line_start && strspn(next, "0123456789-. \t\r") < strcspn(next, "\n"))
        try_node(search, LINE, none, cost + LINE_COST);
    if (!is_in_a_line) try_loops(search, cost);
    if (shape->count == 0) try_node(search, ENDLESS_LOOP, none, cost);
}

size_t find_structures(const struct tests *tests, struct input_shape *found, size_t room) {
    struct search search = {tests,
                            tests->all->input.bytes,
                            .shape.cases = NOWHERE,
                            .found = found,
                            .room = room,
                            .costs = allocate(room, sizeof(int)),
                            .budget.last_ms = ms_of_runs() + 1000 * EFFORT_MS};
    EACH_OF (test, tests->all, tests->count)
        if (test->input.size < strlen(search.guide)) search.guide = test->input.bytes;
    search.guide += strspn(search.guide, " \t\r\n");
    start_search(&search.budget, EFFORT_MS);
    for (; search.level * COST_STEP < (search.count ? search.costs[0] + SPREAD : MOST_COST);
         search.level++)
        grow(&search, 0);
    return search.count;
}

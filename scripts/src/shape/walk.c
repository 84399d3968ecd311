/* One walk through a shape both reads an input and makes one: only the source of the values differs. */
#include "shape.h"

enum { MOST_MADE_VALUES = 400000 };

struct walker {
    const struct input_shape *shape;
    enum check check;
    struct dice *dice; /* or NULL, to read from `at` */
    const char *input, *at;
    struct reading out;
    struct {
        size_t value; /* its latest, or NOWHERE at the start of its loop */
        number *seen; /* the hashes of a distinct node's values, in a table of `room` */
        size_t room;
    } latest[MOST_NODES];
    integer turns_left; /* of the innermost loop */
};

static void complain(struct walker *walker, const char *cause) {
    if (walker->out.complaint) return;
    bool is_told = walker->check == CHECK_BOUNDS && !walker->dice; /* a search meets very many */
    walker->out.complaint =
        is_told ? message("input.line", digits(line_at(walker->input, walker->at)), message(cause))
                : cause;
}

static integer value_of_bound(const struct walker *walker, struct bound bound) {
    if (bound.node == NOWHERE) return bound.constant;
    integer earlier = walker->out.values[walker->latest[bound.node].value].number;
    return (integer)((number)earlier + (number)bound.constant);
}

/* False if it was there already. */
static bool add_to_seen(struct walker *walker, size_t place, const char *word) {
    number *seen = walker->latest[place].seen, hash = hash_of(word, strlen(word)) | 1;
    size_t room = walker->latest[place].room, slot = seen ? (size_t)(hash / 2 % room) : 0;
    while (seen && seen[slot] && seen[slot] != hash) slot = (slot + 1) % room;
    if (seen && seen[slot]) return false;
    if (seen) seen[slot] = hash;
    return true;
}

bool is_a_count(const struct input_shape *shape, size_t place) {
    for (const struct node *node = shape->nodes; node < shape->nodes + shape->count; node++)
        if (node->kind >= WORD_OF_INPUT && node->least.node == place) return true;
    return false;
}

static const char *draw(struct walker *walker, size_t place, integer least, integer most) {
    const struct node *node = &walker->shape->nodes[place];
    struct dice *dice = walker->dice;
    const struct reading *out = &walker->out;
    if (node->kind >= WORD_OF_INPUT || is_a_count(walker->shape, place)) {
        bool counts_cases = walker->shape->cases != NOWHERE && place == 0 && node->kind == INTEGER;
        integer cap = counts_cases ? (integer)dice->cases : dice->most_turns;
        if (most > cap) most = cap > least ? cap : least;
        integer count = counts_cases || dice->is_fullest ? most : draw_between(dice, least, most);
        return node->kind == INTEGER ? number_in_words(count, 0)
                                     : draw_word(dice, node, (size_t)count);
    }
    size_t previous = walker->latest[place].value;
    if (node->is_sorted && previous != NOWHERE &&
        out->values[previous].number + node->is_distinct > least)
        least = out->values[previous].number + node->is_distinct;
    if (node->is_sorted && least < most)
        most = least + (most / 2 - least / 2) / walker->turns_left * 2;
    integer earlier = out->value_count
                          ? out->values[draw_between(dice, 0, (integer)out->value_count - 1)].number
                          : 0;
    return number_in_words(draw_number(dice, node, least, most, earlier), node->decimals);
}

static const char *next_word_of_input(struct walker *walker, bool is_a_line) {
    walker->at += strspn(walker->at, walker->check == CHECK_LAYOUT ? " \t" : " \t\r\n");
    const char *word = walker->at;
    walker->at += strcspn(word, is_a_line ? "\r\n" : " \t\r\n");
    return between(word, walker->at);
}

static void read_number(struct value *value, const struct node *node, const char *word) {
    const char *end = word;
    bool is_a_number = parse_decimal(&end, &value->number, &value->decimals) && !*end;
    value->kind = !is_a_number ? WORD_OF_INPUT : value->decimals ? REAL : INTEGER;
    if (node->kind >= WORD_OF_INPUT || !is_a_number) value->number = (integer)strlen(word);
    for (int i = value->decimals; node->kind == REAL && i < node->decimals; i++)
        value->number =
            llabs(value->number) < (integer)MAX_NUMBER / 10 ? 10 * value->number : value->number;
    for (int i = node->decimals; node->kind == REAL && i < value->decimals; i++)
        value->number /= 10;
}

static void walk_value(struct walker *walker, size_t place) {
    const struct node *node = &walker->shape->nodes[place];
    struct reading *out = &walker->out;
    integer least = value_of_bound(walker, node->least), most = value_of_bound(walker, node->most);
    const char *word;
    bool is_new;
    for (integer tries = 0;; tries++) {
        word = !walker->dice ? next_word_of_input(walker, node->kind == LINE)
               : tries < 3 || node->kind > REAL || node->is_sorted
                   ? draw(walker, place, least, most)
                   : number_in_words(draw_between(walker->dice, least, most), node->decimals);
        is_new = add_to_seen(walker, place, word);
        if (is_new || !walker->dice || tries > 10 * (integer)walker->latest[place].room) break;
    }
    if (out->text.size > 0 && out->text.bytes[out->text.size - 1] != '\n')
        text_add_string(&out->text, " ");
    struct value value = {place, out->text.size, strlen(word),
                          .previous = walker->latest[place].value};
    read_number(&value, node, word);
    if (!*word) complain(walker, "shape.ends");
    if (walker->check == CHECK_BOUNDS) {
        if (node->kind <= REAL ? value.kind > node->kind : word[strspn(word, node->alphabet)])
            complain(walker, "shape.wrong_kind");
        if (value.number < least || value.number > most) complain(walker, "shape.outside");
        if (!is_new || (node->is_sorted && value.previous != NOWHERE &&
                        value.number < out->values[value.previous].number))
            complain(walker, "shape.wrong_order");
    }
    size_t counter =
        node->least.node == NOWHERE ? out->value_count : walker->latest[node->least.node].value;
    for (size_t i = 0; !walker->dice && node->kind > REAL && i < value.size; i++)
        APPEND(out->items, out->item_count,
               {place, i, value.start + i, value.start + i + 1, counter});
    text_add_string(&out->text, word);
    walker->latest[place].value = out->value_count;
    APPEND(out->values, out->value_count, value);
    if (walker->dice && out->value_count > MOST_MADE_VALUES) complain(walker, "shape.outside");
}

static void walk_line_end(struct walker *walker) {
    text_add_string(&walker->out.text, "\n");
    if (walker->check != CHECK_LAYOUT) return;
    walker->at += strspn(walker->at, " \t\r");
    if (*walker->at && *walker->at != '\n') complain(walker, "shape.more");
    walker->at += strspn(walker->at, " \t\r\n");
}

/* It moves past the closing line, if that comes next. */
static bool is_at_end(struct walker *walker) {
    const char *at = walker->at + strspn(walker->at, " \t\r\n"), *closing = walker->shape->closing;
    if (closing && (!skip(&at, closing) || !strchr(" \t\r\n", *at))) return false;
    if (closing) walker->at = at;
    return closing || !*at;
}

static void walk(struct walker *walker, size_t place, size_t end);

static void walk_loop(struct walker *walker, size_t place) {
    const struct node *loop = &walker->shape->nodes[place];
    struct reading *out = &walker->out;
    bool is_endless = loop->kind == ENDLESS_LOOP;
    size_t counter = loop->least.node == NOWHERE ? NOWHERE : walker->latest[loop->least.node].value;
    size_t end = loop->end ? loop->end : walker->shape->count;
    integer turns = !is_endless    ? value_of_bound(walker, loop->least)
                    : walker->dice ? (integer)walker->dice->cases
                                   : (integer)MAX_NUMBER;
    if (turns < !loop->end || (!is_endless && turns > 1 << 24) ||
        (counter != NOWHERE && out->values[counter].kind != INTEGER))
        complain(walker, "shape.outside");
    for (size_t i = place + 1; !out->complaint && i < end; i++) {
        walker->latest[i].value = NOWHERE;
        walker->latest[i].room = 2 * (size_t)turns + 1;
        bool is_a_set = walker->shape->nodes[i].is_distinct && !is_endless;
        walker->latest[i].seen = is_a_set ? allocate(walker->latest[i].room, sizeof(number)) : NULL;
    }
    for (integer turn = 0; !out->complaint && turn < (loop->end ? turns : 1); turn++) {
        if (is_endless && !walker->dice && is_at_end(walker)) break;
        size_t start = out->text.size;
        walker->turns_left = turns - turn;
        walk(walker, place + 1, end);
        if (out->text.size == start && loop->end) complain(walker, "shape.more");
        APPEND(out->items, out->item_count, {place, (size_t)turn, start, out->text.size, counter});
    }
    if (is_endless && walker->shape->closing)
        text_print(&out->text, "%s\n", walker->shape->closing);
}

static void walk(struct walker *walker, size_t place, size_t end) {
    while (place < end && !walker->out.complaint) {
        const struct node *node = &walker->shape->nodes[place];
        if (node->kind >= LOOP) walk_loop(walker, place);
        else if (node->kind == LINE_END) walk_line_end(walker);
        else walk_value(walker, place);
        place = node->kind < LOOP ? place + 1 : node->end ? node->end : end;
    }
}

static struct reading walk_all(struct walker walker) {
    struct text *text = &walker.out.text;
    *text = text_of("");
    walker.turns_left = 1;
    for (size_t i = 0; i < MOST_NODES; i++) walker.latest[i].value = NOWHERE;
    walk(&walker, 0, walker.shape->count);
    if (text->size > 0 && text->bytes[text->size - 1] != '\n') text_add_string(text, "\n");
    walker.out.rest = walker.at;
    if (walker.check != CHECK_LAYOUT && walker.at[strspn(walker.at, " \t\r\n")])
        complain(&walker, "shape.more");
    return walker.out;
}

struct reading read_by_shape(const struct input_shape *shape, const char *input, enum check check) {
    return walk_all((struct walker){.shape = shape, .check = check, .input = input, .at = input});
}

/* A case may look like the closing line, which only reading it again shows. */
struct reading make_by_shape(const struct input_shape *shape, struct dice *dice) {
    struct reading made = walk_all((struct walker){
        .shape = shape, .check = CHECK_BOUNDS, .dice = dice, .input = "", .at = ""});
    return made.complaint ? made : read_by_shape(shape, made.text.bytes, CHECK_BOUNDS);
}

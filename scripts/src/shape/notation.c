/* A shape as the line of a problem.conf, both ways. */
#include "shape.h"

enum { MOST_DIGITS = 18 };

bool parse_decimal(const char **at, integer *value, int *decimals) {
    const char *start = *at + (**at == '-');
    size_t whole = count_digits(start);
    size_t part = start[whole] == '.' ? count_digits(start + whole + 1) : 0;
    if (whole == 0 || whole + part > MOST_DIGITS + (*start < '9')) return false;
    const char *end = start + whole + (part ? part + 1 : 0);
    for (*value = 0; start < end; start++)
        if (*start != '.') *value = 10 * *value + (*start - '0');
    if (**at == '-') *value = -*value;
    *decimals = (int)part;
    *at = end;
    return true;
}

const char *number_in_words(integer value, int decimals) {
    const char *all = format("%0*lld", decimals + 1, llabs(value));
    int whole = (int)strlen(all) - decimals;
    return format("%s%.*s%s%s", value < 0 ? "-" : "", whole, all, decimals ? "." : "", all + whole);
}

struct parser {
    const char *at;
    struct input_shape *shape;
    const char *names[MOST_NODES]; /* of the integers that can be seen from here */
};

static bool skip_sign(struct parser *parser, const char *sign) {
    parser->at += strspn(parser->at, " ");
    return skip(&parser->at, sign);
}

static const char *name_at(const char *at) {
    size_t size = 0;
    while (isalpha((unsigned char)at[size]) || (size > 0 && isdigit((unsigned char)at[size])))
        size++;
    return substring(at, size);
}

static bool parse_bound(struct parser *parser, struct bound *bound, int *decimals) {
    const char *name = name_at(parser->at);
    *bound = (struct bound){0, NOWHERE};
    *decimals = 0;
    for (size_t i = 0; i < MOST_NODES; i++)
        if (parser->names[i] && strcmp(parser->names[i], name) == 0) bound->node = i;
    if (bound->node == NOWHERE) return parse_decimal(&parser->at, &bound->constant, decimals);
    parser->at += strlen(name);
    if (!skip(&parser->at, "+") && *parser->at != '-') return true;
    return parse_decimal(&parser->at, &bound->constant, decimals) && *decimals == 0;
}

/* As in [a-z_]. A backslash takes the meaning from a ] or a -. */
static bool parse_alphabet(struct parser *parser, struct node *node) {
    struct text letters = text_of("");
    const char *at = parser->at;
    for (; *at >= ' ' && *at != ']'; at++) {
        at += *at == '\\' && at[1];
        int first = (unsigned char)*at;
        if (at[1] == '-' && at[2] != ']' && at[2] > first) at += 2;
        while (first <= *at) text_print(&letters, "%c", first++);
    }
    parser->at = at;
    node->alphabet = letters.bytes;
    node->kind = strchr(letters.bytes, ' ') ? LINE : WORD_OF_INPUT;
    return letters.bytes[strspn(letters.bytes, " ")] && skip(&parser->at, "]");
}

static bool parse_nodes(struct parser *parser);

static bool parse_loop(struct parser *parser, struct node *loop, enum node_kind kind) {
    size_t first = parser->shape->count;
    loop->kind = kind;
    if (!parse_nodes(parser) || parser->shape->count == first || !skip_sign(parser, ")"))
        return false;
    loop->end = parser->shape->count;
    while (first < loop->end) parser->names[first++] = NULL;
    return true;
}

static bool parse_node(struct parser *parser, size_t place) {
    struct node *node = &parser->shape->nodes[place];
    int decimals = 0;
    node->least.node = node->most.node = NOWHERE;
    if (skip_sign(parser, "/")) return (node->kind = LINE_END);
    if (place == 0 && skip_sign(parser, "*(")) return parse_loop(parser, node, ENDLESS_LOOP);
    while (true) {
        if (skip_sign(parser, "distinct ")) node->is_distinct = true;
        else if (skip_sign(parser, "sorted ")) node->is_sorted = true;
        else break;
    }
    const char *name = name_at(parser->at);
    if (!*name || !skip(&parser->at, format("%s=", name))) name = NULL;
    if (skip(&parser->at, "[") && !parse_alphabet(parser, node)) return false;
    if (!parse_bound(parser, &node->least, &node->decimals)) return false;
    node->most = node->least;
    bool is_whole = node->kind == INTEGER && node->decimals == 0;
    if (is_whole && !name && skip(&parser->at, "*(")) return parse_loop(parser, node, LOOP);
    if (skip(&parser->at, "..") &&
        (!parse_bound(parser, &node->most, &decimals) || decimals != node->decimals))
        return false;
    if (node->kind == INTEGER && !is_whole) node->kind = REAL;
    parser->names[place] = name;
    return (is_whole || (!name && (node->kind == REAL) == (node->decimals > 0))) &&
           (node->least.node != node->most.node || node->least.constant <= node->most.constant);
}

static bool parse_nodes(struct parser *parser) {
    struct input_shape *shape = parser->shape;
    while (skip_sign(parser, "") && *parser->at && *parser->at != ')') {
        if (shape->count == MOST_NODES || !parse_node(parser, shape->count++)) return false;
        if (shape->nodes->kind == ENDLESS_LOOP && shape->nodes->end > 0)
            break; /* nothing but its closing line follows an endless loop */
    }
    return true;
}

const char *parse_shape(const char *words, struct input_shape *shape) {
    struct parser parser = {words, shape, {0}};
    *shape = (struct input_shape){.cases = NOWHERE};
    bool is_sound = parse_nodes(&parser);

    if (is_sound && shape->nodes->kind == ENDLESS_LOOP && skip_sign(&parser, "until "))
        shape->closing = replaced(parser.at + strspn(parser.at, " "), "\\#", "#");
    else if (!is_sound || *parser.at)
        return message("shape.unreadable", digits((number)(parser.at - words) + 1),
                       escaped(parser.at));
    return NULL;
}

static const char *name_of(const struct input_shape *shape, size_t place) {
    static const char letters[] = "nmkabcdefg";
    size_t rank = 0;
    for (size_t earlier = 0; earlier <= place; earlier++) {
        bool is_used = false;
        for (const struct node *node = shape->nodes; node < shape->nodes + shape->count; node++)
            is_used |= node->least.node == earlier || node->most.node == earlier;
        if (earlier == place && !is_used) return NULL;
        rank += is_used;
    }
    return rank < sizeof letters ? substring(letters + rank - 1, 1) : format("n%s", digits(rank));
}

static const char *bound_in_words(const struct input_shape *shape, struct bound bound,
                                  int decimals) {
    if (bound.node == NOWHERE) return number_in_words(bound.constant, decimals);
    return format("%s%s", name_of(shape, bound.node),
                  bound.constant ? format("%+lld", bound.constant) : "");
}

static const char *alphabet_in_words(const char *letters) {
    struct text words = {0};
    for (size_t run; *letters; letters += run) {
        for (run = 1;
             isalnum(*letters) && isalnum(letters[run]) && letters[run] == letters[run - 1] + 1;)
            run++;
        if (run < 3) run = 1;
        if (run > 1) text_print(&words, "%c-%c", *letters, letters[run - 1]);
        else text_print(&words, "%s%c", strchr("\\]-", *letters) ? "\\" : "", *letters);
    }
    return format("[%s]", words.bytes);
}

static const char *node_in_words(const struct input_shape *shape, size_t place) {
    const struct node *node = &shape->nodes[place];
    if (node->kind == LINE_END || node->kind == ENDLESS_LOOP)
        return node->kind == LINE_END ? "/" : "*(";
    const char *least = bound_in_words(shape, node->least, node->decimals);
    if (node->kind == LOOP) return format("%s*(", least);
    const char *most = bound_in_words(shape, node->most, node->decimals),
               *name = name_of(shape, place);
    return format("%s%s%s%s%s%s", node->is_distinct ? "distinct " : "",
                  node->is_sorted ? "sorted " : "", name ? format("%s=", name) : "",
                  node->alphabet ? alphabet_in_words(node->alphabet) : "", least,
                  strcmp(least, most) == 0 ? "" : format("..%s", most));
}

const char *shape_in_words(const struct input_shape *shape) {
    struct text words = {0};
    for (size_t i = 0; i < shape->count; i++) {
        text_print(&words, " %s", node_in_words(shape, i));
        for (size_t loop = 0; loop < i; loop++)
            if (shape->nodes[loop].end == i + 1) text_add_string(&words, " )");
    }
    if (shape->closing) text_print(&words, " until %s", replaced(shape->closing, "#", "\\#"));
    return words.bytes + 1;
}

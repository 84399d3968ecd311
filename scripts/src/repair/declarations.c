/* Edits of what is declared: a first value, a fitting format, a wider type, a larger array. */
#include "repair.h"

enum { LARGEST_ARRAY = 1000000, LARGE_SIDE = 1000 };

static bool is_a_variable(const struct token *name) {
    return declared_type(name) && !token_is(name + 1, "(");
}

static void give_first_value(struct edits *edits, const struct token *name) {
    if (!is_a_variable(name) || !token_is(name->within, "{") || token_is(name - 1, "*")) return;
    const struct token *after = name + 1;
    while (token_is(after, "[")) after = after->partner + 1;
    if (!token_is(after, ", ;") || token_is(declared_type(name), "> string")) return;
    size_t count = edits->count;
    add_edit(edits, "cause.uninitialised", after, after - 1, after > name + 1 ? " = {0}" : " = 0");
    if (edits->count == count) return;
    const char *source = text_string(edits->tokens.text);
    text_print(&edits->all[count].control, "%.*s = %s%s", (int)(after->start - source), source,
               after > name + 1 ? "{123, 45}" : "123", after->start);
}

static void return_nothing(struct edits *edits, const struct token *name) {
    if (name->within || !token_is(name - 1, "int bool") || !token_is(name + 1, "(") ||
        !token_is(name[1].partner + 1, "{") || token_is(name, "main"))
        return;
    const struct token *end = name[1].partner[1].partner, *last = end;
    for (const struct token *at = name; at < end; at++) {
        if (token_is(at, "return")) return;
        if (starts_statement(at)) last = at;
    }
    add_edit(edits, "cause.no_return", name - 1, name - 1, "void");
    add_edit(edits, "cause.no_return", last, last - 1, "return ");
}

/* Each type is widened if `which` is NULL. */
static bool is_widened(const struct token *type, const struct token *which) {
    return type && (!which || type == which) &&
           token_is(type, "int short long unsigned float char") &&
           !token_is(type + 1, "main long int short char double *") && !token_is(type - 1, "long");
}

static const char *wider_than(const struct token *type) {
    return token_is(type, "float") ? "double" : "long long";
}

/* How scanf and printf spell a type, or NULL. */
static const char *conversion_for(const char *type) {
    if (strstr(type, "long long") || strstr(type, "int64") || strcasecmp(type, "ll") == 0)
        return strstr(type, "unsigned") ? "llu" : "lld";
    static const char *const spellings[][2] = {
        {"long double", "Lf"}, {"double", "lf"}, {"float", "f"},    {"long", "ld"},
        {"short", "hd"},       {"char", NULL},   {"unsigned", "u"}, {"int", "d"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (strstr(type, spellings[i][0])) return spellings[i][1];
    return NULL;
}

static const struct token *next_argument(const struct token *at) {
    while (at->kind && !token_is(at, ", )")) at = token_is(at, "( [") ? at->partner + 1 : at + 1;
    return token_is(at, ",") ? at + 1 : NULL;
}

/* The type of an argument's first variable, or NULL. */
static const struct token *type_of_argument(const struct token *at) {
    while (token_is(at, "& (")) at++;
    const struct token *declaration = is_a_name(at) ? declaration_of(at, at) : NULL;
    return declaration ? declared_type(declaration) : NULL;
}

/* Makes each conversion fit its argument: the widened ones, or else all as they are. */
static void fit_format(struct edits *edits, const struct token *format, bool widening,
                       const struct token *which) {
    if (format->kind != STRING || !token_is(format - 2, "scanf printf scanf_s")) return;
    struct text fitted = {0}, old = text_of(spelling(format));
    const struct token *argument = format;
    const char *at = old.bytes;
    for (const char *sign; (sign = strchr(at, '%')) && (argument = next_argument(argument));) {
        sign += 1 + strspn(sign + 1, ".0123456789");
        text_add(&fitted, at, (size_t)(sign - at));
        const struct token *type = type_of_argument(argument);
        const char *conversion = !type       ? NULL
                                 : !widening ? conversion_for(text_between(type_start(type), type))
                                 : is_widened(type, which) ? conversion_for(wider_than(type))
                                                           : NULL;
        const char *letter = sign + strspn(sign, "hlL");
        bool fits = conversion && *letter && strchr("diuf", *letter);
        if (fits) text_add_string(&fitted, conversion);
        at = fits ? letter + 1 : sign;
    }
    text_add_string(&fitted, at);
    if (!text_equal(&fitted, &old)) change(edits, format, format, fitted.bytes);
}

static void widen(struct edits *edits, const struct token *which) {
    EACH_TOKEN (token, &edits->tokens) {
        if (is_widened(token, which) && (which || !token_is(token, "char")))
            change(edits, type_start(token), token, wider_than(token));
        fit_format(edits, token, true, which);
    }
    end_edit(edits, token_is(which, "float") ? "cause.imprecise" : "cause.int_overflow");
}

/* Each array that is smaller is enlarged if `which` is NULL. */
static void resize_array(struct edits *edits, const struct token *which, number size) {
    bool shrinks = false;
    EACH_TOKEN (name, &edits->tokens) {
        if (!token_is(name + 1, "[") || (which && name != which) || !declared_type(name)) continue;
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes `which` for a null token
        const struct token *close = name[1].partner;
        double now = array_size(&edits->tokens, name + 2);
        if (close <= name + 2 || token_is(close + 1, "[") || size > LARGEST_ARRAY) continue;
        shrinks = which && now > LARGEST_ARRAY;
        if (shrinks || now < (double)size + 5) change(edits, name + 2, close - 1, digits(size + 5));
    }
    end_edit(edits, shrinks ? "cause.array_too_large" : "cause.array_too_small");
}

/* Only in main, where no recursion can tell the difference. */
static void take_off_the_stack(struct edits *edits, const struct token *name) {
    const struct token *type = token_is(name + 1, "[") ? declared_type(name) : NULL,
                       *block = name->within;
    if (!type || !block || array_size(&edits->tokens, name + 2) < LARGE_SIDE) return;
    if (block->within || !block[-1].partner || !token_is(block[-1].partner - 1, "main")) return;
    add_edit(edits, "cause.stack_overflow", type_start(type), type_start(type) - 1, "static ");
}

void add_harmless_edits(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens) {
        fit_format(edits, token, false, NULL);
        if (edits->line) end_edit(edits, "cause.wrong_format");
        if (token_is(caller_of(token), "scanf scanf_s") && token_is(token - 1, ",") &&
            is_a_name(token))
            add_edit(edits, "cause.wrong_format", token, token - 1, "&");
        return_nothing(edits, token);
    }
    EACH_TOKEN (token, &edits->tokens) give_first_value(edits, token);
    const number *sizes = edits->problem->bounds;
    for (size_t i = 0; i < COUNT_OF(edits->problem->bounds); i++) {
        EACH_TOKEN (token, &edits->tokens)
            if (token_is(token + 1, "[") && declared_type(token))
                resize_array(edits, token, sizes[i]);
        resize_array(edits, NULL, sizes[i]);
    }
    EACH_TOKEN (token, &edits->tokens)
        if (is_widened(token, token)) widen(edits, token);
    widen(edits, NULL);
}

void add_stack_edits(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens) take_off_the_stack(edits, token);
}

void add_edit_without_files(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens)
        if (token_is(token, "freopen") && token_is(token + 1, "("))
            change(edits, token, token[1].partner, starts_statement(token) ? "" : "stdin");
    end_edit(edits, "cause.freopen");
}

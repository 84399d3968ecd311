/* Edits of what is declared: a first value, a fitting format, a wider type, a larger array. */
#include "repair.h"

enum { LARGEST_ARRAY = 1000000, USUAL_ARRAY = 10000, LARGE_FRAME = 4000, LARGE_MAIN = 1 << 18 };

static void give_first_value(struct edits *edits, const struct token *name) {
    if (!declared_type(name) || !function_of(name) || token_is(name - 1, "*")) return;
    const struct token *after = name + 1;
    while (token_is(after, "[")) after = after->partner + 1;
    if (!token_is(after, ", ;") || token_is(declared_type(name), "> string")) return;
    if (after > name + 1 && array_size(&edits->tokens, name + 2) == 0) return;
    const struct token *use = after;
    while (use->kind && !are_alike(use, name)) use++;
    if (after == name + 1 && token_is(use - 1, "& >>") && is_written(use))
        return; /* from the input */
    if (token_is(use - 1, "[") && declared_type(use - 2))
        add_edit(edits, "edit.size_not_read", use, use, digits(USUAL_ARRAY));
    edits->next.subject = spelling(name);
    edits->next.control = after > name + 1 ? " = {123, 45}" : " = 123";
    add_edit(edits, "edit.uninitialised", after, after - 1, after > name + 1 ? " = {0}" : " = 0");
}

/* A function that promises a value, and has no `return` at all. */
static void fix_return(struct edits *edits, const struct token *name) {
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

/* A recursive function gets its own copy of a global array. */
static void make_local(struct edits *edits, const struct token *use) {
    const struct token *function = token_is(use + 1, "[") ? function_of(use) : NULL;
    const struct token *array = function ? declaration_of(use, use) : NULL;
    if (!function || !array || array->within) return;
    double bytes = array_bytes(&edits->tokens, array);
    if (bytes == 0 || bytes > LARGE_FRAME) return;
    const struct token *body = function[1].partner + 1, *call = body, *type = declared_type(array);
    while (call < body->partner && !are_alike(call, function)) call++;
    if (call == body->partner) return;
    edits->next.subject = spelling(use);
    edits->next.line = array->line;
    insert_after(edits, body,
                 format(" %s %s = {0};", text_between(type_start(type), type),
                        text_between(array, array[1].partner)));
    end_edit(edits, "edit.shared_array");
}

/* Each type is widened if `which` is NULL. */
static bool is_widened(const struct token *type, const struct token *which) {
    return type && (!which || type == which) && token_is(type, "int short long unsigned float") &&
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
        {"short", "hd"},       {"char", "c"},    {"unsigned", "u"}, {"int", "d"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (strstr(type, spellings[i][0])) return spellings[i][1];
    return NULL;
}

static const struct token *next_argument(const struct token *at) {
    at = expression_end(at);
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
    if (!text_equal(fitted, old)) change(edits, format, format, fitted.bytes);
}

static void widen(struct edits *edits, const struct token *which) {
    EACH_TOKEN (token, &edits->tokens) {
        if (is_widened(token, which)) change(edits, type_start(token), token, wider_than(token));
        fit_format(edits, token, true, which);
    }
    edits->next.is_part = which != NULL;
    end_edit(edits, token_is(which, "float") ? "cause.imprecise" : "cause.int_overflow");
}

/* The array with another size, if it has one dimension. */
static void resize_array(struct edits *edits, const struct token *name, number size) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes `which` for a null token
    const struct token *close = name[1].partner;
    if (close <= name + 2 || token_is(close + 1, "[")) return;
    if (!edits->next.subject) edits->next.subject = spelling(name);
    change(edits, name + 2, close - 1, digits(size));
}

/* Each array that is smaller is enlarged if `which` is NULL. */
static void enlarge(struct edits *edits, const struct token *which, number size) {
    EACH_TOKEN (name, &edits->tokens) {
        bool is_meant = (!which || are_alike(name, which)) && array_bytes(&edits->tokens, name) > 0;
        if (is_meant && array_size(&edits->tokens, name + 2) < (double)size)
            resize_array(edits, name, size);
    }
    edits->next.is_part = which != NULL;
    end_edit(edits, "edit.array_too_small");
}

/* A large array gets a tenth of its size, or in main, where no recursion can tell, becomes static. */
static void lighten(struct edits *edits, const struct token *name) {
    double bytes = array_bytes(&edits->tokens, name), size = array_size(&edits->tokens, name + 2);
    const struct token *function = function_of(name);
    bool is_in_main = token_is(function, "main");
    if (bytes < (!function ? 4 * LARGEST_ARRAY : is_in_main ? LARGE_MAIN : LARGE_FRAME)) return;
    edits->next.subject = spelling(name);
    if (is_in_main) insert_before(edits, type_start(declared_type(name)), "static ");
    else resize_array(edits, name, (number)(size / (function ? 10 : 100)));
    end_edit(edits, function ? "edit.stack_overflow" : "edit.array_too_large");
}

void add_declaration_edits(struct edits *edits) {
    edits->next.kind = HARMLESS;
    EACH_TOKEN (token, &edits->tokens) {
        fit_format(edits, token, false, NULL);
        end_edit(edits, "cause.wrong_format");
        if (token_is(caller_of(token), "scanf scanf_s") && token_is(token - 1, ",") &&
            is_a_name(token))
            add_edit(edits, "cause.wrong_format", token, token - 1, "&");
        if (token_is(token - 2, "scanf scanf_s") && token->kind == STRING)
            add_edit(edits, "cause.wrong_format", token, token,
                     replaced(spelling(token), ",", " "));
        fix_return(edits, token);
    }
    EACH_TOKEN (token, &edits->tokens) give_first_value(edits, token);
    widen(edits, NULL);
    EACH_TOKEN (token, &edits->tokens)
        if (is_widened(token, token)) widen(edits, token);
    edits->next.kind = LIKELY;
    EACH_TOKEN (token, &edits->tokens) make_local(edits, token);
    edits->next.kind = RESIZING;
    EACH_TOKEN (token, &edits->tokens)
        if (array_bytes(&edits->tokens, token) > 0) lighten(edits, token);
    const number *bounds = edits->problem->bounds;
    for (size_t i = 0; i < COUNT_OF(edits->problem->bounds); i++) {
        number size = 5 + (bounds[i] ? bounds[i] : USUAL_ARRAY);
        if (size > LARGEST_ARRAY + 5) continue;
        enlarge(edits, NULL, size);
        EACH_TOKEN (token, &edits->tokens)
            if (array_bytes(&edits->tokens, token) > 0) enlarge(edits, token, size);
    }
}

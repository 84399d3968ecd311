/* Edits within an expression: an operator, brackets, a constant, a variable. */
#include "repair.h"

#define BINARY "+ - * / % ^ & | << >> < <= > >= == != && ||"

static const struct {
    enum edit_kind kind;
    const char *cause, *signs; /* any of these may have been meant for another */
} families[] = {
    {LIKELY, "edit.off_by_one", "< <="},
    {LIKELY, "edit.off_by_one", "> >="},
    {LIKELY, "edit.wrong_operator", "< >"},
    {LIKELY, "edit.wrong_operator", "<= >="},
    {LIKELY, "edit.wrong_operator", "== !="},
    {LIKELY, "edit.wrong_operator", "&& ||"},
    {LIKELY, "edit.wrong_operator", "^ |"},
    {LIKELY, "edit.wrong_operator", "^ +"},
    {LIKELY, "edit.wrong_operator", "/ %"},
    {LIKELY, "edit.wrong_operator", "+ -"},
    {LIKELY, "edit.wrong_operator", "^= |= += -="},
    {LIKELY, "edit.wrong_operator", "++ --"},
    {LIKELY, "edit.wrong_constant", "true false"},
    {LIKELY, "edit.wrong_function", "abs fabs"},
    {LIKELY, "edit.wrong_function", "min max"},
    {LIKELY, "cause.wrong_flow", "break continue"},
    {UNLIKELY, "edit.wrong_operator", "< <= > >= == !="},
    {UNLIKELY, "edit.wrong_operator", "= ^= |= +="},
    {UNLIKELY, "edit.wrong_operator", "* / % +"},
    {UNLIKELY, "edit.wrong_operator", "*= /= %= +="},
    {UNLIKELY, "edit.wrong_operator", "& && ^ %"},
};

/* A slip is often repeated, so the same change is also made to its like in the rest of the line. */
static void swap(struct edits *edits, const char *cause, const struct token *token,
                 const char *with) {
    add_edit(edits, cause, token, token, with);
    for (const struct token *at = token; at->kind && at->line == token->line; at++)
        if (are_alike(at, token) && !declared_type(at) && !declared_type(at + 1) &&
            (at == token || !is_written(at)))
            change(edits, at, at, with);
    end_edit(edits, cause);
}

/* After cin or cout, an operator that binds less than << gives pages of errors. */
static bool is_in_a_stream(const struct token *at) {
    const struct token *bracket = at->within;
    while (at->kind && at != bracket && !token_is(at, "; cin cout"))
        at = at->partner && at->partner < at ? at->partner - 1 : at - 1;
    return token_is(at, "cin cout");
}

static void swap_operator(struct edits *edits, const struct token *token) {
    if (token->kind == SIGN && !token_is(token, "++ --") &&
        (!follows_operand(token) || token_is(token - 1, "vector map set pair queue") ||
         token_is(token + 1, NUMBER_TYPES) || declared_type(token + 1) ||
         declared_type(token - 1) || token_is(token + 1, "{")))
        return;
    /* A function that is not there fails only in the linker, which spoils a whole bundle. */
    if (token_is(token, "min max") &&
        (!token_is(token + 1, "(") ||
         !has_any(edits->tokens.text.bytes,
                  token_is(token, "min") ? "max(,std;,std::" : "min(,std;,std::")))
        return;
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (families[i].kind == edits->next.kind && token_is(token, families[i].signs))
            EACH_NAME (sign, words_in(families[i].signs))
                if (!strchr("^|&", *sign) || !is_in_a_stream(token))
                    swap(edits, families[i].cause, token, sign);
    if (token_is(token, "=") && token_is(token->within, "(") && !token_is(caller_of(token), "for"))
        swap(edits, "cause.assignment_in_condition", token, "==");
}

/* Puts brackets around each run of operands that starts here. */
static void add_brackets(struct edits *edits, const struct token *first) {
    if (follows_operand(first) || token_is(first - 1, ". -> :: >>") || declared_type(first)) return;
    const struct token *last = operand_end(first);
    if (first->in_macro && last == first &&
        (token_is(first - 1, BINARY) || token_is(first + 1, BINARY)))
        add_edit(edits, "cause.precedence", first, first, format("(%s)", spelling(first)));
    while (last && token_is(last + 1, "+ - ^ & | =") && (last = operand_end(last + 2))) {
        if (!token_is(first - 1, "* / % - ! == != < >") && !token_is(last + 1, BINARY " ?") &&
            !first->in_macro)
            continue;
        insert_before(edits, first, "(");
        insert_after(edits, last, ")");
        end_edit(edits, "cause.precedence");
    }
}

static void step_constant(struct edits *edits, const struct token *token, number step) {
    const char *at = token->start;
    number value;
    if (token->kind == LETTER && token->size == 3 &&
        (isdigit((unsigned char)at[1]) ||
         declaration_of(&(struct token){.start = at + 1, .size = 1}, token)))
        swap(edits, "edit.wrong_constant", token, substring(at + 1, 1));
    if (token->kind != NUMERAL || !parse_number(&at, &value) || strchr(".xXeE", *at)) return;
    if (token_is(token - 1, "[") && declared_type(token - 2)) return;
    if (token_is(token - 1, "return") && token_is(function_of(token), "main")) return;
    bool is_a_bound = step == 1 && !token_is(token - 1, "return == != ? :");
    const char *cause = is_a_bound ? "edit.off_by_one" : "edit.wrong_constant";
    if (value >= step) swap(edits, cause, token, digits(value - step));
    swap(edits, cause, token, digits(value + step));
    /* The value that a maximum or a minimum starts from. */
    for (int i = 0; step > 1 && i < 2 && token_is(token - 1, "=") && !caller_of(token); i++)
        swap(edits, "edit.wrong_constant", token, i ? "2000000000" : "-2000000000");
}

/* An array for an array, or a number's variable for another or for a constant. */
static void swap_variable(struct edits *edits, const struct token *token) {
    bool is_a_numeral = token->kind == NUMERAL && function_of(token) && !declared_type(token - 2) &&
                        !token_is(token - 1, "return");
    bool is_an_array = is_a_name(token) && token_is(token + 1, "[");
    if (declared_type(token) || !(is_a_numeral || is_an_array || number_named(token, token)))
        return;
    EACH_TOKEN (other, &edits->tokens)
        if (declared_type(other) && declaration_of(other, token) == other &&
            (is_an_array ? token_is(other + 1, "[") && token_is(other[1].partner + 1, "[") ==
                                                           token_is(token[1].partner + 1, "[")
                         : number_named(other, token) != NULL) &&
            !(is_written(token) && (token_is(type_start(declared_type(other)) - 1, "const") ||
                                    !token_is(token + 1, ASSIGNING " ++ ["))))
            swap(edits, "edit.wrong_variable", token, spelling(other));
}

void add_expression_edits(struct edits *edits, enum edit_kind kind) {
    edits->next.kind = kind;
    EACH_TOKEN (token, &edits->tokens)
        kind == LIKELY ? add_brackets(edits, token) : swap_variable(edits, token);
    EACH_TOKEN (token, &edits->tokens) swap_operator(edits, token);
    EACH_TOKEN (token, &edits->tokens) step_constant(edits, token, kind == LIKELY ? 1 : 2);
}

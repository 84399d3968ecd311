/* Edits within an expression: an operator, brackets, a constant, a variable. */
#include "repair.h"

#define BINARY "+ - * / % ^ & | << >> < <= > >= == != && ||"

static const struct {
    const char *cause, *signs; /* any of these may have been meant for another */
} families[] = {
    {"cause.off_by_one", "< <="},
    {"cause.off_by_one", "> >="},
    {"cause.wrong_operator", "< <= > >= == !="},
    {"cause.wrong_operator", "&& ||"},
    {"cause.wrong_operator", "^ | & + -"},
    {"cause.wrong_operator", "* / % +"},
    {"cause.wrong_operator", "= ^= |= += -="},
    {"cause.wrong_operator", "*= /= %= +="},
    {"cause.wrong_operator", "& && %"},
    {"cause.wrong_operator", "++ --"},
    {"cause.wrong_constant", "true false"},
    {"cause.wrong_flow", "break continue"},
};

static bool is_assignable(const struct token *sign) {
    const struct token *target =
        token_is(sign - 1, "]") && sign[-1].partner ? sign[-1].partner - 1 : sign - 1;
    return is_a_name(target) && !declared_type(target);
}

static void swap_operator(struct edits *edits, const struct token *token) {
    bool is_binary = token->kind == SIGN && !token_is(token, "++ --");
    if (is_binary && (!follows_operand(token) || token_is(token - 1, "vector map set pair")))
        return;
    if (token_is(token, "=") && !is_assignable(token)) return;
    if (token_is(token, "=") && token_is(token->within, "(") && !token_is(caller_of(token), "for"))
        add_edit(edits, "cause.assignment_in_condition", token, token, "==");
    if (token_is(token, "==") && starts_statement(token - 1))
        add_edit(edits, "cause.wrong_operator", token, token, "=");
    if (token_is(token, "++ --") && is_a_name(token + 1) && !follows_operand(token))
        add_edit(edits, "cause.off_by_one", token, token + 1,
                 format("%s%s", spelling(token + 1), spelling(token)));
    if (token_is(token, "| |= + +="))
        add_edit(edits, *token->start == '|' ? "cause.or_for_xor" : "cause.sum_for_xor", token,
                 token, token->size == 1 ? "^" : "^=");
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        struct names signs = {0};
        if (token_is(token, families[i].signs)) add_words(&signs, families[i].signs);
        for (size_t k = 0; k < signs.count; k++)
            add_edit(edits, families[i].cause, token, token, signs.name[k]);
    }
    if (token_is(token, "!")) add_edit(edits, "cause.wrong_operator", token, token, "");
}

/* Puts brackets around each run of operands that starts here. */
static void add_brackets(struct edits *edits, const struct token *first) {
    if (follows_operand(first) || token_is(first - 1, ". -> :: >>") || token_is(first, "cin cout"))
        return;
    const struct token *last = operand_end(first);
    if (first->in_macro && last == first &&
        (token_is(first - 1, BINARY) || token_is(first + 1, BINARY)))
        add_edit(edits, "cause.precedence", first, first, format("(%s)", spelling(first)));
    while (last && token_is(last + 1, BINARY " =") && (last = operand_end(last + 2))) {
        if (!token_is(first - 1, BINARY " !") && !token_is(last + 1, BINARY " ?") &&
            !first->in_macro)
            continue;
        change(edits, first, first - 1, "(");
        change(edits, last, last, format("%s)", spelling(last)));
        end_edit(edits, "cause.precedence");
    }
}

static void round_up(struct edits *edits, const struct token *sign) {
    const struct token *last = token_is(sign, "/ /=") ? operand_end(sign + 1) : NULL;
    if (!last || !is_a_name(sign - 1)) return;
    const char *name = spelling(sign - 1);
    add_edit(edits, "cause.rounding", sign - 1, last,
             format("%s%s((%s - 1) / %s + 1)", token_is(sign, "/") ? "" : name,
                    token_is(sign, "/") ? "" : " = ", name, text_between(sign + 1, last)));
    if (token_is(sign, "/")) add_edit(edits, "cause.rounding", sign, sign, "* 1.0 /");
}

static bool read_numeral(const struct token *token, number *value) {
    const char *at = token->start;
    return token->kind == NUMERAL && parse_number(&at, value) && !strchr(".xXeE", *at);
}

static void step_constant(struct edits *edits, const struct token *token) {
    number value;
    if (!read_numeral(token, &value)) return;
    const char *cause =
        token_is(token - 1, "return == != ? :") ? "cause.wrong_constant" : "cause.off_by_one";
    if (value > 0) add_edit(edits, cause, token, token, digits(value - 1));
    add_edit(edits, cause, token, token, digits(value + 1));
}

static void shift_for_powers(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens) {
        const struct token *last =
            token_is(token, "2") && token_is(token + 1, "^") ? operand_end(token + 2) : NULL;
        if (last) change(edits, token, last, format("(1 << %s)", text_between(token + 2, last)));
    }
    end_edit(edits, "cause.xor_as_power");
}

void add_expression_edits(struct edits *edits) {
    shift_for_powers(edits);
    EACH_TOKEN (token, &edits->tokens) add_brackets(edits, token);
    EACH_TOKEN (token, &edits->tokens) {
        swap_operator(edits, token);
        step_constant(edits, token);
        round_up(edits, token);
    }
}

/* A number that is read, and neither declared, changed, called nor indexed. */
static bool is_a_value(const struct token *token) {
    if (token->kind == NUMERAL) return token->within && !token_is(token - 1, "return");
    return is_a_name(token) && !declared_type(token) && declaration_of(token, token) &&
           !token_is(token + 1, "[ ( .");
}

static void drop_operand(struct edits *edits, const struct token *first) {
    const struct token *last = follows_operand(first) ? NULL : operand_end(first);
    if (!last || declared_type(first) || !token_is(last + 1, "+ - * / % ^ & && ||")) return;
    const struct token *other = operand_end(last + 2);
    add_edit(edits, "cause.extra_operand", first, last + 1, "");
    if (other) add_edit(edits, "cause.extra_operand", last + 1, other, "");
}

void add_step_edits(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens) {
        const struct token *last = is_a_name(token) ? operand_end(token) : NULL;
        if (!last || declared_type(token) || !declaration_of(token, token) ||
            token_is(last, "++ --") || token_is(token - 1, "++ -- >>") ||
            token_is(last + 1, "= += -= ^= *= /= %= |=") || token_is(caller_of(token), "scanf"))
            continue;
        for (const char *sign = "+-"; *sign; sign++)
            add_edit(edits, "cause.off_by_one", token, last,
                     format("(%s %c 1)", text_between(token, last), *sign));
    }
}

void add_operand_edits(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens) drop_operand(edits, token);
    EACH_TOKEN (token, &edits->tokens) {
        if (!is_a_value(token)) continue;
        EACH_TOKEN (other, &edits->tokens) {
            if (other->kind == NUMERAL && token->kind == NUMERAL)
                add_edit(edits, "cause.wrong_constant", token, token, spelling(other));
            else if (declared_type(other) && !token_is(other + 1, "[ (") &&
                     !token_is(declared_type(other), "> string") &&
                     declaration_of(other, token) == other)
                add_edit(edits, "cause.wrong_variable", token, token, spelling(other));
        }
    }
}

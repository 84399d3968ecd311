#include "repair.h"

#define TYPES NARROW_TYPES " double void auto"
#define COMMANDS                                                                                   \
    "if else for while do switch case default break continue return goto sizeof typedef struct "   \
    "enum class using namespace new delete static const"

bool is_a_name(const struct token *token) {
    return token->kind == WORD && !token_is(token, TYPES " " COMMANDS);
}

static bool is_a_type(const struct token *token, const struct token *user) {
    if (token->in_macro != user->in_macro) return false;
    if (token_is(token, ">")) return token_is(token - 1, TYPES) || token_is(token - 2, "<");
    return token->kind == WORD && !token_is(token, COMMANDS);
}

const struct token *declared_type(const struct token *name) {
    if (!is_a_name(name) || name->in_macro || !token_is(name + 1, ", ; = [ ( ) :")) return NULL;
    const struct token *before = name - 1;
    if (token_is(before, "* &") && token_is(before - 1, TYPES " ,")) before--;
    if (is_a_type(before, name)) return token_is(type_start(before) - 1, "typedef") ? NULL : before;
    if (!token_is(before, ",")) return NULL;
    /* In `int a, b`, the type is that of the list's first name. */
    for (const struct token *at = before - 1; at->kind && !token_is(at, "; ( [ {"); at--) {
        if (at->partner) at = at->partner;
        else if (is_a_name(at) && is_a_type(at - 1, at)) return at - 1;
    }
    return NULL;
}

const struct token *type_start(const struct token *type) {
    while (token_is(type - 1, NARROW_TYPES) && type[-1].in_macro == type->in_macro) type--;
    return type;
}

/* A parameter, or a variable of a `for`, lives on through the statement after its brackets. */
static bool is_seen_from(const struct token *declaration, const struct token *place) {
    const struct token *open = declaration->within;
    if (!open || place <= open->partner) return true;
    return token_is(open, "(") && place <= statement_end(open->partner + 1);
}

const struct token *declaration_of(const struct token *name, const struct token *place) {
    for (const struct token *at = place; at->kind; at--)
        if (are_alike(at, name) && declared_type(at) && is_seen_from(at, place)) return at;
    return NULL;
}

const struct token *number_named(const struct token *name, const struct token *place) {
    const struct token *at = is_a_name(name) ? declaration_of(name, place) : NULL;
    bool is_plain = at && !token_is(at + 1, "[ (") && !token_is(at - 1, "*");
    return is_plain && token_is(declared_type(at), NUMBER_TYPES) ? at : NULL;
}

bool follows_operand(const struct token *token) {
    const struct token *before = token - 1;
    if (token_is(before, ")") && before->partner)
        return !token_is(before->partner - 1, "if while for");
    if (token_is(before, "++ --")) return follows_operand(before);
    return is_a_name(before) || before->kind == NUMERAL || token_is(before, "]");
}

const struct token *operand_end(const struct token *token) {
    while (token_is(token, "! - ~ * & ++ --")) token++;
    if (token_is(token, "(")) token = token->partner;
    else if (!is_a_name(token) && token->kind != NUMERAL) return NULL;
    while (token->kind && token_is(token + 1, "( [ . -> ++ --"))
        token = token[1].partner ? token[1].partner : token + 1 + token_is(token + 1, ". ->");
    return token->kind ? token : NULL;
}

bool is_written(const struct token *first) {
    const struct token *last = operand_end(first);
    return last && (token_is(last, "++ --") || token_is(first - 1, "++ -- >>") ||
                    token_is(last + 1, ASSIGNING) || token_is(caller_of(first), "scanf swap"));
}

const struct token *expression_end(const struct token *token) {
    while (token->kind && !token_is(token, ", ; ) ] }"))
        token = token->partner ? token->partner + 1 : token + 1;
    return token;
}

const struct token *body_of(const struct token *keyword) {
    if (token_is(keyword, "else do")) return keyword + 1;
    if (!token_is(keyword + 1, "(") || !keyword[1].partner->kind) return NULL;
    const struct token *body = keyword[1].partner + 1;
    bool is_a_macro_loop = keyword->within && is_a_name(keyword) && token_is(body, "{");
    return is_a_macro_loop || token_is(keyword, "if for while switch") ? body : NULL;
}

bool starts_statement(const struct token *token) {
    const struct token *before = token - 1;
    if (!token_is(token->within, "{") || token_is(token->within - 1, "=") || token->in_macro ||
        token_is(token, "else ;"))
        return false;
    if (token_is(before, ")") && before->partner) return body_of(before->partner - 1) != NULL;
    if (token_is(before, "}") && before->partner && token_is(before->partner - 1, "do"))
        return false;
    return token_is(before, "; { } else") && !token_is(token, "}");
}

bool is_a_declaration(const struct token *first) {
    return token_is(first, TYPES " static const struct enum class typedef using") ||
           (is_a_name(first) && (first[1].kind == WORD || token_is(first + 1, "< * & ::")) &&
            !token_is(first + 2, "cin cout"));
}

const struct token *statement_end(const struct token *token) {
    if (token_is(token, "{")) return token->partner;
    const struct token *body = body_of(token);
    if (!body) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an open bracket has a partner
        while (token->kind && !token_is(token, ";") && !token_is(token + 1, "}"))
            token = token_is(token, "( [ {") ? token->partner : token + 1;
        return token;
    }
    const struct token *end = statement_end(body);
    bool goes_on = token_is(token, "do") || (token_is(token, "if") && token_is(end + 1, "else"));
    return goes_on && end->kind ? statement_end(end + 1) : end;
}

const struct token *caller_of(const struct token *token) {
    return token_is(token->within, "(") ? token->within - 1 : NULL;
}

const struct token *function_of(const struct token *token) {
    while (token->within) token = token->within;
    bool has_parameters = token_is(token, "{") && token_is(token - 1, ")") && token[-1].partner;
    return has_parameters && !token->in_macro ? token[-1].partner - 1 : NULL;
}

double array_size(const struct tokens *tokens, const struct token *size) {
    EACH_TOKEN (token, tokens) {
        if (size->kind != WORD || !are_alike(token, size)) continue;
        size = token + 1;
        while (token_is(size, "= (")) size++;
        break;
    }
    return size->kind == NUMERAL ? strtod(size->start, NULL) : 0;
}

double array_bytes(const struct tokens *tokens, const struct token *name) {
    const struct token *type = token_is(name + 1, "[") ? declared_type(name) : NULL;
    if (!type || token_is(name->within, "(")) return 0;
    double bytes = token_is(type, "char bool")                                           ? 1
                   : token_is(type, "short")                                             ? 2
                   : token_is(type, "int unsigned float") && !token_is(type - 1, "long") ? 4
                                                                                         : 8;
    for (name++; token_is(name, "["); name = name->partner + 1)
        bytes *= array_size(tokens, name + 1);
    return bytes;
}

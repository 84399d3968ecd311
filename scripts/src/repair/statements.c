/* Edits of whole statements: a reset, a stray semicolon, braces, an order, the end of input. */
#include "repair.h"

/* At the top of a loop's body, for each variable that lives on from round to round. */
static void add_resets(struct edits *edits, const struct token *loop, bool of_arrays) {
    const struct token *open = token_is(loop, "while for do") ? body_of(loop) : NULL;
    if (!open || !token_is(open, "{")) return;
    for (const struct token *use = open; use < open->partner; use++) {
        const struct token *declaration = is_a_name(use) ? declaration_of(use, use) : NULL;
        if (!declaration || declaration > open || token_is(use + 1, "(") ||
            token_is(declaration + 1, "[") != of_arrays)
            continue;
        const char *name = spelling(use);
        bool has_first_value = token_is(declaration + 1, "=") && token_is(declaration + 3, ", ;");
        if (of_arrays)
            add_edit(edits, "cause.not_reset", open, open,
                     format("{ memset(%s, 0, sizeof %s);", name, name));
        else if (token_is(declared_type(declaration), "> string"))
            add_edit(edits, "cause.not_reset", open, open, format("{ %s.clear();", name));
        else
            for (int i = 0; i < 2; i++)
                add_edit(edits, "cause.not_reset", open, open,
                         format("{ %s = %s;", name,
                                has_first_value ? spelling(declaration + 2)
                                : i             ? "1"
                                                : "0"));
    }
}

static void mend_reading_loop(struct edits *edits, const struct token *loop) {
    if (!token_is(loop, "while") || !body_of(loop)) return;
    const struct token *close = loop[1].partner;
    for (const struct token *at = loop; at < close; at++) {
        if (token_is(at, "scanf scanf_s") && token_is(at + 1, "(") && !token_is(at - 1, "~"))
            add_edit(edits, "cause.never_ends", at[1].partner, at[1].partner, ") > 0");
        if (token_is(at - 1, "& >>") && is_a_name(at))
            add_edit(edits, "cause.closing_zero", close, close - 1,
                     format(" && %s != 0", spelling(at)));
    }
}

static bool is_a_declaration(const struct token *first) {
    return declared_type(first + 1) || token_is(first, NARROW_TYPES " static const vector");
}

static void mend_body(struct edits *edits, const struct token *keyword) {
    const struct token *body = keyword->in_macro ? NULL : body_of(keyword);
    if (!body) return;
    if (token_is(body, ";")) add_edit(edits, "cause.stray_semicolon", body, body, "");
    if (token_is(keyword, "if")) {
        change(edits, keyword + 1, keyword + 1, "(!(");
        add_edit(edits, "cause.wrong_operator", body - 1, body - 1, "))");
    }
    if (token_is(keyword, "for") && token_is(keyword + 3, "=") && keyword->within &&
        keyword->within->within)
        add_edit(edits, "cause.shared_counter", keyword + 2, keyword + 1, "int ");
    if (token_is(keyword, "if") && token_is(body, "if") &&
        body_of(body)) { /* its else may be ours */
        const struct token *end = statement_end(body_of(body));
        change(edits, body, body - 1, "{ ");
        add_edit(edits, "cause.missing_braces", end, end, format("%s }", spelling(end)));
    }
    const struct token *last = statement_end(body);
    for (int more = 0; more < 3 && !token_is(body, "{ ;") && starts_statement(last + 1) &&
                       !is_a_declaration(last + 1);
         more++) {
        last = statement_end(last + 1);
        change(edits, body, body - 1, "{ ");
        add_edit(edits, "cause.missing_braces", last, last, format("%s }", spelling(last)));
    }
}

static void move_statement(struct edits *edits, const struct token *first) {
    const struct token *last = statement_end(first), *block = first->within;
    if (token_is(first, "static")) add_edit(edits, "cause.not_reset", first, first, "");
    if (declared_type(first + 1) && token_is(first + 2, "=") && declaration_of(first + 1, first))
        add_edit(edits, "cause.declared_again", first, first, "");
    if (token_is(first, "{") || is_a_declaration(first) || !last->kind) return;
    if (first->line == last->line || token_is(first, "if"))
        add_edit(edits, "cause.extra_statement", first, last, ";");
    if (token_is(first, "return") && block->within)
        add_edit(edits, "cause.wrong_flow", first, last, "continue;");
    if (token_is(first, "if") && token_is(first - 1, "; }") && first[-1].line + 1 >= first->line)
        add_edit(edits, "cause.wrong_flow", first, first - 1, "else ");
    if (first->line != last->line || !token_is(first - 1, "; { }")) return;
    if (token_is(first, "printf puts cout") && block->within)
        add_edit(edits, "cause.wrong_flow", last, last, "; break;");
    struct text moved = text_of(text_between(first, last));
    /* Out of its block, or past the next statement, or into the block that follows. */
    const struct token *next = starts_statement(last + 1) ? last + 1 : NULL,
                       *places[] = {block->within ? block->partner : NULL,
                                    next ? statement_end(next) : NULL,
                                    next && token_is(body_of(next), "{") ? body_of(next) : NULL};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (!places[i]) continue;
        change(edits, first, last, "");
        add_edit(edits, "cause.misplaced", places[i], places[i],
                 format("%s %s", spelling(places[i]), moved.bytes));
    }
}

static void mend_swap(struct edits *edits, const struct token *a) {
    const struct token *b = a + 2;
    if (!token_is(a + 1, "=") || !token_is(a + 3, "; ,") || !are_alike(a + 4, b) ||
        !are_alike(a + 6, a))
        return;
    add_edit(edits, "cause.lost_in_a_swap", a, a + 6,
             format("long long kept = %s; %s = %s; %s = kept", spelling(a), spelling(a),
                    spelling(b), spelling(b)));
}

/* The first read in main becomes the head of a loop over all that follows it. */
static void repeat_game(struct edits *edits, const struct token *first) {
    if (!token_is(first, "scanf cin") || first->within->within) return;
    const struct token *end = statement_end(first), *last = end;
    while (starts_statement(last + 1) && !token_is(last + 1, "return"))
        last = statement_end(last + 1);
    for (int stops_at_zero = 0; stops_at_zero <= 1 && last > end; stops_at_zero++) {
        const struct token *variable = token_is(end - 1, ")") ? end - 2 : end - 1;
        change(edits, first, end,
               format("while (%s%s%s%s) {", text_between(first, end - 1),
                      token_is(first, "scanf") ? " > 0" : "", stops_at_zero ? " && " : "",
                      stops_at_zero ? spelling(variable) : ""));
        add_edit(edits, "cause.one_case_only", last, last, format("%s }", spelling(last)));
    }
}

void add_statement_edits(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens) {
        add_resets(edits, token, false);
        mend_reading_loop(edits, token);
        mend_body(edits, token);
        mend_swap(edits, token);
    }
    EACH_TOKEN (token, &edits->tokens)
        if (starts_statement(token)) move_statement(edits, token);
    EACH_TOKEN (token, &edits->tokens) {
        if (starts_statement(token)) repeat_game(edits, token);
        if (token_is(token, "if while") &&
            !token_is(statement_end(body_of(token) ? body_of(token) : token) + 1, "else"))
            add_edit(edits, "cause.wrong_flow", token, token,
                     token_is(token, "if") ? "while" : "if");
    }
}

void add_array_resets(struct edits *edits) {
    EACH_TOKEN (token, &edits->tokens) add_resets(edits, token, true);
}

/* Edits of whole statements: a reset, a call, a separator. */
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
        if (!is_written(use) && !token_is(use + 1, ".")) continue;
        const char *name = spelling(use);
        bool has_first_value = token_is(declaration + 1, "=") && token_is(declaration + 3, ", ;");
        for (int i = 0; i < 2; i++) {
            const char *value = has_first_value ? spelling(declaration + 2) : digits((number)i);
            edits->next.subject = name;
            edits->next.line = loop->line;
            insert_after(edits, open,
                         of_arrays ? format(" memset(%s, 0, sizeof %s);", name, name)
                         : token_is(declared_type(declaration), "> string")
                             ? format(" %s.clear();", name)
                             : format(" %s = %s;", name, value));
            end_edit(edits, "edit.not_reset");
        }
    }
}

/* A function whose name stands only once is called at the start of main. */
static void call_unused(struct edits *edits, const struct token *name) {
    const struct token *body = NULL;
    if (name->within || !token_is(name + 1, "(") || !token_is(name[1].partner + 1, "{")) return;
    EACH_TOKEN (token, &edits->tokens) {
        if (token->within && are_alike(token, name) && function_of(token) != name) return;
        if (!token->within && token_is(function_of(token), "main")) body = token;
    }
    if (!body || token_is(name, "main")) return;
    edits->next.subject = spelling(name);
    edits->next.line = name->line;
    bool takes_a_size = name[1].partner > name + 3;
    insert_after(
        edits, body,
        format(" %s(%s);", spelling(name), takes_a_size ? digits(edits->problem->bounds[2]) : ""));
    end_edit(edits, "edit.never_called");
}

/* In `for (i = 0; ...) printf("%d ", x)`, the space goes in front of each item but the first. */
static void move_separator(struct edits *edits, const struct token *loop) {
    const struct token *counter = loop + 2 + token_is(loop + 2, "int");
    if (!token_is(loop, "for") || !token_is(counter + 1, "=")) return;
    for (const struct token *at = loop, *end = statement_end(loop); at < end; at++) {
        if (!token_is(at - 2, "printf") || at->size < 4 || !ends_with(spelling(at), " \""))
            continue;
        const char *item = substring(at->start + 1, at->size - 3);
        add_edit(edits, "edit.wrong_spaces", at, at,
                 format("%s == %s ? \"%s\" : \" %s\"", spelling(counter),
                        text_between(counter + 2, expression_end(counter) - 1), item, item));
    }
}

/* The least value of a parameter may need a case of its own. */
static void add_base_cases(struct edits *edits, const struct token *name) {
    const struct token *open = name->within;
    if (!open || !token_is(open - 2, NUMBER_TYPES) || !token_is(open->partner + 1, "{") ||
        number_named(name, name) != name)
        return;
    for (int i = 0; i < 4; i++)
        add_edit(edits, "cause.missing_case", open->partner + 2, open->partner + 1,
                 format("if (%s == %d) return %d; ", spelling(name), i < 2, i % 2));
}

void add_statement_edits(struct edits *edits) {
    edits->next.kind = WORDING;
    EACH_TOKEN (token, &edits->tokens) move_separator(edits, token);
    edits->next.kind = LIKELY;
    EACH_TOKEN (token, &edits->tokens) {
        add_resets(edits, token, false);
        call_unused(edits, token);
        if (token_is(token + 2, "=") && declared_type(token + 1) &&
            declaration_of(token + 1, token))
            add_edit(edits, "cause.declared_again", token, token, "");
    }
    EACH_TOKEN (token, &edits->tokens) add_base_cases(edits, token);
    edits->next.kind = PLAUSIBLE; /* not sooner, as it also hides an index that is too large */
    EACH_TOKEN (token, &edits->tokens) add_resets(edits, token, true);
}

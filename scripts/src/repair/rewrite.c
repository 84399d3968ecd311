/* Applies a rule of rules.c, such as "2 ^ $x" to "(1 << $x)". */
#include "repair.h"

struct stretch {
    const struct token *first, *last;
};

static const struct token *end_of_run(const struct token *at, const char *operators) {
    const struct token *last =
        follows_operand(at) || token_is(at - 1, ". -> ::") || declared_type(at) ? NULL
                                                                                : operand_end(at);
    while (last && token_is(last + 1, operators)) last = operand_end(last + 2);
    return last;
}

/* Would this statement still compile just after its block? */
static bool can_leave(const struct token *first, const struct token *last) {
    const struct token *after = first->within->partner + 1;
    for (const struct token *at = first; at < last; at++)
        if (token_is(at, "break continue") ||
            (is_a_name(at) && declaration_of(at, at) != declaration_of(at, after)))
            return false;
    return starts_statement(after) || token_is(after, "}");
}

/* The last token of what this letter stands for, if that starts here; or NULL. */
static const struct token *end_of_hole(const struct edits *edits, char letter,
                                       const struct token *at) {
    static const char *const single[26] = {['j' - 'a'] = "&& ||",
                                           ['k' - 'a'] = "if for while",
                                           ['o' - 'a'] = "+ - * / % ^ &",
                                           ['w' - 'a'] = (NUMBER_TYPES)};
    if (single[letter - 'a']) return token_is(at, single[letter - 'a']) ? at : NULL;
    if (strchr("amn", letter)) return letter == 'a' || is_a_name(at) ? at : NULL;
    if (strchr("gh", letter)) return token_is(at, "(") ? at->partner : NULL;
    if (strchr("xy", letter)) return end_of_run(at, "");
    if (strchr("cd", letter))
        return token_is(at - 1, "( , = && || return") ? end_of_run(at, "+ - * / % < <= > >= == !=")
                                                      : NULL;
    if (letter == 'e') return token_is(at, ", ; ) ] }") ? NULL : expression_end(at) - 1;
    if (letter == 'f')
        return token_is(at - 1, "( ,") && caller_of(at) && function_of(at) && at->kind != STRING
                   ? end_of_hole(edits, 'e', at)
                   : NULL;
    if (letter == 'v') {
        const struct token *last =
            is_written(at) || starts_statement(at) ? NULL : end_of_run(at, "");
        bool is_a_number = last == at
                               ? number_named(at, at) != NULL
                               : token_is(last, "]") || (last && token_is(last - 2, "size length"));
        return is_a_number ? last : NULL;
    }
    if (!starts_statement(at) || (is_a_declaration(at) && letter != 'z')) return NULL;
    const struct token *last = statement_end(at), *function = function_of(at), *print = at;
    while (print < last && !token_is(print, "printf puts putchar cout")) print++;
    while (letter == 'z' && starts_statement(last + 1) && !token_is(last + 1, "return"))
        last = statement_end(last + 1);
    bool fits = letter == 'l'   ? token_is(at, "for while") && print < last
                : letter == 'p' ? print == at && !prints_an_answer(edits, at + 2)
                : letter == 'i' ? can_leave(at, last)
                : letter == 'q' ? print == at
                : letter == 'u' ? token_is(at - 1, "; { }") && !token_is(at, "{")
                : letter == 'r'
                    ? function && are_alike(at, function) && !token_is(function - 1, "void")
                : letter == 'z' ? !at->within->within
                                : letter == 'b' || !token_is(at, "{");
    return fits ? last - (letter == 'q') : NULL;
}

/* Returns the last token of the match, or NULL. A letter that comes twice is one name. */
static const struct token *match(const struct edits *edits, const struct names *from,
                                 const struct token *at, struct stretch *holes) {
    for (size_t i = 0; i < from->count; i++, at++) {
        const char *item = from->name[i];
        if (*item != '$' && !token_is(at, item)) return NULL;
        if (*item != '$') continue;
        struct stretch *hole = &holes[item[1] - 'a'];
        const struct token *last = at->kind ? end_of_hole(edits, item[1], at) : NULL;
        if (!last || !last->kind || (hole->first && !are_alike(hole->first, at))) return NULL;
        if (!hole->first) *hole = (struct stretch){at, last};
        at = last;
    }
    return at - 1;
}

/* The tokens of a gap, if any, give way to `with`. The first that differs is the edit's subject. */
static void fill_gap(struct edits *edits, struct stretch gap, const char *with,
                     struct stretch near) {
    bool is_empty = gap.last < gap.first;
    const char *old = is_empty ? "" : text_between(gap.first, gap.last);
    struct edit before = edits->next;
    bool is_tight = ends_with(with, " ") && gap.last->start + gap.last->size == gap.last[1].start;
    if (!is_empty)
        change(edits, gap.first, gap.last, format("%s%s", trimmed(with), is_tight ? " " : ""));
    else if (near.first < gap.first) insert_after(edits, gap.last, with);
    else insert_before(edits, gap.first, with + strspn(with, " "));
    if (before.subject || strcmp(old, trimmed(with)) == 0) edits->next.subject = before.subject;
    else if (is_empty) edits->next.subject = text_between(near.first, near.last);
    if (!before.subject) edits->next.line = is_empty ? near.first->line : gap.first->line;
}

/* A hole that keeps its order is left where it is, so that every line stays in its place. */
void apply_rule(struct edits *edits, const struct rule *rule) {
    struct names from = words_in(rule->from);
    edits->next.kind = rule->kind;
    EACH_TOKEN (first, &edits->tokens) {
        struct stretch holes[26] = {{0}}, near = {first, first};
        const struct token *last = match(edits, &from, first, holes), *next = first;
        const char *with = "";
        for (const char *at = rule->to; last && *at; at++) {
            const struct stretch *hole = *at == '$' ? &holes[*++at - 'a'] : NULL;
            if (!hole || hole->first < next) {
                with = format("%s%s", with,
                              hole ? text_between(hole->first, hole->last) : substring(at, 1));
                continue;
            }
            fill_gap(edits, (struct stretch){next, hole->first - 1}, with, near = *hole);
            next = hole->last + 1;
            with = "";
        }
        if (last) fill_gap(edits, (struct stretch){next, last}, with, near);
        if (last) end_edit(edits, rule->cause);
    }
}

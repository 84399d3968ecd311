/* All the tokens of a source, with their lines and their brackets. */
#include "steps.h"

enum { MARGIN = 8 };

bool are_alike(const struct token *a, const struct token *b) {
    return a->size == b->size && memcmp(a->start, b->start, a->size) == 0;
}

const char *text_between(const struct token *first, const struct token *last) {
    return between(first->start, last->start + last->size);
}

static void pair_brackets(struct token *first, struct token *end) {
    struct token *open = NULL;
    for (struct token *token = first; token < end; token++) {
        if (open && token_is(token, ") ] }")) {
            token->partner = open;
            open->partner = token;
            open = (struct token *)open->within;
        }
        token->within = open;
        if (token_is(token, "( [ {")) open = token;
    }
    for (; open; open = (struct token *)open->within) open->partner = end;
}

/* Whether a line ends between the two, other than after a backslash. */
static bool has_line_end(const char *from, const char *to) {
    while (from < to)
        if (!skip(&from, "\\\n") && !skip(&from, "\\\r\n") && *from++ == '\n') return true;
    return false;
}

static struct tokens read_tokens(struct text text, const struct syntax *syntax,
                                 bool with_directives) {
    const char *at = text_string(text), *counted = at;
    size_t count = 0, line = 1;
    for (const char *ahead = at; next_token(&ahead, syntax).kind;) count++;
    struct token *first = allocate(count + 2 * (size_t)MARGIN, sizeof *first), *end, token;
    for (int i = 0; i < MARGIN; i++) first++->start = at;
    enum { CODE_LINE, DEFINE, OTHER_DIRECTIVE } place = CODE_LINE;
    end = first;
    for (const char *gap = at; (token = next_token(&at, syntax)).kind; gap = at) {
        if (has_line_end(gap, token.start)) place = CODE_LINE;
        if (!with_directives && place == CODE_LINE && token_is(&token, "#")) {
            at += strspn(at, " \t");
            place = skip(&at, "define") ? DEFINE : OTHER_DIRECTIVE;
        } else if (token.kind != COMMENT && place != OTHER_DIRECTIVE) {
            for (; counted < token.start; counted++) line += *counted == '\n';
            token.line = line;
            token.in_macro = place == DEFINE;
            *end++ = token;
        }
    }
    for (int i = 0; i < MARGIN; i++) end[i] = (struct token){.start = at, .line = line};
    pair_brackets(first, end);
    return (struct tokens){text, first, end};
}

struct tokens all_tokens_of(struct text text, const struct syntax *syntax) {
    return read_tokens(text, syntax, true);
}

struct tokens tokens_of(struct text text) {
    return read_tokens(text, C_SYNTAX, false);
}

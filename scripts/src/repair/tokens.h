/* A C or C++ source as words and signs: enough to edit it, and no more. */
#ifndef TOKENS_H
#define TOKENS_H
#include "base/more_text.h"

enum token_kind { NO_TOKEN, WORD, NUMERAL, STRING, LETTER, SIGN, FOREIGN /* not ASCII */ };

struct token {
    enum token_kind kind;
    const char *start;
    size_t size, line;
    bool in_macro;
    const struct token *partner; /* of a bracket */
    const struct token *within;  /* the bracket that is open here, or NULL */
};

/* Comments and all directives but #define are left out. Empty tokens lie before the first and from
 * the end on, so a few neighbours may be looked at without a check. */
struct tokens {
    const struct text *text;
    struct token *block;
    const struct token *first, *end;
};
struct tokens tokens_of(const struct text *text);

#define EACH_TOKEN(at, tokens)                                                                     \
    for (const struct token *(at) = (tokens)->first; (at) < (tokens)->end; (at)++)

/* Is it one of these? Spaces part them. */
bool token_is(const struct token *token, const char *choices);
bool are_alike(const struct token *a, const struct token *b);
/* The source from one token to another. */
const char *text_between(const struct token *first, const struct token *last);
#define spelling(token) text_between(token, token)
#endif

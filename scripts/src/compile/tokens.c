#include "compile.h"

enum { MARGIN = 8 };

static bool is_among(const char *start, size_t size, const char *choices) {
    for (size_t length; (length = strcspn(choices += strspn(choices, " "), " ")); choices += length)
        if (length == size && memcmp(choices, start, size) == 0) return true;
    return false;
}

bool token_is(const struct token *token, const char *choices) {
    return token && is_among(token->start, token->size, choices);
}

bool are_alike(const struct token *a, const struct token *b) {
    return a->size == b->size && memcmp(a->start, b->start, a->size) == 0;
}

const char *text_between(const struct token *first, const struct token *last) {
    return substring(first->start, (size_t)(last->start + last->size - first->start));
}

static bool is_word_byte(char c) { return isalnum((unsigned char)c) || c == '_'; }

/* Moves *at past one token. */
static enum token_kind read_token(const char **at) {
    const char *start = (*at)++;
    if (*start == '"' || *start == '\'') {
        while (**at && **at != *start && **at != '\n') *at += **at == '\\' && (*at)[1] ? 2 : 1;
        *at += **at == *start;
        return *start == '"' ? STRING : LETTER;
    }
    if (*start & 0x80) {
        while (**at & 0x80) ++*at;
        return FOREIGN;
    }
    bool is_numeral = isdigit((unsigned char)*start);
    if (is_word_byte(*start)) {
        while (is_word_byte(**at) || (is_numeral && **at == '.')) ++*at;
        return is_numeral ? NUMERAL : WORD;
    }
    if (**at && is_among(start, 2, "<< >> <= >= == != && || ++ -- += -= *= /= %= ^= |= &= -> ::"))
        ++*at;
    if (**at == '=' && is_among(start, 2, "<< >>")) ++*at;
    return SIGN;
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

struct tokens tokens_of(const struct text *text) {
    struct token *block = allocate(text->size + 2 * (size_t)MARGIN, sizeof *block), *next = block;
    const char *at = text_string(text), *counted = at;
    size_t line = 1;
    bool in_macro = false;
    while (next < block + MARGIN) *next++ = (struct token){.start = at};
    while (*at) {
        const char *start = at;
        if (skip(&at, "\\\n") || skip(&at, "\\\r\n") || skip(&at, "\xEF\xBB\xBF")) continue;
        if (*at == '\n') in_macro = false;
        if (isspace((unsigned char)*at)) at++;
        else if (skip(&at, "//")) at += strcspn(at, "\n");
        else if (skip(&at, "/*")) at = strstr(at, "*/") ? strstr(at, "*/") + 2 : at + strlen(at);
        else if (!in_macro && skip(&at, "#")) {
            at += strspn(at, " \t");
            in_macro = skip(&at, "define");
            if (!in_macro) at += strcspn(at, "\n");
        } else {
            enum token_kind kind = read_token(&at);
            for (; counted < start; counted++) line += *counted == '\n';
            *next++ = (struct token){kind, start, (size_t)(at - start), line, in_macro, NULL, NULL};
        }
    }
    for (int i = 0; i < MARGIN; i++) next[i] = (struct token){.start = at, .line = line};
    pair_brackets(block + MARGIN, next);
    return (struct tokens){text, block, block + MARGIN, next};
}

#include "steps.h"

struct speller {
    const struct source *source;
    const char *path, *copied;
    struct text out;
    bool is_in_int_main; /* one in which a bare `return` is allowed */
    bool is_in_a_typedef;
};

static bool respell_format(const char **at, struct text *out) {
    if (**at != '%' && **at != '"') return false;
    const char *flags_end = *at + 1 + strspn(*at + 1, "-+#0123456789.*"), *after = flags_end;
    if (!skip(&after, "I64") || !*after || !strchr("diouxX\"", *after)) return false;
    text_print(out, "%.*sll", (int)(flags_end - *at), *at);
    *at = after;
    return true;
}

/* What lies inside strings and comments. */
static struct text with_plain_bytes(struct text text) {
    struct text out = text_of("");
    for (const char *at = text_string(text); *at;) {
        if (respell_format(&at, &out)) continue;
        /* A GBK character may end in the byte of a backslash, which would swallow the next line. */
        bool swallows = *at == '\\' && out.size > 0 && (out.bytes[out.size - 1] & 0x80) &&
                        strchr("\n", at[1 + strspn(at + 1, " \t\r")]);
        text_add(&out, swallows ? "?" : at, 1);
        at++;
    }
    return out;
}

void put_instead(struct text *out, const char **copied, const struct token *first, const char *end,
                 const char *with) {
    text_add(out, *copied, (size_t)(first->start - *copied));
    text_add_string(out, with);
    for (*copied = first->start; *copied < end; ++*copied)
        if (**copied == '\n') text_add_string(out, "\n");
}

static void replace(struct speller *speller, const struct token *first, const struct token *last,
                    const char *with) {
    put_instead(&speller->out, &speller->copied, first, last->start + last->size, with);
}

/* Windows ignores letter case, and its standard headers are all in lower case here. */
static void respell_include(struct speller *speller, const struct token *hash) {
    const char *end, *include = included_at(hash, &end);
    if (!include) return;
    size_t header = header_meant(speller->source, speller->path, include);
    bool is_standard = !strchr(include, '/') || strncasecmp(include + 1, "bits/", 5) == 0;
    if (is_standard) include = lower_case(include);
    put_instead(&speller->out, &speller->copied, hash, end,
                header ? format("#include \"%s\"", header_copy(header))
                       : format("#include %s%c", include, end[-1]));
}

/* A void main, or a bare return from main, ends with whatever status is lying about. */
static void respell_main(struct speller *speller, const struct token *token) {
    if (speller->is_in_int_main && token_is(token, "return") && token_is(token + 1, ";"))
        replace(speller, token, token + 1, "return 0;");
    bool is_void = token_is(token, "void");
    const struct token *open = token + is_void + 1;
    if (token->within || !token_is(open - 1, "main _tmain") || !token_is(open, "(")) return;
    if (is_void && open->partner == open + 1 + token_is(open + 1, "void")) {
        replace(speller, token, open->partner, WRAPPED_MAIN);
        return;
    }
    bool has_type = token_is(token - 1, "int signed") ||
                    (token[-1].kind == WORD && token[-1].line == token->line);
    speller->is_in_int_main =
        (is_void || speller->source->language == C) && !token_is(open->partner + 1, ";");
    if (is_void || (!has_type && speller->source->language == CPP))
        replace(speller, token, open, "int main(");
}

/* clang refuses `int a[n] = {0}`. The size of a further array is a place to clear it from. */
static void respell_zeros(struct speller *speller, const struct token *equals) {
    const struct token *name = equals - 1, *type = equals, *block = equals->within;
    if (!token_is(name, "]") || !token_is(equals, "=") || !token_is(equals + 1, "{") ||
        equals[1].partner != equals + 2 + token_is(equals + 2, "0 false") || !block ||
        (block[-1].kind == WORD && !token_is(block - 1, "else do")))
        return;
    while (token_is(name, "]") && name->partner) name = name->partner - 1;
    while (type - 1 > block && !token_is(type - 1, ";") &&
           !(token_is(type - 1, "}") && type->kind == WORD))
        type--;
    if (!token_is(type, "int long short char bool unsigned double float ll LL __int64")) return;
    replace(speller, equals, equals[1].partner,
            format(", hdu_cleared_%s[!!__builtin_memset(%s, 0, sizeof %s)]", spelling(name),
                   spelling(name), spelling(name)));
}

/* system("pause") and its like only serve a console. */
static bool is_console_command(const struct token *token) {
    if (!token_is(token, "system") || !token_is(token + 1, "(") || token[2].kind != STRING)
        return false;
    const char *command = lower_case(spelling(token + 2)) + 1 + strspn(token[2].start + 1, " @");
    EACH_NAME (name, words_in("pause cls color title mode chcp"))
        if (skip(&command, name)) return true;
    return false;
}

/* What takes the place of a word or a numeral, or NULL. */
static const char *other_spelling(const struct speller *speller, const struct token *token) {
    if (token->kind != WORD && token->kind != NUMERAL) return NULL;
    const char *word = spelling(token);
    if (token->kind == NUMERAL && ends_with(word, "i64"))
        return format("%.*sLL", (int)token->size - 3, word);
    if (is_console_command(token)) return "atoi  "; /* it takes the same string, and gives 0 */
    /* The make_pair<A, B> of libc++ takes no variables, even in C++98. */
    if (token_is(token, "make_pair") && token_is(token + 1, "<") &&
        strstr(speller->source->fallback.flags, "98"))
        return "     pair";
    /* hdu.h makes __int64 and its kin macros, so a student's own gets out of their way. */
    bool is_own_int = speller->is_in_a_typedef && token_is(token + 1, "; =") &&
                      token_is(token, "__int8 __int16 __int32 __int64 _int64");
    if (!is_own_int && !has_name(speller->source->renamed, word)) return NULL;
    /* With no strings to read it is plain scanf, whose mistakes the compiler knows. */
    bool is_plain_scan = token_is(token, "scanf_s") && token[2].kind == STRING &&
                         !strpbrk(spelling(token + 2), "sc[");
    return is_plain_scan ? "scanf  " : format(OUR_PREFIX "%s", word);
}

struct text respelled(const struct source *source, const char *path, struct text text) {
    struct speller speller = {source, path, .out = text_of("")};
    SCOPE;
    struct text plain = with_plain_bytes(text);
    struct tokens tokens = all_tokens_of(plain, C_SYNTAX);
    speller.copied = plain.bytes;
    EACH_TOKEN (token, &tokens) {
        if (token->start < speller.copied) continue;
        SCOPE;
        if (token_is(token, "}") && !token->within) speller.is_in_int_main = false;
        if (token_is(token, "typedef using ;")) speller.is_in_a_typedef = token->kind == WORD;
        respell_include(&speller, token);
        respell_main(&speller, token);
        if (source->clears_arrays) respell_zeros(&speller, token);
        const char *other = token->start < speller.copied ? NULL : other_spelling(&speller, token);
        if (other) replace(&speller, token, token, other);
    }
    text_add_string(&speller.out, speller.copied);
    return speller.out;
}

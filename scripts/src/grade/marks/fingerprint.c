/* A hash of a source for each likeness, so that no source need be kept to compare it. */
#include "marks.h"

enum { REMEMBERED_NAMES = 512 };

/* A name counts as the place where it first stood. A declaration starts it anew, so that one `i`
 * may be renamed and another not. */
struct naming {
    number recent[REMEMBERED_NAMES];
    size_t count;
    int depth, declaring_depth; /* of brackets; the second is -1 outside a declaration */
    bool expects_new;
};

/* FNV-1a. */
static number mixed(number hash, number value) { return (hash ^ value) * 0x100000001B3ULL; }

static number hash_of(const char *bytes, size_t size, bool ignores_case) {
    number hash = 0xCBF29CE484222325ULL;
    for (const unsigned char *at = (const unsigned char *)bytes; size > 0; size--, at++)
        hash = mixed(hash, (number)(ignores_case ? tolower(*at) : *at));
    return hash;
}

static number place_of(struct naming *naming, number name) {
    size_t known = naming->count < REMEMBERED_NAMES ? naming->count : REMEMBERED_NAMES;
    for (size_t back = 1; back <= known && !naming->expects_new; back++)
        if (naming->recent[(naming->count - back) % REMEMBERED_NAMES] == name)
            return naming->count - back;
    naming->recent[naming->count % REMEMBERED_NAMES] = name;
    return naming->count++;
}

static void follow_declarations(struct naming *naming, struct token token) {
    int sign = token.kind == SIGN ? *token.start : ' ';
    naming->depth += !!strchr("([{", sign) - !!strchr(")]}", sign);
    if (token.kind == TYPE_WORD) naming->declaring_depth = naming->depth;
    if (sign == ';' || naming->depth < naming->declaring_depth) naming->declaring_depth = -1;
    if (!strchr("*&", sign))
        naming->expects_new =
            token.kind == TYPE_WORD || (sign == ',' && naming->depth == naming->declaring_depth);
}

/* Where a token starts a line: whether it stands deeper than the line before, level, or less deep. */
static number step_of(const char *source, const char *start, size_t *indent) {
    const char *line = start;
    while (line > source && strchr(" \t", line[-1])) line--;
    if (line > source && line[-1] != '\n') return 0;
    size_t before = *indent;
    *indent = (size_t)(start - line);
    return *indent > before ? 1 : *indent == before ? 2 : 3;
}

struct fingerprint fingerprint_of(struct text saved, const char *file_name) {
    const struct syntax *syntax = syntax_of(file_name);
    struct text source = legible(saved);
    normalize_text(&source);
    struct fingerprint print = {{hash_of(source.bytes, source.size, false)}, 0};
    struct naming naming = {.declaring_depth = -1};
    size_t indent = 0;
    for (const char *at = source.bytes; *at;) {
        struct token token = classify(next_token(&at, syntax), syntax);
        if (token.kind == SIGN) token.size = 1; /* so that >> is the same as > > */
        at = token.start + token.size;
        if (!token.kind || token.kind == COMMENT || token.kind == IMPORT) continue;
        bool is_name = token.kind == WORD || token.kind == FOREIGN;
        number step = syntax->has_meaningful_indents && naming.depth == 0
                          ? step_of(source.bytes, token.start, &indent)
                          : 0;
        number word = hash_of(token.start, token.size, syntax->is_pascal && token.kind != LETTER);
        number role = is_name ? place_of(&naming, word) + 1 : word;
        print.hash[SAME_BUT_LAYOUT] = mixed(mixed(print.hash[SAME_BUT_LAYOUT], step), word);
        print.hash[SAME_BUT_NAMES] = mixed(mixed(print.hash[SAME_BUT_NAMES], step), role);
        print.length++;
        follow_declarations(&naming, token);
    }
    return print;
}

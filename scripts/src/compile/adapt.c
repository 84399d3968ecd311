#include "steps.h"

/* In the words of gcc, clang and their linkers. */
#define MISSING                                                                                    \
    "not declared,undeclared,undefined reference,referenced from,unknown type name,"               \
    "does not name a type"
#define CLASHING                                                                                   \
    "redeclared,conflicting,ambiguating,redefinition,follows non-static,"                          \
    "cannot be overloaded,exception specifi,before numeric constant,"                              \
    "expected identifier,expected unqualified-id"
/* No other standard mends a source whose first error is one of these. */
#define HOPELESS                                                                                   \
    "stray ',extended character,No such file,file not found,missing terminating,expected ';',or "  \
    "';' before,at end of input"

/* The source itself is 0, and its headers follow. */
static const struct text *text_at(const struct source *source, size_t i) {
    return i ? &source->headers[i - 1].text : &source->text;
}

void adapt_to_no_keyboard(struct source *source) {
    struct names called = {0}, own = {0};
    for (size_t i = 0; i <= source->header_count; i++) {
        SCOPE;
        struct tokens tokens = all_tokens_of(text_at(source, i), C_SYNTAX);
        EACH_TOKEN (token, &tokens) {
            if (!token_is(token, "getch _getch getche _getche kbhit _kbhit")) continue;
            bool is_call = token_is(token + 1, "(") && token_is(token + 2, ")") &&
                           !token_is(token + 3, "{") && token[3].kind == SIGN;
            WITHIN(outer_arena());
            if (!has_name(is_call ? &called : &own, spelling(token)))
                add_name(is_call ? &called : &own, spelling(token));
        }
    }
    for (size_t i = 0; i < called.count; i++)
        if (!has_name(&own, called.name[i])) add_name(&source->renamed, called.name[i]);
}

static bool has_word(const char *string, const char *word) {
    for (const char *at = string; (at = strstr(at, word)); at++)
        if ((at == string || !is_in_a_word(at[-1])) && !is_in_a_word(at[strlen(word)])) return true;
    return false;
}

static bool is_used(const struct source *source, const char *word) {
    for (size_t i = 0; i <= source->header_count; i++)
        if (has_word(text_string(text_at(source, i)), word)) return true;
    return false;
}

/* Renames each word of the line that `known` has too, after that prefix. Returns how many it has. */
static size_t rename_known(struct source *source, const char *line, const char *known,
                           const char *prefix) {
    size_t found = 0;
    for (size_t size; *line && *line != '\n'; line += size ? size : 1) {
        for (size = 0; is_in_a_word(line[size]);) size++;
        const char *word = substring(line, size);
        if (size == 0 || !has_word(known, format("%s%s", prefix, word))) continue;
        if (!is_used(source, word)) continue;
        if (!has_name(&source->renamed, word)) add_name(&source->renamed, word);
        found++;
    }
    return found;
}

/* gcc lets old C call a void function above its definition, and clang does not. */
static void declare_ahead(struct source *source, const char *line) {
    line = strstr(line, "conflicting types for '");
    if (!line || !skip(&line, "conflicting types for '")) return;
    const char *name = substring(line, strcspn(line, "'"));
    const char *prototype = format("void %s();\n", name);
    if (strstr(text_string(&source->prototypes), prototype)) return;
    struct tokens tokens = tokens_of(&source->text);
    bool is_void = false;
    EACH_TOKEN (token, &tokens) is_void |= token_is(token, "void") && token_is(token + 1, name);
    if (is_void) text_add_string(&source->prototypes, prototype);
}

bool adapt_to_log(struct source *source) {
    if (!is_c_family(source->language)) return false;
    size_t before = source->renamed.count + source->prototypes.size, offset = 0;
    struct text microsoft = read_file(project_path("scripts/hdu/microsoft.h"));
    struct text unix_names = read_file(project_path("scripts/hdu/unix-names.txt"));
    const char *log = text_string(&source->log), *listed = strstr(unix_names.bytes, "\n\n");
    bool is_clang_on_old_c = strstr(log, "previous implicit declaration is here");
    for (const char *line; listed && (line = next_line(&source->log, &offset));) {
        /* The path and a "did you mean" hold words that are beside the point. */
        line = substring(line, strcspn(line, ";"));
        const char *error = strstr(line, "error: "), *words = error ? error : line;
        if (has_any(words, MISSING)) rename_known(source, words, microsoft.bytes, OUR_PREFIX);
        /* Where an error gives no name, the student's line that follows it does. */
        if (error && has_any(error, CLASHING) && !rename_known(source, error, listed, ""))
            if (!strstr(error, " for '") && !strstr(error, " of '"))
                rename_known(source, offset < source->log.size ? log + offset : "", listed, "");
        if (is_clang_on_old_c) declare_ahead(source, line);
    }
    return source->renamed.count + source->prototypes.size > before;
}

const char *fallback_part(const char *fallback, enum fallback_part part) {
    const char *at = fallback ? fallback : "";
    for (enum fallback_part i = FALLBACK_FLAGS; i < part; i++) {
        at += strcspn(at, "|");
        skip(&at, "|");
    }
    at += strspn(at, " ");
    size_t size = strcspn(at, "|");
    while (size > 0 && at[size - 1] == ' ') size--;
    return substring(at, size);
}

bool may_help(const char *fallback, const char *log) {
    const char *signs = fallback_part(fallback, FALLBACK_SIGNS);
    const char *first = strstr(log, "error: ") ? strstr(log, "error: ") : "";
    first = substring(first, strcspn(first, "\n"));
    return !has_any(first, HOPELESS) && (!*signs || has_any(log, signs));
}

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

/* Counts the plain calls of a function with no arguments, and all its other uses. */
static void count_uses(const struct text *text, const char *name, size_t *calls, size_t *others) {
    for (const char *at = after_blanks(text_string(text)); *at; at = after_blanks(at)) {
        if (!skip_token(&at, name)) {
            at = after_token(at);
            continue;
        }
        bool is_call = skip_token(&at, "(") && skip_token(&at, ")") && *after_blanks(at) != '{' &&
                       !is_in_a_word(*after_blanks(at));
        ++*(is_call ? calls : others);
    }
}

void adapt_to_no_keyboard(struct source *source) {
    static const char *const waits[] = {"getch", "_getch", "getche", "_getche", "kbhit", "_kbhit"};
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        size_t calls = 0, others = 0;
        count_uses(&source->text, waits[i], &calls, &others);
        for (size_t k = 0; k < source->header_paths.count; k++)
            count_uses(&source->headers[k], waits[i], &calls, &others);
        if (calls > 0 && others == 0) add_name(&source->renamed, waits[i]);
    }
}

static bool is_used(const struct source *source, const char *word) {
    bool used = find_word(text_string(&source->text), word);
    for (size_t i = 0; i < source->header_paths.count; i++)
        used |= find_word(text_string(&source->headers[i]), word) != NULL;
    return used;
}

/* Renames each word of the line that `known` has too, after that prefix. Returns how many it has. */
static size_t rename_known(struct source *source, const char *line, const char *known,
                           const char *prefix) {
    size_t found = 0;
    for (size_t size; *line && *line != '\n'; line += size ? size : 1) {
        for (size = 0; is_in_a_word(line[size]);) size++;
        const char *word = substring(line, size);
        if (size == 0 || !find_word(known, format("%s%s", prefix, word))) continue;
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
    for (const char *at = text_string(&source->text); (at = find_word(at, "void"));)
        if (skip_token(&at, "void") && *name && skip_token(&at, name)) {
            text_add_string(&source->prototypes, prototype);
            return;
        }
}

bool adapt_to_log(struct source *source) {
    if (!is_c_family(source->language)) return false;
    size_t before = source->renamed.count + source->prototypes.size, offset = 0, size;
    struct text microsoft = read_file(project_path("scripts/hdu/microsoft.h"));
    struct text unix_names = read_file(project_path("scripts/hdu/unix-names.txt"));
    const char *log = text_string(&source->log), *listed = strstr(unix_names.bytes, "\n\n");
    bool is_clang_on_old_c = strstr(log, "previous implicit declaration is here");
    for (const char *start; listed && (start = text_next_line(&source->log, &offset, &size));) {
        struct text line = text_of(substring(start, size));
        /* The path and a "did you mean" hold words that are beside the point. */
        text_cut(&line, strcspn(line.bytes, ";"));
        const char *error = strstr(line.bytes, "error: "), *words = error ? error : line.bytes;
        if (has_any(words, MISSING)) rename_known(source, words, microsoft.bytes, OUR_PREFIX);
        /* Where an error gives no name, the student's line that follows it does. */
        if (error && has_any(error, CLASHING) && !rename_known(source, error, listed, ""))
            if (!strstr(error, " for '") && !strstr(error, " of '"))
                rename_known(source, log + offset, listed, "");
        if (is_clang_on_old_c) declare_ahead(source, line.bytes);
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

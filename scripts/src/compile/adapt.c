/* A source that was written for another compiler: the names that it lacks here, or that are taken. */
#include "steps.h"

/* The source itself is 0, and its headers follow. */
static struct tokens tokens_in(const struct source *source, size_t i) {
    return all_tokens_of(i ? source->headers[i - 1].text : source->text, C_SYNTAX);
}

static bool has_word(const char *string, const char *word) {
    for (const char *at = string; (at = strstr(at, word)); at++)
        if ((at == string || !is_in_a_word(at[-1])) && !is_in_a_word(at[strlen(word)])) return true;
    return false;
}

/* It follows a type or a #define, or a function's body follows it. */
static bool is_declared(const struct token *name) {
    bool follows_a_word = name[-1].kind == WORD && name[-1].line == name->line &&
                          !token_is(name - 1, "return else do case") &&
                          !token_is(name - 2, "define");
    return follows_a_word || (token_is(name + 1, "(") && token_is(name[1].partner + 1, "{"));
}

void supply_microsoft_names(struct source *source) {
    struct names used = {0}, own = {0};
    const char *supplied = read_file(project_path("scripts/hdu/microsoft.h")).bytes;
    for (size_t i = 0; i <= source->header_count; i++) {
        struct tokens tokens = tokens_in(source, i);
        EACH_TOKEN (token, &tokens) {
            if (token_is(token, "std") && !has_name(own, "max")) add_words(&own, "max min");
            if (token->kind != WORD ||
                !has_word(supplied, format(OUR_PREFIX "%s", spelling(token))))
                continue;
            bool is_own = is_declared(token) || token_is(token - 1, ". -> ::");
            bool is_used = token_is(token + 1, "(") || strchr(spelling(token), '_');
            if ((is_own || is_used) && !has_name(is_own ? own : used, spelling(token)))
                add_name(is_own ? &own : &used, spelling(token));
        }
    }
    EACH_NAME (name, used)
        if (!has_name(own, name)) add_name(&source->renamed, name);
}

/* libc++ shows much more of std than a source has asked for, and in every standard. */
static bool is_taken(const char *name, const char *unix_names, const char *log) {
    return has_word(log, name) && (has_word(unix_names, name) ||
                                   (has_any(log, "c++/v1/,libcxx/") &&
                                    strstr(log, format("reference to '%s' is ambiguous", name))));
}

bool adapt_to_log(struct source *source) {
    if (!is_c_family(source->language)) return false;
    size_t before = source->renamed.count + source->prototypes.size + source->clears_arrays;
    const char *log = text_string(source->log);
    const char *unix_names =
        strstr(read_text(project_path("scripts/hdu/unix-names.txt")).bytes, "\n\n");
    source->clears_arrays |= source->language == CPP && strstr(log, "variable-sized object");
    for (size_t i = 0; i <= source->header_count; i++) {
        struct tokens tokens = tokens_in(source, i);
        EACH_TOKEN (token, &tokens) {
            if (token->kind != WORD || (token_is(token + 1, "(") && !is_declared(token))) continue;
            const char *name = spelling(token), *prototype = format("void %s();\n", name);
            if (!has_name(source->renamed, name) && unix_names && is_taken(name, unix_names, log))
                add_name(&source->renamed, name);
            /* gcc lets old C call a void function above its definition, and clang does not. */
            if (token_is(token - 1, "void") &&
                strstr(log, "previous implicit declaration is here") &&
                strstr(log, format("conflicting types for '%s'", name)) &&
                !strstr(text_string(source->prototypes), prototype))
                text_add_string(&source->prototypes, prototype);
        }
    }
    return source->renamed.count + source->prototypes.size + source->clears_arrays > before;
}

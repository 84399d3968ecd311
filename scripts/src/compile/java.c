/* Java ties a public class to its file's name, and each class to a file of its own name. */
#include "steps.h"

#define STARTS_A_TYPE "class interface enum record"

/* Under the C locale the JVM can open only files with ASCII names. */
static const char *in_ascii(const struct token *token) {
    struct text word = text_of("");
    for (const char *at = spelling(token); *at; at++)
        text_print(&word, *at & 0x80 ? "_%02x" : "%c", (unsigned char)*at);
    return word.bytes;
}

/* The public class if it has a main, or else the first that has, or else the first of all. */
static const char *main_class_of(const struct tokens *tokens, const char *package) {
    const char *class = NULL, *chosen = NULL;
    bool is_public = false;
    int best = 0;
    EACH_TOKEN (token, tokens) {
        int rank = 0;
        if (!token->within && token_is(token, "} public")) is_public = token_is(token, "public");
        if (!token->within && token_is(token, STARTS_A_TYPE)) class = in_ascii(token + 1), rank = 1;
        if (token->within && !token->within->within && token_is(token, "void") &&
            token_is(token + 1, "main"))
            rank = 2 + is_public;
        if (rank > best) chosen = class, best = rank;
    }
    return chosen ? format("%s%s", package, chosen) : SOURCE_STEM; /* Java 25 needs no class */
}

struct text respelled_java(struct text text, const char **main_class) {
    struct tokens tokens = all_tokens_of(text, syntax_of("a.java"));
    struct names files = {0}; /* the names of classes and packages that are not ASCII */
    struct text package = text_of(""), out = text_of("");
    bool in_package = false;
    EACH_TOKEN (token, &tokens) {
        if (in_package) text_add_string(&package, token_is(token, ";") ? "." : in_ascii(token));
        if ((in_package || token_is(token - 1, STARTS_A_TYPE)) &&
            strlen(in_ascii(token)) > token->size)
            add_name(&files, spelling(token));
        in_package = (in_package && !token_is(token, ";")) || token_is(token, "package");
    }
    const char *copied = text_string(text);
    EACH_TOKEN (token, &tokens) {
        const char *end = token->start + token->size;
        if (!token->within && token_is(token, "public"))
            put_instead(&out, &copied, token, end, "      ");
        else if (files.count && has_name(files, spelling(token)))
            put_instead(&out, &copied, token, end, in_ascii(token));
    }
    text_add_string(&out, copied);
    *main_class = main_class_of(&tokens, package.bytes);
    return out;
}

/* Java ties a public class to its file's name, and each class to a file of its own name. */
#include "steps.h"

static const char *token_at(const char *at) {
    return format("%.*s", *at ? (int)(after_token(at) - at) : 0, at);
}

static bool starts_a_type(const char *token) {
    return *token && find_word("class interface enum record", token) && is_in_a_word(*token);
}

/* Under the C locale the JVM can open only files with ASCII names. */
static void add_in_ascii(struct text *out, const char *word) {
    for (; *word; word++)
        if (*word & 0x80) text_print(out, "_%02x", (unsigned char)*word);
        else text_add(out, word, 1);
}

/* The names of classes and packages. */
static struct names names_of_files(const char *at) {
    struct names names = {0};
    for (bool in_package = false; *(at = after_blanks(at));) {
        const char *token = token_at(at);
        at = after_token(at);
        in_package = (in_package && *token != ';') || strcmp(token, "package") == 0;
        if (in_package || starts_a_type(token)) add_name(&names, token_at(after_blanks(at)));
    }
    return names;
}

/* The public class if it has a main, or else the first that has, or else the first of all. */
static void find_main_class(const char *at, struct text *main_class) {
    struct text package = text_of(""), class = text_of("");
    int depth = 0, best = 0;
    for (bool in_package = false, is_public = false; *(at = after_blanks(at));) {
        const char *token = token_at(at);
        int rank = 0;
        at = after_token(at);
        depth += (*token == '{') - (*token == '}');
        if (in_package) add_in_ascii(&package, *token == ';' ? "." : token);
        in_package = (in_package && *token != ';') || strcmp(token, "package") == 0;
        if (depth == 0 && (*token == '}' || strcmp(token, "public") == 0))
            is_public = *token != '}';
        if (depth == 0 && starts_a_type(token)) {
            text_cut(&class, 0);
            add_in_ascii(&class, token_at(after_blanks(at)));
            rank = 1;
        }
        if (depth == 1 && strcmp(token, "void") == 0 && skip_token(&at, "main"))
            rank = 2 + is_public;
        if (rank <= best) continue;
        best = rank;
        text_cut(main_class, 0);
        text_print(main_class, "%s%s", package.bytes, class.bytes);
    }
    if (best == 0) text_add_string(main_class, SOURCE_STEM); /* Java 25 needs no class */
}

struct text respelled_java(const struct text *text, struct text *main_class) {
    struct names files = names_of_files(text_string(text));
    struct text out = text_of("");
    int depth = 0;
    for (const char *at = text_string(text); *at; at = after_token(at)) {
        const char *token = token_at(at);
        depth += (*token == '{') - (*token == '}');
        if (has_name(&files, token)) add_in_ascii(&out, token);
        else text_add_string(&out, depth == 0 && strcmp(token, "public") == 0 ? "      " : token);
    }
    *main_class = text_of("");
    find_main_class(text_string(text), main_class);
    return out;
}

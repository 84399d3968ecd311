/* Homework must not build from a classmate's file. There is no end of ways to spell a path, so the
 * compiler and the assembler are asked which files they read. */
#include "steps.h"

#define ASSEMBLER_LIST "assembler.d"
#define ASK_COMPILER "-MD -MF " COMPILER_LIST

/* For C and C++: how to get the lists, and the folders and files that are the compiler's own. */
static struct toolchain {
    const char *flags;
    struct names own;
} toolchains[CPP + 1];

static const char *resolved(const struct program *program, const char *path) {
    return real_path(from_box(program, path));
}

static void probe(struct program *program, enum language language, const char *flags) {
    struct text log = {0};
    if (!builds_empty(program, language, format("%s -Wp,-v -c", flags), &log)) return;
    struct names own = listed_files(read_list(program, COMPILER_LIST));
    EACH_NAME (line, lines_of(log)) /* the folders that it searches */
        if (*line == ' ') add_name(&own, trimmed(line));
    add_name(&own, cache_path("headers"));
    make_folders(cache_path("headers"));
    WITHIN(process_arena());
    toolchains[language] = (struct toolchain){.flags = flags};
    EACH_NAME (path, own)
        if (resolved(program, path)) add_name(&toolchains[language].own, resolved(program, path));
}

const char *listing_flags(struct program *program, const struct source *source) {
    enum language language = source->language;
    /* clang's own assembler keeps no list, and on macOS there is no other. */
    static const char *const choices[] = {
        ASK_COMPILER " -Wa,--MD," ASSEMBLER_LIST,
        ASK_COMPILER " -Wa,--MD," ASSEMBLER_LIST " -fno-integrated-as", ASK_COMPILER};
    if (!source->is_confined) return ASK_COMPILER;
    for (size_t i = 0; !toolchains[language].flags && i < COUNT_OF(choices); i++)
        probe(program, language, choices[i]);
    return toolchains[language].flags ? toolchains[language].flags : ASK_COMPILER;
}

/* Free Pascal keeps no such list, and has only {$I name}. It may follow a switch: {$R+,I name}. */
static const char *included_in_pascal(const char *at) {
    for (bool in_directive = false; *at; at++) {
        in_directive =
            (in_directive && *at != '}') || (*at == '$' && at[-1] && strchr("{*", at[-1]));
        if (!in_directive || !strchr("$,", *at)) continue;
        const char *word = at + 1 + strspn(at + 1, "$ \t\r\n"), *end = word;
        while (isalnum((unsigned char)*end) || *end == '_') end++;
        if ((end - word == 1 && tolower((unsigned char)*word) == 'i' && !strchr("+-", *end)) ||
            (end - word == 7 && strncasecmp(word, "include", 7) == 0))
            return substring(word, strcspn(word, "}*\n"));
    }
    return NULL;
}

const char *foreign_file(const struct program *program, const struct source *source, bool built) {
    if (syntax_of(copy_name(source->language))->is_pascal)
        return included_in_pascal(format(" %s", source->text.bytes) + 1);
    if (!is_c_family(source->language)) return NULL;
    struct names own = toolchains[source->language].own;
    if (own.count == 0 || !is_file(path_in(program, COMPILER_LIST))) {
        if (built) fail("compile.no_list", tool_name(source->language));
        return NULL;
    }
    SCOPE;
    const char *box = resolved(program, "."), *shared = resolved(program, SHARED);
    struct names files = listed_files(read_list(program, COMPILER_LIST));
    EACH_NAME (file, listed_files(read_list(program, ASSEMBLER_LIST))) add_name(&files, file);
    EACH_NAME (file, files) {
        const char *path = resolved(program, file);
        bool is_allowed =
            path ? lies_in(path, box) || lies_in(path, shared) || lies_in_any(path, own)
                 : ends_with(file, ".s"); /* the compiler's draft is gone */
        if (!is_allowed) return copy_to(outer_arena(), file);
    }
    return NULL;
}

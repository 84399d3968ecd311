/* Precompiled headers. Each is a folder of the cache, which a judge in the background fills. */
#include "steps.h"
#include <time.h>

enum { MOST_BYTES = 768 << 20, PAUSE_SECONDS = 10 };

#define BITS "#include <bits/stdc++.h>\n"

/* The standard headers that come before anything that could change their meaning. */
static const char *leading_includes(const struct text *text) {
    struct text lines = text_of("");
    SCOPE;
    struct tokens tokens = all_tokens_of(text, C_SYNTAX);
    const char *after = text_string(text);
    EACH_TOKEN (token, &tokens) {
        if (token->start < after) continue;
        after = token->start;
        if (skip(&after, "#define _CRT_SECURE_NO_")) {
            after += strcspn(after, "\n");
            continue;
        }
        const char *include = included_at(token, &after);
        if (!include || *include++ != '<') break;
        if (strcasecmp(include, "bits/stdc++.h") == 0) return BITS;
        if (include[strspn(include, "abcdefghijklmnopqrstuvwxyz_.")]) break;
        text_print(&lines, "#include <%s>\n", include);
    }
    return lines.bytes;
}

/* Less those that only change what the compiler says or lists. */
static const char *flags_that_matter(const char *flags) {
    struct names words = {0};
    struct text kept = text_of("");
    add_words(&words, flags);
    for (size_t i = 0; i < words.count; i++)
        if (!has_any(format(" %s", words.name[i]), " -W, -w, -M, -fsyntax-only, -fno-integrated"))
            text_print(&kept, " %s", words.name[i]);
    return text_string(&kept);
}

static const char *flags_for(const char *folder, const char *header) {
    const char *word = replaced(folder, " ", INNER_SPACE);
    return format("-idirafter %s/hdu -include %s/%s", word, word, header);
}

/* Some compilers crash on a large one, so it is tried out. */
void precompile(const char *folder, const char *flags, const char *includes) {
    struct program program = {0};
    struct text log, header = text_of(format("#include \"hdu/hdu.h\"\n%s", includes));
    const char *path = format("%s/leading.h", folder), *made = format("%s.gch", path);
    open_program(&program, NULL);
    if (!builds_empty(&program, CPP, flags, &log) || !copy_headers(folder, "hdu", &log)) return;
    write_file(path, &header);
    path = replaced(path, " ", INNER_SPACE);
    const char *own = format("%s -idirafter %shdu -c -x c++-header", flags, folder_part(path));
    if (run_tool(&program, CPP, own, path, &log) && rename_over(executable_in(&program), made) &&
        !builds_empty(&program, CPP, format("%s %s", flags, flags_for(folder, "leading.h")), &log))
        remove_tree(made);
    trim_cache("headers", MOST_BYTES);
}

/* One that could not be made is tried again in the next hour. A source with an error is built in
 * many ways, and their headers are not all started at once. */
static void order(const char *folder, const char *flags, const char *includes, bool built) {
    static time_t last;
    const char *mark = format("%s/tried-%s", folder, digits((number)time(NULL) / 3600));
    if (is_folder(mark) || (!built && time(NULL) < last + PAUSE_SECONDS)) return;
    last = time(NULL);
    const char *words[] = {PRECOMPILE_WORD, folder, flags, includes, NULL};
    if (make_folders(mark)) start_in_background(words, mark);
}

static bool run_with(struct program *program, struct source *source, const char *flags,
                     const char *folder, const char *header) {
    flags = format("%s %s -include " AHEAD_NAME, flags, flags_for(folder, header));
    bool built =
        run_tool(program, source->language, flags, copy_name(source->language), &source->log);
    source->log = text_replaced(&source->log, folder, SHARED);
    return built;
}

bool run_c_compiler(struct program *program, struct source *source, const char *flags) {
    const char *includes = leading_includes(&source->text), *shaping = flags_that_matter(flags);
    if (source->language != CPP || !cache_folder() ||
        (source->is_built_often ? !*includes : strcmp(includes, BITS) != 0))
        return run_with(program, source, flags, SHARED, "hdu/hdu.h");
    const char *folder = cache_entry("headers", CPP, text_of(format("%s\n%s", shaping, includes)));
    const char *made = format("%s/leading.h.gch", folder);
    bool is_ready = is_file(made);
    if (is_ready && run_with(program, source, flags, folder, "leading.h")) return true;
    if (is_ready && has_error_in_code(&source->log)) return false;
    bool built = run_with(program, source, flags, SHARED, "hdu/hdu.h");
    if (!is_ready) order(folder, shaping, includes, built);
    else if (built) remove_tree(made); /* it is damaged or stale */
    return built;
}

/* Precompiled headers. Each is a folder of the cache, which a judge in the background fills. */
#include "steps.h"
#include <time.h>

enum { MOST_HEADERS = 8, PAUSE_SECONDS = 10 };

/* gcc would instantiate the templates of these two headers anew in each build, which is a third of
 * its time. So they are left out, and a source that has any of their names goes the slow way. */
#define LEADING_HEADER                                                                             \
    "#define _GLIBCXX_FUTURE 1\n#define _GLIBCXX_CONDITION_VARIABLE 1\n"                           \
    "#include \"hdu/hdu.h\"\n#include <bits/stdc++.h>\n#define HDU_HAS_BITS\n"
#define LEFT_OUT "future,promise,async,launch,packaged_task,condition_variable,cv_status,notify_all"
/* The real one has no guard, so the source's own #include would open a hundred headers again. */
#define GUARDED_BITS "#ifndef HDU_HAS_BITS\n#include_next <bits/stdc++.h>\n#endif\n"

/* Whether bits/stdc++.h comes before anything that could change its meaning. */
static bool starts_with_bits(struct text text) {
    SCOPE;
    struct tokens tokens = all_tokens_of(text, C_SYNTAX);
    const char *after = text_string(text);
    EACH_TOKEN (token, &tokens) {
        if (token->start < after) continue;
        after = token->start;
        const char *include =
            skip(&after, "#define _CRT_SECURE_NO_") ? "<" : included_at(token, NULL);
        if (include && strcasecmp(include + 1, "bits/stdc++.h") == 0) return true;
        if (!include || *include != '<') break;
        after += strcspn(after, "\n");
    }
    return false;
}

static bool suits_precompiled_header(const struct source *source) {
    for (size_t i = 0; i < source->header_count; i++)
        if (has_any(text_string(source->headers[i].text), LEFT_OUT)) return false;
    return source->language == CPP && starts_with_bits(source->text) &&
           !has_any(text_string(source->text), LEFT_OUT);
}

void precompile(const char *folder, const char *flags) {
    struct program program = {0};
    struct text log, header = text_of(LEADING_HEADER), bits = text_of(GUARDED_BITS);
    const char *path = format("%s/leading.h", folder), *word = replaced(path, " ", INNER_SPACE);
    open_program(&program, NULL);
    if (!builds_empty(&program, CPP, flags, &log) || !make_folders(format("%s/bits", folder)))
        return;
    copy_headers(folder);
    write_file(format("%s/bits/stdc++.h", folder), bits);
    write_file(path, header);
    flags = format("%s -idirafter %shdu -c -x c++-header", flags, folder_part(word));
    if (run_tool(&program, CPP, flags, word, &log))
        rename_over(path_in(&program, EXECUTABLE), format("%s.gch", path));
    trim_cache("headers", (number)MOST_HEADERS * HEADER_BYTES);
}

/* One that could not be made is tried again in the next hour. A source with an error is built in
 * many ways, and their headers are not all started at once. */
static void order(const char *folder, const char *flags, bool built) {
    static time_t last;
    const char *mark = format("%s/tried-%s", folder, digits((number)time(NULL) / 3600));
    if (is_folder(mark) || (!built && time(NULL) < last + PAUSE_SECONDS)) return;
    last = time(NULL);
    const char *words[] = {PRECOMPILE_WORD, folder, flags, NULL};
    if (make_folders(mark)) start_in_background(words, mark);
}

static bool run_with(struct program *program, struct source *source, const char *flags,
                     const char *folder, const char *header) {
    const char *word = replaced(folder, " ", INNER_SPACE);
    flags = format("%s -I %s -idirafter %s/hdu -include %s/%s -include " AHEAD_NAME, flags, word,
                   word, word, header);
    bool built =
        run_tool(program, source->language, flags, copy_name(source->language), &source->log);
    source->log = text_replaced(source->log, folder, SHARED);
    return built;
}

bool run_c_compiler(struct program *program, struct source *source, const char *flags) {
    if (!suits_precompiled_header(source) || !cache_folder())
        return run_with(program, source, flags, SHARED, "hdu/hdu.h");
    const char *folder = cache_entry("headers", CPP, text_of(flags));
    const char *made = format("%s/leading.h.gch", folder);
    bool is_ready = is_file(made);
    if (is_ready && run_with(program, source, flags, folder, "leading.h")) return true;
    if (is_ready && has_error_in_code(source->log)) return false;
    bool built = run_with(program, source, flags, SHARED, "hdu/hdu.h");
    if (!is_ready) order(folder, flags, built);
    else if (built) remove_tree(made); /* it is damaged or stale, or too large for this compiler */
    return built;
}

#include "steps.h"

enum { MEGABYTE = 1 << 20 };

/* The two -fno flags stop the optimiser from curing an endless recursion or allocation. */
#define USUAL_FLAGS                                                                                \
    "-O2 -fno-optimize-sibling-calls -fno-builtin-malloc -Wframe-larger-than=1048576 "             \
    "-Wuninitialized -Wparentheses -Wformat -Wreturn-type"

/* No other way mends a source whose first error is one of these, and each way takes seconds. */
#define HOPELESS                                                                                   \
    "stray ',extended character,No such file,file not found,missing terminating,expected ';',or "  \
    "';' before,at end of input"
/* What clang says of those habits of gcc's that it cannot be brought to take. */
#define ONLY_GCC                                                                                   \
    "variable-sized object may not be initialized,'ext/pb_ds/,'ext/rope,'tr1/,'bits/extc++.h"

static bool build_c(struct program *program, struct source *source, const char *flags) {
    place(program, copy_name(source->language), respelled(source, "", &source->text));
    for (size_t i = 0; i < source->header_count; i++)
        place(program, header_copy(i + 1),
              respelled(source, source->headers[i].path, &source->headers[i].text));
    place(program, AHEAD_NAME,
          text_of(format("%s%s", source->renamed.count ? "#include <microsoft.h>\n" : "",
                         text_string(&source->prototypes))));
    /* What was built with no sandbox may hold a file that a sandbox hides. */
    struct text key = text_of(format("%s %d", flags, program->sandbox != NULL));
    struct names files = list_folder(program->folder.bytes);
    for (size_t i = 0; i < files.count; i++) {
        struct text file = read_file(path_in(program, files.name[i]));
        text_print(&key, "\n%s %llu", files.name[i], text_hash(&file));
    }
    const char *entry = cache_entry("builds", source->language, key);
    bool built;
    if (!source->is_confined && recall_build(program, entry, &source->log, &built)) return built;
    built = run_c_compiler(program, source, flags);
    /* The cache would lose the folder in which macOS keeps the line numbers. */
    if (built ? !is_folder(path_in(program, "program.dSYM")) : has_error_in_code(&source->log))
        keep_build(program, entry, text_string(&source->log), built);
    return built;
}

/* Python's own "coding" line is left to say what the bytes are. */
static struct text in_utf8(const struct text *text) {
    const char *start = text_string(text), *coding = strstr(start, "coding");
    bool is_declared = *start == '#' && coding &&
                       text_lines(&(struct text){text->bytes, (size_t)(coding - start), 0}) <= 2;
    if (is_declared) return *text;
    struct text copy = to_utf8(text_copy(text));
    if (is_utf8(copy.bytes)) return copy;
    for (char *at = copy.bytes; *at; at++)
        if (*at & 0x80) *at = '?';
    return copy;
}

/* The copy in any other language. A row that runs a {class} is taken for Java. */
static struct text copy_of(const struct source *source, const char **main_class) {
    const struct language_row *row = row_of(source->language);
    struct text copy = row->needs_utf8 ? in_utf8(&source->text) : source->text;
    return strstr(row->run, "{class}") ? respelled_java(&copy, main_class) : copy;
}

bool run_compiler(struct program *program, struct source *source, const char *flags) {
    enum language language = source->language;
    const char *listing = is_c_family(language) ? listing_flags(program, source) : "", *class;
    flags = format("%s %s %s", fallback_flags(source->fallback), flags, listing);
    if (!empty_folder(program->folder.bytes)) fail_for_disk();
    if (!is_c_family(language)) place(program, copy_name(language), copy_of(source, &class));
    bool built = is_c_family(language)
                     ? build_c(program, source, flags)
                     : run_tool(program, language, flags, copy_name(language), &source->log);
    tidy_log(source, !built);
    const char *foreign = source->is_confined ? foreign_file(program, source, built) : NULL;
    if (foreign) source->log = text_of(message("compile.foreign", escaped(foreign)));
    return built && !foreign;
}

bool rebuild(struct program *program, struct source *source) {
    if (!run_compiler(program, source, is_c_family(source->language) ? USUAL_FLAGS : ""))
        return false;
    const struct language_row *row = row_of(source->language);
    if (*row->run) {
        const char *class = "";
        copy_of(source, &class);
        const char *swaps[] = {"{source}", copy_name(source->language), "{class}", class, NULL};
        use_files(program, "", command_from(source->language, row->run, swaps));
    } else {
        use_compiled(program);
    }
    program->language = source->language;
    return true;
}

static bool build_and_adapt(struct program *program, struct source *source) {
    while (!rebuild(program, source))
        if (!adapt_to_log(source)) return false;
    return true;
}

static const char *first_error_in(const struct text *log) {
    const char *at = strstr(text_string(log), "rror: ");
    return at ? substring(at, strcspn(at, "\n")) : NULL;
}

/* If every way fails, the log is that of the way with the fewest errors, which are the real ones. */
static bool build_somehow(struct program *program, struct source *source) {
    if (build_and_adapt(program, source)) return true;
    const struct names *fallbacks = &row_of(source->language)->fallbacks;
    struct text best = source->log;
    if (!first_error_in(&best) || has_any(first_error_in(&best), HOPELESS)) return false;
    for (size_t i = 0; i < fallbacks->count; i++) {
        source->fallback = fallbacks->name[i];
        if (build_and_adapt(program, source)) return true;
        bool is_about_it = strstr(text_string(&source->log), source->name);
        if (is_about_it && count_errors(&source->log) < count_errors(&best)) best = source->log;
    }
    source->fallback = NULL;
    source->log = best;
    return false;
}

/* A source is not to blame for a full disk, for a compiler that fails on everything, or for clang. */
static void check_tools(struct program *program, const struct source *source) {
    enum language language = source->language;
    const char *log = text_string(&source->log), *error = first_error_in(&source->log);
    check_disk(program,
               has_any(log, format("%s,quota", strerror(ENOSPC))) ? 64 * MEGABYTE : MEGABYTE);
    bool is_nested = language == C && error &&
                     strstr(error, "function definition is not allowed") &&
                     !strstr(log, "expected '}'");
    if (is_nested || (language == CPP && error && has_any(error, ONLY_GCC)))
        fail("compile.needs_gcc", tool_name(language), escaped(error + strlen("rror: ")));
    struct text said;
    if ((has_error_in_code(&source->log) && strstr(log, source->name)) ||
        !*row_of(language)->empty || builds_empty(program, language, "", &said))
        return;
    fail(is_c_family(language) ? "compile.broken_or_old" : "compile.broken", tool_name(language),
         printable(said.bytes, strcspn(said.bytes, "\r\n"), 200));
}

bool compile_file(struct program *program, const struct source_file *file, struct source *source) {
    *source = (struct source){.name = escaped(base_name(file->name)),
                              .language = language_of(file->name),
                              .text = decoded_source(&file->text)};
    const char *start = source->text.bytes;
    const char *complaint = strlen(start) < source->text.size               ? "compile.binary"
                            : strspn(start, " \t\r\n") == source->text.size ? "compile.empty"
                                                                            : NULL;
    if (complaint) {
        source->log = text_of(message(complaint));
        return false;
    }
    if (is_c_family(source->language)) {
        if (file->read_beside) gather_headers(source, file, (struct header){"", source->text});
        supply_microsoft_names(source);
    }
    /* A sandbox hides the files of others itself. */
    source->is_confined = file->read_beside != read_beside_on_disk && !program->sandbox;
    source->is_built = build_somehow(program, source);
    source->is_confined = false; /* later builds are only for the diagnosis */
    if (source->is_built) source->warnings = source->log;
    else check_tools(program, source);
    return source->is_built;
}

bool compile(struct program *program, const char *path, struct source *source) {
    struct source_file file = {path, read_file(path), read_beside_on_disk, (void *)path};
    return compile_file(program, &file, source);
}

/* One build of a source, in the way that its first build settled on. */
#include "steps.h"

/* The two -fno flags stop the optimiser from curing an endless recursion or allocation. But old C
 * may call malloc with no header, and then only the built-in one returns a whole pointer. */
static const char *usual_flags(const struct source *source) {
    if (!is_c_family(source->language)) return "";
    bool declares_malloc = source->language == CPP || includes(source->text, "stdlib.h");
    return format("-O2 -fno-optimize-sibling-calls %s -Wframe-larger-than=1048576 -Wuninitialized "
                  "-Wparentheses -Wformat -Wreturn-type",
                  declares_malloc ? "-fno-builtin-malloc" : "");
}

static bool build_c(struct program *program, struct source *source, const char *flags) {
    place(program, copy_name(source->language), respelled(source, "", source->text));
    for (size_t i = 0; i < source->header_count; i++)
        place(program, header_copy(i + 1),
              respelled(source, source->headers[i].path, source->headers[i].text));
    place(program, AHEAD_NAME,
          text_of(format("%s%s", source->renamed.count ? "#include <microsoft.h>\n" : "",
                         text_string(source->prototypes))));
    /* What was built with no sandbox may hold a file that a sandbox hides. */
    struct text key = text_of(format("%s %d", flags, program->sandbox != NULL));
    EACH_NAME (path, paths_in(program->folder.bytes))
        text_print(&key, "\n%s %llu", base_name(path), text_hash(read_file(path)));
    const char *entry = cache_entry("builds", source->language, key);
    bool built;
    if (!source->is_confined && recall_build(program, entry, &source->log, &built)) return built;
    built = run_c_compiler(program, source, flags);
    /* The cache would lose the folder in which macOS keeps the line numbers. */
    if (built ? !is_folder(path_in(program, "program.dSYM")) : has_error_in_code(source->log))
        keep_build(program, entry, text_string(source->log), built);
    return built;
}

/* Python's own "coding" line is left to say what the bytes are. */
static struct text in_utf8(struct text text) {
    const char *start = text_string(text), *coding = strstr(start, "coding");
    if (*start == '#' && coding && line_at(start, coding) <= 2) return text;
    struct text copy = to_utf8(text_copy(text));
    if (is_utf8(copy.bytes)) return copy;
    for (char *at = copy.bytes; *at; at++)
        if (*at & 0x80) *at = '?';
    return copy;
}

/* The copy in any other language. A row that runs a {class} is taken for Java. */
static struct text copy_of(const struct source *source, const char **main_class) {
    const struct language_row *row = row_of(source->language);
    struct text copy = row->needs_utf8 ? in_utf8(source->text) : source->text;
    return strstr(row->run, "{class}") ? respelled_java(copy, main_class) : copy;
}

bool run_compiler(struct program *program, struct source *source, const char *flags) {
    enum language language = source->language;
    const char *listing = is_c_family(language) ? listing_flags(program, source) : "", *class;
    flags = format("%s %s %s", source->fallback.flags, flags, listing);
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

bool build_with_checks(struct program *program, struct source *source) {
    static bool lacks_them[CPP + 1];
    enum language language = source->language;
    const char *checks = row_of(language)->checks;
    if (!is_c_family(language)) return run_compiler(program, source, checks);
    if (lacks_them[language]) return false;
    if (run_compiler(program, source, checks)) return true;
    lacks_them[language] = !builds_empty(program, language, checks, &(struct text){0});
    return false;
}

bool rebuild(struct program *program, struct source *source) {
    if (!run_compiler(program, source, usual_flags(source))) return false;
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

/* The first build of a source, which tries one way after another. */
#include "steps.h"

enum { MEGABYTE = 1 << 20 };

/* No other way fixes a source whose first error is one of these, and each way takes seconds. */
#define HOPELESS                                                                                   \
    "stray ',extended character,No such file,file not found,missing terminating,expected ';',or "  \
    "';' before,expected initializer before,at end of input"
/* What clang says of those habits of gcc's that it cannot be brought to take. */
#define ONLY_GCC                                                                                   \
    "variable-sized object may not be initialized,'ext/pb_ds/,'ext/rope,'tr1/,'bits/extc++.h,"     \
    "no member named '_Find_"

static bool build_and_adapt(struct program *program, struct source *source) {
    while (!rebuild(program, source))
        if (!adapt_to_log(source)) return false;
    return true;
}

static const char *first_error_in(struct text log) {
    const char *at = strstr(text_string(log), "rror: ");
    return at ? substring(at, strcspn(at, "\n")) : NULL;
}

/* If every way fails, the log is that of the way with the fewest errors, which are the real ones. */
static bool build_somehow(struct program *program, struct source *source) {
    if (build_and_adapt(program, source)) return true;
    const struct language_row *row = row_of(source->language);
    struct text best = source->log;
    if (!first_error_in(best) || has_any(first_error_in(best), HOPELESS)) return false;
    for (size_t i = 0; i < row->fallback_count; i++) {
        source->fallback = row->fallbacks[i];
        if (build_and_adapt(program, source)) return true;
        bool is_about_it = strstr(text_string(source->log), source->name);
        if (is_about_it && count_errors(source->log) < count_errors(best)) best = source->log;
    }
    source->log = best;
    return false;
}

/* A source is not to blame for a full disk, for a compiler that fails on everything, or for clang. */
static void check_tools(struct program *program, const struct source *source) {
    enum language language = source->language;
    const char *log = text_string(source->log), *error = first_error_in(source->log);
    check_disk(program,
               has_any(log, format("%s,quota", strerror(ENOSPC))) ? 64 * MEGABYTE : MEGABYTE);
    bool is_nested = language == C && error &&
                     strstr(error, "function definition is not allowed") &&
                     !strstr(log, "expected '}'");
    if (is_nested || (language == CPP && error && has_any(error, ONLY_GCC)))
        fail("compile.needs_gcc", tool_name(language), escaped(error + strlen("rror: ")));
    struct text said;
    if ((has_error_in_code(source->log) && strstr(log, source->name)) ||
        !*row_of(language)->empty || builds_empty(program, language, "", &said))
        return;
    fail(is_c_family(language) ? "compile.broken_or_old" : "compile.broken", tool_name(language),
         printable(said.bytes, strcspn(said.bytes, "\r\n"), 200));
}

static bool compile_file(struct program *program, const struct source_file *file,
                         struct source *source) {
    *source = (struct source){.name = escaped(base_name(file->name)),
                              .language = language_of(file->name),
                              .text = decoded_source(file->text),
                              .fallback = {"", ""}};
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
    bool is_built = build_somehow(program, source);
    source->is_confined = false; /* later builds are only for the diagnosis */
    if (is_built) source->warnings = source->log;
    else check_tools(program, source);
    return is_built;
}

struct submission *build_submission(const struct source_file *file, const struct sandbox *sandbox) {
    struct submission *submission = allocate(1, sizeof *submission);
    open_program(&submission->program, sandbox);
    submission->is_runnable = compile_file(&submission->program, file, &submission->source);
    if (submission->is_runnable) find_notes(&submission->source, &submission->notes);
    return submission;
}

struct submission *open_submission(const char *path, const struct sandbox *sandbox) {
    struct source_file file = {path, read_file(path), read_beside_on_disk, (void *)path};
    if (language_of(path)) return build_submission(&file, sandbox);
    struct submission *submission = allocate(1, sizeof *submission);
    open_program(&submission->program, sandbox);
    place(&submission->program, EXECUTABLE, file.text);
    use_compiled(&submission->program);
    submission->is_runnable = true;
    return submission;
}

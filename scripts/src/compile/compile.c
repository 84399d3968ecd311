#include "steps.h"

enum { MEGABYTE = 1 << 20 };

/* The two -fno flags stop the optimiser from curing an endless recursion or allocation. */
#define USUAL_FLAGS                                                                                \
    "-O2 -fno-optimize-sibling-calls -fno-builtin-malloc -Wframe-larger-than=1048576 "             \
    "-Wuninitialized -Wparentheses -Wformat -Wreturn-type"

static void place(const struct program *program, const char *name, struct text text) {
    bool written = try_to_write(path_in(program, name), &text);
    if (!written) fail_for_disk();
}

/* Puts the source and its headers in the box, and adds the flags that they need. */
static void place_c(struct program *program, const struct source *source, struct text *flags) {
    share_headers();
    struct text copy = respelled(source, "", &source->text), ahead = text_of("");
    const char *leading =
        source->language == CPP
            ? leading_header(program, copy.bytes, flags->bytes, source->is_built_often)
            : SHARED "/hdu/hdu.h";
    text_print(flags, " " HDU_FLAGS " -include %s", leading);
    place(program, copy_name(source->language), copy);
    for (size_t i = 0; i < source->header_paths.count; i++) {
        copy = respelled(source, source->header_paths.name[i], &source->headers[i]);
        place(program, header_copy(i + 1), copy);
    }
    if (source->renamed.count > 0) text_add_string(&ahead, "#include <microsoft.h>\n");
    text_add_string(&ahead, text_string(&source->prototypes));
    if (ahead.size > 0) text_add_string(flags, " -include " AHEAD_NAME);
    place(program, AHEAD_NAME, ahead);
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
static struct text copy_of(const struct source *source, struct text *main_class) {
    const struct language_row *row = row_of(source->language);
    struct text copy = row->needs_utf8 ? in_utf8(&source->text) : text_copy(&source->text);
    if (!strstr(row->run, "{class}")) return copy;
    struct text java = respelled_java(&copy, main_class);
    return java;
}

bool run_compiler(struct program *program, struct source *source, const char *flags) {
    struct text all = text_of(fallback_part(source->fallback, FALLBACK_FLAGS)), class = {0};
    text_print(&all, " %s", flags);
    if (!empty_folder(program->folder.bytes)) fail_for_disk();
    if (is_c_family(source->language)) {
        place_c(program, source, &all);
    } else {
        struct text copy = copy_of(source, &class);
        place(program, copy_name(source->language), copy);
    }
    struct outcome outcome = run_tool(program, source->language, text_string(&all),
                                      copy_name(source->language), &source->log);
    bool built = outcome.ending == EXITED && outcome.code == 0;
    if (outcome.ending != EXITED && outcome.ending != CRASHED) {
        source->log = text_of(message("compile.endless"));
    }
    tidy_log(source, !built);
    return built;
}

bool rebuild(struct program *program, struct source *source) {
    if (!run_compiler(program, source, is_c_family(source->language) ? USUAL_FLAGS : ""))
        return false;
    const struct language_row *row = row_of(source->language);
    if (*row->run) {
        struct text class = text_of("");
        copy_of(source, &class);
        const char *swaps[] = {"{source}", copy_name(source->language), "{class}", class.bytes,
                               NULL};
        use_folder(program, command_from(source->language, row->run, swaps));
    } else {
        use_compiled(program);
    }
    program->language = source->language;
    return true;
}

void check_compiler(struct program *program, enum language language) {
    static struct names working;
    const struct language_row *row = row_of(language);
    if (!*row->empty || has_name(&working, row->name)) return;
    struct text empty = text_of(format("%s\n", row->empty));
    /* Lasting, since a missing tool is a fault that `grade` lives through. */
    const char *text = text_replaced(&empty, "\\n", "\n").bytes;
    struct source trivial = {"main", language, .text = {(char *)text, strlen(text), 0}};
    bool works = run_compiler(program, &trivial, "");
    const char *log = text_string(&trivial.log);
    log = printable(log, strcspn(log, "\r\n"), 200);
    if (!works) fail("compile.broken", tool_name(language), log);
    WITHIN(process_arena());
    add_name(&working, row->name);
}

static bool build_and_adapt(struct program *program, struct source *source) {
    while (!rebuild(program, source))
        if (!adapt_to_log(source)) return false;
    return true;
}

/* If every way fails, the log is that of the way with the fewest errors, which are the real ones. */
static bool build_somehow(struct program *program, struct source *source) {
    if (build_and_adapt(program, source)) return true;
    const struct names *fallbacks = &row_of(source->language)->fallbacks;
    struct text first = text_copy(&source->log), best = text_copy(&first);
    bool built = false;
    for (size_t i = 0; !built && count_errors(&first) > 0 && i < fallbacks->count; i++) {
        if (!may_help(fallbacks->name[i], first.bytes)) continue;
        source->fallback = fallbacks->name[i];
        built = build_and_adapt(program, source);
        bool is_about_it = strstr(text_string(&source->log), source->name);
        if (!built && (!is_about_it || count_errors(&source->log) >= count_errors(&best))) continue;
        best = text_copy(&source->log);
    }
    if (!built) source->fallback = NULL;
    source->log = best;
    return built;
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
        if (file->read_beside) gather_headers(source, file->read_beside, file->data);
        adapt_to_no_keyboard(source);
    }
    if (build_somehow(program, source)) {
        source->warnings = text_copy(&source->log);
        return source->is_built = true;
    }
    const char *log = text_string(&source->log);
    bool says_full = strstr(log, strerror(ENOSPC)) || strstr(log, "quota");
    check_disk(program, says_full ? 64 * MEGABYTE : MEGABYTE);
    check_compiler(program, source->language);
    return false;
}

bool compile(struct program *program, const char *path, struct source *source) {
    struct text own_path = text_of(path);
    struct source_file file = {own_path.bytes, read_file(path), read_beside_on_disk,
                               own_path.bytes};
    compile_file(program, &file, source);
    return source->is_built;
}

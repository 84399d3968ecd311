#include "steps.h"

#define STARTS_A_MESSAGE ": warning: ,: In ,: in ,: At ,In file included,undefined ,Undefined ,ld: "

/* Lines that only say that there were errors. */
#define SUMMARIES "errors compiling module,Fatal: Compilation aborted,returned an error exitcode"

const char *copy_name(enum language language) {
    return format(SOURCE_STEM "%s", row_of(language)->endings.name[0]);
}

static void swap(struct text *log, const char *old, const char *with) {
    struct text swapped = text_replaced(log, old, with);
    *log = swapped;
}

/* A message is a line with its kind, and the lines below that show the place. */
static struct text without_clutter(const struct text *log, bool has_failed) {
    struct text kept = text_of("");
    size_t offset = 0, size;
    bool is_dropped = false, is_in_dropped_warning = false;
    for (const char *line; (line = text_next_line(log, &offset, &size));) {
        line = substring(line, size);
        const char *error = strstr(line, "error: ");
        bool is_ours = has_any(line, SHARED ",<command-line>,<built-in>," AHEAD_NAME);
        bool starts_anew = error || has_any(line, STARTS_A_MESSAGE);
        if (starts_anew)
            is_in_dropped_warning =
                has_failed && strstr(line, ": warning: ") && !strstr(line, "implicit decl");
        if (starts_anew || is_ours || strstr(line, ": note: "))
            is_dropped = is_ours || is_in_dropped_warning;
        if (*line != ' ' && (ends_with(line, " generated.") || has_any(line, SUMMARIES))) continue;
        if (is_ours && error) text_print(&kept, "%s\n", error);
        if (!is_dropped) text_print(&kept, "%s\n", line);
    }
    return kept;
}

void tidy_log(struct source *source, bool has_failed) {
    struct text *log = &source->log, kept = without_clutter(log, has_failed);
    *log = kept;
    if (is_c_family(source->language)) {
        swap(log, WRAPPED_MAIN, "void main()");
        if (!strstr(text_string(&source->text), OUR_PREFIX)) swap(log, OUR_PREFIX, "");
    }
    swap(log, copy_name(source->language), source->name);
    for (size_t i = 0; i < source->header_paths.count; i++)
        swap(log, header_copy(i + 1), escaped(source->header_paths.name[i]));
}

size_t count_errors(const struct text *log) {
    size_t count = 0;
    for (const char *at = text_string(log); (at = strstr(at, "rror: ")); at++) count++;
    return count;
}

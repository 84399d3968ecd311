#include "steps.h"

enum { ERROR_COLUMNS = 160 };

#define STARTS_A_MESSAGE ": warning: ,: In ,: in ,: At ,In file included,undefined ,Undefined ,ld: "

/* Lines that only say that there were errors. */
#define SUMMARIES "errors compiling module,Fatal: Compilation aborted,returned an error exitcode"

const char *copy_name(enum language language) {
    return format(SOURCE_STEM "%s", row_of(language)->extensions.name[0]);
}

/* A message is a line with its kind, and the lines below that show the place. */
static const char *without_clutter(struct text log, bool has_failed) {
    struct text kept = text_of("");
    bool is_dropped = false, is_in_dropped_warning = false;
    EACH_NAME (line, lines_of(log)) {
        const char *error = strstr(line, "error: ");
        bool is_ours = has_any(line, SHARED ",<command-line>,<built-in>," AHEAD_NAME);
        bool starts_anew = error || has_any(line, STARTS_A_MESSAGE);
        if (starts_anew)
            is_in_dropped_warning = has_failed && strstr(line, ": warning: ") &&
                                    !has_any(line, "implicit decl,undeclared");
        if (starts_anew || is_ours || strstr(line, ": note: "))
            is_dropped = is_ours || is_in_dropped_warning;
        if (*line != ' ' && (ends_with(line, " generated.") || has_any(line, SUMMARIES))) continue;
        if (is_ours && error) text_print(&kept, "%s\n", error);
        if (!is_dropped) text_print(&kept, "%s\n", line);
    }
    return kept.bytes;
}

void tidy_log(struct source *source, bool has_failed) {
    const char *log = without_clutter(source->log, has_failed);
    if (is_c_family(source->language)) {
        log = replaced(log, WRAPPED_MAIN, "void main()");
        if (!strstr(text_string(source->text), OUR_PREFIX)) log = replaced(log, OUR_PREFIX, "");
    }
    log = replaced(log, copy_name(source->language), source->name);
    for (size_t i = 0; i < source->header_count; i++)
        log = replaced(log, header_copy(i + 1), escaped(source->headers[i].path));
    source->log = text_of(log);
}

/* A linker gives its cause first, and then an "error" that only says that it failed. */
const char *first_error(struct text log) {
    static const char *const signs[] = {"undefined reference", "referenced from", "error", "Error",
                                        "Fatal"};
    const char *start = text_string(log), *at = NULL;
    for (size_t i = 0; !at && i < COUNT_OF(signs); i++) at = strstr(start, signs[i]);
    if (!at) at = start;
    if (strncmp(at, signs[0], strlen(signs[0])) == 0) start = at; /* after the object's name */
    while (at > start && at[-1] != '\n') at--;
    return escaped_line(at, strcspn(at, "\r\n"), ERROR_COLUMNS);
}

size_t count_errors(struct text log) {
    size_t count = 0;
    for (const char *at = text_string(log); (at = strstr(at, "rror: ")); at++) count++;
    return count;
}

bool has_error_in_code(struct text log) {
    const char *start = text_string(log);
    for (const char *at = start; (at = strstr(at, ": error: ")); at++)
        if (at > start && isdigit((unsigned char)at[-1])) return true;
    return false;
}

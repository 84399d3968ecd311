/* Compares outputs, and shows what went wrong in a run. */
#include "messages.h"
#include "options.h"
#include "program.h"
#include <ctype.h>
#include <signal.h>
#include <string.h>

enum { SHOWN_COLUMNS = 60, CONTEXT = 20 };

struct text without_spaces(const struct text *text) {
    struct text copy = {0};
    size_t kept = 0;
    text_add(&copy, text->bytes, text->size);
    for (size_t i = 0; i < copy.size; i++)
        if (!isspace((unsigned char)copy.bytes[i])) copy.bytes[kept++] = copy.bytes[i];
    text_cut(&copy, kept);
    return copy;
}

enum verdict compare_outputs(const struct text *expected, const struct text *output) {
    if (text_equal(expected, output)) return AC;
    struct text a = without_spaces(expected), b = without_spaces(output);
    enum verdict verdict = text_equal(&a, &b) ? PE : WA;
    text_free(&a);
    text_free(&b);
    return verdict;
}

struct line {
    const char *bytes; /* NULL past the end */
    size_t size;
};

struct difference {
    size_t line, count;
    struct line expected, got;
};

/* Under PE a line includes its LF. Otherwise trailing spaces would hide the real error. */
static struct line next_line(const struct text *text, size_t *offset, bool exact) {
    struct line line;
    line.bytes = text_next_line(text, offset, &line.size);
    if (!line.bytes) return line;
    if (exact && *offset <= text->size) line.size++;
    while (!exact && line.size > 0 && isspace((unsigned char)line.bytes[line.size - 1]))
        line.size--;
    return line;
}

static struct difference find_difference(const struct run *run) {
    struct difference difference = {0};
    size_t in_expected = 0, in_output = 0;
    for (size_t line = 1;; line++) {
        struct line a = next_line(&run->expected, &in_expected, run->verdict == PE);
        struct line b = next_line(&run->output, &in_output, run->verdict == PE);
        if (!a.bytes && !b.bytes) return difference;
        if (a.bytes && b.bytes && a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0)
            continue;
        if (difference.count++ == 0) difference = (struct difference){line, 1, a, b};
    }
}

size_t first_wrong_line(const struct run *run) { return find_difference(run).line; }

static const char *with_visible_spaces(const char *bytes, size_t size) {
    struct text marked = {0};
    for (size_t i = 0; i < size && i <= SHOWN_COLUMNS; i++) {
        char c = bytes[i];
        const char *mark = c == ' '    ? "·"
                           : c == '\t' ? "\\t"
                           : c == '\n' ? "\\n"
                           : c == '\r' ? "\\r"
                                       : NULL;
        text_add(&marked, mark ? mark : &c, mark ? strlen(mark) : 1);
    }
    const char *shown = printable(text_string(&marked), marked.size, SHOWN_COLUMNS);
    text_free(&marked);
    return shown;
}

static void show_line(const char *label, struct line line, size_t skipped, bool spaces) {
    const char *shown = !line.bytes ? message("line.missing")
                        : spaces    ? with_visible_spaces(line.bytes + skipped, line.size - skipped)
                        : line.size
                            ? printable(line.bytes + skipped, line.size - skipped, SHOWN_COLUMNS)
                            : message("line.blank");
    printf("  %s%s%s\n", padded(message(label), 10), skipped ? "..." : "", shown);
}

static void show_difference(const struct run *run) {
    struct difference difference = find_difference(run);
    struct line a = difference.expected, b = difference.got;
    size_t same = 0;
    while (same < a.size && same < b.size && a.bytes[same] == b.bytes[same]) same++;
    size_t skipped = same > SHOWN_COLUMNS - CONTEXT ? same - CONTEXT : 0;
    if (run->verdict == PE) say("failure.spaces");
    if (difference.count == 1) say("failure.line", digits(difference.line));
    else say("failure.lines", digits(difference.line), digits(difference.count - 1));
    show_line("line.expected", a, skipped, run->verdict == PE);
    show_line("line.got", b, skipped, run->verdict == PE);
    if (skipped) say("failure.column", digits(same + 1));
}

static const char *signal_words(int code) {
    switch (code) {
    case SIGSEGV:
        return message("signal.memory", "SIGSEGV");
    case SIGBUS:
        return message("signal.memory", "SIGBUS");
    case SIGFPE:
        return message("signal.division");
    case SIGABRT:
        return message("signal.abort");
    case SIGILL:
        return message("signal.trap", "SIGILL");
    case SIGTRAP:
        return message("signal.trap", "SIGTRAP");
    default:
        return message("signal.other", digits((number)code), strsignal(code));
    }
}

void show_ending(const struct run *run) {
    number limit = (number)time_limit_ms();
    if (run->verdict == OLE) say("failure.output");
    if (run->verdict == MLE) say("failure.memory", digits(number_option("memory", 32)));
    if (run->verdict == TLE && strcmp(run->ending, "wall") == 0)
        say("failure.wall", digits(2 * limit));
    else if (run->verdict == TLE) say("failure.time", digits(limit));
    if (run->verdict == RE && strcmp(run->ending, "signal") == 0)
        print_wrapped(signal_words(run->code));
    else if (run->verdict == RE) say("failure.status", digits((number)run->code));
}

void show_failure(const struct run *run) {
    if (run->verdict == WA || run->verdict == PE) show_difference(run);
    show_ending(run);
    if (run->verdict == RE && run->errors.size > 0) {
        say("failure.stderr");
        print_block(&run->errors, 5);
    }
}

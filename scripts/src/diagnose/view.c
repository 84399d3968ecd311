/* A result, as a student reads it at the terminal. */
#include "means.h"

enum { SHOWN_COLUMNS = 60, CONTEXT = 20, SHOWN_LINES = 8 };

const char *megabytes(long kb) { return format("%.1f", (double)kb / 1024); }

static const char *verdict_word(enum verdict verdict) {
    return coloured(verdict == AC ? GREEN : RED, verdict_names[verdict]);
}

void show_verdict(enum verdict verdict, const char *summary) {
    print("\n%s %s\n", verdict_word(verdict), summary);
}

void show_test_row(const struct test *test, const struct run *run) {
    print("  %s %s %5ld ms %5s MB%s\n", padded(escaped(test->name), 22),
          padded(verdict_word(run->verdict), 3), run->outcome.ms, megabytes(run->outcome.kb),
          test->is_unanswered ? message("test.engine_answer") : "");
    flush_screen();
}

const char *result_columns(const struct totals *totals) {
    if (totals->total == 0) return verdict_word(totals->verdict);
    return format("%s%7s %5ld ms %6s MB", padded(verdict_word(totals->verdict), 7),
                  format("%s/%s", digits(totals->passed), digits(totals->total)), totals->ms,
                  megabytes(totals->kb));
}

static const char *with_visible_spaces(const char *bytes, size_t size) {
    const char *marked = substring(bytes, size > SHOWN_COLUMNS ? SHOWN_COLUMNS + 1 : size);
    marked = replaced(replaced(marked, " ", "·"), "\t", "\\t");
    marked = replaced(replaced(marked, "\n", "\\n"), "\r", "\\r");
    return printable(marked, strlen(marked), SHOWN_COLUMNS);
}

static void show_line(const char *label, struct text line, size_t skipped, bool spaces) {
    const char *shown = !line.bytes ? message("line.missing")
                        : spaces    ? with_visible_spaces(line.bytes + skipped, line.size - skipped)
                        : line.size
                            ? escaped_line(line.bytes + skipped, line.size - skipped, SHOWN_COLUMNS)
                            : message("line.blank");
    print("  %s%s%s\n", padded(message(label), 10), skipped ? "..." : "", shown);
}

static void show_difference(const struct run *run) {
    struct difference difference = find_difference(run);
    struct text a = difference.expected, b = difference.got;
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

const char *ending_words(const struct diagnosis *diagnosis, const struct run *run) {
    const struct problem *problem = diagnosis->problem;
    number limit = (number)time_allowed(&diagnosis->submission->program, problem->time_ms);
    enum ending ending = run->outcome.ending;
    if (ending == TOO_MUCH_OUTPUT) return message("failure.output");
    if (ending == OUT_OF_MEMORY) return message("failure.memory", memory_limit(problem));
    if (ending == ASLEEP) return message("failure.wall", digits(2 * limit));
    if (ending == OUT_OF_TIME) return message("failure.time", digits(limit));
    if (ending == CRASHED) return crash_words(run->outcome.code);
    return run->verdict == RE ? message("failure.status", format("%d", run->outcome.code)) : NULL;
}

void show_failure(const struct result *result) {
    const struct run *run = &result->totals.run;
    if (run->verdict == WA || run->verdict == PE) show_difference(run);
    if (result->ending) print_wrapped(result->ending);
    if (run->verdict == RE && run->errors.size > 0) {
        say("failure.stderr");
        print_block(run->errors, 5);
    }
}

static void show_reasons(const struct problem *problem, const struct result *result) {
    if (result->reasons.count == 0) return;
    print_wrapped(
        in_terms_of(problem, message(result->case_count > 1 ? "why.in_case" : "why.heading",
                                     digits(result->wrong_case + 1))));
    EACH_NAME (reason, result->reasons) print_wrapped(format("  %s", reason));
}

void show_counterexample(const struct problem *problem, const struct result *result) {
    const struct run *run = &result->counterexample;
    if (result->broken_bound) say("test.invalid", result->broken_bound);
    if (result->true_answer.bytes) {
        say("test.disputed");
        print_block(result->true_answer, SHOWN_LINES);
    }
    if (!run->input.bytes) return;
    print("\n");
    say("smallest.heading", result->size ? message("smallest.size", result->size) : "");
    print_block(run->input, SHOWN_LINES);
    say("smallest.expected");
    print_block(run->expected, SHOWN_LINES);
    say("smallest.got");
    print_block(run->output, SHOWN_LINES);
    show_reasons(problem, result);
    if (result->counterexample_ending) print_wrapped(result->counterexample_ending);
    if (result->is_right_alone)
        print_wrapped(
            in_terms_of(problem, message(result->wrong_case == 1 ? "why.second_alone" : "why.alone",
                                         digits(result->wrong_case + 1))));
    if (result->cut_short) say("smallest.cut_short");
}

void show_source_line(struct text source, size_t line, const char *mark) {
    if (line == 0 || line > text_lines(source)) return;
    const char *bytes = trimmed(replaced(lines_of(source).name[line - 1], "\t", " "));
    print("%s%4s | %s\n", mark, digits(line), escaped_line(bytes, strlen(bytes), 2 * SCREEN_WIDTH));
}

/* FILE:LINE is what editors turn into a link. */
static void show_remark(const char *key, struct remark remark, const struct source *source,
                        const char *path) {
    const char *place = format("%s:%s", escaped(path), digits(remark.line));
    print("\n%s\n", message(key, coloured(YELLOW, escaped(remark.name)),
                            remark.line ? message("remark.place", place) : ""));
    show_source_line(source->text, remark.line, " ");
    print_wrapped(format("  %s", remark.sentence));
    if (remark.evidence) print_wrapped(message("remark.evidence", remark.evidence));
}

void show_remarks(const struct result *result, const struct source *source, const char *path) {
    if (result->cause.name)
        show_remark(result->is_known ? "mistake.found" : "remark.cause", result->cause, source,
                    path);
    EACH_OF (at, result->warnings, result->warning_count)
        show_remark(at->is_a_cause ? "remark.next_cause" : "remark.warning", *at, source, path);
}

const char *counterexample_in_brief(const struct result *result) {
    struct text input = result->counterexample.input;
    if (input.size == 0) return "";
    size_t size = input.size > 2 * SHOWN_COLUMNS ? 2 * SHOWN_COLUMNS : input.size - 1;
    const char *joined = replaced(substring(input.bytes, size), "\n", " | ");
    bool is_cut = strlen(joined) > SHOWN_COLUMNS && result->size;
    return format("%s%s", escaped_line(joined, strlen(joined), SHOWN_COLUMNS),
                  is_cut ? message("smallest.size", result->size) : "");
}

/* A result, as a student reads it at the terminal. */
#include "judge.h"

enum { SHOWN_COLUMNS = 60, CONTEXT = 20, SHOWN_LINES = 8 };

const char *megabytes(long kb) { return format("%.1f", (double)kb / 1024); }

static const char *verdict_word(enum verdict verdict) {
    return coloured(verdict == AC ? GREEN : RED, verdict_names[verdict]);
}

void show_verdict(enum verdict verdict, const char *summary) {
    print("\n%s %s\n", verdict_word(verdict), summary);
}

void show_test_row(const struct test_case *test, const struct run *run) {
    print("  %s %s %5ld ms %5s MB%s\n", padded(escaped(test->name), 22),
          padded(verdict_word(run->verdict), 3), run->outcome.ms, megabytes(run->outcome.kb),
          test->is_unanswered ? message("test.engine_answer") : "");
    flush_screen();
}

const char *result_columns(const struct result *result) {
    if (result->total == 0) return verdict_word(result->verdict);
    return format("%s%7s %5ld ms %6s MB", padded(verdict_word(result->verdict), 7),
                  format("%s/%s", digits(result->passed), digits(result->total)), result->ms,
                  megabytes(result->kb));
}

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
    return shown;
}

static void show_line(const char *label, struct line line, size_t skipped, bool spaces) {
    const char *shown = !line.bytes ? message("line.missing")
                        : spaces    ? with_visible_spaces(line.bytes + skipped, line.size - skipped)
                        : line.size
                            ? escaped_line(line.bytes + skipped, line.size - skipped, SHOWN_COLUMNS)
                            : message("line.blank");
    print("  %s%s%s\n", padded(message(label), 10), skipped ? "..." : "", shown);
}

static void show_difference(const struct run *run) {
    struct difference difference =
        find_difference(&run->expected, &run->output, run->verdict == PE);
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

const char *ending_words(const struct run *run, long limit_ms) {
    number limit = (number)limit_ms;
    enum ending ending = run->outcome.ending;
    if (ending == TOO_MUCH_OUTPUT) return message("failure.output");
    if (ending == OUT_OF_MEMORY)
        return message("failure.memory", digits((number)problem.memory_mb));
    if (ending == ASLEEP) return message("failure.wall", digits(2 * limit));
    if (ending == OUT_OF_TIME) return message("failure.time", digits(limit));
    if (ending == CRASHED) return crash_words(run->outcome.code);
    return run->verdict == RE ? message("failure.status", format("%d", run->outcome.code)) : NULL;
}

static void show_ending(const struct run *run, long limit_ms) {
    if (ending_words(run, limit_ms)) print_wrapped(ending_words(run, limit_ms));
}

void show_failure(const struct result *result) {
    const struct run *run = &result->run;
    if (run->verdict == WA || run->verdict == PE) show_difference(run);
    show_ending(run, result->limit_ms);
    if (run->verdict == RE && run->errors.size > 0) {
        say("failure.stderr");
        print_block(&run->errors, 5);
    }
}

/* Where the piles are apart, each has one character of the answer. */
static size_t wrong_part(const struct run *run, const struct position *game) {
    const char *expected = text_string(&run->expected), *output = text_string(&run->output);
    size_t part = 0;
    for (; *expected && *expected == *output; expected++, output++)
        part = *expected == '\n' ? 0 : part + 1;
    return part < count_parts(game) ? part : 0;
}

static bool has_reason(const struct result *result) {
    return result->is_in_the_game && result->smallest.input.count > 0 &&
           result->smallest.run.verdict == WA;
}

static struct position wrong_position(const struct result *result) {
    const struct position *game = &result->smallest.input.games[result->wrong_game];
    return part_of(game, wrong_part(&result->smallest.run, game));
}

const char *reason_words(const struct result *result) {
    if (!has_reason(result)) return NULL;
    struct position part = wrong_position(result);
    struct text words = text_of(winner_sentence(&part));
    text_print(&words, "%s%s", localized(" ", ""), board()->reason(&part));
    return text_string(&words);
}

static void show_reason(const struct result *result) {
    struct position part = wrong_position(result);
    if (result->smallest.input.count > 1) say("why.in_game", digits(result->wrong_game + 1));
    else say("why.heading");
    print_wrapped(format("  %s", winner_sentence(&part)));
    print_wrapped(format("  %s", board()->reason(&part)));
}

static void show_smallest(const struct result *result) {
    const struct failure *failure = &result->smallest;
    struct text text = write_input(&failure->input);
    const char *games = digits(failure->input.count), *piles = digits(count_piles(&failure->input));
    print("\n");
    if (rules.piles.least == rules.piles.most) say("smallest.games", games);
    else say(rules.on_a_strip ? "smallest.pieces" : "smallest.piles", games, piles);
    print_block(&text, SHOWN_LINES);
    say("smallest.expected");
    print_block(&failure->run.expected, SHOWN_LINES);
    say("smallest.got");
    print_block(&failure->run.output, SHOWN_LINES);
    if (has_reason(result)) show_reason(result);
    if (failure->run.verdict != result->verdict) show_ending(&failure->run, result->limit_ms);
    if (result->is_right_alone)
        say(result->wrong_game == 1 ? "why.second_alone" : "why.alone",
            digits(result->wrong_game + 1));
    if (result->cut_short) say("smallest.cut_short");
}

void show_diagnosis(const struct result *result) {
    if (result->broken_bound) say("test.invalid", result->broken_bound);
    if (result->true_answer.size > 0) {
        say("test.disputed");
        print_block(&result->true_answer, SHOWN_LINES);
    }
    if (result->smallest.input.count > 0) show_smallest(result);
}

void show_source_line(const struct text *source, size_t line, const char *mark) {
    const char *bytes = NULL;
    size_t offset = 0, size;
    for (size_t i = 0; i < line; i++) bytes = text_next_line(source, &offset, &size);
    if (!bytes) return;
    struct text whole = text_of(substring(bytes, strcspn(bytes, "\r\n")));
    bytes = text_replaced(&whole, "\t", " ").bytes;
    bytes += strspn(bytes, " ");
    print("%s%4s | %s\n", mark, digits(line), escaped_line(bytes, strlen(bytes), 2 * SCREEN_WIDTH));
}

static void show_remark(const char *key, struct remark remark, const struct source *source) {
    print("\n");
    say(key, coloured(YELLOW, escaped(remark.name)),
        remark.line ? message("remark.line", source->name, digits(remark.line)) : "");
    show_source_line(&source->text, remark.line, " ");
    print_wrapped(format("  %s", remark.sentence));
    if (remark.evidence) print_wrapped(message("remark.evidence", remark.evidence));
}

void show_remarks(const struct result *result, const struct source *source) {
    struct remark cause = {result->mistake, result->hint, result->evidence, result->line, true};
    if (cause.name) show_remark(result->is_known ? "mistake.found" : "remark.cause", cause, source);
    for (size_t i = 0; i < result->warning_count; i++)
        show_remark("remark.warning", result->warnings[i], source);
}

const char *smallest_in_brief(const struct result *result) {
    const struct input *input = &result->smallest.input;
    if (input->count == 0) return "";
    struct text text = write_input(input);
    text_cut(&text, text.size > 2 * SHOWN_COLUMNS ? 2 * SHOWN_COLUMNS : text.size - 1);
    const char *joined = text_replaced(&text, "\n", " | ").bytes;
    if (strlen(joined) <= SHOWN_COLUMNS) return joined;
    return format("%.*s...%s", SHOWN_COLUMNS, joined,
                  message("smallest.size", digits(input->count), digits(count_piles(input))));
}

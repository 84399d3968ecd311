#include "cli.h"

/* Returns how many lines differ, and shows them if asked. */
static size_t compare_lines(struct text before, struct text after, bool shown) {
    struct names old = lines_of(before), new = lines_of(after);
    size_t count = 0;
    for (size_t i = 0; i < old.count && i < new.count; i++) {
        if (strcmp(old.name[i], new.name[i]) == 0) continue;
        count++;
        if (shown) show_source_line(before, i + 1, "-");
        if (shown) show_source_line(after, i + 1, "+");
    }
    return count;
}

static void show_edits(struct text source, const struct result *result) {
    const size_t *lines = result->edit_lines;
    say(option("show") ? "hint.shown" : "hint.think");
    size_t changed = compare_lines(source, result->fixed, option("show") != NULL);
    if (!option("show") && lines[0] != result->cause.line) show_source_line(source, lines[0], " ");
    const char *others =
        lines[2] ? format("%s, %s", digits(lines[1]), digits(lines[2])) : digits(lines[1]);
    print("\n%s\n", lines[1]
                        ? message("hint.found_more", digits(lines[0]), others, lines[2] ? "2" : "1")
                        : message(changed > 1 ? "hint.found_several" : "hint.found",
                                  digits(lines[0]), digits(changed - 1)));
}

/* The key of the last line. */
static const char *why_no_edit(const struct result *result, const struct source *source) {
    if (result->totals.verdict == AC) return "hint.accepted";
    if (result->totals.verdict == CE) return "hint.compile";
    if (result->cause.name) return "hint.cause_only";
    return source->language && !is_c_family(source->language) ? "hint.wording_only" : "hint.none";
}

static void name_failed_test(const struct problem *problem, const struct result *result) {
    (void)problem;
    say(*result->totals.test ? "hint.failing" : "hint.failing_input",
        verdict_names[result->totals.verdict], escaped(result->totals.test));
    show_progress(message("progress.cause"));
}

int hint_command(struct names words) {
    const char *file;
    const struct problem *problem = open_problem_for(words, &file);
    if (!file) usage_error(message("call.too_few"));
    struct submission *submission = start_submission(problem, file);
    struct tests tests = option("tests") ? tests_in(problem, option("tests")) : tests_of(problem);
    struct plan plan = {&tests, UNTIL_WRONG, .depth = EDIT, .watch_verdict = name_failed_test};
    struct result result = judge_submission(problem, submission, &plan);
    /* A game's tests are thorough, but an ordinary problem may have only its sample. */
    bool goes_on = result.totals.verdict == AC && result.warning_count == 0 &&
                   problem->can.stress && !names_a_game(&problem->conf);
    if (goes_on) {
        plan = (struct plan){.seconds = 3, .depth = EDIT, .watch_verdict = plan.watch_verdict};
        result = judge_submission(problem, submission, &plan);
    }
    show_progress("");
    show_remarks(&result, &submission->source, file);
    if (goes_on && result.totals.verdict != AC) {
        show_counterexample(problem, &result);
        show_guess(problem);
    }
    if (result.totals.verdict != AC) print("\n");
    if (result.fixed.bytes) show_edits(submission->source.text, &result);
    else
        print("%s\n",
              message(why_no_edit(&result, &submission->source), digits(result.edits_tried)));
    return !result.fixed.bytes;
}

#include "cli.h"

/* Returns how many lines differ, and shows them if asked. */
static size_t compare_lines(const struct text *before, const struct text *after, bool shown) {
    size_t count = 0, in_before = 0, in_after = 0, size, new_size;
    const char *old, *new;
    for (size_t line = 1; (old = text_next_line(before, &in_before, &size)) &&
                          (new = text_next_line(after, &in_after, &new_size));
         line++) {
        if (size == new_size && memcmp(old, new, size) == 0) continue;
        count++;
        if (shown) show_source_line(before, line, "-");
        if (shown) show_source_line(after, line, "+");
    }
    return count;
}

static void show_edit(const struct text *source, const struct edit *edit) {
    say(option("show") ? "hint.shown" : "hint.think");
    size_t lines = compare_lines(source, &edit->text, option("show") != NULL);
    if (!option("show")) show_source_line(source, edit->line, " ");
    print("\n%s\n", message(lines > 1 ? "hint.found_several" : "hint.found", digits(edit->line),
                            digits(lines - 1)));
}

static void name_failed_test(const struct problem *problem, const struct result *result) {
    (void)problem;
    say(*result->totals.test ? "hint.failing" : "hint.failing_input",
        verdict_names[result->totals.verdict], escaped(result->totals.test));
    show_progress(message("progress.narrowing"));
}

static int run(char **words, size_t count) {
    const char *file;
    const struct problem *problem = open_problem_for(words, count, &file);
    if (!file) usage_error(message("call.too_few"));
    if (is_file(file) && !is_c_family(language_of(file))) fail("hint.language", escaped(file));
    struct submission *submission = start_submission(problem, file);
    struct tests tests = tests_of(problem);
    struct plan plan = {&tests, UNTIL_WRONG, .depth = EDIT, .watch_verdict = name_failed_test};
    struct result result = judge_submission(problem, submission, &plan);
    /* A game's tests are thorough, but an ordinary problem may have only its sample. */
    if (result.totals.verdict == AC && problem->can.stress && is_plain(problem)) {
        plan = (struct plan){.seconds = 3, .depth = EDIT, .watch_verdict = plan.watch_verdict};
        result = judge_submission(problem, submission, &plan);
    }
    show_progress("");
    show_remarks(&result, &submission->source);
    if (result.totals.verdict != AC) print("\n");
    if (result.edit) show_edit(&submission->source.text, result.edit);
    else
        print("%s\n", message(result.totals.verdict == AC   ? "hint.accepted"
                              : result.totals.verdict == CE ? "hint.compile"
                                                            : "hint.none",
                              digits(result.edits_tried), digits(result.edit_count)));
    return !result.edit;
}

const struct command hint_command = {
    .name = "hint",
    .options = "show reference=",
    .fewest_words = 1,
    .most_words = 2,
    .run = run,
    .usage = "judge hint [ID] FILE [--show] [--reference FILE]",
    .example = "judge hint 1850 mine.c",
};

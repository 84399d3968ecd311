#include "cli.h"

enum { LOG_LINES = 30 };

static void show_log(struct text log) {
    struct names lines = lines_of(text_replaced(text_replaced(log, "\t", " "), "\r\n", "\n"));
    for (size_t i = 0; i < lines.count && i < LOG_LINES; i++) print("%s\n", escaped(lines.name[i]));
}

struct submission *start_submission(const struct problem *problem, const char *path) {
    struct file_facts file = facts_of(path, true);
    if (file.kind == NO_FILE) usage_error(message("file.missing", escaped(path)));
    if (file.kind != PLAIN_FILE || (!language_of(path) && !file.is_program))
        usage_error(message("file.no_program", escaped(path)));
    note_input(path);
    plan_file(option("save"));
    const char *name = escaped(problem->name), *title = escaped(problem->title);
    say(strcmp(name, title) ? "test.problem" : "test.untitled", name, title,
        digits((number)problem->time_ms), memory_limit(problem));
    flush_screen();
    struct submission *submission = open_submission(path, NULL);
    EACH_NAME (note, submission->notes) print_wrapped(note);
    if (!submission->is_runnable) show_log(submission->source.log);
    return submission;
}

void show_failed_test(const struct problem *problem, const struct result *result) {
    (void)problem;
    print("\n");
    say("test.heading", escaped(result->totals.test));
    show_failure(result);
    show_progress(message("progress.cause"));
}

const char *summary_of_tests(const struct totals *totals) {
    return message(totals->test ? "test.failed" : "test.passed", digits(totals->passed),
                   digits(totals->total), digits((number)totals->ms), megabytes(totals->kb),
                   totals->test ? escaped(totals->test) : "");
}

void show_guess(const struct problem *problem) {
    if (!problem->guess) return;
    print("\n");
    say("shape.guessed", is_file(problem->name)
                             ? message("shape.in_a_zip", escaped(problem->name))
                             : escaped(format("%s/problem.conf", problem->name)));
    print("  shape = %s\n", problem->guess);
}

int finish_submission(const struct problem *problem, const struct submission *submission,
                      const char *path, const struct result *result, const char *summary) {
    enum verdict verdict = result->totals.verdict;
    struct text smallest = result->counterexample.input;
    show_progress("");
    show_remarks(result, &submission->source, path);
    show_counterexample(problem, result);
    if (result->totals.test && option("save")) {
        save_file(option("save"), smallest.bytes ? smallest : result->totals.run.input, NULL);
        say("smallest.saved", escaped(option("save")));
    }
    if (result->lacks_sanitizers && verdict == RE) warn(message("windows.no_sanitizers"));
    if (result->may_find_edit && !result->cause.line && is_c_family(submission->source.language)) {
        const char *same_tests =
            format("%s%s", option("lenient") ? "--lenient " : "",
                   option("tests") ? format("--tests %s ", as_a_word(option("tests"))) : "");
        print("\n");
        say("hint.offer");
        const char *reference =
            option("reference") ? format("--reference %s ", as_a_word(option("reference"))) : "";
        /* Once its folder is named, a solution.c would be taken for the reference. */
        const char *id = !problem->can.answer && problem_of_source(path) &&
                                 !strcmp(problem_of_source(path), problem->name)
                             ? ""
                             : format("%s ", as_a_word(problem->name));
        print("  judge hint %s%s%s%s%s\n", id, same_tests, reference, *path == '-' ? "-- " : "",
              as_a_word(path));
    }
    bool rests_on_guess = smallest.size < result->totals.run.input.size && smallest.bytes;
    if (rests_on_guess || strcmp(command_name(), "stress") == 0) show_guess(problem);
    show_verdict(verdict, verdict == CE ? message("compile.failed") : summary);
    return verdict != AC;
}

#include "cli.h"

static enum stop_rule stop_rule(void) { return option("keep-going") ? ALL_TESTS : UNTIL_WRONG; }

static int test_file(const struct problem *problem, const char *path) {
    if (!option("save")) note_input(option("tests"));
    struct tests tests = option("tests") ? tests_in(problem, option("tests")) : tests_of(problem);
    struct submission *submission = start_submission(problem, path);
    struct plan plan = {&tests, stop_rule(), .depth = option("verdict-only") ? VERDICT_ONLY : CAUSE,
                        .watch_run = show_test_row, .watch_verdict = show_failed_test};
    struct result result = judge_submission(problem, submission, &plan);
    return finish_submission(problem, submission, path, &result, summary_of_tests(&result.totals));
}

struct our_solutions {
    struct arena *arena;
    struct names failed;
    enum verdict verdict;
};

static void test_our_solution(const struct problem *problem, void *data) {
    struct our_solutions *ours = data;
    if (!problem->solution) fail("file.missing", escaped(format("%s/solution.c", problem->folder)));
    struct tests tests = tests_of(problem);
    struct plan plan = {&tests, stop_rule(), .depth = VERDICT_ONLY};
    struct totals totals =
        judge_submission(problem, open_submission(problem->solution, NULL), &plan).totals;
    print("%s%s\n", padded(format("%s ", problem->id), 12), result_columns(&totals));
    flush_screen();
    WITHIN(ours->arena);
    if (totals.verdict != AC) add_name(&ours->failed, problem->id);
    if (totals.verdict != AC && ours->verdict <= PE) ours->verdict = totals.verdict;
}

static void explain_our_failure(const struct problem *problem, void *unused) {
    (void)unused;
    print("\n");
    test_file(problem, problem->solution);
}

static int test_all(void) {
    struct names ids = all_problems();
    struct our_solutions ours = {current_arena(), {0}, AC};
    if (option("tests") || option("save") || option("reference"))
        usage_error(message("test.needs_id"));
    print("%s\n", message("test.columns"));
    size_t faults = for_each_problem(ids, test_our_solution, &ours);
    faults += for_each_problem(ours.failed, explain_our_failure, NULL);
    if (faults > 0) fail("problem.some_broken", digits(faults));
    show_verdict(ours.verdict,
                 ours.verdict == AC
                     ? message("test.all_passed", digits(ids.count))
                     : message("test.some_failed", digits(ours.failed.count), digits(ids.count)));
    return ours.verdict != AC;
}

int test_command(struct names words) {
    if (words.count == 0) return test_all();
    const char *file;
    const struct problem *problem = open_problem_for(words, &file);
    if (!file && !problem->solution) usage_error(message("call.too_few"));
    return test_file(problem, file ? file : problem->solution);
}

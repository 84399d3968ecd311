#include "cli.h"

static int test_file(const char *path) {
    struct entry entry = {0};
    struct result *result = &entry.result;
    entry.cases = option("tests") ? cases_in(option("tests")) : problem_cases();
    if (prepare_entry(&entry, path))
        run_tests(&entry.program, &entry.cases, option("keep-going") ? ALL_TESTS : UNTIL_WRONG,
                  show_test_row, result);
    if (result->test) {
        print("\n");
        say("test.heading", escaped(result->test));
        explain_failure(&entry);
    }
    return finish_entry(&entry, message(result->test ? "test.failed" : "test.passed",
                                        digits(result->passed), digits(result->total),
                                        digits((number)result->ms), megabytes(result->kb),
                                        result->test ? escaped(result->test) : ""));
}

struct tour {
    struct names failed;
    enum verdict verdict;
};

static void test_our_solution(void *data) {
    struct tour *tour = data;
    struct entry entry = {0};
    struct test_cases cases = problem_cases();
    open_program(&entry.program, NULL);
    if (!compile(&entry.program, problem.solution, &entry.source)) entry.result.verdict = CE;
    else
        run_tests(&entry.program, &cases, option("keep-going") ? ALL_TESTS : UNTIL_WRONG, NULL,
                  &entry.result);
    print("%s%s\n", padded(format("%s ", problem.id), 12), result_columns(&entry.result));
    flush_screen();
    if (entry.result.verdict != AC) add_name(&tour->failed, problem.id);
    if (entry.result.verdict != AC && tour->verdict <= PE) tour->verdict = entry.result.verdict;
}

static void tell_story(void *unused) {
    (void)unused;
    print("\n");
    test_file(problem.solution);
}

static int test_all(void) {
    struct names ids = all_problems();
    struct tour tour = {{0}, AC};
    if (option("tests") || option("save")) usage_error(message("test.needs_id"));
    print("%s\n", message("test.columns"));
    size_t faults = for_each_problem(&ids, test_our_solution, &tour);
    faults += for_each_problem(&tour.failed, tell_story, NULL);
    if (faults > 0) fail("problem.some_broken", digits(faults));
    show_verdict(tour.verdict,
                 tour.verdict == AC
                     ? message("test.all_passed", digits(ids.count))
                     : message("test.some_failed", digits(tour.failed.count), digits(ids.count)));
    return tour.verdict != AC;
}

static int run(char **words, size_t count) {
    forgive_spaces(option("lenient") != NULL);
    if (count == 0) return test_all();
    open_problem(words[0]);
    return test_file(count > 1 ? words[1] : problem.solution);
}

const struct command test_command = {
    .name = "test",
    .options = "keep-going lenient tests= save=",
    .most_words = 2,
    .run = run,
    .usage = "judge test [ID [FILE]] [OPTION...]",
    .example = "judge test 1907 mine.c",
};

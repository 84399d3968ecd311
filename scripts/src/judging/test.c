/* judge test: runs a program on test files, and diagnoses the first failure. */
#include "cases.h"
#include "judging.h"
#include "messages.h"
#include "options.h"
#include <string.h>

static struct test_cases find_cases(void) {
    struct test_cases cases = {0};
    if (option("tests")) {
        add_cases(&cases, option("tests"));
    } else {
        add_cases(&cases, project_path(temporary("testdata/%s", required_option("id"))));
        add_cases(&cases, project_path(temporary("build/tests/%s", required_option("id"))));
    }
    return cases;
}

static const char *name_of(const struct test_case *test) {
    return printable(test->name.bytes, test->name.size, 40);
}

static void show_row(const struct test_case *test, const struct run *run) {
    const char *verdict = coloured(run->verdict == AC ? GREEN : RED, verdict_names[run->verdict]);
    printf("  %s %s %5ld ms %5s MB%s\n", padded(name_of(test), 22), padded(verdict, 3), run->ms,
           megabytes(run->kb), test->answer_path.size ? "" : message("test.engine_answer"));
    fflush(stdout);
}

/* The option `stop` names the verdict to stop at; without it, any failure does. */
static bool stops_at(enum verdict verdict) {
    return option("stop") ? strcmp(option("stop"), verdict_names[verdict]) == 0 : verdict != AC;
}

int test_command(void) {
    struct test_cases cases = find_cases();
    struct program *program = start_program(free_words());
    struct report report = {.total = cases.count};
    const struct test_case *failed = NULL;
    struct run failure = {0};
    for (size_t i = 0; i < cases.count; i++) {
        const struct test_case *test = &cases.all[i];
        struct text input = case_input(test);
        struct run run = run_program(program, &input, case_answer(test, &input), time_limit_ms());
        enum verdict verdict = run.verdict;
        text_free(&input);
        show_row(test, &run);
        count_run(&report, &run);
        report.passed += verdict == AC;
        if (verdict != AC && !failed) {
            failed = test;
            failure = run;
        } else {
            free_run(&run);
        }
        if (stops_at(verdict)) break;
    }
    if (failed) {
        struct text input = case_input(failed);
        printf("\n");
        say("test.heading", name_of(failed));
        show_failure(&failure);
        diagnose(program, &input, failure, &report);
        text_free(&input);
    }
    stop_program(program);
    const char *summary =
        message(failed ? "test.failed" : "test.passed", digits(report.passed), digits(report.total),
                digits((number)report.ms), megabytes(report.kb), failed ? name_of(failed) : "");
    free_cases(&cases);
    return finish_report(&report, summary);
}

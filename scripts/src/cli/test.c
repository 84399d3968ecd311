#include "cli.h"

static int test_file(const char *path) {
    struct entry entry = {0};
    struct finding *finding = &entry.finding;
    entry.cases = option("tests") ? cases_in(option("tests")) : problem_cases();
    if (prepare_entry(&entry, path))
        run_tests(&entry.program, &entry.cases, option("keep-going") ? ALL_TESTS : UNTIL_WRONG,
                  show_test_row, finding);
    if (finding->test) {
        print("\n");
        say("test.heading", shown(finding->test));
        explain_failure(&entry);
    }
    return finish_entry(&entry, message(finding->test ? "test.failed" : "test.passed",
                                        digits(finding->passed), digits(finding->total),
                                        digits((number)finding->ms), megabytes(finding->kb),
                                        finding->test ? shown(finding->test) : ""));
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
    if (!compile(&entry.program, problem.solution, &entry.source)) entry.finding.verdict = CE;
    else
        run_tests(&entry.program, &cases, option("keep-going") ? ALL_TESTS : UNTIL_WRONG, NULL,
                  &entry.finding);
    print("%s%s\n", padded(temporary("%s ", problem.id), 12), result_columns(&entry.finding));
    flush_screen();
    if (entry.finding.verdict != AC) add_name(&tour->failed, problem.id);
    if (entry.finding.verdict != AC && tour->verdict <= PE) tour->verdict = entry.finding.verdict;
}

static void tell_story(void *unused) {
    (void)unused;
    print("\n");
    test_file(problem.solution);
}

static int test_all(void) {
    struct names ids = all_problems();
    struct tour tour = {{0}, AC};
    if (option("tests") || option("save")) wrong_call(message("test.needs_id"));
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
    .summary = {"Judge a program on a problem's tests, and say why it fails.",
                "用题目的测试点评测程序，并说明它错在哪里。"},
    .details = {"FILE is C, C++, Java, Pascal, Python or an executable. With no FILE, our\n"
                "solution is judged; with no ID, all of ours.\n\n"
                "  --keep-going   run the other tests after one has failed\n"
                "  --lenient      count PE as AC: white space may differ\n"
                "  --tests DIR    use your own NAME.in files, with NAME.out or NAME.ans\n"
                "  --save FILE    write the smallest failing input to FILE\n",
                "FILE 可以是 C、C++、Java、Pascal、Python 源文件或可执行文件。不给 FILE 时\n"
                "评测本项目的解法；不给 ID 时评测全部解法。\n\n"
                "  --keep-going   某个测试点未通过后，继续运行其余测试点\n"
                "  --lenient      把 PE 算作 AC，即允许空白字符不同\n"
                "  --tests DIR    使用你自己的 NAME.in，以及 NAME.out 或 NAME.ans\n"
                "  --save FILE    把最小的出错输入写入 FILE\n"},
};

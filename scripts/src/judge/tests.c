#include "judge.h"

static void add_case(struct test_cases *cases, struct test_case test) {
    APPEND(cases->all, cases->count, test);
}

static const char *find_answer(const struct names *files, const char *name) {
    for (size_t i = 0; i < files->count; i++) {
        const char *rest = files->name[i];
        if (skip(&rest, name) && strlen(rest) == strlen(".out") &&
            (ends_with(files->name[i], ".out") || ends_with(files->name[i], ".ans")))
            return files->name[i];
    }
    return NULL;
}

static struct text engine_answer(const char *path, const struct text *text) {
    struct input input;
    const char *complaint = read_input(text, ANSWERABLE, &input);
    if (complaint || input.count == 0)
        fail("test.unanswerable", escaped(path), complaint ? complaint : message("test.no_game"));
    struct text answers = write_answers(&input, &best_solver);
    return answers;
}

/* Editors add and drop spaces and line ends at will; no problem's answer depends on them. */
static struct text saved_answer(const char *path) {
    struct text saved = read_text(path), answer = {0};
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(&saved, &offset, &size));) {
        while (size > 0 && isspace((unsigned char)line[size - 1])) size--;
        if (size == 0) continue;
        text_add(&answer, line, size);
        text_add_string(&answer, "\n");
    }
    return answer;
}

struct test_cases cases_in(const char *folder) {
    struct test_cases cases = {0};
    struct names files = list_folder(folder);
    for (size_t i = 0; i < files.count; i++) {
        if (!ends_with(files.name[i], ".in")) continue;
        struct test_case test = {.name = without_extension(files.name[i])};
        const char *path = format("%s/%s", folder, files.name[i]);
        const char *answer = find_answer(&files, test.name);
        test.input = read_text(path);
        test.is_unanswered = !answer;
        test.answer = answer ? saved_answer(format("%s/%s", folder, answer))
                             : engine_answer(path, &test.input);
        add_case(&cases, test);
    }
    if (cases.count == 0) fail("test.no_inputs", escaped(folder));
    return cases;
}

static void add_generated(void *cases, const char *name, struct input games) {
    fill_up(&games);
    add_case(cases, (struct test_case){name, write_input(&games),
                                       write_answers(&games, &best_solver), false});
}

struct test_cases generated_cases(void) {
    struct test_cases cases = {0};
    make_large_tests(add_generated, &cases);
    return cases;
}

/* A teacher may have changed problem.conf, and left the tests and the solution of the old one. */
static void check_test(const struct test_case *test) {
    const char *path = format("%s/%s.in", problem.tests, test->name);
    struct input games;
    const char *complaint = read_input(&test->input, IN_BOUNDS, &games);
    if (complaint) fail("test.outside", escaped(path), complaint);
    struct text answer = write_answers(&games, &best_solver);
    bool agrees = text_equal(&answer, &test->answer);
    if (!agrees) fail("test.stale", escaped(path));
}

static void check_solution(void) {
    static const char macro[] = "#define MOST_SIZE ";
    const char *at =
        is_file(problem.solution) ? strstr(read_text(problem.solution).bytes, macro) : NULL;
    number most;
    if (at && skip(&at, macro) && parse_number(&at, &most) && most < rules.sizes.most)
        fail("test.old_solution", escaped(problem.solution), digits(most),
             digits(rules.sizes.most));
}

struct test_cases problem_cases(void) {
    struct test_cases cases = cases_in(problem.tests);
    for (size_t i = 0; problem.stands_alone && i < cases.count; i++) check_test(&cases.all[i]);
    if (problem.stands_alone) check_solution();
    make_large_tests(add_generated, &cases);
    return cases;
}

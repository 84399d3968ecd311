/* Tests: files NAME.in with NAME.out or NAME.ans, and the generated ones. */
#include "judge.h"

static const char *find_answer(const struct names *files, const char *name) {
    for (size_t i = 0; i < files->count; i++) {
        const char *rest = files->name[i];
        if (skip(&rest, name) && (strcasecmp(rest, ".out") == 0 || strcasecmp(rest, ".ans") == 0))
            return files->name[i];
    }
    return NULL;
}

/* GBK stays as it is, since a program reads and prints bytes, and may count them. */
static struct text read_test_file(const char *path) {
    struct text text = read_file(path);
    if (strlen(text.bytes) < text.size) return read_text(path);
    normalize_text(&text);
    return text;
}

/* Editors add and drop spaces and line ends at will. */
static struct text saved_answer(const struct problem *problem, const char *path) {
    struct text saved = read_test_file(path), answer = text_of("");
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(&saved, &offset, &size));) {
        while (problem->has_plain_answers && size > 0 && isspace((unsigned char)line[size - 1]))
            size--;
        if (problem->has_plain_answers && size == 0) continue;
        text_add(&answer, line, size);
        text_add_string(&answer, "\n");
    }
    return answer;
}

struct tests tests_in(const struct problem *problem, const char *folder) {
    struct tests tests = {0};
    struct names files = list_folder(folder);
    for (size_t i = 0; i < files.count; i++) {
        if (!ends_with(files.name[i], ".in")) continue;
        const char *path = format("%s/%s", folder, files.name[i]), *complaint = NULL;
        struct test test = {without_extension(files.name[i]), read_test_file(path), {0}, false};
        const char *answer = find_answer(&files, test.name);
        test.is_unanswered = !answer;
        if (answer) test.answer = saved_answer(problem, format("%s/%s", folder, answer));
        else if (!problem->can.answer) fail("test.no_answer", escaped(path));
        else complaint = problem->can.answer(problem, &test.input, &test.answer);
        if (complaint) fail("test.unanswerable", escaped(path), complaint);
        APPEND(tests.all, tests.count, test);
    }
    if (tests.count == 0) fail("test.no_inputs", escaped(folder));
    return tests;
}

struct tests tests_of(const struct problem *problem) {
    struct tests tests = tests_in(problem, problem->tests);
    if (problem->can.add_tests) problem->can.add_tests(problem, &tests);
    return tests;
}

struct test answered(const struct problem *problem, const char *name, struct text input) {
    struct test test = {name, input, {0}, false};
    const char *complaint = problem->can.answer(problem, &input, &test.answer);
    if (complaint) fail("stress.invalid", complaint);
    return test;
}

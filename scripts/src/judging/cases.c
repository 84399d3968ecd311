#include "cases.h"
#include "files.h"
#include "input.h"
#include "screen.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *find_answer(const struct names *files, const struct text *name) {
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->name[i];
        if (strncmp(file, name->bytes, name->size) == 0 &&
            strlen(file) == name->size + strlen(".out") &&
            (has_ending(file, ".out") || has_ending(file, ".ans")))
            return file;
    }
    return NULL;
}

void add_cases(struct test_cases *cases, const char *folder) {
    struct names files = list_folder(folder);
    size_t before = cases->count;
    for (size_t i = 0; i < files.count; i++) {
        if (!has_ending(files.name[i], ".in")) continue;
        struct test_case test = {0};
        text_add(&test.name, files.name[i], strlen(files.name[i]) - strlen(".in"));
        text_print(&test.input_path, "%s/%s", folder, files.name[i]);
        const char *answer = find_answer(&files, &test.name);
        if (answer) text_print(&test.answer_path, "%s/%s", folder, answer);
        cases->all = resize(cases->all, cases->count + 1, sizeof test);
        cases->all[cases->count++] = test;
    }
    free_names(&files);
    if (cases->count == before) fault("no .in files in %s", printable(folder, strlen(folder), 200));
}

void free_cases(struct test_cases *cases) {
    for (size_t i = 0; i < cases->count; i++) {
        text_free(&cases->all[i].name);
        text_free(&cases->all[i].input_path);
        text_free(&cases->all[i].answer_path);
    }
    free(cases->all);
}

struct text case_input(const struct test_case *test) {
    struct text input = read_file(test->input_path.bytes);
    make_plain(&input);
    return input;
}

static struct text engine_answer(const struct test_case *test, const struct text *text) {
    struct input input;
    const char *complaint = read_input(text, ANSWERABLE, &input);
    if (complaint || input.count == 0)
        fault("%s has no .out or .ans, and the engine cannot answer it: %s",
              printable(test->input_path.bytes, test->input_path.size, 200),
              complaint ? complaint : "it holds no game");
    struct text answers = write_answers(&input, &rules.game->formula);
    free_input(&input);
    return answers;
}

/* Editors add and drop spaces and line ends at will; no problem's answer depends on them. */
struct text case_answer(const struct test_case *test, const struct text *input) {
    if (test->answer_path.size == 0) return engine_answer(test, input);
    struct text saved = read_file(test->answer_path.bytes), answer = {0};
    make_plain(&saved);
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(&saved, &offset, &size));) {
        while (size > 0 && isspace((unsigned char)line[size - 1])) size--;
        if (size == 0) continue;
        text_add(&answer, line, size);
        text_add_string(&answer, "\n");
    }
    text_free(&saved);
    return answer;
}

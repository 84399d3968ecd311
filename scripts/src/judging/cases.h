/* Test files: NAME.in, with NAME.out or NAME.ans. */
#ifndef CASES_H
#define CASES_H
#include "text.h"

struct test_case {
    struct text name, input_path, answer_path; /* with no answer file, the engine answers */
};

struct test_cases {
    struct test_case *all;
    size_t count;
};

/* A folder with no tests is a fault. */
void add_cases(struct test_cases *cases, const char *folder);
void free_cases(struct test_cases *cases);
struct text case_input(const struct test_case *test);
struct text case_answer(const struct test_case *test, const struct text *input);
#endif

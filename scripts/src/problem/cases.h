/* Tests: files NAME.in with NAME.out or NAME.ans, and the generated ones. */
#ifndef CASES_H
#define CASES_H
#include "base/more_text.h"

struct test_case {
    const char *name;
    struct text input, answer;
    bool is_unanswered; /* it came with no answer, so the engine gave one */
};

struct test_cases {
    struct test_case *all;
    size_t count;
};

/* A folder with no tests is a fault. */
struct test_cases cases_in(const char *folder);
struct test_cases generated_cases(void);
/* The files of the problem at hand, then its generated tests. */
struct test_cases problem_cases(void);
#endif

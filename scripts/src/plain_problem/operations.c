/* What an ordinary problem can do with its own programs. */
#include "plain_problem.h"

enum { ICPC_RIGHT = 42, ICPC_WRONG = 43, MOST_REFUSED_SEEDS = 100, SEEDS = 2147483647 };

static void test_reference(const struct problem *problem) {
    struct plain *plain = plain_of(problem);
    if (plain->is_reference_tested) return;
    plain->is_reference_tested = true; /* already, as a test with no answer comes back here */
    SCOPE;
    build_tool(problem, plain->reference);
    struct tests tests = tests_in(problem, problem->tests);
    struct totals totals =
        run_tests(problem, &plain->reference->built->program, &tests, UNTIL_WRONG, NULL);
    if (totals.verdict != AC)
        fail("tool.wrong_reference", escaped(plain->reference->path), verdict_names[totals.verdict],
             escaped(totals.test));
}

struct run run_reference(const struct problem *problem, const struct text *input) {
    test_reference(problem);
    return run_tool_on(problem, plain_of(problem)->reference, input, "", NULL);
}

static const char *answer(const struct problem *problem, const struct text *input,
                          struct text *output) {
    struct run run = run_reference(problem, input);
    *output = run.output;
    return run.verdict == AC ? NULL : tool_failure(plain_of(problem)->reference, &run);
}

/* A validator may refuse by a failed assertion, so a crash is a refusal too. */
static const char *validate(const struct problem *problem, const struct text *input) {
    for (struct tool *tool = plain_of(problem)->validator; tool; tool = tool->next) {
        struct run run = run_tool_on(problem, tool, input, "", NULL);
        if (run.verdict > RE) fail("tool.broken", tool_failure(tool, &run));
        bool is_valid =
            run.outcome.ending == EXITED &&
            (run.outcome.code == ICPC_RIGHT || (!run.outcome.code && tool->convention != ICPC));
        if (!is_valid) return tool_failure(tool, &run);
    }
    return NULL;
}

static const char *vet(const struct problem *problem, const struct text *input) {
    struct tool *checked = plain_of(problem)->checked_reference;
    const char *complaint = validate(problem, input);
    if (complaint || !checked) return complaint;
    struct run run = run_tool_on(problem, checked, input, "", NULL);
    return run.verdict == RE ? tool_failure(checked, &run) : NULL;
}

void add_operations(struct problem *problem) {
    const struct plain *plain = plain_of(problem);
    problem->can = (struct operations){.answer = plain->reference ? answer : NULL,
                                       .validate = plain->validator ? validate : NULL,
                                       .vet = vet};
}

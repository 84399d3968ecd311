/* What an ordinary problem can do with its own programs. */
#include "plain_problem.h"

enum { ICPC_RIGHT = 42, ICPC_WRONG = 43 };
enum { GENERATED_TESTS = 20, MOST_REFUSED_SEEDS = 100, SEEDS = 2147483647 };

static void test_reference(const struct problem *problem) {
    struct plain *plain = plain_of(problem);
    if (!plain->reference || plain->is_reference_tested) return;
    plain->is_reference_tested = true; /* already, as a test with no answer comes back here */
    SCOPE;
    build_tool(problem, plain->reference);
    struct tests tests = find_tests(problem, problem->tests);
    if (tests.count == 0) return;
    struct totals totals =
        run_tests(problem, &plain->reference->built->program, &tests, UNTIL_WRONG, NULL);
    if (totals.verdict != AC)
        fail(totals.verdict == PE ? "tool.spaced_reference" : "tool.wrong_reference",
             escaped(plain->reference->path), verdict_names[totals.verdict], escaped(totals.test));
}

/* Before its first run the reference must pass the stored tests, or that is a fault. */
static const char *answer(const struct problem *problem, struct text input, struct text *output) {
    test_reference(problem);
    struct run run = run_tool_on(problem, plain_of(problem)->reference, input, "", NULL);
    *output = run.output;
    return run.verdict == AC ? NULL : tool_failure(plain_of(problem)->reference, &run);
}

/* A validator may refuse by a failed assertion, so a crash is a refusal too. */
static const char *validate(const struct problem *problem, struct text input) {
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

/* Some accepted programs overflow whatever the input is, as they fill a table. A check that a stored
 * test trips would drop every input, and so hide every counterexample. */
static struct tool *sound_checks(const struct problem *problem) {
    struct plain *plain = plain_of(problem);
    if (plain->are_checks_tested || !plain->checked_reference) return plain->checked_reference;
    SCOPE;
    struct tests tests = find_tests(problem, problem->tests);
    struct tool *tool = plain->checked_reference;
    while (tool && tests.count &&
           run_tool_on(problem, tool, tests.all->input, "", NULL).verdict == RE)
        tool = tool->next;
    plain->are_checks_tested = true;
    return plain->checked_reference = tool;
}

static const char *vet(const struct problem *problem, struct text input) {
    const char *complaint = validate(problem, input);
    struct tool *checked = complaint ? NULL : sound_checks(problem);
    if (!checked) return complaint;
    struct run run = run_tool_on(problem, checked, input, "", NULL);
    return run.verdict == RE ? tool_failure(checked, &run) : NULL;
}

static enum verdict ask_checker(const struct problem *problem, struct tool *tool,
                                const struct run *judged) {
    static const char *const calls[] = {[TESTLIB] = "input output answer",
                                        [HUSTOJ] = "input answer output",
                                        [ICPC] = "input answer ./"};
    struct package files = {0};
    add_file(&files, "input", judged->input);
    add_file(&files, "answer", judged->expected);
    add_file(&files, "output", judged->output);
    const char *flags = tool->convention == ICPC ? plain_of(problem)->checker_flags : "";
    struct run run = run_tool_on(problem, tool, judged->output,
                                 format("%s %s", calls[tool->convention], flags), &files);
    /* An uncaught error in Python, Java or Pascal ends with a status that could pass for WA. */
    const char *said = format("%s%s", text_string(run.errors), text_string(run.output));
    bool has_thrown =
        !is_c_family(language_of(tool->path)) &&
        has_any(said, "Traceback (most,Exception in thread,Runtime error ,unhandled exception");
    int code =
        run.verdict <= RE && run.outcome.ending == EXITED && !has_thrown ? run.outcome.code : -1;
    if (tool->convention == ICPC && (code == ICPC_RIGHT || code == ICPC_WRONG))
        return code == ICPC_RIGHT ? AC : WA;
    if (tool->convention == HUSTOJ && code != -1) return code ? WA : AC;
    if (tool->convention == TESTLIB && code >= 0 && code <= 2)
        return code == 2 ? PE : code ? WA : AC;
    fail("tool.broken", tool_failure(tool, &run));
}

static enum verdict check(const struct problem *problem, const struct run *run) {
    enum verdict verdict = AC;
    for (struct tool *tool = plain_of(problem)->checker; tool && verdict == AC; tool = tool->next)
        verdict = ask_checker(problem, tool, run);
    return verdict;
}

/* The first valid input from this seed on. Generators read their seed into an int. */
static struct text generated(const struct problem *problem, number *seed) {
    struct tool *generator = plain_of(problem)->generator;
    const char *complaint = NULL;
    for (int i = 0; i < MOST_REFUSED_SEEDS; i++) {
        struct run run =
            run_tool_on(problem, generator, (struct text){0}, digits((*seed)++ % SEEDS), NULL);
        if (run.verdict != AC) fail("tool.broken", tool_failure(generator, &run));
        if (!(complaint = validate(problem, run.output))) return text_copy(run.output);
    }
    fail("tool.all_refused", escaped(generator->path), digits(MOST_REFUSED_SEEDS), complaint);
}

static struct text generate(const struct problem *problem, enum input_kind kind, number seed) {
    return kind == UNSEEN_CASES ? generated(problem, &seed) : (struct text){0};
}

/* A generator and a solution are a problem even with no stored test. */
static void add_tests(const struct problem *problem, struct tests *tests) {
    if (tests->count > 0) return;
    for (number seed = 1; tests->count < GENERATED_TESTS;) {
        struct text input = generated(problem, &seed);
        APPEND(tests->all, tests->count, answered(problem, format("seed-%llu", seed - 1), input));
    }
}

/* Runs with neighbouring seeds should share no input. */
static void stress(const struct problem *problem, struct stress *stress, number seed) {
    seed = seed % SEEDS * 20011;
    for (bool goes_on = true; goes_on;) {
        SCOPE;
        struct text input = generated(problem, &seed);
        goes_on = try_under_stress(stress, input);
    }
}

static void prepare(const struct problem *problem, const struct sandbox *sandbox) {
    struct plain *plain = plain_of(problem);
    plain->sandbox = sandbox;
    for (struct tool *tool = plain->checker; tool; tool = tool->next) build_tool(problem, tool);
    for (struct tool *tool = plain->validator; tool; tool = tool->next) build_tool(problem, tool);
    test_reference(problem);
    generate_input(problem, UNSEEN_CASES, 0); /* a broken generator stops it before any mark */
}

void add_operations(struct problem *problem) {
    const struct plain *plain = plain_of(problem);
    bool makes_tests = plain->generator && plain->reference;
    problem->can = (struct operations){.answer = plain->reference ? answer : NULL,
                                       .validate = plain->validator ? validate : NULL,
                                       .vet = vet,
                                       .check = plain->checker ? check : NULL,
                                       .prepare = prepare,
                                       .add_tests = makes_tests ? add_tests : NULL,
                                       .generate = makes_tests ? generate : NULL,
                                       .stress = makes_tests ? stress : NULL};
}

/* Tries each means of naming a cause, the surest and cheapest first, and gathers the warnings. */
#include "means.h"

/* Slips after which the program may well have misunderstood the problem. */
#define OF_THE_IDEA                                                                                \
    "off-by-one,rounding,extra-operand,wrong-operator,wrong-constant,wrong-condition,wrong-flow,"  \
    "missing-case,always-the-same"

/* A warning that is not sure may be a matter of style, so it takes a failure to be worth telling. */
static void add_compiler_warnings(struct diagnosis *diagnosis) {
    const struct result *result = diagnosis->result;
    struct remark warnings[MOST_WARNINGS];
    size_t count = read_warnings(&diagnosis->submission->source, warnings, MOST_WARNINGS);
    for (size_t i = 0; i < count; i++) {
        size_t line = result->cause.line;
        bool may_explain =
            result->totals.verdict > PE &&
            (line ? line == warnings[i].line : !result->cause.name || result->is_in_theory);
        if (warnings[i].is_sure || may_explain ||
            (is_called(warnings[i], "uninitialised") && !result->fixed.bytes &&
             relies_on_luck(diagnosis)))
            add_warning(diagnosis, warnings[i]);
    }
}

/* What the code or the runs show outranks a likeness of outputs. */
static void explain_failure(struct diagnosis *diagnosis) {
    const struct operations *can = &diagnosis->problem->can;
    struct result *result = diagnosis->result;
    name_shown_cause(diagnosis);
    bool named = result->cause.name || name_known_mistake(diagnosis, NULL, NULL) ||
                 (can->find_cause && can->find_cause(diagnosis)) || name_symptom(diagnosis);
    result->is_in_theory |= !named || has_any(result->cause.name, OF_THE_IDEA);
}

/* A test of the user's own that breaks the statement is no ground for trying edits. */
static void explain_faulty_test(struct diagnosis *diagnosis) {
    struct result *result = diagnosis->result;
    struct remark elsewhere;
    if (result->totals.verdict == RE)
        set_cause(diagnosis, check_failing_run(diagnosis, &elsewhere));
    result->is_in_theory = true;
    if (result->counterexample.input.bytes && !result->cause.name)
        name_known_mistake(diagnosis, NULL, NULL);
}

void find_cause(struct diagnosis *diagnosis) {
    struct result *result = diagnosis->result;
    if (result->totals.verdict == CE) {
        result->cause = explain_compile_error(&diagnosis->submission->source);
        return;
    }
    if (result->totals.verdict == AC) add_warning(diagnosis, check_passing_program(diagnosis));
    else if (result->broken_bound || result->true_answer.bytes) explain_faulty_test(diagnosis);
    else explain_failure(diagnosis);
    add_compiler_warnings(diagnosis);
}

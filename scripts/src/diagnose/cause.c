/* Tries each means of naming a cause, the surest and cheapest first, and gathers the warnings. */
#include "means.h"

/* Slips after which the program may well have misunderstood the problem. */
#define OF_THE_IDEA                                                                                \
    "off-by-one,rounding,extra-operand,wrong-operator,wrong-constant,wrong-condition,wrong-flow,"  \
    "missing-case,always-the-same"

enum { QUICK_MS = 600, USUAL_MS = 1500, AFTER_A_REPORT_MS = 700 };

static bool is_called(struct remark remark, const char *name) {
    return remark.name && strcmp(remark.name, name) == 0;
}

/* A warning on the cause's own line, or by its name, only lends the cause what that lacks. */
void add_warning(struct diagnosis *diagnosis, struct remark warning) {
    struct result *result = diagnosis->result;
    struct remark *cause = &result->cause;
    if (!warning.name) return;
    if (cause->name && !warning.is_a_cause &&
        (is_called(*cause, warning.name) || cause->line == warning.line)) {
        if (!cause->line) cause->line = warning.line;
        if (!cause->evidence && cause->line == warning.line) cause->evidence = warning.evidence;
        return;
    }
    for (size_t i = 0; !warning.is_a_cause && i < result->warning_count; i++)
        if (is_called(result->warnings[i], warning.name)) return;
    warning.sentence = in_terms_of(diagnosis->problem, warning.sentence);
    if (result->warning_count < MOST_WARNINGS) result->warnings[result->warning_count++] = warning;
}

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

/* A sanitizer nearly always explains a crash, and an edit a wrong answer, so that one comes first. */
static bool name_from_the_source(struct diagnosis *diagnosis) {
    number effort_ms = diagnosis->depth == QUICK_CAUSE ? QUICK_MS : USUAL_MS;
    bool has_crashed = diagnosis->run->verdict == RE;
    if (!has_crashed && name_by_edit(diagnosis, (struct remark){0}, effort_ms)) return true;
    if (name_wrong_wording(diagnosis)) return true;
    struct remark elsewhere, report = check_failing_run(diagnosis, &elsewhere);
    bool named = (has_crashed || report.name) &&
                 name_by_edit(diagnosis, report, has_crashed ? effort_ms : AFTER_A_REPORT_MS);
    if (!named) add_warning(diagnosis, elsewhere);
    return named || set_cause(diagnosis, report);
}

/* `hint` takes the very steps that `test` takes, and only then searches further. */
void name_shown_cause(struct diagnosis *diagnosis) {
    diagnosis->result->may_find_edit = true;
    if (!name_known_mistake(diagnosis, NULL, NULL) && !name_wrong_framing(diagnosis) &&
        !name_slowness(diagnosis) && !name_huge_array(diagnosis))
        name_from_the_source(diagnosis);
    search_further(diagnosis);
}

/* What the code or the runs show outranks a likeness of outputs. */
static void explain_failure(struct diagnosis *diagnosis) {
    const struct operations *can = &diagnosis->problem->can;
    struct result *result = diagnosis->result;
    name_shown_cause(diagnosis);
    bool named = result->cause.name || name_known_output(diagnosis) ||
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
    if (result->counterexample.input.bytes && !result->cause.name) name_known_output(diagnosis);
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

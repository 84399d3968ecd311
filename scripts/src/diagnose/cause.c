/* Tries each means of naming a cause, the surest and cheapest first, and gathers the warnings. */
#include "means.h"

/* Slips after which the program may well have misunderstood the problem. */
#define OF_THE_IDEA                                                                                \
    "off-by-one rounding extra-operand wrong-operator wrong-constant wrong-flow always-the-same"

static bool is_called(struct remark remark, const char *name) {
    return remark.name && strcmp(remark.name, name) == 0;
}

/* A remark on the cause's own line, or by its name, only lends the cause what that lacks. */
static void add_warning(struct diagnosis *diagnosis, struct remark warning) {
    struct result *result = diagnosis->result;
    struct remark *cause = &result->cause;
    if (!warning.name) return;
    if (cause->name && (is_called(*cause, warning.name) || cause->line == warning.line)) {
        if (!cause->line) cause->line = warning.line;
        if (!cause->evidence && cause->line == warning.line) cause->evidence = warning.evidence;
        return;
    }
    for (size_t i = 0; i < result->warning_count; i++)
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
            (is_called(warnings[i], "uninitialised") && relies_on_luck(diagnosis)))
            add_warning(diagnosis, warnings[i]);
    }
}

static bool name_carried_state(struct diagnosis *diagnosis) {
    const struct run *run = diagnosis->run;
    return diagnosis->result->is_right_alone && run->verdict == WA &&
           !diagnosis->result->cut_short && text_lines(&run->output) >= diagnosis->case_count &&
           name_cause(diagnosis, "cause.not_reset");
}

/* A bad index may be only a symptom, so an edit that fixes it in another line says more. */
static bool name_by_report(struct diagnosis *diagnosis, struct remark report) {
    return (is_called(report, "out-of-bounds") && name_by_any_edit(diagnosis) &&
            diagnosis->result->cause.line != report.line) ||
           set_cause(diagnosis, report);
}

static bool name_from_the_source(struct diagnosis *diagnosis) {
    struct remark elsewhere, report = check_failing_run(diagnosis, &elsewhere);
    bool named = name_by_harmless_edit(diagnosis, is_called(report, "stack-overflow")) ||
                 name_by_report(diagnosis, report) || name_by_any_edit(diagnosis) ||
                 name_carried_state(diagnosis) || name_known_mistake(diagnosis, true) ||
                 name_symptom(diagnosis);
    add_warning(diagnosis, report.name ? report : elsewhere);
    return named;
}

static void explain_failure(struct diagnosis *diagnosis) {
    struct result *result = diagnosis->result;
    const struct operations *can = &diagnosis->problem->can;
    bool reads_right = name_known_mistake(diagnosis, false) || name_wrong_wording(diagnosis) ||
                       (can->find_cause && can->find_cause(diagnosis));
    if (reads_right && result->totals.verdict <= WA)
        add_warning(diagnosis, check_passing_program(diagnosis));
    bool named = reads_right || name_use_of_files(diagnosis) || name_wrong_framing(diagnosis) ||
                 name_slowness(diagnosis) || name_from_the_source(diagnosis);
    result->is_in_theory |=
        !named || strstr(" " OF_THE_IDEA " ", format(" %s ", result->cause.name));
}

/* A test of the user's own that breaks the statement is no ground for trying edits. */
static void explain_faulty_test(struct diagnosis *diagnosis) {
    struct result *result = diagnosis->result;
    struct remark elsewhere;
    if (result->totals.verdict == RE)
        set_cause(diagnosis, check_failing_run(diagnosis, &elsewhere));
    result->is_in_theory = true;
    if (result->counterexample.input.bytes && !result->cause.name)
        name_known_mistake(diagnosis, false);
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

/* Tries each means of naming a cause, the surest and cheapest first, and gathers the warnings. */
#include "inquiry.h"

/* Slips after which the program may well have misunderstood the game. */
#define OF_THE_GAME                                                                                \
    "off-by-one rounding extra-operand wrong-operator wrong-constant wrong-flow always-the-same"

/* A remark on the cause's own line, or by its name, only lends the cause what that lacks. */
static void add_warning(struct result *result, struct remark warning) {
    if (!warning.name) return;
    bool is_the_cause = result->mistake && (strcmp(result->mistake, warning.name) == 0 ||
                                            result->line == warning.line);
    if (is_the_cause) {
        if (!result->line) result->line = warning.line;
        if (!result->evidence && result->line == warning.line) result->evidence = warning.evidence;
        return;
    }
    for (size_t i = 0; i < result->warning_count; i++)
        if (result->warnings[i].name && strcmp(result->warnings[i].name, warning.name) == 0) return;
    if (result->warning_count < MOST_WARNINGS) result->warnings[result->warning_count++] = warning;
}

/* A warning that is not sure may be a matter of style, so it takes a failure to be worth telling. */
static void add_compiler_warnings(const struct patient *patient) {
    struct result *result = patient->result;
    struct remark warnings[MOST_WARNINGS];
    size_t count = read_warnings(patient->source, warnings, MOST_WARNINGS);
    for (size_t i = 0; i < count; i++) {
        bool may_explain = result->verdict > PE &&
                           (!result->line || result->line == warnings[i].line) &&
                           (!result->mistake || result->is_in_the_game || result->line);
        if (warnings[i].is_sure || may_explain ||
            (strcmp(warnings[i].name, "uninitialised") == 0 && relies_on_luck(patient)))
            add_warning(result, warnings[i]);
    }
}

static bool name_carried_state(struct inquiry *inquiry) {
    const struct run *run = inquiry->run;
    return inquiry->result->is_right_alone && run->verdict == WA && !inquiry->result->cut_short &&
           text_lines(&run->output) >= inquiry->probes[FAILING].count &&
           blame(inquiry, "cause.not_reset", NULL);
}

/* A bad index may be only a symptom, so an edit that mends it in another line says more. */
static bool name_by_report(struct inquiry *inquiry, struct remark report) {
    bool is_an_index = report.name && strcmp(report.name, "out-of-bounds") == 0;
    if (is_an_index && name_by_any_edit(inquiry) && inquiry->result->line != report.line)
        return true;
    return name_cause(inquiry, report);
}

static bool name_from_the_source(struct inquiry *inquiry) {
    struct remark elsewhere, report = check_failing_run(inquiry, &elsewhere);
    bool stack_is_full = report.name && strcmp(report.name, "stack-overflow") == 0;
    bool named = name_by_harmless_edit(inquiry, stack_is_full) || name_by_report(inquiry, report) ||
                 name_by_any_edit(inquiry) || name_carried_state(inquiry) ||
                 name_known_mistake(inquiry, true) || name_shape(inquiry);
    add_warning(inquiry->result, report.name ? report : elsewhere);
    return named;
}

static void inquire(struct inquiry *inquiry) {
    struct result *result = inquiry->result;
    bool reads_right = name_known_mistake(inquiry, false) || name_wrong_wording(inquiry) ||
                       name_wrong_rule(inquiry);
    if (reads_right && result->verdict <= WA)
        add_warning(result, check_passing_program(&inquiry->patient));
    bool named = reads_right || name_use_of_files(inquiry) || name_wrong_framing(inquiry) ||
                 name_slowness(inquiry) || name_from_the_source(inquiry);
    struct names of_the_game = {0};
    add_words(&of_the_game, OF_THE_GAME);
    result->is_in_the_game |= !named || has_name(&of_the_game, result->mistake);
}

/* A test of the user's own that breaks the statement is no ground for trying edits. */
static void inquire_into_faulty_test(struct inquiry *inquiry) {
    struct remark elsewhere;
    if (inquiry->result->verdict == RE) name_cause(inquiry, check_failing_run(inquiry, &elsewhere));
    inquiry->result->is_in_the_game = true;
    if (inquiry->result->smallest.input.count > 0 && !inquiry->result->mistake)
        name_known_mistake(inquiry, false);
}

void find_cause(const struct patient *patient) {
    struct result *result = patient->result;
    if (result->verdict == CE) {
        set_cause(result, explain_compile_error(patient->source));
        return;
    }
    if (result->verdict == AC) {
        add_warning(result, check_passing_program(patient));
    } else {
        struct inquiry inquiry = open_inquiry(patient);
        if (result->broken_bound || result->true_answer.size > 0)
            inquire_into_faulty_test(&inquiry);
        else inquire(&inquiry);
    }
    add_compiler_warnings(patient);
}

/* The causes that the code or the runs show. Most are found by a fix: the kind of edit that helps is
 * the kind of slip. */
#include "means.h"

enum { LEAST_TESTS = 3, LEAST_LINES = 6, SHORT_INPUT = 10000, NEIGHBOURS = 2 };
enum { SHRINKING_MS = 200, QUICK_MS = 600, USUAL_MS = 1500, AFTER_A_REPORT_MS = 700 };

static void search_further(struct diagnosis *diagnosis);

static void take_own_tests(void *data) {
    struct diagnosis *diagnosis = data;
    diagnosis->tests = tests_of(diagnosis->problem);
}

static struct repair *repair_of(struct diagnosis *diagnosis) {
    WITHIN(diagnosis->arena);
    if (diagnosis->repair) return diagnosis->repair;
    struct repair *repair = diagnosis->repair = allocate(1, sizeof *repair);
    *repair = (struct repair){diagnosis->problem, diagnosis->submission, diagnosis->budget,
                              .unedited = diagnosis->unedited};
    repair->is_too_slow = diagnosis->run->verdict == TLE;
    repair->shows_progress = diagnosis->depth > QUICK_CAUSE;
    if (!diagnosis->tests.all) try_call(take_own_tests, diagnosis); /* there may be none */
    repair->doubts_inputs = diagnosis->problem->guess && diagnosis->tests.count >= LEAST_TESTS;
    const struct run *failed = &diagnosis->result->totals.run;
    if (!repair->doubts_inputs || failed->input.size > SHORT_INPUT) failed = diagnosis->run;
    start_repair(repair, failed, &diagnosis->tests);
    struct remark warnings[MOST_WARNINGS];
    for (size_t i = read_warnings(&diagnosis->submission->source, warnings, MOST_WARNINGS);
         i-- > 0;)
        prefer_edits(repair, warnings[i].line, NULL);
    return repair;
}

/* An edit that only swaps two things says little, so a wrong rule may say what it amounts to. */
static void name_edit(struct diagnosis *diagnosis, const struct edit *edit) {
    const struct operations *can = &diagnosis->problem->can;
    struct remark *cause = &diagnosis->result->cause;
    struct remark remark = remark_of(edit->cause, edit->subject, edit->line);
    diagnosis->result->edit_lines[0] = edit->line;
    /* Many an edit of the logic fits one small sample, so there it is only a hint. */
    if (is_of_the_logic(edit) && diagnosis->repair->test_count < LEAST_TESTS &&
        text_lines(diagnosis->repair->edits.answers) < LEAST_LINES)
        return;
    if (!cause->name &&
        !name_known_mistake(diagnosis, edit->first - NEIGHBOURS, edit->last + NEIGHBOURS)) {
        if (has_any(remark.name, "wrong-operator,wrong-condition,swapped-arguments") &&
            can->find_cause && can->find_cause(diagnosis))
            remark = (struct remark){
                .name = cause->name,
                .sentence = format("%s%s%s", remark.sentence, localized(" ", ""), cause->sentence)};
        set_cause(diagnosis, remark);
    }
    if (!cause->line) cause->line = edit->line;
}

/* The program with an edit that helps is diagnosed in its turn. An edit of the logic may help by
 * chance, so it counts only if the next ones finish the job. */
static bool follow_edit(struct diagnosis *diagnosis, bool may_guess) {
    struct repair *repair = diagnosis->repair;
    const struct edit *edit = repair->best;
    struct result *result = diagnosis->result, rest = {0};
    struct trial trial;
    if (!edit || !(may_guess || repair->is_reworded || is_harmless(edit))) return false;
    if (!try_alone(repair, edit, &trial) || !trial.has_failed) {
        repair->best = NULL; /* it helps only in a bundle */
        return false;
    }
    bool is_sure =
        repair->is_reworded ||
        (is_harmless(edit) && !helps_by_luck(repair, *edit) && try_alone(repair, edit, &trial) &&
         trial.passed >
             repair->before.passed + !text_equal(repair->tests->input, result->totals.run.input));
    if (!is_sure && !may_guess) return false;
    struct diagnosis next = {
        diagnosis->problem,       &repair->edited,  diagnosis->tests,          &rest,
        diagnosis->budget,        diagnosis->depth, diagnosis->edits_made + 1, diagnosis->unedited,
        .arena = diagnosis->arena};
    rest.totals = (struct totals){trial.failed.verdict, .run = trial.failed};
    if (next.edits_made < MOST_FAULTS) {
        find_counterexample(&next, SHRINKING_MS);
        if (is_sure) name_shown_cause(&next);
        else search_further(&next);
    }
    if (!is_sure && !rest.fixed.bytes) return false;
    name_edit(diagnosis, edit);
    result->fixed = rest.fixed;
    memcpy(result->edit_lines + 1, rest.edit_lines, (MOST_FAULTS - 1) * sizeof *rest.edit_lines);
    rest.cause.is_a_cause = true;
    add_warning(diagnosis, rest.cause);
    for (size_t i = 0; i < rest.warning_count; i++) add_warning(diagnosis, rest.warnings[i]);
    return true;
}

/* Searches on from where it last stopped. A sanitizer's report, if it has a name, guides it. */
static bool name_by_edit(struct diagnosis *diagnosis, struct remark report, number effort_ms) {
    struct result *result = diagnosis->result;
    struct repair *repair = repair_of(diagnosis);
    start_search(diagnosis->budget, effort_ms);
    if (report.name) prefer_edits(repair, report.line, report.name);
    find_repair(repair);
    while (repair->is_fixed && is_edit_out_of_bounds(diagnosis)) {
        repair->is_fixed = false;
        repair->best = NULL;
        find_repair(repair);
    }
    result->edits_tried = repair->tried;
    result->may_find_edit = !has_budget(diagnosis->budget) || repair->best;
    if (!repair->is_fixed) return follow_edit(diagnosis, false);
    /* A sanitizer's report is only a symptom if the slip is elsewhere. */
    if (!result->cause.name && report.line == repair->best->line && !is_harmless(repair->best))
        set_cause(diagnosis, report);
    name_edit(diagnosis, repair->best);
    result->fixed = edited_text(diagnosis->submission->source.text, repair->best);
    return true;
}

/* What `hint` adds. */
static void search_further(struct diagnosis *diagnosis) {
    enum { FIRST_MS = 2500, NEXT_MS = 1500 };
    if (diagnosis->depth != EDIT || diagnosis->result->edit_lines[0]) return;
    if (!name_by_edit(diagnosis, (struct remark){0}, diagnosis->edits_made ? NEXT_MS : FIRST_MS))
        follow_edit(diagnosis, true);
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
    struct tokens all = tokens_of(diagnosis->submission->source.text);
    if (!(all.end > all.first && name_known_mistake(diagnosis, all.first, all.end - 1)) &&
        !name_wrong_framing(diagnosis) && !name_slowness(diagnosis) && !name_huge_array(diagnosis))
        name_from_the_source(diagnosis);
    search_further(diagnosis);
}

/* Causes in how the cases are read: where they start and end, and how many there are. */
#include "means.h"

static struct text with_count(const struct problem *problem, struct text input) {
    return text_of(format("%s\n%s", digits(count_cases(problem, input)), input.bytes));
}

static struct text without_count(const struct problem *problem, struct text input) {
    (void)problem;
    return text_of(input.bytes + strcspn(input.bytes, "\n"));
}

static struct text with_closing_zero(const struct problem *problem, struct text input) {
    (void)problem;
    return text_of(format("%s0\n", input.bytes));
}

static struct text with_zero_for_count(const struct problem *problem, struct text input) {
    return text_of(format("%s0\n", without_count(problem, input).bytes));
}

/* A last line of other words is no answer. */
static bool has_one_answer_too_many(const struct run *run, const struct run *many) {
    if (run->verdict != WA || text_lines(run->output) != text_lines(run->expected) + 1)
        return false;
    const char *last = lines_of(run->output).name[text_lines(run->expected)];
    return goes_on_after_the_answers(run) &&
           (unit_at(last).kind == IS_NUMBER || strstr(text_string(many->expected), last));
}

static struct text first_answers(const struct problem *problem, const struct run *run,
                                 size_t count) {
    if (count == 0) return text_of("");
    return answered(problem, "", problem->can.take_cases(problem, run->input, 0, count)).answer;
}

static bool answers_all_but_the_last(const struct problem *problem, const struct run *run) {
    struct text answers = first_answers(problem, run, count_cases(problem, run->input) - 1);
    return run->verdict == WA && compare_outputs(answers, run->output) != WA;
}

/* Several cases may share a line of the output. */
static bool answers_only_the_first(const struct problem *problem, const struct run *run) {
    struct text first = first_answers(problem, run, 1), start = run->expected;
    size_t size;
    start.size = 0;
    for (size_t lines = text_lines(first); lines > 0; lines--)
        text_next_line(run->expected, &start.size, &size);
    return run->verdict == WA && compare_outputs(start, run->output) != WA;
}

static const char *wrong_number_of_cases(struct diagnosis *diagnosis) {
    const struct problem *problem = diagnosis->problem;
    const struct run *run = diagnosis->run, *many = run_on_many(diagnosis);
    if (answers_only_the_first(problem, run) && answers_only_the_first(problem, many))
        return "cause.one_case_only";
    if (answers_all_but_the_last(problem, run) && answers_all_but_the_last(problem, many))
        return "cause.last_case_missed";
    if (has_one_answer_too_many(run, many) && has_one_answer_too_many(many, many))
        return problem->ends_with_zero ? "cause.closing_zero" : "cause.end_answered";
    return NULL;
}

/* More answers without end, after the right ones. One case's loop could print those too, but
 * then a second case would not be answered. */
static bool runs_past_the_end(struct diagnosis *diagnosis) {
    enum verdict verdict = diagnosis->run->verdict;
    return (verdict == OLE || verdict == TLE) && goes_on_after_the_answers(diagnosis->run) &&
           (diagnosis->case_count > 1 || goes_on_after_the_answers(run_on_many(diagnosis)));
}

bool name_wrong_framing(struct diagnosis *diagnosis) {
    const struct problem *problem = diagnosis->problem;
    const struct run *run = diagnosis->run;
    if (run->verdict == RE && run->outcome.ending == EXITED && run->errors.size == 0 &&
        check_output(problem, run) != WA)
        return name_cause(diagnosis, "cause.exit_status");
    if (diagnosis->case_count == 0 || run->verdict == PE) return false;
    const char *cause = wrong_number_of_cases(diagnosis);
    if (cause) return name_cause(diagnosis, cause);
    if (runs_past_the_end(diagnosis) ||
        (problem->may_just_end && run->verdict != WA && is_right_on(diagnosis, with_closing_zero)))
        return name_cause(diagnosis, "cause.never_ends");
    if (!problem->starts_with_count)
        return is_right_on(diagnosis, with_count) && name_cause(diagnosis, "cause.reads_a_count");
    return (is_right_on(diagnosis, without_count) || is_right_on(diagnosis, with_zero_for_count)) &&
           name_cause(diagnosis, "cause.count_not_read");
}

/* What a failure looks like, where no cause was found. */
#include "means.h"

static const char *symptom_of_wrong_answer(struct diagnosis *diagnosis) {
    const struct run *run = diagnosis->run, *many = run_on_many(diagnosis);
    size_t cases = diagnosis->case_count, lines = text_lines(&run->output);
    bool has_a_line_a_case =
        cases > 0 && text_lines(&many->expected) == count_cases(diagnosis->problem, &many->input);
    if (lines == 0 || (has_a_line_a_case && lines < cases)) return "cause.no_answer";
    if (has_a_line_a_case && lines > cases) return "cause.too_many_lines";
    if (many->verdict == WA && text_lines(&many->output) > 1 && has_one_line_only(&many->output) &&
        has_one_line_only(&run->output) && !has_one_line_only(&many->expected))
        return "cause.always_the_same";
    return NULL;
}

bool name_symptom(struct diagnosis *diagnosis) {
    const struct run *run = diagnosis->run;
    enum ending ending = run->outcome.ending;
    const char *cause = run->verdict == WA             ? symptom_of_wrong_answer(diagnosis)
                        : ending == CRASHED            ? "cause.crash"
                        : ending == OUT_OF_MEMORY      ? "cause.too_much_memory"
                        : ending == ASLEEP             ? "cause.waits"
                        : ending == TOO_MUCH_OUTPUT    ? "cause.endless"
                        : diagnosis->result->is_a_hang ? "cause.endless"
                                                       : NULL;
    return cause && name_cause(diagnosis, cause);
}

/* What a failure looks like, where no cause was found. */
#include "means.h"

static const char *symptom_of_wrong_answer(struct diagnosis *diagnosis) {
    const struct run *run = diagnosis->run, *many = run_on_many(diagnosis);
    size_t cases = diagnosis->case_count, lines = text_lines(run->output);
    bool has_a_line_a_case =
        cases > 0 && text_lines(many->expected) == count_cases(diagnosis->problem, many->input);
    if (diagnosis->result->is_right_alone && !diagnosis->result->cut_short && lines >= cases)
        return "cause.not_reset";
    if (lines == 0 || (has_a_line_a_case && lines < cases)) return "cause.no_answer";
    if (has_a_line_a_case && lines > cases) return "cause.too_many_lines";
    if (many->verdict == WA && text_lines(many->output) > 1 && has_one_line_only(many->output) &&
        has_one_line_only(run->output) && !has_one_line_only(many->expected))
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

/* A global array costs memory only as it is used, but some are too large for a program to start. */
bool name_huge_array(struct diagnosis *diagnosis) {
    const struct run *run = diagnosis->run;
    const struct source *source = &diagnosis->submission->source;
    double most_mb = run->verdict == MLE ? (double)diagnosis->problem->memory_kb / 1024 : 2048;
    if (!is_c_family(source->language) ||
        (run->verdict != MLE && (run->verdict != RE || run->output.size > 0)))
        return false;
    struct tokens tokens = tokens_of(source->text);
    EACH_TOKEN (name, &tokens) {
        double mb = array_bytes(&tokens, name) / 1e6;
        if (mb <= 1.05 * most_mb) continue;
        const char *size = mb < 1e4 ? format("%.0f MB", mb) : format("%.0f GB", mb / 1000);
        return set_cause(diagnosis,
                         remark_of("size.array_too_large",
                                   message("size.of_array", spelling(name), size), name->line));
    }
    return false;
}

/* Causes that show in the output alone: the answers are right, and written in another way. */
#include "means.h"

enum { LONGEST_OUTPUT = 1 << 16 };

static bool has_the_same_lines(const struct run *run) {
    struct names expected = lines_of(run->expected), output = lines_of(run->output);
    sort_names(&expected);
    sort_names(&output);
    return expected.count == output.count &&
           !strcmp(join_names(expected, "\n"), join_names(output, "\n"));
}

bool name_wrong_wording(struct diagnosis *diagnosis) {
    SCOPE;
    const struct run *run = diagnosis->run;
    const char *output = text_string(run->output);
    bool is_long = run->output.size > LONGEST_OUTPUT;
    if (run->verdict > WA || (is_long && run->verdict == WA) || strlen(output) < run->output.size)
        return false;
    const char *cause = slight_difference(answer_for(run), output);
    if (cause && run->verdict == PE && run->leniency.spacing == BY_TOKENS)
        cause = "cause.wrong_spaces";
    if (cause) return set_cause(diagnosis, remark_of(cause, invisible_in(output), 0));
    return diagnosis->case_count <= 1 && has_the_same_lines(run) &&
           name_cause(diagnosis, "cause.wrong_order");
}

/* What a failure looks like, where no cause was found. */
#include "inquiry.h"

static const char *shape_of_wrong_answer(struct inquiry *inquiry) {
    const struct run *run = inquiry->run, *many = run_on_probe(inquiry, SMALL);
    size_t games = inquiry->probes[FAILING].count, lines = text_lines(&run->output);
    bool has_a_line_a_game = text_lines(&many->expected) == inquiry->probes[SMALL].count;
    if (lines == 0 || (has_a_line_a_game && lines < games)) return "cause.no_answer";
    if (has_a_line_a_game && games > 0 && lines > games) return "cause.too_many_lines";
    if (many->verdict == WA && text_lines(&many->output) > 1 && has_one_line_only(&many->output) &&
        has_one_line_only(&run->output) && !has_one_line_only(&many->expected))
        return "cause.always_the_same";
    return NULL;
}

bool name_shape(struct inquiry *inquiry) {
    const struct run *run = inquiry->run;
    enum ending ending = run->outcome.ending;
    const char *cause = run->verdict == WA           ? shape_of_wrong_answer(inquiry)
                        : ending == CRASHED          ? "cause.crash"
                        : ending == OUT_OF_MEMORY    ? "cause.too_much_memory"
                        : ending == ASLEEP           ? "cause.waits"
                        : ending == TOO_MUCH_OUTPUT  ? "cause.endless"
                        : inquiry->result->is_a_hang ? "cause.endless"
                                                     : NULL;
    return cause && blame(inquiry, cause, NULL);
}

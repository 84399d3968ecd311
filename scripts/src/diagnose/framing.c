/* Causes in how the games are read: where they start and end, and how many there are. */
#include "inquiry.h"

typedef struct text rewriter(const struct input *games);

static struct text with_count(const struct input *games) {
    return text_of(format("%s\n%s", digits(games->count), write_input(games).bytes));
}

static struct text without_count(const struct input *games) {
    return text_of(strchr(write_input(games).bytes, '\n') + 1);
}

static struct text with_zero_for_count(const struct input *games) {
    return text_of(format("%s0\n", without_count(games).bytes));
}

static struct text with_closing_zero(const struct input *games) {
    return text_of(format("%s0\n", write_input(games).bytes));
}

/* The last two numbers of a pile, or else of the first line, change places. */
static struct text with_fields_swapped(const struct input *games) {
    struct rules kept = rules;
    enum field *fields = rules.each_pile[1] ? rules.each_pile : rules.first_line;
    while (fields[2]) fields++;
    enum field first = fields[0];
    fields[0] = fields[1];
    fields[1] = first;
    struct text text = write_input(games);
    rules = kept;
    return text;
}

/* If the program is right once the input is written in another way, it reads that way. */
static bool is_right_on(struct inquiry *inquiry, rewriter *rewrite) {
    bool right = inquiry->probes[FAILING].count > 0;
    for (enum probe probe = FAILING; right && probe <= MIXED; probe++) {
        const struct input *games = &inquiry->probes[probe];
        struct text input = rewrite(games);
        struct run run = run_program(inquiry->patient.program, &input,
                                     write_answers(games, &best_solver), probe_limit());
        right = is_right(&run);
    }
    return right;
}

static bool has_one_answer_too_many(const struct run *run) {
    return run->verdict == WA && goes_on_after_the_answers(run) &&
           text_lines(&run->output) == text_lines(&run->expected) + 1;
}

/* Is the output the answers to just these first games? */
static bool answers_only(struct inquiry *inquiry, enum probe probe, size_t count) {
    const struct run *run = run_on_probe(inquiry, probe);
    struct input games = copy_games(&inquiry->probes[probe], 0, count);
    struct text answers = write_answers(&games, &best_solver);
    bool only = run->verdict == WA && compare_outputs(&answers, &run->output) != WA;
    return only;
}

/* The games that one line of input opens: one, but more where games come in cases. */
static size_t first_case(const struct input *games) {
    size_t count = 1;
    while (has_cases() && count < games->count && !opens_case(games, count)) count++;
    return count;
}

static const char *wrong_number_of_games(struct inquiry *inquiry) {
    const struct input *probes = inquiry->probes;
    if (probes[FAILING].count == 0) return NULL;
    if (answers_only(inquiry, FAILING, first_case(&probes[FAILING])) &&
        answers_only(inquiry, SMALL, first_case(&probes[SMALL])))
        return "cause.one_game_only";
    if (answers_only(inquiry, FAILING, probes[FAILING].count - 1) &&
        answers_only(inquiry, SMALL, probes[SMALL].count - 1))
        return "cause.last_game_missed";
    if (has_one_answer_too_many(inquiry->run) &&
        has_one_answer_too_many(run_on_probe(inquiry, SMALL)))
        return rules.framing == ZERO_ENDS ? "cause.closing_zero" : "cause.end_answered";
    return NULL;
}

/* More answers without end, after the right ones. One game's loop could print those too, but
 * then a second game would not be answered. */
static bool runs_past_the_end(struct inquiry *inquiry) {
    enum verdict verdict = inquiry->run->verdict;
    return (verdict == OLE || verdict == TLE) && goes_on_after_the_answers(inquiry->run) &&
           (inquiry->probes[FAILING].count > 1 ||
            goes_on_after_the_answers(run_on_probe(inquiry, SMALL)));
}

bool name_wrong_framing(struct inquiry *inquiry) {
    bool has_count = rules.framing == COUNT_FIRST;
    bool may_just_end = rules.framing == INPUT_ENDS ||
                        (rules.zero_is_optional && inquiry->result->smallest.input.count == 0);
    const struct run *run = inquiry->run;
    if (run->verdict == RE && run->outcome.ending == EXITED && run->errors.size == 0 &&
        compare_outputs(&run->expected, &run->output) != WA)
        return blame(inquiry, "cause.exit_status", NULL);
    const char *cause = wrong_number_of_games(inquiry);
    if (cause) return blame(inquiry, cause, NULL);
    if (runs_past_the_end(inquiry) ||
        (may_just_end && inquiry->run->verdict != WA && is_right_on(inquiry, with_closing_zero)))
        return blame(inquiry, "cause.never_ends", NULL);
    if (!has_count && is_right_on(inquiry, with_count))
        return blame(inquiry, "cause.reads_a_count", NULL);
    if (has_count &&
        (is_right_on(inquiry, without_count) || is_right_on(inquiry, with_zero_for_count)))
        return blame(inquiry, "cause.count_not_read", NULL);
    return (rules.each_pile[1] || rules.first_line[1]) &&
           is_right_on(inquiry, with_fields_swapped) &&
           blame(inquiry, "cause.numbers_swapped", NULL);
}

/* Runs that check themselves: a second build with the language's checks, or the first as it is. */
#include "inquiry.h"

enum { CHECKED_MEMORY_KB = 1 << 20, EVIDENCE_COLUMNS = 150 };

/* What a sanitizer, Java, Python or Pascal says, and what that means. */
static const char *const meanings[][2] = {
    {"out of bounds", "cause.out_of_bounds"},
    {"buffer-overflow", "cause.out_of_bounds"},
    {"buffer-underflow", "cause.out_of_bounds"},
    {"IndexOutOfBounds", "cause.out_of_bounds"},
    {"IndexError", "cause.out_of_bounds"},
    {"error 201", "cause.out_of_range"},
    {"error 215", "cause.out_of_range"},
    {"integer overflow", "cause.int_overflow"},
    {"Mismatch", "cause.int_overflow"},
    {"by zero", "cause.division_by_zero"},
    {"error 200", "cause.division_by_zero"},
    {"stack-overflow", "cause.stack_overflow"},
    {"StackOverflow", "cause.stack_overflow"},
    {"RecursionError", "cause.stack_overflow"},
    {"error 202", "cause.stack_overflow"},
    {"value-returning", "cause.no_return"},
    {"null pointer", "cause.bad_address"},
    {"SEGV", "cause.bad_address"},
    {"use-after", "cause.bad_address"},
    {"error 216", "cause.bad_address"},
    {"EOFError", "cause.reads_past_the_end"},
    {"NoSuchElement", "cause.reads_past_the_end"},
    {"OutOfMemory", "cause.too_much_memory"},
    {"Exception", "cause.crash"},
    {"Error: ", "cause.crash"},
};

/* The innermost line of the source in a trace. Python's comes last, and the others' first. */
static size_t line_in_trace(const struct text *trace) {
    size_t offset = 0, size, found = 0;
    for (const char *line; (line = text_next_line(trace, &offset, &size));) {
        line = substring(line, size);
        const char *place = strstr(line, SOURCE_STEM "."), *in_words = strstr(line, "line ");
        number value;
        if (!place || strstr(line, "is located")) continue;
        place += strcspn(place, ":");
        if (skip(&place, ":") && parse_number(&place, &value)) return (size_t)value;
        if (!in_words || !skip(&in_words, "line ") || !parse_number(&in_words, &value)) continue;
        found = (size_t)value;
        if (!strstr(line, "File \"")) break;
    }
    return found;
}

/* The words of the report's line, without the place and the addresses. */
static const char *evidence_at(const char *report, const char *at) {
    while (at > report && at[-1] != '\n') at--;
    const char *line = substring(at, strcspn(at, "\r\n")), *start;
    if ((start = strstr(line, "runtime error: "))) line = start + strlen("runtime error: ");
    if ((start = strstr(line, "Sanitizer: ")))
        line = substring(start + strlen("Sanitizer: "), strcspn(start + 11, " "));
    return escaped_line(line, strlen(line), EVIDENCE_COLUMNS);
}

static struct remark read_report(const struct run *run) {
    const char *report = text_string(&run->errors);
    size_t line = run->verdict == RE || run->verdict == MLE ? line_in_trace(&run->errors) : 0;
    for (size_t i = 0; line && i < COUNT_OF(meanings); i++) {
        const char *at = strstr(report, meanings[i][0]);
        if (!at) continue;
        struct remark remark = remark_of(meanings[i][1], NULL, line);
        remark.evidence = evidence_at(report, at);
        return remark;
    }
    return (struct remark){0};
}

static const char *checks_of(const struct patient *patient) {
    return patient->source->language ? row_of(patient->source->language)->checks : "";
}

static bool build_with(struct program *checked, const struct patient *patient, const char *flags) {
    struct source source = with_text(patient->source, patient->source->text);
    open_beside(checked, patient->program);
    bool built = run_compiler(checked, &source, flags);
    if (built) use_compiled(checked);
    return built;
}

static struct remark check(struct program *checked, const struct text *input) {
    struct limits limits = {problem.time_ms, CHECKED_MEMORY_KB, OUTPUT_LIMIT_KB};
    struct run run = run_with_limits(checked, input, (struct text){0}, limits);
    struct remark remark = read_report(&run);
    return remark;
}

/* Small games in number, then two of the largest: between them they fill every array. */
static struct remark check_at_the_bounds(struct program *checked) {
    number seed = 1;
    struct input small = spread_of_small_games((size_t)rules.games.most), edges = edge_games(),
                 large = {0};
    struct shape fullest = widest_shape();
    fullest.piles.least = fullest.piles.most;
    for (int lost = 0; lost <= 1; lost++) add_game(&large, random_game(&seed, fullest, lost));
    struct input *inputs[] = {&small, &large, &edges};
    struct remark remark = {0};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        struct input batch = next_batch(inputs[i], &(size_t){0}, inputs[i]->count);
        fill_up(&batch);
        struct text text = write_input(&batch);
        if (!remark.name && batch.count > 0) remark = check(checked, &text);
    }
    return remark;
}

/* With no index, no arithmetic that can overflow and no other function, there is nothing to find. */
static bool is_worth_checking(const struct source *source) {
    struct tokens tokens = tokens_of(&source->text);
    bool worth = strstr(text_string(&source->warnings), "return-type") != NULL;
    EACH_TOKEN (token, &tokens) worth |= token_is(token, "[ * *= + += ->");
    return worth;
}

struct remark check_passing_program(const struct patient *patient) {
    struct program checked = {0};
    struct remark remark = {0};
    if (is_c_family(patient->source->language) && is_worth_checking(patient->source) &&
        build_with(&checked, patient, checks_of(patient)))
        remark = check_at_the_bounds(&checked);
    close_program(&checked);
    return remark;
}

struct remark check_failing_run(struct inquiry *inquiry, struct remark *on_other_inputs) {
    struct program checked = {0};
    struct remark remark = *on_other_inputs = (struct remark){0};
    if (!*checks_of(&inquiry->patient)) return read_report(inquiry->run);
    bool built = build_with(&checked, &inquiry->patient, checks_of(&inquiry->patient));
    inquiry->result->lacks_sanitizers = !built;
    if (built) remark = check(&checked, &inquiry->input);
    if (built && !remark.name && inquiry->run->verdict == WA)
        *on_other_inputs = check_at_the_bounds(&checked);
    close_program(&checked);
    return remark;
}

bool relies_on_luck(const struct patient *patient) {
    struct program filled = {0};
    bool relies = build_with(&filled, patient, "-O0 -ftrivial-auto-var-init=pattern");
    if (relies) {
        struct input games = spread_of_small_games((size_t)rules.games.most);
        struct run run = run_games(&filled, &games, problem.time_ms);
        relies = run.verdict == WA || run.verdict == RE;
    }
    close_program(&filled);
    return relies;
}

/* Runs that check themselves: a second build with the language's checks, or the first as it is. */
#include "means.h"

enum { CHECKED_MEMORY_KB = 1 << 20, EVIDENCE_COLUMNS = 150, MOST_TESTS = 6 };
enum { PASSING_MS = 3000, FAILING_MS = 200 };

/* What a sanitizer, Java, Python or Pascal says, and what that means. */
static const char *const meanings[][2] = {
    {"out of bounds,buffer-overflow,buffer-underflow,IndexOutOf,IndexError", "cause.out_of_bounds"},
    {"error 201,error 215", "cause.out_of_range"},
    {"integer overflow,Mismatch", "cause.int_overflow"},
    {"by zero,error 200", "cause.division_by_zero"},
    {"stack-overflow,StackOverflow,RecursionError,error 202", "cause.stack_overflow"},
    {"value-returning", "cause.no_return"},
    {"null pointer,SEGV,use-after,error 216", "cause.bad_address"},
    {"EOFError,NoSuchElement", "cause.reads_past_the_end"},
    {"OutOfMemory", "cause.too_much_memory"},
    {"Exception,Error: ", "cause.crash"},
};

/* The innermost line of the source in a trace. Python's comes last, and the others' first. */
static size_t line_in_trace(struct text trace) {
    size_t found = 0;
    EACH_NAME (line, lines_of(trace)) {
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
static const char *evidence_in(const char *line) {
    const char *start;
    if ((start = strstr(line, "runtime error: "))) line = start + strlen("runtime error: ");
    if ((start = strstr(line, "Sanitizer: ")))
        line = substring(start + strlen("Sanitizer: "), strcspn(start + 11, " "));
    return escaped_line(line, strlen(line), EVIDENCE_COLUMNS);
}

static struct remark read_report(const struct run *run) {
    size_t line = run->verdict == RE || run->verdict == MLE ? line_in_trace(run->errors) : 0;
    for (size_t i = 0; line && i < COUNT_OF(meanings); i++)
        EACH_NAME (words, lines_of(run->errors)) {
            if (!has_any(words, meanings[i][0])) continue;
            struct remark remark = remark_of(meanings[i][1], NULL, line);
            remark.evidence = evidence_in(words);
            return remark;
        }
    return (struct remark){0};
}

/* With no flags, it is built with the language's checks. */
static bool build_with(struct program *checked, struct diagnosis *diagnosis, const char *flags) {
    struct source source = diagnosis->submission->source;
    if (!may_build(diagnosis->budget)) return false;
    open_program(checked, diagnosis->submission->program.sandbox);
    bool built =
        flags ? run_compiler(checked, &source, flags) : build_with_checks(checked, &source);
    spend_on_build(diagnosis->budget, checked, source.language, 0);
    if (built) use_compiled(checked);
    return built;
}

static struct remark check(struct diagnosis *diagnosis, struct program *checked,
                           struct text input) {
    struct limits limits = {diagnosis->problem->time_ms, CHECKED_MEMORY_KB, OUTPUT_LIMIT_KB};
    struct test test = {.input = input};
    struct run run = run_on_budget(diagnosis->budget, diagnosis->problem, checked, &test, limits);
    return read_report(&run);
}

/* Small cases in number, the largest and the edges: between them they fill every array. A problem
 * that cannot make all of these has its last tests too. */
static struct remark check_at_the_bounds(struct diagnosis *diagnosis, struct program *checked) {
    static const enum input_kind kinds[] = {SMALL_CASES, FULLEST_CASES, LOW_EDGES, HIGH_EDGES};
    const struct tests *tests = &diagnosis->tests;
    struct remark remark = {0};
    size_t made = 0;
    start_search(diagnosis->budget,
                 diagnosis->result->totals.verdict == AC ? PASSING_MS : FAILING_MS);
    for (size_t i = 0; !remark.name && i < COUNT_OF(kinds) && has_budget(diagnosis->budget); i++) {
        struct text input = generate_input(diagnosis->problem, kinds[i], 1);
        if (!input.bytes) continue;
        made++;
        remark = check(diagnosis, checked, input);
    }
    for (size_t i = 1; made < COUNT_OF(kinds) && i <= tests->count && i <= MOST_TESTS; i++)
        if (!remark.name && has_budget(diagnosis->budget))
            remark = check(diagnosis, checked, tests->all[tests->count - i].input);
    return remark;
}

/* With no index, no arithmetic that can overflow and no other function, there is nothing to find. */
static bool is_worth_checking(const struct source *source) {
    struct tokens tokens = tokens_of(source->text);
    bool worth = strstr(text_string(source->warnings), "return-type") != NULL;
    EACH_TOKEN (token, &tokens) worth |= token_is(token, "[ * *= + += ->");
    return worth;
}

struct remark check_passing_program(struct diagnosis *diagnosis) {
    const struct source *source = &diagnosis->submission->source;
    struct program checked = {0};
    bool built = is_c_family(source->language) && is_worth_checking(source) &&
                 build_with(&checked, diagnosis, NULL);
    return built ? check_at_the_bounds(diagnosis, &checked) : (struct remark){0};
}

struct remark check_failing_run(struct diagnosis *diagnosis, struct remark *on_other_inputs) {
    enum language language = diagnosis->submission->source.language;
    struct program checked = {0};
    struct remark remark = *on_other_inputs = (struct remark){0};
    if (!language || !*row_of(language)->checks) return read_report(diagnosis->run);
    bool built = build_with(&checked, diagnosis, NULL);
    diagnosis->result->lacks_sanitizers = !built && checked.box;
    if (built) remark = check(diagnosis, &checked, diagnosis->run->input);
    if (built && !remark.name && diagnosis->run->verdict == WA)
        *on_other_inputs = check_at_the_bounds(diagnosis, &checked);
    return remark;
}

bool is_edit_out_of_bounds(struct diagnosis *diagnosis) {
    SCOPE;
    const struct edit *edit = diagnosis->repair->best;
    if (!is_of_the_logic(edit) || !edit->site) return false;
    const struct token *last = statement_end(edit->site);
    struct diagnosis edited = *diagnosis;
    struct program checked = {0};
    edited.submission = &diagnosis->repair->edited;
    if (!strchr(text_between(edit->site, last), '[') || !build_with(&checked, &edited, NULL))
        return false;
    struct remark report = check(&edited, &checked, diagnosis->run->input);
    return is_called(report, "out-of-bounds") && report.line >= edit->site->line &&
           report.line <= last->line;
}

bool relies_on_luck(struct diagnosis *diagnosis) {
    SCOPE;
    const struct run *usual = run_on(diagnosis, SMALL_CASES);
    struct program filled = {0};
    if (!usual || !build_with(&filled, diagnosis, "-O0 -ftrivial-auto-var-init=pattern"))
        return false;
    struct run run = run_probe(diagnosis, &filled, test_of(usual));
    return run.verdict == WA || run.verdict == RE;
}

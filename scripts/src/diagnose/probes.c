/* What the program makes of the inputs that probe it, and the naming of a cause. */
#include "means.h"

enum { PROBE_TIME_SHARE = 4 };

struct run run_probe(struct diagnosis *diagnosis, struct program *program, struct test test) {
    const struct problem *problem = diagnosis->problem;
    return run_on_budget(diagnosis->budget, problem, program, &test,
                         limits_for(problem, program, 1 + problem->time_ms / PROBE_TIME_SHARE));
}

const struct run *run_on(struct diagnosis *diagnosis, enum input_kind kind) {
    WITHIN(diagnosis->arena);
    struct run *run = &diagnosis->probes[kind];
    if (run->input.bytes) return run;
    struct text input = generate_input(diagnosis->problem, kind, 1);
    if (!input.bytes) return NULL;
    *run = run_probe(diagnosis, &diagnosis->submission->program,
                     answered(diagnosis->problem, "", input));
    return run;
}

const struct run *run_on_many(struct diagnosis *diagnosis) {
    const struct run *many = run_on(diagnosis, SMALL_CASES);
    return many ? many : diagnosis->run;
}

bool is_right_on(struct diagnosis *diagnosis,
                 struct text (*rewrite)(const struct problem *, struct text input)) {
    SCOPE;
    const struct problem *problem = diagnosis->problem;
    struct test test = test_of(diagnosis->run);
    for (enum input_kind next = SMALL_CASES; test.input.bytes; next++) {
        test.input = rewrite(problem, test.input);
        if (run_probe(diagnosis, &diagnosis->submission->program, test).verdict > PE) return false;
        test.input = next <= MIXED_CASES ? generate_input(problem, next, 1) : (struct text){0};
        if (test.input.bytes) test = answered(problem, "", test.input);
    }
    return true;
}

struct remark remark_of(const char *key, const char *detail, size_t line) {
    return (struct remark){.name = replaced(strchr(key, '.') + 1, "_", "-"),
                           .sentence = message(key, detail ? detail : ""),
                           .line = line};
}

bool set_cause(struct diagnosis *diagnosis, struct remark cause) {
    if (!cause.name) return false;
    const char *unit = diagnosis->problem->can.case_name;
    if (unit) cause.name = replaced(cause.name, "-case-", format("-%s-", strchr(unit, '.') + 1));
    cause.name = copy_to(diagnosis->arena, cause.name);
    cause.sentence = copy_to(diagnosis->arena, in_terms_of(diagnosis->problem, cause.sentence));
    cause.evidence = copy_to(diagnosis->arena, cause.evidence);
    diagnosis->result->cause = cause;
    return true;
}

bool is_called(struct remark remark, const char *name) {
    return remark.name && strcmp(remark.name, name) == 0;
}

/* A warning on the cause's own line, or by its name, only lends the cause what that lacks. */
void add_warning(struct diagnosis *diagnosis, struct remark warning) {
    struct result *result = diagnosis->result;
    struct remark *cause = &result->cause;
    if (!warning.name) return;
    if (cause->name && !warning.is_a_cause &&
        (is_called(*cause, warning.name) || cause->line == warning.line)) {
        if (!cause->line) cause->line = warning.line;
        if (!cause->evidence && cause->line == warning.line) cause->evidence = warning.evidence;
        return;
    }
    for (size_t i = 0; !warning.is_a_cause && i < result->warning_count; i++)
        if (is_called(result->warnings[i], warning.name)) return;
    warning.sentence = in_terms_of(diagnosis->problem, warning.sentence);
    if (result->warning_count < MOST_WARNINGS) result->warnings[result->warning_count++] = warning;
}

bool is_right(const struct run *run) { return run->verdict == AC || run->verdict == PE; }

bool goes_on_after_the_answers(const struct run *run) {
    SCOPE;
    struct text expected = without_spaces(run->expected), output = without_spaces(run->output);
    return output.size > expected.size && memcmp(output.bytes, expected.bytes, expected.size) == 0;
}

bool has_one_line_only(struct text text) {
    size_t offset = 0, size, first_size;
    const char *first = text_next_line(text, &offset, &first_size);
    for (const char *line; (line = text_next_line(text, &offset, &size));)
        if (size != first_size || memcmp(line, first, size) != 0) return false;
    return first != NULL;
}

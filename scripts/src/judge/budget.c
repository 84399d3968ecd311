/* The one rule by which every search for a counterexample, a cause or an edit comes to an end. */
#include "judge.h"

enum { BYTES_PER_MICROSECOND = 50, START_MS = 2, WINDOWS_START_MS = 8 };
/* A shorter time is mostly noise, which would keep a search from repeating. */
enum { LEAST_COUNTED_MS = 10 };
/* What a build usually costs, with its headers precompiled. */
enum { C_MS = 60, CPP_MS = 300, OTHER_MS = 500, WINDOWS_MS = 150, TOKENS_PER_MS = 60 };

static long ms_left(const struct budget *budget) { return budget->last_ms - ms_of_runs(); }

void start_search(struct budget *budget, number ms) { budget->limit = budget->spent + 1000 * ms; }

bool has_budget(const struct budget *budget) {
    return budget->spent < budget->limit && ms_left(budget) > 0;
}

bool may_build(const struct budget *budget) { return ms_left(budget) > budget->build_ms; }

void spend_on_bytes(struct budget *budget, size_t bytes) {
    if (has_budget(budget)) budget->last_ms -= (long)(bytes / BYTES_PER_MICROSECOND / 1000);
    budget->spent += 1 + bytes / BYTES_PER_MICROSECOND;
}

void spend_on_build(struct budget *budget, struct program *program, enum language language,
                    size_t more_tokens) {
    number ms = language == C ? C_MS : language == CPP ? CPP_MS : OTHER_MS;
    budget->spent += 1000 * (ms + more_tokens / TOKENS_PER_MS + (ON_WINDOWS ? WINDOWS_MS : 0));
    budget->last_ms -= budget->build_ms = program->tool_ms;
    program->tool_ms = 0;
}

struct run run_on_budget(struct budget *budget, const struct problem *problem,
                         struct program *program, const struct test *test, struct limits limits) {
    struct run run = {NA, .input = test->input};
    bool is_cut = limits.ms > ms_left(budget) / 2; /* it may also sleep for twice its limit */
    if (is_cut) limits.ms = ms_left(budget) / 2;
    if (limits.ms >= LEAST_COUNTED_MS || !is_cut) run = run_program(program, test->input, limits);
    else budget->last_ms = 0;
    run.expected = test->answer;
    run.leniency = problem->leniency;
    if (run.verdict == AC && test->answer.bytes) run.verdict = check_output(problem, &run);
    long start = ON_WINDOWS ? WINDOWS_START_MS : START_MS;
    long ms = run.outcome.ms + run.outcome.asleep_ms;
    budget->last_ms -= start;
    if (run.outcome.ending == OUT_OF_TIME) ms = limits.ms + 2 * LEAST_COUNTED_MS;
    budget->spent += 1000 * (number)(start + (ms < LEAST_COUNTED_MS ? 0 : ms));
    spend_on_bytes(budget, run.input.size + run.expected.size + run.output.size / 4);
    if (is_cut && run.verdict == TLE) run.verdict = NA;
    return run;
}

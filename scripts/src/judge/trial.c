/* One attempt after another at a failing input, within a budget. */
#include "judge.h"

/* What a run costs, in ordinary runs. */
enum { TIMEOUT_COST = 500, RUNAWAY_COST = 100, BYTES_PER_RUN = 50000 };
enum { MOST_SPENT_LIMITS = 5 };

struct run run_games(struct program *program, const struct input *input, long limit_ms) {
    struct text text = write_input(input);
    struct run run = run_program(program, &text, write_answers(input, &best_solver), limit_ms);
    return run;
}

bool may_run(struct trial *trial) {
    if (trial->runs_left <= 0 ||
        trial->spent_ms > MOST_SPENT_LIMITS * time_allowed(trial->program, problem.time_ms))
        trial->cut_short = true;
    return !trial->cut_short;
}

static long cost_of(const struct trial *trial, const struct failure *attempt) {
    enum verdict verdict = attempt->run.verdict;
    if (verdict == TLE) return 1 + TIMEOUT_COST * trial->limit_ms / problem.time_ms;
    if (verdict == OLE || verdict == MLE) return RUNAWAY_COST;
    return 1 +
           (long)((10 * count_piles(&attempt->input) + attempt->run.expected.size) / BYTES_PER_RUN);
}

bool try_input(struct trial *trial, struct input input) {
    fill_up(&input);
    struct failure attempt = {.input = input};
    bool failed = trial->timed_out = false;
    if (may_run(trial) && !(trial->sought == TLE && is_too_heavy(&input))) {
        attempt.run = run_games(trial->program, &input, trial->limit_ms);
        enum verdict verdict = attempt.run.verdict;
        trial->runs_left -= cost_of(trial, &attempt);
        trial->spent_ms += attempt.run.outcome.ms + attempt.run.outcome.asleep_ms;
        trial->timed_out = verdict == TLE;
        /* An index out of range gives WA or RE as chance has it. */
        failed = verdict == trial->sought || (trial->sought == WA && verdict == RE);
    }

    if (failed) trial->best = attempt;
    return failed;
}

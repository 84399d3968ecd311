/* Tells a slow program from an endless one, by timing it on the failing test made smaller. */
#include "means.h"

enum { LEAST_MEASURED_MS = 8, MOST_HALVINGS = 5, EFFORT_MS = 2000 };

struct timing {
    number cap;
    long ms; /* -1 if it does not end in the time of a probe */
};

static struct timing time_at(struct diagnosis *diagnosis, number cap) {
    SCOPE;
    const struct problem *problem = diagnosis->problem;
    struct text input = problem->can.scale(problem, diagnosis->result->totals.run.input, cap);
    struct run run =
        run_probe(diagnosis, &diagnosis->submission->program, answered(problem, "", input));
    return (struct timing){cap, run.verdict == TLE || run.verdict == NA ? -1 : run.outcome.ms};
}

static bool name_slow_start(struct diagnosis *diagnosis) {
    const struct run *one = run_on(diagnosis, ONE_CASE);
    return one && is_right(one) && one->outcome.ms >= 2 &&
           set_cause(diagnosis, remark_of("cause.too_slow", message("growth.each_case"), 0));
}

/* A program that is still printing right answers when its time is up is not stuck. */
static bool name_slow_progress(struct diagnosis *diagnosis, const struct run *run) {
    struct text output = run->output;
    if (output.size == 0 || output.size >= run->expected.size ||
        memcmp(output.bytes, run->expected.bytes, output.size) != 0)
        return false;
    struct run early = run_probe(diagnosis, &diagnosis->submission->program, test_of(run));
    const char *progress =
        message("growth.progress", digits(text_lines(output)), digits(text_lines(run->expected)));
    return early.verdict == TLE && early.output.size > 0 &&
           3 * early.output.size < 2 * output.size &&
           set_cause(diagnosis, remark_of("cause.too_slow", progress, 0));
}

/* An endless loop takes no time up to some size, and then all of it. A slow one takes more and more. */
bool name_slowness(struct diagnosis *diagnosis) {
    const struct problem *problem = diagnosis->problem;
    const struct run *failed = &diagnosis->result->totals.run;
    if (failed->outcome.ending != OUT_OF_TIME || diagnosis->result->is_a_hang) return false;
    if (name_slow_progress(diagnosis, failed)) return true;
    if (!problem->can.scale) return false;
    start_search(diagnosis->budget, EFFORT_MS);
    struct timing start = time_at(diagnosis, 1), before = start, last = start, beyond = start;
    if (start.ms < 0) return name_slow_start(diagnosis);
    long grown_ms = start.ms * 3 / 2 + LEAST_MEASURED_MS; /* a JVM's start varies by as much */
    number top = 0;
    for (size_t i = 0; i < COUNT_OF(problem->bounds); i++)
        if (problem->bounds[i] > top) top = problem->bounds[i];
    while (beyond.ms >= 0 && beyond.cap < top && has_budget(diagnosis->budget)) {
        beyond = time_at(diagnosis, 2 * beyond.cap);
        if (beyond.ms >= 0) before = last, last = beyond;
    }
    for (int i = 0; i < MOST_HALVINGS && last.ms < grown_ms && beyond.cap > last.cap + 1; i++) {
        struct timing middle = time_at(diagnosis, (last.cap + beyond.cap) / 2);
        if (middle.ms < 0) beyond = middle;
        else before = last, last = middle;
    }
    const char *times = message("growth.times", digits(before.cap), digits((number)before.ms),
                                digits(last.cap), digits((number)last.ms));
    return last.ms >= grown_ms && set_cause(diagnosis, remark_of("cause.too_slow", times, 0));
}

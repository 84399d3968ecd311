/* The one rule by which every search for a counterexample, a cause or an edit comes to an end. */
#include "judge.h"

enum { BYTES_PER_MICROSECOND = 50, START_MS = 1, WINDOWS_START_MS = 8 };
/* A shorter time is mostly noise, which would keep a search from repeating. */
enum { LEAST_COUNTED_MS = 10 };

void start_search(struct budget *budget, number ms) { budget->limit = budget->spent + 1000 * ms; }

bool has_budget(const struct budget *budget) {
    return budget->spent < budget->limit && budget->spent < budget->whole;
}

void spend_on_bytes(struct budget *budget, size_t bytes) {
    budget->spent += 1 + bytes / BYTES_PER_MICROSECOND;
}

void spend_on_run(struct budget *budget, const struct run *run) {
    long ms = run->outcome.ms + run->outcome.asleep_ms;
    if (ms < LEAST_COUNTED_MS) ms = 0;
    budget->spent += 1000 * (number)(ms + (*program_extension ? WINDOWS_START_MS : START_MS));
    spend_on_bytes(budget, run->input.size + run->expected.size + run->output.size / 4);
}

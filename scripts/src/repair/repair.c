/* Tries edits, many to a build, until one makes the program pass. */
#include "repair.h"

enum { LARGEST_BUNDLE = 160, BYTES_PER_MS = 2000, SHORT_MS = 20 };
/* What builds cost, in about milliseconds. */
enum { BUILD_MS = 50, WINDOWS_BUILD_MS = 190, COPY_MS = 2, CPP_FACTOR = 4, BUNDLE_MS = 1000 };
enum { USUAL_TOKENS = 400, TOKENS_PER_MS = 40 };

struct search {
    struct repair *repair;
    struct program bundle, single;
    size_t bundle_size; /* 0 where bundles do not work */
    size_t copy_ms;     /* of compiling the source once more in a bundle */
    long usual_ms;      /* what the unchanged copy takes on the failing input, if it ends */
    size_t sharpest;    /* the test that last ruled an edit out */
};

static void spend_on_build(struct search *search, size_t copies) {
    number ms = (*program_extension ? WINDOWS_BUILD_MS : BUILD_MS) + search->copy_ms * copies;
    if (search->repair->submission->source.language == CPP) ms *= CPP_FACTOR;
    search->repair->budget->spent += 1000 * ms;
}

/* Many edits loop or print for ever, so a copy gets about the time and room that the test needs.
 * Only the verdict and the outcome are kept. */
static struct run run_edited(struct search *search, struct program *program,
                             const struct test *test) {
    SCOPE;
    const struct problem *problem = search->repair->problem;
    struct limits limits = limits_for(problem, program, problem->time_ms);
    bool is_the_failing = test == &search->repair->failing;
    limits.file_kb = (long)test->answer.size / 512 + 64;
    if (program == &search->bundle)
        limits.ms = (is_the_failing ? SHORT_MS : 10 * SHORT_MS) + 3 * search->usual_ms +
                    (long)(test->input.size + test->answer.size) / BYTES_PER_MS;
    if (is_the_failing && search->repair->is_too_slow && limits.ms > problem->time_ms / 4)
        limits.ms = problem->time_ms / 4;
    struct run run = run_test(problem, program, test, limits);
    spend_on_run(search->repair->budget, &run);
    return (struct run){.verdict = run.verdict, .outcome = run.outcome};
}

static bool passes(struct search *search, struct program *program) {
    const struct tests *tests = search->repair->tests;
    enum verdict failing = run_edited(search, program, &search->repair->failing).verdict;
    if (!tests || failing != AC) return failing == AC || (failing == PE && !tests);
    if (run_edited(search, program, &tests->all[search->sharpest]).verdict != AC) return false;
    for (size_t i = 0; i < tests->count; i++) {
        if (i == search->sharpest || run_edited(search, program, &tests->all[i]).verdict == AC)
            continue;
        search->sharpest = i;
        return false;
    }
    return true;
}

static bool passes_as(struct search *search, const struct text *text) {
    struct source edited = search->repair->submission->source;
    edited.text = *text;
    if (!search->single.box) open_beside(&search->single, &search->repair->submission->program);
    spend_on_build(search, 1);
    return rebuild(&search->single, &edited) && passes(search, &search->single);
}

static bool passes_built_alone(struct search *search, const struct edit *edit) {
    return passes_as(search, &edit->text) &&
           !(edit->control.size > 0 && passes_as(search, &edit->control));
}

/* A bundle is not optimised, so it may hide a fault whose behaviour is undefined. */
static bool shows_the_fault(struct search *search) {
    search->bundle.argument = "0";
    search->usual_ms = search->repair->problem->time_ms / 12;
    struct run run = run_edited(search, &search->bundle, &search->repair->failing);
    search->usual_ms = run.verdict == TLE ? 0 : run.outcome.ms;
    return run.verdict != AC;
}

/* Tries the next edits, and moves *next past them. It may only make the bundles smaller. */
static const struct edit *try_some(struct search *search, const struct edits *edits, size_t *next) {
    const struct edit *first = edits->all + *next;
    bool broken[LARGEST_BUNDLE] = {false};
    size_t count =
        edits->count - *next < search->bundle_size ? edits->count - *next : search->bundle_size;
    if (count <= 1) {
        ++*next;
        return passes_built_alone(search, first) ? first : NULL;
    }
    spend_on_build(search, count);
    struct source source = search->repair->submission->source;
    if (!build_bundle(&search->bundle, &source, first, count, broken)) {
        search->bundle_size = count / 10;
        return NULL;
    }
    if (*next == 0 && !shows_the_fault(search)) {
        search->bundle_size = 0;
        return NULL;
    }
    for (size_t i = 0; i < count && has_budget(search->repair->budget); i++, ++*next) {
        search->bundle.argument = digits(i + 1);
        if (!broken[i] && passes(search, &search->bundle) && passes_built_alone(search, first + i))
            return first + i;
    }
    return NULL;
}

const struct edit *find_repair(struct repair *repair, const struct edits *edits) {
    SCOPE;
    size_t tokens = (size_t)(edits->tokens.end - edits->tokens.first), next = 0;
    struct search search = {.repair = repair, .copy_ms = COPY_MS};
    if (tokens > USUAL_TOKENS) search.copy_ms += (tokens - USUAL_TOKENS) / TOKENS_PER_MS;
    search.bundle_size = BUNDLE_MS / search.copy_ms;
    if (search.bundle_size > LARGEST_BUNDLE) search.bundle_size = LARGEST_BUNDLE;
    const struct edit *found = NULL;
    if (edits->count > 1) open_beside(&search.bundle, &repair->submission->program);
    while (!found && next < edits->count && has_budget(repair->budget)) {
        if (repair->is_thorough)
            show_progress(message("progress.edits", digits(next), digits(edits->count)));
        found = try_some(&search, edits, &next);
    }
    repair->tried += next;
    return found;
}

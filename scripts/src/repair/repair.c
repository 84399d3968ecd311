#include "repair.h"

enum { LARGEST_BUNDLE = 160, BYTES_PER_MS = 2000, SHORT_MS = 20 };
enum { BUILD_EFFORT = 40, COPY_EFFORT = 2, WINDOWS_START_EFFORT = 15, CPP_FACTOR = 4 };
enum { USUAL_TOKENS = 400, TOKENS_PER_EFFORT = 40, BUNDLE_EFFORT = 1000 };

struct workshop {
    struct repair *repair;
    struct program bundle, single;
    size_t bundle_size; /* 0 where bundles do not work */
    long copy_effort;   /* of compiling the source once more in a bundle */
    long usual_ms;      /* what the unchanged copy takes on the failing input, if it ends */
    size_t sharpest;    /* the test that last ruled an edit out */
};

/* Windows takes far longer to start a program. */
static long start_effort(void) { return *program_extension ? WINDOWS_START_EFFORT : 1; }

static long effort_of_copy(const struct tokens *tokens) {
    long beyond_usual = (long)(tokens->end - tokens->first) - USUAL_TOKENS;
    return COPY_EFFORT + (beyond_usual > 0 ? beyond_usual / TOKENS_PER_EFFORT : 0);
}

static void spend_on_build(struct workshop *shop, size_t copies) {
    long factor = shop->repair->source->language == CPP ? CPP_FACTOR : 1;
    shop->repair->effort_left -=
        10 * start_effort() + (BUILD_EFFORT + shop->copy_effort * (long)copies) * factor;
}

/* Many edits loop or print for ever, so a copy gets about the time and room that the test needs. */
static struct run run_test(struct workshop *shop, struct program *program,
                           const struct test_case *test) {
    struct limits limits = {problem.time_ms, problem.memory_mb * 1024,
                            (long)test->answer.size / 512 + 64};
    bool is_the_failing = test == &shop->repair->failing;
    if (program == &shop->bundle)
        limits.ms = (is_the_failing ? SHORT_MS : 10 * SHORT_MS) + 3 * shop->usual_ms +
                    (long)(test->input.size + test->answer.size) / BYTES_PER_MS;
    if (is_the_failing && shop->repair->is_too_slow && limits.ms > problem.time_ms / 4)
        limits.ms = problem.time_ms / 4;
    struct run run = run_with_limits(program, &test->input, text_copy(&test->answer), limits);
    shop->repair->effort_left -= start_effort() + (run.verdict == TLE ? limits.ms : run.outcome.ms);
    return run;
}

static bool passes(struct workshop *shop, struct program *program) {
    const struct test_cases *tests = shop->repair->tests;
    enum verdict failing = run_test(shop, program, &shop->repair->failing).verdict;
    if (!tests || failing != AC) return failing == AC || (failing == PE && !tests);
    if (run_test(shop, program, &tests->all[shop->sharpest]).verdict != AC) return false;
    for (size_t i = 0; i < tests->count; i++) {
        if (i == shop->sharpest || run_test(shop, program, &tests->all[i]).verdict == AC) continue;
        shop->sharpest = i;
        return false;
    }
    return true;
}

static bool passes_as(struct workshop *shop, const struct text *text) {
    struct source edited = with_text(shop->repair->source, *text);
    if (!shop->single.box) open_beside(&shop->single, shop->repair->original);
    spend_on_build(shop, 1);
    edited.is_built_often = shop->repair->is_thorough && shop->bundle_size == 0;
    bool built = rebuild(&shop->single, &edited);
    return built && passes(shop, &shop->single);
}

static bool passes_built_alone(struct workshop *shop, const struct edit *edit) {
    return passes_as(shop, &edit->text) &&
           !(edit->control.size > 0 && passes_as(shop, &edit->control));
}

/* A bundle is not optimised, so it may hide a fault whose behaviour is undefined. */
static bool shows_the_fault(struct workshop *shop) {
    shop->bundle.argument = "0";
    shop->usual_ms = problem.time_ms / 12;
    struct run run = run_test(shop, &shop->bundle, &shop->repair->failing);
    shop->usual_ms = run.verdict == TLE ? 0 : run.outcome.ms;
    return run.verdict != AC;
}

/* Tries the next edits, and moves *next past them. It may only make the bundles smaller. */
static const struct edit *try_some(struct workshop *shop, const struct edits *edits, size_t *next) {
    const struct edit *first = edits->all + *next;
    bool broken[LARGEST_BUNDLE] = {false};
    size_t count =
        edits->count - *next < shop->bundle_size ? edits->count - *next : shop->bundle_size;
    if (count <= 1) {
        ++*next;
        return passes_built_alone(shop, first) ? first : NULL;
    }
    spend_on_build(shop, count);
    struct source source = *shop->repair->source;
    source.is_built_often = shop->repair->is_thorough;
    if (!build_bundle(&shop->bundle, &source, first, count, broken)) {
        shop->bundle_size = count / 10;
        return NULL;
    }
    if (*next == 0 && !shows_the_fault(shop)) {
        shop->bundle_size = 0;
        return NULL;
    }
    for (size_t i = 0; i < count && shop->repair->effort_left > 0; i++, ++*next) {
        char copy[24];
        snprintf(copy, sizeof copy, "%d", (int)i + 1);
        shop->bundle.argument = copy;
        bool hopeful = !broken[i] && passes(shop, &shop->bundle);
        shop->bundle.argument = NULL;
        if (hopeful && passes_built_alone(shop, first + i)) return first + i;
    }
    return NULL;
}

const struct edit *find_repair(struct repair *repair, const struct edits *edits) {
    struct workshop shop = {.repair = repair, .copy_effort = effort_of_copy(&edits->tokens)};
    long affordable = BUNDLE_EFFORT / shop.copy_effort;
    shop.bundle_size = affordable < LARGEST_BUNDLE ? (size_t)affordable : LARGEST_BUNDLE;
    const struct edit *found = NULL;
    size_t next = 0;
    if (edits->count > 1) open_beside(&shop.bundle, repair->original);
    while (!found && next < edits->count && repair->effort_left > 0) {
        if (repair->is_thorough)
            show_progress(message("progress.edits", digits(next), digits(edits->count)));
        found = try_some(&shop, edits, &next);
    }
    repair->tried += next;
    close_program(&shop.bundle);
    close_program(&shop.single);
    return found;
}

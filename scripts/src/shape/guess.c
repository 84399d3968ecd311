/* One sample fits many structures. The reference settles it: under the right one, it answers each
 * case by itself, and reads no further than the input goes. */
#include "shape.h"

enum { MOST_STRUCTURES = 40, TRIALS = 8, MOST_LOST_SECONDS = 2, TRIALS_MS = 600 };

struct guesser {
    const struct problem *problem;
    double lost_seconds; /* on inputs that the reference did not answer */
};

/* The words of the reference's answer; false if it has none. */
static bool ask(struct guesser *guesser, struct text input, struct names *words) {
    struct text answer = {0};
    double start = seconds_now();
    if (guesser->lost_seconds > MOST_LOST_SECONDS) return false;
    const char *complaint = guesser->problem->can.answer(guesser->problem, input, &answer);
    if (complaint) guesser->lost_seconds += seconds_now() - start;
    else *words = parts_of(text_string(answer), " \t\n");
    return !complaint;
}

/* The answers of the first case and of the rest make up that of the whole. Cases may be numbered,
 * so of the rest only the length and the end are compared. */
static bool splits(struct guesser *guesser, const struct input_shape *shape, const char *input,
                   const struct names *whole) {
    struct reading reading = read_by_shape(shape, input, CHECK_NOTHING);
    struct names first, rest;
    size_t count = cases_in(shape, &reading);
    if (count < 2 || !ask(guesser, some_cases(shape, input, 0, 1), &first) ||
        !ask(guesser, some_cases(shape, input, 1, count - 1), &rest) ||
        first.count + rest.count != whole->count)
        return false;
    for (size_t i = 0; i < first.count; i++)
        if (strcmp(first.name[i], whole->name[i]) != 0) return false;
    return rest.count == 0 || strcmp(rest.name[rest.count - 1], whole->name[whole->count - 1]) == 0;
}

static bool is_read_to_its_end(struct guesser *guesser, const char *input,
                               const struct names *whole) {
    struct names longer;
    return ask(guesser, text_of(format("%s7 7\n7 7\n7 7\n", input)), &longer) &&
           strcmp(join_names(longer, " "), join_names(*whole, " ")) == 0;
}

/* A test's cases, twice over, so that there are two even in a sample of one. */
static bool splits_a_test(struct guesser *guesser, const struct input_shape *shape,
                          const struct test *test) {
    struct reading reading = read_by_shape(shape, test->input.bytes, CHECK_NOTHING);
    const char *all = reading.text.bytes, *start = shape->cases ? strchr(all, '\n') + 1 : all;
    size_t count = cases_in(shape, &reading);
    const char *cases =
        substring(start, strlen(start) - (shape->closing ? strlen(shape->closing) + 1 : 0));
    const char *twice = shape->cases ? format("%s\n%s%s", digits(2 * count), cases, cases)
                                     : format("%s%s", cases, all);
    struct names once = parts_of(test->answer.bytes, " \t\n"), whole;
    return ask(guesser, text_of(twice), &whole) && whole.count == 2 * once.count &&
           splits(guesser, shape, twice, &whole);
}

/* A made input may break the statement, and then anything may happen; so a few may fail. */
static bool fits_made_inputs(struct guesser *guesser, const struct input_shape *shape) {
    int passed = 0, failed = 0;
    long last_ms = ms_of_runs() + TRIALS_MS;
    for (number seed = 0; seed < 4 * TRIALS && passed < TRIALS && failed < 2 + passed / 2; seed++) {
        SCOPE;
        struct dice dice = {seed, 5, 9, .cases = 2};
        struct reading made = make_by_shape(shape, &dice);
        struct names whole;
        if (made.complaint || !ask(guesser, made.text, &whole)) continue;
        bool fits = shape->cases == NOWHERE ? is_read_to_its_end(guesser, made.text.bytes, &whole)
                                            : splits(guesser, shape, made.text.bytes, &whole);
        passed += fits && whole.count > 0;
        failed += !fits;
        if (passed >= 2 && !failed && ms_of_runs() > last_ms) break; /* the reference is slow */
    }
    return passed >= 2 + 3 * failed;
}

size_t loop_of_cases(const struct input_shape *shape) {
    if (shape->nodes->kind == ENDLESS_LOOP) return 0;
    const struct node *loop = &shape->nodes[2];
    bool follows_count = shape->count > 2 && shape->nodes[1].kind == LINE_END &&
                         loop->kind == LOOP && loop->least.node == 0 && loop->least.constant == 0 &&
                         loop->end + (shape->nodes[loop->end - 1].kind != LINE_END) >= shape->count;
    return follows_count ? 2 : NOWHERE;
}

bool has_separate_cases(const struct problem *problem, const struct input_shape *shape,
                        const struct test *test) {
    return shape->cases != NOWHERE && splits_a_test(&(struct guesser){problem, 0}, shape, test);
}

/* Shapes of several cases come first, since a program that reads one case fits any of them. */
enum fit guess_shape(const struct problem *problem, const struct tests *tests,
                     struct input_shape *shape) {
    struct input_shape *all = allocate(MOST_STRUCTURES, sizeof *all);
    struct guesser guesser = {problem, 0};
    enum fit fit = NO_FIT;
    size_t count = find_structures(tests, all, MOST_STRUCTURES);
    for (size_t i = 0; i < 2 * count && (i < count || fit == NO_FIT); i++) {
        struct input_shape next = all[i < count ? i : i - count];
        if (i == count) guesser.lost_seconds = 0;
        if (i < count) next.cases = loop_of_cases(&next);
        if (i < count ? next.cases == NOWHERE || !splits_a_test(&guesser, &next, tests->all)
                      : next.nodes->kind == ENDLESS_LOOP)
            continue;
        if (i < count && fit == NO_FIT) *shape = next, fit = FITS_THE_CASES;
        if (!find_bounds(problem, tests, &next)) break;
        if (!fits_made_inputs(&guesser, &next)) continue;
        *shape = next;
        return FITS;
    }
    return fit;
}

/* What a problem can do once the shape of its input is known. */
#include "shape.h"

enum {
    MOST_TRIES = 30,
    MOST_CONSTANTS = 200,
    LARGEST_CONSTANT = 2000000000,
    GENERATED_SAMPLES = 6
};

struct known_shape {
    struct input_shape shape;
    struct operations own; /* of the problem's programs */
    enum fit fit;
    bool is_stated, is_settled, has_wide_gaps;
    integer constants[MOST_CONSTANTS];
    size_t constant_count, own_constants; /* the reference's come first */
};
#define known_of(problem) ((struct known_shape *)(problem)->shape)

static void note_framing(struct problem *problem) {
    const struct input_shape *shape = &known_of(problem)->shape;
    problem->starts_with_count = shape->cases != NOWHERE && shape->cases > 0;
    problem->ends_with_zero = shape->closing != NULL;
    problem->may_just_end = shape->cases == 0 && !shape->closing;
}

/* Whether a loop's turns are cases takes runs of the reference, so it waits until it is needed. */
static const struct input_shape *shape_of(const struct problem *problem) {
    struct known_shape *known = known_of(problem);
    if (known->is_settled) return &known->shape;
    SCOPE;
    known->is_settled = true;
    known->shape.cases = loop_of_cases(&known->shape);
    struct tests tests = find_tests(problem, problem->tests);
    if (!tests.count || !has_separate_cases(problem, &known->shape, tests.all))
        known->shape.cases = NOWHERE;
    note_framing((struct problem *)problem);
    return &known->shape;
}

/* With no bytes if these dice gave none. An input that is too large is tried again with fewer turns. */
static struct text make(const struct problem *problem, struct dice *dice) {
    const struct input_shape *shape = shape_of(problem);
    dice->constants = known_of(problem)->constants;
    dice->has_wide_gaps = known_of(problem)->has_wide_gaps;
    struct reading made = make_by_shape(shape, dice);
    if (!made.complaint) return made.text;
    if (made.text.size > 100000)
        dice->most_turns = (dice->most_turns < 1 << 19 ? dice->most_turns : 1 << 19) / 2;
    return (struct text){0};
}

/* One that the reference answers soundly. For a stated shape, it is a fault if there is none. */
static struct test make_test(const struct problem *problem, const char *name, struct dice dice) {
    const char *complaint = message("shape.no_room");
    dice.constant_count = known_of(problem)->own_constants; /* tests are the same for all */
    for (int i = 0; i < MOST_TRIES; i++) {
        struct test test = {name, make(problem, &dice), {0}, false};
        if (!test.input.bytes) continue;
        complaint = problem->can.answer(problem, test.input, &test.answer);
        if (!complaint && !(complaint = problem->can.vet(problem, test.input))) return test;
        i += MOST_TRIES / 6; /* such a try may be slow */
        if (dice.cases > 1) dice.cases /= 2;
    }
    if (known_of(problem)->is_stated)
        refuse_key(&problem->conf, "shape", message("shape.unanswered", complaint));
    return (struct test){0};
}

static struct dice dice_for(enum input_kind kind, number seed) {
    const integer any = (integer)MAX_NUMBER;
    if (kind == ONE_CASE) return (struct dice){seed, 1, 1, .cases = 1};
    if (kind == SMALL_CASES) return (struct dice){seed, 4, 9, .cases = 30};
    if (kind == MIXED_CASES) return (struct dice){seed, 12, 200, .cases = 30};
    if (kind == FULLEST_CASES) return (struct dice){seed, any, any, .cases = 2, .is_fullest = true};
    return (struct dice){seed, 100, any, .cases = 30};
}

/* A guess gives only probes, and never the fullest. `grade`, which adds an unseen test, makes none. */
static struct text generate(const struct problem *problem, enum input_kind kind, number seed) {
    const struct known_shape *known = known_of(problem);
    if (kind == UNSEEN_CASES && known->own.generate)
        return known->own.generate(problem, kind, seed);
    bool is_made =
        kind <= ONE_CASE || kind == UNSEEN_CASES || (known->is_stated && kind == FULLEST_CASES);
    return is_made && known->fit == FITS ? make_test(problem, "", dice_for(kind, seed)).input
                                         : (struct text){0};
}

static const char *validate(const struct problem *problem, struct text input) {
    const struct known_shape *known = known_of(problem);
    const char *complaint =
        read_by_shape(&known->shape, text_string(input), CHECK_BOUNDS).complaint;
    return complaint || !known->own.validate ? complaint : known->own.validate(problem, input);
}

static void add_tests(const struct problem *problem, struct tests *tests) {
    static const struct {
        const char *name;
        enum input_kind kind;
    } made[] = {{"made-smallest", ONE_CASE},
                {"made-small", SMALL_CASES},
                {"made-medium", MIXED_CASES},
                {"made-random", LOW_EDGES},
                {"made-largest", FULLEST_CASES}};
    for (size_t i = 0; i < tests->count; i++)
        if (strstr(tests->all[i].name, made->name)) return; /* an export has them already */
    for (size_t i = 0; problem->can.answer && i < COUNT_OF(made); i++) {
        /* An input of one case tries little, so there are several of each size. */
        bool is_repeated = shape_of(problem)->cases == NOWHERE && made[i].kind != ONE_CASE;
        for (number seed = 1; seed <= (is_repeated ? 4 : 1); seed++)
            APPEND(tests->all, tests->count,
                   make_test(problem,
                             is_repeated ? format("%s-%llu", made[i].name, seed) : made[i].name,
                             dice_for(made[i].kind, 10 * i + seed)));
    }
}

/* The caps grow round by round, and then start again, so that small inputs stay common. */
static void stress_by_shape(const struct problem *problem, struct stress *stress, number seed) {
    enum { ROUNDS_A_LEVEL = 8, LEVELS = 24, MOST_MISSES = 1000 };
    struct dice dice = {.seed = seed, .constant_count = known_of(problem)->constant_count};
    for (int round = 0, misses = 0; misses < MOST_MISSES; round++) {
        SCOPE;
        int level = round / ROUNDS_A_LEVEL % LEVELS;
        dice.most_turns = level < 16 ? 1 + level / 2 : 4LL << 2 * (level - 15);
        dice.most_value = level < 20 ? 2 + (1LL << 2 * level / 3) : (integer)MAX_NUMBER;
        dice.cases = level < 16 ? 1 + (size_t)round % 4 : 1 + (size_t)round % 2;
        dice.is_fullest = level >= 16 && round % 4 == 0;
        struct text input = make(problem, &dice);
        misses = input.bytes ? 0 : misses + 1;
        if (input.bytes && !try_under_stress(stress, input)) return;
    }
}

static size_t count(const struct problem *problem, struct text input) {
    struct reading reading = read_by_shape(shape_of(problem), input.bytes, CHECK_NOTHING);
    return shape_of(problem)->cases == NOWHERE ? 0 : cases_in(shape_of(problem), &reading);
}

static struct text take(const struct problem *problem, struct text input, size_t first,
                        size_t how_many) {
    return some_cases(shape_of(problem), input.bytes, first, how_many);
}

static struct run shrink(const struct problem *problem, struct shrinker *shrinker,
                         const struct run *start) {
    if (!start) return (struct run){0};
    bool only_cases = known_of(problem)->fit != FITS ||
                      read_by_shape(shape_of(problem), start->input.bytes, CHECK_BOUNDS).complaint;
    return reduce(shape_of(problem), shrinker, *start, only_cases);
}

static void add_constants(struct known_shape *known, struct text source) {
    struct tokens tokens = tokens_of(source);
    EACH_TOKEN (token, &tokens) {
        double value = token->kind == NUMERAL ? strtod(spelling(token), NULL) : 0;
        if (value > 2 && value < LARGEST_CONSTANT && known->constant_count < MOST_CONSTANTS)
            known->constants[known->constant_count++] = (integer)value;
    }
}

static void check_stored(const struct problem *problem, const struct test *test) {
    struct known_shape *known = known_of(problem);
    known->has_wide_gaps |= strstr(test->input.bytes, "  ") != NULL;
    const char *complaint =
        known->is_stated ? read_by_shape(&known->shape, test->input.bytes, CHECK_BOUNDS).complaint
                         : NULL;
    if (complaint)
        refuse_key(&problem->conf, "shape",
                   message("shape.broken_by", escaped(test->name), complaint));
}

static void guess(struct problem *problem, struct known_shape *known, struct tests tests) {
    for (number seed = 1; known->own.generate && seed <= GENERATED_SAMPLES; seed++) {
        struct test test = {.input = known->own.generate(problem, UNSEEN_CASES, seed)};
        if (!problem->can.answer(problem, test.input, &test.answer))
            APPEND(tests.all, tests.count, test);
    }
    if (tests.count == 0) fail("test.no_inputs", escaped(problem->name));
    known->fit = guess_shape(problem, &tests, &known->shape);
    known->is_settled = true;
    if (tests.all->answer.size < MOST_CONSTANTS) add_constants(known, tests.all->answer);
    if (known->fit != NO_FIT) note_framing(problem);
    if (known->fit == FITS) problem->guess = shape_in_words(&known->shape);
}

void add_shape(struct problem *problem, const char *judged) {
    const char *stated = conf_text(&problem->conf, "shape", NULL);
    struct operations *can = &problem->can;
    if (!stated && !(judged && can->answer)) return;
    struct known_shape *known = problem->shape = allocate(1, sizeof *known);
    *known = (struct known_shape){.own = *can, .fit = FITS, .is_stated = stated};
    const char *complaint = stated ? parse_shape(stated, &known->shape) : NULL;
    if (complaint) refuse_key(&problem->conf, "shape", complaint);
    struct tests tests = find_tests(problem, problem->tests);
    for (size_t i = 0; i < tests.count; i++) check_stored(problem, &tests.all[i]);
    if (stated) can->validate = validate, can->add_tests = add_tests;
    else guess(problem, known, tests);
    if (!can->answer || known->fit == NO_FIT) return;
    add_constants(known, read_file(problem->solution));
    known->own_constants = known->constant_count;
    if (judged && language_of(judged) && is_file(judged)) add_constants(known, read_file(judged));
    if (!can->stress && known->fit == FITS) can->stress = stress_by_shape;
    can->generate = generate;
    can->count_cases = count;
    can->take_cases = take;
    can->shrink = shrink;
}

/* Runs an edited program on the tests, and tells how much the edit helps. */
#include "repair.h"

enum { BYTES_PER_MS = 2000, SHORT_MS = 10, STOPPED = 1 << 30 };
enum { NEW_INPUTS = 64, NEW_CASES = 600, NEW_TESTS_MS = 1500 };

/* Many edits loop or print for ever, so a copy gets about the time and room that the test needs. */
static struct run run_one(struct repair *repair, struct program *program, size_t copy, size_t i) {
    const struct problem *problem = repair->problem;
    struct test test = repair->tests[i];
    struct limits limits = limits_for(problem, program, problem->time_ms);
    limits.file_kb = (long)test.answer.size / 512 + 64;
    if (i == 0 && repair->is_too_slow) limits.ms /= 4;
    if (program == &repair->bundle) {
        long ms = (i == 0 ? SHORT_MS : 10 * SHORT_MS) + 3 * repair->usual_ms +
                  (long)(test.input.size + test.answer.size) / BYTES_PER_MS;
        if (ms < limits.ms) limits.ms = ms;
        test.input = text_of(format("%s\n%s", digits(copy), text_string(test.input)));
    } else if (program == &repair->submission->program && i > 0 && repair->is_too_slow) {
        limits.ms /= 10;
    }
    return run_on_budget(repair->budget, problem, program, &test, limits);
}

static number distance_of(const struct repair *repair, const struct run *run) {
    if (run->verdict == AC || run->verdict > WA) return run->verdict == AC ? 0 : STOPPED;
    struct leniency allowed = repair->problem->leniency; /* closer need not be better, if much is */
    if (repair->problem->can.check || allowed.ignores_case || allowed.has_tolerance) return 1;
    return 1 + align(run, allowed.spacing == BY_BYTES).distance;
}

/* An edit may fit the tests by chance. On a doubtful input, it only has to do no harm. */
static void add_new_tests(struct repair *repair) {
    static const enum input_kind kinds[] = {UNSEEN_CASES, SMALL_CASES, MIXED_CASES, UNSEEN_CASES};
    WITHIN(repair->arena);
    const struct problem *problem = repair->problem;
    long last_ms = ms_of_runs() + NEW_TESTS_MS;
    repair->has_new_tests = true;
    for (size_t i = 0, cases = 0; i < NEW_INPUTS && cases < NEW_CASES && ms_of_runs() < last_ms;
         i++) {
        struct test test = {.input = generate_input(problem, kinds[i % COUNT_OF(kinds)], i + 2)};
        if (!test.input.bytes || problem->can.answer(problem, test.input, &test.answer)) continue;
        cases += count_cases(problem, test.input);
        size_t last = repair->test_count;
        APPEND(repair->tests, repair->test_count, test);
        if (repair->doubts_inputs && run_one(repair, repair->unedited, 0, last).verdict != AC &&
            run_one(repair, &repair->submission->program, 0, last).verdict != AC)
            repair->test_count--;
    }
}

/* An edit must come closer on the first failing test, and break none that it is run on. */
bool run_trial(struct repair *repair, struct program *program, const struct edit *edit,
               struct trial *trial) {
    bool is_bundled = program == &repair->bundle, is_wording = edit && edit->kind == WORDING;
    const struct trial *before = is_bundled ? &repair->in_bundle : &repair->before;
    size_t small = repair->small_count, target = edit ? before->first_failed : 0;
    *trial = (struct trial){.runs = allocate(small, sizeof *trial->runs),
                            .distances = allocate(small, sizeof *trial->distances)};
    for (size_t n = 0; n < small || (edit && !is_bundled && !trial->has_failed); n++) {
        if (n == repair->given_count && !is_of_the_logic(edit)) break;
        if (n == repair->given_count && !repair->has_new_tests) add_new_tests(repair);
        if (n == repair->test_count) break;
        size_t i = n < small ? (target + n) % small : n;
        struct run run = run_one(repair, program, edit ? edit->copy : 0, i);
        if (edit && run.verdict == NA) return false;
        if (n >= repair->given_count && repair->doubts_inputs && run.verdict != AC) return false;
        if (run.verdict != AC && !trial->has_failed)
            trial->has_failed = true, trial->failed = run, trial->first_failed = i;
        if (i >= small) continue;
        if (edit && run.verdict != AC && before->distances[i] == 0) return false;
        trial->runs[i] = run;
        trial->distance += trial->distances[i] = distance_of(repair, &run);
        for (const char *at = text_string(run.output); *at && (is_wording || !edit);
             at += unit_at(at).size)
            trial->units[unit_at(at).kind]++;
        trial->passed += run.verdict == AC;
        if (is_wording && trial->distances[i] + (n == 0) > before->distances[i]) return false;
        if (!edit || is_wording || n > 0 || run.verdict == AC) continue;
        /* Many edits of the logic only come closer, so they get no more runs. */
        trial->passed = before->passed;
        trial->distance += before->distance - before->distances[i];
        return trial->distance < before->distance;
    }
    return true;
}

bool try_alone(struct repair *repair, const struct edit *edit, struct trial *trial) {
    WITHIN(repair->arena);
    struct submission *edited = &repair->edited;
    if (!edited->program.box) open_program(&edited->program, repair->submission->program.sandbox);
    struct text text = edited_text(repair->submission->source.text, edit);
    if (!text_equal(text, edited->source.text)) {
        edited->source = repair->submission->source;
        edited->source.text = text;
        edited->is_runnable =
            may_build(repair->budget) && rebuild(&edited->program, &edited->source);
        edited->source.warnings = edited->source.log;
        spend_on_build(repair->budget, &edited->program, edited->source.language, 0);
    }
    return edited->is_runnable && run_trial(repair, &edited->program, edit, trial);
}

bool helps_by_luck(struct repair *repair, struct edit edit) {
    struct trial trial;
    edit.with = edit.control;
    return edit.control && try_alone(repair, &edit, &trial) && trial.passed > repair->before.passed;
}

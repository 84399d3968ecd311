/* Runs an edited program on the tests, and tells how much the edit helps. */
#include "repair.h"

enum { BYTES_PER_MS = 2000, SHORT_MS = 10, STOPPED = 1 << 30 };

void open_beside(struct program *program, const struct program *first) {
    open_program(program, first->sandbox);
}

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
        test.input = text_of(format("%s\n%s", digits(copy), text_string(&test.input)));
    } else if (program == &repair->submission->program && i > 0 && repair->is_too_slow) {
        limits.ms /= 10;
    }
    return run_on_budget(repair->budget, problem, program, &test, limits);
}

static number distance_of(const struct repair *repair, const struct run *run) {
    if (run->verdict == AC || run->verdict > WA) return run->verdict == AC ? 0 : STOPPED;
    struct leniency allowed = repair->problem->leniency; /* closer need not be better, if much is */
    if (repair->problem->can.check || allowed.ignores_case || allowed.has_tolerance) return 1;
    return 1 + align(&run->expected, &run->output, allowed.spacing == BY_BYTES).distance;
}

/* An edit must fix the first failing test, and break none. One of the wording may just come closer. */
bool run_trial(struct repair *repair, struct program *program, const struct edit *edit,
               struct trial *trial) {
    bool is_bundled = program == &repair->bundle, is_wording = edit && edit->kind == WORDING;
    const struct trial *before = is_bundled ? &repair->in_bundle : &repair->before;
    size_t small = repair->small_count, target = edit ? before->first_failed : 0;
    *trial = (struct trial){.runs = allocate(small, sizeof *trial->runs),
                            .distances = allocate(small, sizeof *trial->distances)};
    for (size_t n = 0;
         n < small || (edit && !is_bundled && !trial->has_failed && n < repair->test_count); n++) {
        size_t i = n < small ? (target + n) % small : n;
        struct run run = run_one(repair, program, edit ? edit->copy : 0, i);
        if (edit && run.verdict == NA) return false;
        if (run.verdict != AC && !trial->has_failed)
            trial->has_failed = true, trial->failed = run, trial->first_failed = i;
        if (i >= small) continue;
        if (edit && run.verdict != AC && (before->distances[i] == 0 || (n == 0 && !is_wording)))
            return false;
        trial->runs[i] = run;
        trial->distance += trial->distances[i] = distance_of(repair, &run);
        trial->passed += run.verdict == AC;
        if (is_wording && trial->distances[i] + (n == 0) > before->distances[i]) return false;
    }
    return true;
}

bool try_alone(struct repair *repair, const struct edit *edit, struct trial *trial) {
    WITHIN(repair->arena);
    struct submission *edited = &repair->edited;
    if (!edited->program.box) open_beside(&edited->program, &repair->submission->program);
    struct text text = edited_text(&repair->submission->source.text, edit);
    if (!text_equal(&text, &edited->source.text)) {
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
    return edit.control && try_alone(repair, &edit, &trial);
}

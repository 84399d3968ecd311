/* Names a mistake by behaviour: the program and a known wrong one must agree on every probe. */
#include "means.h"

/* A mistake with several verdicts has no one output, so only the kind of failure is compared. */
static bool behave_alike(const struct run *a, const struct run *b, bool loosely) {
    if (is_right(a) || is_right(b)) return is_right(a) && is_right(b);
    if (a->verdict == MLE && b->verdict == MLE) return true; /* what came before is a race */
    if (loosely) return goes_on_after_the_answers(a) == goes_on_after_the_answers(b);
    return a->verdict == b->verdict && compare_outputs(&a->output, &b->output) != WA;
}

static bool matches(struct diagnosis *diagnosis, struct program *known, bool loosely) {
    const struct run *run = diagnosis->run;
    for (enum input_kind next = 0; next <= FULLEST_CASES; next++) {
        if (run) {
            SCOPE;
            struct run ours =
                run_probe(diagnosis, known, (struct test){"", run->input, run->expected, false});
            if (!behave_alike(run, &ours, loosely)) return false;
        }
        if (next < FULLEST_CASES) run = run_on(diagnosis, next);
    }
    return true;
}

struct comparison {
    struct diagnosis *diagnosis;
    const char *name;
    bool loosely;
    struct program known;
};

static void consider(void *data) {
    struct comparison *comparison = data;
    struct diagnosis *diagnosis = comparison->diagnosis;
    struct result *result = diagnosis->result;
    struct mistake mistake = read_mistake(diagnosis->problem, comparison->name);
    if ((strchr(mistake.verdicts, ' ') != NULL) != comparison->loosely ||
        !strstr(mistake.verdicts, verdict_names[result->totals.verdict]))
        return;
    if (!comparison->known.box) open_program(&comparison->known, NULL);
    use_mistake(diagnosis->problem, &comparison->known, mistake.name);
    if (!matches(diagnosis, &comparison->known, comparison->loosely)) return;
    result->is_known = result->is_in_theory = true;
    set_cause(diagnosis, (struct remark){.name = mistake.name, .sentence = mistake.sentence});
}

/* A known mistake that is itself broken costs its name, and not the verdict. */
bool name_known_mistake(struct diagnosis *diagnosis, bool loosely) {
    SCOPE;
    struct names names = known_mistakes(diagnosis->problem);
    struct comparison comparison = {.diagnosis = diagnosis, .loosely = loosely};
    for (size_t i = 0; i < names.count && !diagnosis->result->is_known; i++) {
        comparison.name = names.name[i];
        const char *complaint = try_call(consider, &comparison);
        if (complaint) warn(complaint);
    }
    return diagnosis->result->is_known;
}

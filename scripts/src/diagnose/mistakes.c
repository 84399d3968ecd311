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

bool name_known_mistake(struct diagnosis *diagnosis, bool loosely) {
    SCOPE;
    struct result *result = diagnosis->result;
    struct names names = known_mistakes(diagnosis->problem);
    struct program known = {0};
    for (size_t i = 0; i < names.count; i++) {
        struct mistake mistake = read_mistake(diagnosis->problem, names.name[i]);
        if ((strchr(mistake.verdicts, ' ') != NULL) != loosely ||
            !strstr(mistake.verdicts, verdict_names[result->totals.verdict]))
            continue;
        if (!known.box) open_program(&known, NULL);
        use_mistake(diagnosis->problem, &known, mistake.name);
        if (!matches(diagnosis, &known, loosely)) continue;
        result->is_known = result->is_in_theory = true;
        return set_cause(diagnosis,
                         (struct remark){.name = mistake.name, .sentence = mistake.sentence});
    }
    return false;
}

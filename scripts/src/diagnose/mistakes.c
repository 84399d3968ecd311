/* Checks a program against the problem's known mistakes. The two must agree on every probe. */
#include "means.h"

struct comparison {
    struct diagnosis *diagnosis;
    const struct token *first, *last; /* the code that the mistake must have too, if any */
    const char *name;
};

static bool behave_alike(const struct run *a, const struct run *b) {
    if (is_right(a) || is_right(b)) return is_right(a) && is_right(b);
    if (a->verdict == MLE && b->verdict == MLE) return true; /* what came before is a race */
    return a->verdict == b->verdict && a->verdict != NA &&
           compare_outputs(a->output, b->output) != WA;
}

static bool matches(struct diagnosis *diagnosis, struct program *known) {
    const struct run *run = diagnosis->run;
    for (enum input_kind next = 0; next <= FULLEST_CASES; next++) {
        if (run) {
            SCOPE;
            struct run ours = run_probe(diagnosis, known, test_of(run));
            if (!behave_alike(run, &ours)) return false;
        }
        if (next < FULLEST_CASES) run = run_on(diagnosis, next);
    }
    return true;
}

/* Names may differ. */
static bool has_code(const char *path, const struct token *first, const struct token *last) {
    SCOPE;
    struct text text = read_text(path);
    struct tokens tokens = tokens_of(text);
    EACH_TOKEN (start, &tokens) {
        const struct token *a = first, *b = start;
        while (a <= last && b < tokens.end && (are_alike(a, b) || (is_a_name(a) && is_a_name(b))))
            a++, b++;
        if (a > last) return true;
    }
    return false;
}

static void consider(void *data) {
    struct comparison *comparison = data;
    struct diagnosis *diagnosis = comparison->diagnosis;
    struct result *result = diagnosis->result;
    struct mistake mistake = read_mistake(diagnosis->problem, comparison->name);
    if (!strstr(mistake.verdicts, verdict_names[result->totals.verdict]) ||
        (comparison->first && !has_code(mistake.path, comparison->first, comparison->last)))
        return;
    struct program *known = build_mistake(&mistake);
    diagnosis->budget->last_ms -= known->tool_ms;
    if (!matches(diagnosis, known)) return;
    result->is_known = result->is_in_theory = true;
    if (!comparison->first) mistake.sentence = message("mistake.by_output", mistake.sentence);
    set_cause(diagnosis, (struct remark){.name = mistake.name, .sentence = mistake.sentence});
}

/* A known mistake that is itself broken costs its name, and not the verdict. */
bool name_known_mistake(struct diagnosis *diagnosis, const struct token *first,
                        const struct token *last) {
    SCOPE;
    struct comparison comparison = {diagnosis, first, .last = last};
    EACH_NAME (name, known_mistakes(diagnosis->problem)) {
        if (diagnosis->result->is_known) break;
        comparison.name = name;
        const char *complaint = try_call(consider, &comparison);
        if (complaint && !first) warn(complaint);
    }
    return diagnosis->result->is_known;
}

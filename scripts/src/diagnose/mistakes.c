/* Names a mistake by behaviour: the program and a known wrong one must agree on every probe. */
#include "inquiry.h"

struct comparison {
    struct inquiry *inquiry;
    struct program known;
    const char *mistake;
    bool loosely;
};

/* A mistake with several verdicts has no one output, so only the kind of failure is compared. */
static bool behave_alike(const struct run *a, const struct run *b, bool loosely) {
    if (is_right(a) || is_right(b)) return is_right(a) && is_right(b);
    if (a->verdict == MLE && b->verdict == MLE) return true; /* what came before is a race */
    if (loosely) return goes_on_after_the_answers(a) == goes_on_after_the_answers(b);
    return a->verdict == b->verdict && compare_outputs(&a->output, &b->output) != WA;
}

static bool matches(struct comparison *comparison) {
    struct inquiry *inquiry = comparison->inquiry;
    bool alike = inquiry->probes[FAILING].count > 0;
    for (enum probe probe = FAILING; alike && probe < PROBES; probe++) {
        if (inquiry->probes[probe].count == 0) continue;
        struct run ours = run_games(&comparison->known, &inquiry->probes[probe], probe_limit());
        alike = behave_alike(run_on_probe(inquiry, probe), &ours, comparison->loosely);
    }
    return alike;
}

static void consider(void *data) {
    struct comparison *comparison = data;
    struct result *result = comparison->inquiry->result;
    const char *name = comparison->mistake, *verdicts = mistake_verdicts(name);
    if ((strchr(verdicts, ' ') != NULL) != comparison->loosely ||
        !strstr(verdicts, verdict_names[result->verdict]))
        return;
    if (!comparison->known.box) open_program(&comparison->known, NULL);
    use_mistake(&comparison->known, name);
    if (!matches(comparison)) return;
    set_cause(result, (struct remark){.name = name, .sentence = mistake_hint(name)});
    result->is_known = result->is_in_the_game = true;
}

/* A known mistake that is itself broken costs its name, and not the verdict. */
static void warn_once(const char *complaint) {
    WITHIN(process_arena());
    static struct names said;
    if (has_name(&said, complaint)) return;
    add_name(&said, complaint);
    warn(complaint);
}

bool name_known_mistake(struct inquiry *inquiry, bool loosely) {
    struct comparison comparison = {.inquiry = inquiry, .loosely = loosely};
    struct names names = known_mistakes();
    for (size_t i = 0; i < names.count && !inquiry->result->mistake; i++) {
        comparison.mistake = names.name[i];
        const char *complaint = try_call(consider, &comparison);
        if (complaint) warn_once(complaint);
    }
    close_program(&comparison.known);
    return inquiry->result->mistake != NULL;
}

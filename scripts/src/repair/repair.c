/* Tries the edits, the likeliest first. One counts only if it helps both in a bundle and in the
 * usual build. These lay out memory in different ways, so luck does not last through both. */
#include "repair.h"

enum { SMALL_TESTS = 12, SMALL_BYTES = 1 << 16, LONGEST_SOURCE = 20000, BUNDLE_TOKENS = 16000 };

static int by_size(const void *a, const void *b) {
    const struct test *x = a, *y = b;
    return x->input.size == y->input.size ? strcmp(x->name, y->name)
                                          : (x->input.size > y->input.size ? 1 : -1);
}

void start_repair(struct repair *repair, const struct run *failing, const struct tests *tests) {
    const struct source *source = &repair->submission->source;
    struct edits *edits = &repair->edits;
    bool is_c = is_c_family(source->language);
    repair->arena = current_arena();
    repair->has_no_bundle = !is_c;
    if (!source->language || source->text.size > LONGEST_SOURCE) return;
    APPEND(repair->tests, repair->test_count, test_of(failing));
    EACH_OF (test, tests->all, tests->count)
        if (!text_equal(test->input, failing->input))
            APPEND(repair->tests, repair->test_count, *test);
    qsort(repair->tests + 1, repair->test_count - 1, sizeof *repair->tests, by_size);
    repair->given_count = repair->test_count;
    do repair->small_count++;
    while (repair->small_count < repair->test_count &&
           repair->small_count < (is_c ? SMALL_TESTS : SMALL_TESTS / 4) &&
           repair->tests[repair->small_count].input.size < SMALL_BYTES);
    run_trial(repair, &repair->submission->program, NULL, &repair->before);
    if (!repair->before.has_failed) return; /* it fails by chance, so any edit might pass */
    *edits = (struct edits){.problem = repair->problem,
                            .tokens = is_c ? tokens_of(source->text)
                                           : all_tokens_of(source->text, syntax_of(source->name))};
    for (size_t i = 0; i < repair->small_count; i++)
        text_add_string(&edits->answers, text_string(repair->tests[i].answer));
    add_literal_edits(edits, repair->before.runs, repair->small_count);
    if (is_c || failing->verdict == PE) add_code_edits(edits, is_c);
    EACH_EDIT (edit, edits) {
        edit->site = is_c ? site_of(edit) : NULL;
        edit->rank = 2 * edit->kind + 1; /* one that takes a build of its own waits longer */
        if (!edit->site && edit->kind != WORDING && edit->kind != RESIZING) edit->rank += 5;
    }
}

void prefer_edits(struct repair *repair, size_t line, const char *cause) {
    const char *end = !cause                           ? "?"
                      : strcmp(cause, "out-of-bounds") ? replaced(cause, "-", "_")
                                                       : "too_small";
    EACH_EDIT (edit, &repair->edits)
        if (ends_with(edit->cause, end)) edit->rank = 0;
        else if (cause && edit->kind == HARMLESS) edit->rank = 1;
        else if (edit->line == line && edit->site && edit->kind >= LIKELY)
            edit->rank = edit->kind + 2;
}

/* Where the fault does not show in a bundle, it is one of undefined behaviour, and any edit might
 * hide it. So only the wording and the harmless edits are left. */
static struct edit *next_edit(struct repair *repair, bool for_bundle) {
    struct edit *next = NULL;
    EACH_EDIT (edit, &repair->edits)
        if (!edit->is_done && !edit->is_part && (!next || edit->rank < next->rank) &&
            !(for_bundle && (edit->copy || !edit->site)) &&
            !(repair->has_no_bundle && is_of_the_logic(edit)))
            next = edit;
    return next;
}

static void make_bundle(struct repair *repair) {
    WITHIN(repair->arena);
    struct edits *edits = &repair->edits;
    size_t tokens = 0, copies = 0;
    bool is_late = false;
    for (size_t i = 0; i < edits->count; i++) edits->all[i].copy = 0;
    for (struct edit *edit; tokens < BUNDLE_TOKENS && (edit = next_edit(repair, true));) {
        if (copies == 0) is_late = edit->rank > 2 * RESIZING;
        if (!is_late && edit->rank > 2 * RESIZING)
            break; /* these are many, and often do not compile */
        edit->copy = ++copies;
        tokens += (size_t)(statement_end(edit->site) - edit->site) + 10;
    }
    if (!repair->bundle.box) open_program(&repair->bundle, repair->submission->program.sandbox);
    repair->has_no_bundle =
        !build_bundle(&repair->bundle, repair->submission->source, edits, repair->budget);
    if (repair->has_no_bundle || repair->in_bundle.runs) return;
    repair->usual_ms = repair->is_too_slow ? 0 : repair->problem->time_ms / 12;
    run_trial(repair, &repair->bundle, NULL, &repair->in_bundle);
    const struct run *first = repair->in_bundle.runs;
    repair->usual_ms = first->verdict == TLE || first->outcome.ms < 5 ? 0 : first->outcome.ms;
    repair->has_no_bundle = !repair->in_bundle.has_failed;
}

static bool is_better(const struct trial *a, const struct trial *b) {
    if (a->has_failed != b->has_failed) return b->has_failed;
    return a->passed == b->passed ? a->distance < b->distance : a->passed > b->passed;
}

static void try_edit(struct repair *repair, struct edit *edit) {
    SCOPE;
    struct trial trial = {0};
    edit->is_done = true;
    repair->tried++;
    if (edit->site && !repair->has_no_bundle && !run_trial(repair, &repair->bundle, edit, &trial))
        return;
    if (!trial.has_failed && (!try_alone(repair, edit, &trial) || helps_by_luck(repair, *edit)))
        return;
    if (repair->best && !is_better(&trial, &repair->best_trial)) return;
    repair->best = edit;
    repair->best_trial = trial; /* only its numbers last */
    repair->is_fixed = !trial.has_failed;
    /* To drop numbers also brings an output closer where a loop has printed too many. */
    repair->is_reworded =
        edit->kind == WORDING && (trial.passed > repair->before.passed ||
                                  trial.units[IS_NUMBER] >= repair->before.units[IS_NUMBER] ||
                                  trial.units[IS_WORD] < repair->before.units[IS_WORD]);
    /* A part that does as much as the whole says more. */
    for (edit++;
         edit < repair->edits.all + repair->edits.count && edit->is_part && !repair->best->is_part;
         edit++)
        if (try_alone(repair, edit, &trial) && !is_better(&repair->best_trial, &trial))
            repair->best = edit;
}

void find_repair(struct repair *repair) {
    for (struct edit *edit;
         !repair->is_fixed && has_budget(repair->budget) && (edit = next_edit(repair, false));) {
        if (repair->best && repair->is_reworded && edit->kind != WORDING) return;
        if (repair->shows_progress && repair->tried % 20 == 0)
            show_progress(message("progress.edits", digits(repair->tried)));
        if (edit->site && !edit->copy && !repair->has_no_bundle) make_bundle(repair);
        else try_edit(repair, edit);
    }
}

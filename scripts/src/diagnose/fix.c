/* Names a cause by fixing it: the kind of edit that helps is the kind of slip. */
#include "means.h"

enum {
    HARMLESS_MS = 1500,
    NAMING_MS = 2500,
    HINT_MS = 7000,
    MOST_ANSWERS = 4,
    LONGEST_SOURCE = 20000
};

static struct repair repair_for(struct diagnosis *diagnosis, number effort_ms, bool on_all_tests) {
    const struct run *run = diagnosis->run;
    if (on_all_tests && !diagnosis->tests) {
        WITHIN(diagnosis->arena);
        struct tests *own = allocate(1, sizeof *own);
        *own = tests_of(diagnosis->problem);
        diagnosis->tests = own;
    }
    start_search(&diagnosis->budget, effort_ms);
    return (struct repair){.problem = diagnosis->problem,
                           .submission = diagnosis->submission,
                           .failing = {.input = run->input, .answer = run->expected},
                           .tests = on_all_tests ? diagnosis->tests : NULL,
                           .budget = &diagnosis->budget,
                           .is_too_slow = run->verdict == TLE};
}

static struct edits no_edits(const struct diagnosis *diagnosis) {
    return (struct edits){.tokens = tokens_of(&diagnosis->submission->source.text),
                          .problem = diagnosis->problem};
}

static bool can_be_edited(const struct source *source) {
    return is_c_family(source->language) && source->text.size <= LONGEST_SOURCE;
}

/* Moves the edits of one line to the front, and keeps the order otherwise. */
static void prefer_line(struct edits *edits, size_t line) {
    for (size_t i = 0, front = 0; i < edits->count; i++) {
        struct edit edit = edits->all[i];
        if (edit.line != line) continue;
        memmove(edits->all + front + 1, edits->all + front, (i - front) * sizeof edit);
        edits->all[front++] = edit;
    }
}

static void prefer_warned_lines(struct edits *edits, const struct source *source) {
    struct remark warnings[MOST_WARNINGS];
    for (size_t i = read_warnings(source, warnings, MOST_WARNINGS); i-- > 0;)
        prefer_line(edits, warnings[i].line);
}

static void add_other_edits(struct edits *edits, struct diagnosis *diagnosis) {
    const struct text *expected = &run_on_many(diagnosis)->expected;
    struct names answers = {0};
    size_t offset = 0;
    for (const char *line; answers.count < MOST_ANSWERS && (line = next_line(expected, &offset));)
        if (isalpha((unsigned char)*line) && !has_name(&answers, line)) add_name(&answers, line);
    if (diagnosis->result->is_right_alone) add_statement_edits(edits); /* a reset is likeliest */
    add_expression_edits(edits);
    add_string_edits(edits, &answers);
    add_statement_edits(edits);
    add_step_edits(edits);
    add_array_resets(edits);
    add_operand_edits(edits);
}

static bool name_by(struct diagnosis *diagnosis, struct repair repair, struct edits *edits) {
    prefer_warned_lines(edits, &diagnosis->submission->source);
    const struct edit *edit = find_repair(&repair, edits);
    return edit && set_cause(diagnosis, remark_of(edit->cause, NULL, edit->line));
}

/* With the files gone, any output at all shows that they were why there was none. */
bool name_use_of_files(struct diagnosis *diagnosis) {
    SCOPE;
    struct source edited = diagnosis->submission->source;
    if (diagnosis->run->output.size > 0 || !can_be_edited(&edited)) return false;
    struct edits edits = no_edits(diagnosis);
    struct program program = {0};
    add_edit_without_files(&edits);
    if (edits.count == 0) return false;
    edited.text = edits.all->text;
    open_beside(&program, &diagnosis->submission->program);
    return rebuild(&program, &edited) &&
           run_probe(diagnosis, &program, (struct test){.input = diagnosis->run->input})
                   .output.size > 0 &&
           set_cause(diagnosis, remark_of(edits.all->cause, NULL, edits.all->line));
}

bool name_by_harmless_edit(struct diagnosis *diagnosis, bool stack_is_full) {
    SCOPE;
    if (!can_be_edited(&diagnosis->submission->source)) return false;
    struct edits edits = no_edits(diagnosis);
    if (stack_is_full) add_stack_edits(&edits);
    add_harmless_edits(&edits);
    return name_by(diagnosis, repair_for(diagnosis, HARMLESS_MS, false), &edits);
}

bool name_by_any_edit(struct diagnosis *diagnosis) {
    SCOPE;
    if (!can_be_edited(&diagnosis->submission->source)) return false;
    struct edits edits = no_edits(diagnosis);
    add_other_edits(&edits, diagnosis);
    return name_by(diagnosis, repair_for(diagnosis, NAMING_MS, true), &edits);
}

void find_edit(struct diagnosis *diagnosis) {
    struct edits edits = no_edits(diagnosis);
    add_edit_without_files(&edits);
    add_harmless_edits(&edits);
    add_stack_edits(&edits);
    add_other_edits(&edits, diagnosis);
    prefer_warned_lines(&edits, &diagnosis->submission->source);
    struct repair repair = repair_for(diagnosis, HINT_MS, true);
    repair.is_thorough = true;
    diagnosis->result->edit = find_repair(&repair, &edits);
    diagnosis->result->edits_tried = repair.tried;
    diagnosis->result->edit_count = edits.count;
}

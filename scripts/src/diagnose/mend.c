/* Names a cause by mending it: the kind of edit that helps is the kind of slip. */
#include "inquiry.h"

enum { HARMLESS_EFFORT = 1500, NAMING_EFFORT = 2500, MOST_ANSWERS = 4, LONGEST_SOURCE = 20000 };

static struct repair repair_for(const struct inquiry *inquiry, long effort) {
    return (struct repair){.original = inquiry->patient.program,
                           .source = inquiry->patient.source,
                           .failing = {.input = inquiry->input, .answer = inquiry->run->expected},
                           .effort_left = effort,
                           .is_too_slow = inquiry->run->verdict == TLE};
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

static void add_other_edits(struct edits *edits, const struct result *result) {
    struct input games = spread_of_small_games(50);
    struct text output = write_answers(&games, &best_solver);
    struct names answers = {0};
    size_t offset = 0, size;
    for (const char *line;
         answers.count < MOST_ANSWERS && (line = text_next_line(&output, &offset, &size));) {
        line = substring(line, size);
        if (isalpha((unsigned char)*line) && !has_name(&answers, line)) add_name(&answers, line);
    }
    if (result->is_right_alone) add_statement_edits(edits); /* a reset is then the likeliest */
    add_expression_edits(edits);
    add_string_edits(edits, &answers);
    add_statement_edits(edits);
    add_step_edits(edits);
    add_array_resets(edits);
    add_operand_edits(edits);
}

static const struct edit *find_for_all_tests(const struct patient *patient, struct repair *repair,
                                             const struct edits *edits) {
    struct test_cases own = patient->tests ? (struct test_cases){0} : problem_cases();
    repair->tests = patient->tests ? patient->tests : &own;
    const struct edit *edit = find_repair(repair, edits);
    repair->tests = NULL;
    return edit;
}

static bool name_by(struct inquiry *inquiry, const struct edit *edit) {
    bool named = edit && name_cause(inquiry, remark_of(edit->cause, NULL, edit->line));
    return named;
}

/* With the files gone, any output at all shows that they were why there was none. */
bool name_use_of_files(struct inquiry *inquiry) {
    const struct source *source = inquiry->patient.source;
    if (inquiry->run->output.size > 0 || !can_be_edited(source)) return false;
    struct edits edits = {.tokens = tokens_of(&source->text)};
    struct program program = {0};
    bool speaks = false;
    add_edit_without_files(&edits);
    if (edits.count > 0) {
        struct source edited = with_text(source, edits.all->text);
        open_beside(&program, inquiry->patient.program);
        if (rebuild(&program, &edited)) {
            struct run run =
                run_program(&program, &inquiry->input, (struct text){0}, probe_limit());
            speaks = run.output.size > 0;
        }
    }
    close_program(&program);
    return name_by(inquiry, speaks ? edits.all : NULL);
}

bool name_by_harmless_edit(struct inquiry *inquiry, bool stack_is_full) {
    if (!can_be_edited(inquiry->patient.source)) return false;
    struct edits edits = {.tokens = tokens_of(&inquiry->patient.source->text)};
    struct repair repair = repair_for(inquiry, HARMLESS_EFFORT);
    if (stack_is_full) add_stack_edits(&edits);
    add_harmless_edits(&edits);
    prefer_warned_lines(&edits, repair.source);
    return name_by(inquiry, find_repair(&repair, &edits));
}

bool name_by_any_edit(struct inquiry *inquiry) {
    if (!can_be_edited(inquiry->patient.source)) return false;
    struct edits edits = {.tokens = tokens_of(&inquiry->patient.source->text)};
    struct repair repair = repair_for(inquiry, NAMING_EFFORT);
    add_other_edits(&edits, inquiry->result);
    prefer_warned_lines(&edits, repair.source);
    return name_by(inquiry, find_for_all_tests(&inquiry->patient, &repair, &edits));
}

const struct edit *find_mending_edit(const struct patient *patient, struct repair *repair,
                                     struct edits *edits) {
    struct inquiry inquiry = open_inquiry(patient);
    *repair = repair_for(&inquiry, repair->effort_left);
    repair->is_thorough = true;
    *edits = (struct edits){.tokens = tokens_of(&patient->source->text)};
    add_edit_without_files(edits);
    add_harmless_edits(edits);
    add_stack_edits(edits);
    add_other_edits(edits, patient->result);
    prefer_warned_lines(edits, patient->source);
    const struct edit *edit = find_for_all_tests(patient, repair, edits);

    return edit;
}

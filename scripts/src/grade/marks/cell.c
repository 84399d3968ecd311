/* Judges one source, and keeps what the gradebook and the pages show of it. */
#include "marks.h"

enum { KEPT_LINES = 12, KEPT_COLUMNS = 100 };

static const char *cut_short(struct text text) {
    struct text kept = {0};
    size_t offset = 0, size;
    const char *line;
    for (int i = 0; (line = text_next_line(text, &offset, &size)) && i < KEPT_LINES; i++)
        text_print(&kept, "%s%s", escaped_line(line, size, KEPT_COLUMNS),
                   offset <= text.size ? "\n" : "");
    if (line) text_add_string(&kept, "...");
    return text_string(kept);
}

static void fill_cell(const struct grading *grading, struct cell *cell,
                      struct submission *submission, size_t column) {
    struct plan plan = {&grading->tests[column],
                        grading->class->runs_all_tests ? ALL_TESTS : UNTIL_TLE,
                        .adds_unseen_test = true, .depth = QUICK_CAUSE};
    struct result result = judge_submission(&grading->class->problems[column], submission, &plan);
    struct run shown = result.counterexample;
    const struct run *failed = &result.totals.run;
    if (!shown.input.bytes && (failed->verdict == PE || failed->verdict == WA)) {
        struct difference first = find_difference(failed);
        shown = (struct run){.expected = first.expected, .output = first.got};
    }
    cell->result = copy_result(grading->arena, &result);
    cell->note =
        copy_to(grading->arena, submission->is_runnable ? join_names(submission->notes, "; ")
                                                        : first_error(submission->source.log));
    cell->why = copy_to(grading->arena, join_names(result.reasons, " "));
    cell->smallest = copy_to(grading->arena, counterexample_in_brief(&result));
    cell->input = copy_to(grading->arena, cut_short(shown.input));
    cell->expected = copy_to(grading->arena, cut_short(shown.expected));
    cell->output = copy_to(grading->arena, cut_short(shown.output));
}

/* Each problem is tried under its own limits, so their order makes no difference. */
static void try_problems(struct task *task, struct program *program) {
    const struct grading *grading = task->grading;
    for (size_t i = 0; i < grading->class->problem_count; i++) {
        SCOPE;
        const struct problem *problem = &grading->class->problems[i];
        if (i == column_of(grading->class, task->title) ||
            run_tests(problem, program, &grading->tests[i], UNTIL_WRONG, NULL).verdict > PE)
            continue;
        task->passed = task->passed_count++ ? NULL : copy_to(grading->arena, column_title(problem));
    }
}

void judge_task(struct task *task, struct submission *submission) {
    if (!task->title && submission->is_runnable) {
        try_problems(task, &submission->program);
        task->title = task->passed;
        if (!task->title) return;
    }
    fill_cell(task->grading, &task->cell, submission,
              task->title ? column_of(task->grading->class, task->title) : 0);
    const struct totals *totals = &task->cell.result.totals;
    if (submission->is_runnable && totals->verdict > PE && totals->passed == 0) /* misnamed? */
        try_problems(task, &submission->program);
}

/* Which of a student's files counts for each problem. No program is passed over in silence. */
#include "marks.h"

enum { MOST_NOTES = 6 };

static bool is_for(const struct task *task, const char *title, bool is_late) {
    return task->title && !task->left_out && task->file->is_late == is_late &&
           strcmp(task->title, title) == 0;
}

/* A task's cell, with its file's own name in the note. */
static struct cell *cell_of(struct task *task) {
    struct cell *cell = &task->cell;
    const char *note = cell->note;
    struct text named = {0};
    for (const char *at; (at = strstr(note, TASK_STEM "."));) {
        text_print(&named, "%.*s%s", (int)(at - note), note, escaped(base_name(task->file->path)));
        for (note = at + strlen(TASK_STEM "."); isalpha((unsigned char)*note) || *note == '+';)
            note++;
    }
    text_add_string(&named, note);
    cell->source = clean_text(task->file->contents).bytes;
    cell->file_name = task->file->path;
    cell->note = text_string(named);
    return cell;
}

/* A file that could not be judged might have been the best, so only AC beats ERR. */
size_t merit(const struct result *result) {
    static const size_t ranks[VERDICTS] = {
        [AC] = 4, [ERR] = 3, [PE] = 2, [WA] = 1, [RE] = 1, [TLE] = 1, [MLE] = 1, [OLE] = 1};
    return (ranks[result->totals.verdict] << 24) + result->totals.passed;
}

/* The best of those that came on time, or of those that came late; or NULL. */
static struct cell *best_cell(const struct student *student, const char *title, bool is_late) {
    struct task *best = NULL;
    EACH_TASK (task, student)
        if (is_for(task, title, is_late) &&
            (!best || merit(&task->cell.result) > merit(&best->cell.result)))
            best = task;
    if (!best) return NULL;
    struct cell *cell = cell_of(best);
    const char *name = escaped(cell->file_name);
    struct names others = {0};
    EACH_TASK (task, student)
        if (task != best && is_for(task, title, is_late) && others.count < MOST_NOTES)
            add_name(&others, format("%s (%s)", escaped(task->file->path),
                                     verdict_names[task->cell.result.totals.verdict]));
    if (others.count)
        cell->note = joined_notes(message("choice.taken", name, with_commas(others)), cell->note);
    if (best->passed && strcmp(best->passed, title) != 0)
        cell->note = joined_notes(cell->note, message("choice.passes_another", name, best->passed));
    return cell;
}

void choose_between(struct cell *cell, struct cell *on_time, struct cell *late) {
    if (!on_time && !late) return;
    *cell =
        !late || (on_time && merit(&on_time->result) >= merit(&late->result)) ? *on_time : *late;
    cell->on_time = on_time;
    cell->late = late;
    if (!late) return;
    const char *verdict = verdict_names[late->result.totals.verdict];
    cell->note = joined_notes(
        on_time ? message("choice.late", verdict, verdict_names[on_time->result.totals.verdict])
                : message("choice.only_late", verdict),
        cell->note);
}

static const char *why_not_taken(struct task *task) {
    const char *name = escaped(task->file->path);
    enum verdict verdict = task->cell.result.totals.verdict;
    if (task->left_out) return message(task->left_out, name, task->title);
    if (task->title) return NULL;
    if (verdict == ERR) return format("%s: %s", name, cell_of(task)->note);
    if (verdict == CE) return message("choice.broken", name, cell_of(task)->note);
    return message(task->passed_count ? "choice.passes_several" : "choice.passes_none", name);
}

/* A file that was lost, or that the judge failed on, may be what an empty cell lacks. */
static void mark_ungraded(const struct class *class, struct student *student,
                          const struct file *file) {
    struct cell *lost = allocate(1, sizeof *lost);
    *lost = blank_cell(ERR);
    for (size_t i = 0; i < class->problem_count; i++)
        if (student->cells[i].result.totals.verdict == NA &&
            (!file->named || column_of(class, file->named) == i))
            choose_between(&student->cells[i], file->is_late ? NULL : lost,
                           file->is_late ? lost : NULL);
}

static struct names reasons_of(const struct class *class, struct student *student) {
    struct names reasons = {0};
    for (size_t i = 0; i < student->file_count; i++) {
        const struct file *file = student->files[i];
        size_t column = column_of(class, file->named);
        /* An attachment is told of where it may be what an empty cell lacks. */
        bool may_be_work = student->task_count == 0 ||
                           (column < class->problem_count && !student->cells[column].source);
        if (file->is_lost) mark_ungraded(class, student, file);
        if (file->error) add_name(&reasons, format("%s: %s", escaped(file->path), file->error));
        else if (file->role == ATTACHMENT && may_be_work)
            add_name(&reasons, message("choice.not_source", escaped(file->path)));
    }
    EACH_TASK (task, student) {
        const char *why = why_not_taken(task);
        if (why) add_name(&reasons, why);
        if (task->title || task->left_out) continue;
        if (task->cell.result.totals.verdict == ERR) mark_ungraded(class, student, task->file);
        if (task->cell.result.totals.verdict == CE && student->broken_count < MOST_NOTES)
            APPEND(student->broken, student->broken_count, task->cell);
    }
    if (student->task_count + reasons.count == 0 && student->entry_count > 0)
        add_name(&reasons, message("choice.no_source"));
    return reasons;
}

void choose_results(struct class *class, struct student *student) {
    size_t taken = 0, judged = 0, late = 0;
    for (size_t i = 0; i < class->problem_count; i++) {
        struct cell *cell = &student->cells[i];
        const char *title = column_title(&class->problems[i]);
        choose_between(cell, best_cell(student, title, false), best_cell(student, title, true));
        taken += (size_t)(cell->on_time != NULL) + (cell->late != NULL);
        late += cell->late != NULL;
    }
    EACH_TASK (task, student) judged += task->title && !task->left_out;
    struct names reasons = reasons_of(class, student);
    const char *name = escaped(student->name), *told = "";
    for (size_t i = 0; i < reasons.count && i <= MOST_NOTES; i++)
        told =
            joined_notes(told, i < MOST_NOTES ? reasons.name[i]
                                              : message("choice.more", digits(reasons.count - i)));
    if (*told && count_solved(class, student) < class->problem_count)
        add_name(&class->summary[NOT_GRADED], format("%s: %s", name, told));
    if (late) add_name(&class->summary[LATE], name);
    if (student->is_only_a_name && judged > taken) add_name(&class->summary[MIXED], name);
    if (student->entry_count == 0)
        told = student->excuse ? student->excuse : message("roster.absent");
    if (student->entry_count == 0 && !student->excuse) add_name(&class->summary[ABSENT], name);
    student->note = joined_notes(student->note, told);
}

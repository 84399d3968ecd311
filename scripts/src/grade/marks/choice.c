/* Where several files are for one problem, the best counts. No file is passed over in silence. */
#include "marks.h"

enum { MOST_NOTES = 6 };

/* The note of a task, with its file's own name. */
static const char *note_of(const struct task *task) {
    const char *note = task->cell.note;
    struct text named = {0};
    for (const char *at; (at = strstr(note, TASK_STEM "."));
         note = at + strspn(at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+")) {
        text_print(&named, "%.*s%s", (int)(at - note), note, escaped(base_name(task->file->path)));
        at += strlen(TASK_STEM ".");
    }
    text_add_string(&named, note);
    return text_string(&named);
}

/* A file that could not be judged might have been the best, so only AC beats ERR. */
static size_t merit(const struct task *task) {
    const struct result *result = &task->cell.result;
    size_t rank = result->totals.verdict == AC    ? 4
                  : result->totals.verdict == ERR ? 3
                  : result->totals.verdict == PE  ? 2
                                                  : result->totals.verdict != CE;
    return (rank << 24) + 2 * result->totals.passed + (task->file->named != NULL);
}

static const char *with_verdict(const struct task *task) {
    return format("%s (%s)", escaped(task->file->path),
                  verdict_names[task->cell.result.totals.verdict]);
}

static struct cell cell_of(const struct task *task) {
    struct cell cell = task->cell;
    cell.file = task->file;
    cell.file_name = task->file->path;
    cell.note = note_of(task);

    if (task->answers)
        cell.note = joined_notes(
            cell.note, message("choice.answers_another", escaped(cell.file_name), task->answers));
    return cell;
}

static void fill_cell(struct cell *cell, const char *title, const struct task *tasks,
                      size_t count) {
    const struct task *best = NULL;
    for (const struct task *task = tasks; task < tasks + count; task++)
        if (task->title && strcmp(task->title, title) == 0 && (!best || merit(task) > merit(best)))
            best = task;
    if (!best) return;
    struct text others = {0};
    size_t listed = 0;
    for (const struct task *task = tasks; task < tasks + count; task++)
        if (task != best && task->title && strcmp(task->title, title) == 0 &&
            listed++ <= MOST_NOTES)
            text_print(&others, "%s%s", others.size ? localized(", ", "、") : "",
                       listed > MOST_NOTES ? "..." : with_verdict(task));
    *cell = cell_of(best);
    if (listed)
        cell->note = joined_notes(message("choice.taken", escaped(cell->file_name), others.bytes),
                                  cell->note);
}

static bool is_homework(const struct class *class, const char *title) {
    for (size_t i = 0; i < class->problem_count; i++)
        if (strcmp(column_title(&class->problems[i]), title) == 0) return true;
    return false;
}

static const char *why_not_taken(const struct class *class, const struct task *task,
                                 size_t unnamed) {
    if (task->title && is_homework(class, task->title)) return NULL;
    const char *name = escaped(task->file->path);
    enum verdict verdict = task->cell.result.totals.verdict;
    if (task->title)
        return task->file->named ? message("choice.names_another", name, task->title)
                                 : message("choice.answers_another", name, task->title);
    if (verdict == ERR) return format("%s: %s", name, note_of(task));
    if (verdict == CE) return message("choice.broken", name, note_of(task));
    return unnamed > MOST_UNNAMED ? message("choice.untried", name)
                                  : message("choice.fits_none", name);
}

/* A file that was lost, or that the judge failed on, may be what an empty cell lacks. */
static void mark_ungraded(const struct class *class, struct student *student, const char *title) {
    for (size_t i = 0; i < class->problem_count; i++)
        if (student->cells[i].result.totals.verdict == NA &&
            (!title || strcmp(title, column_title(&class->problems[i])) == 0))
            student->cells[i].result.totals.verdict = ERR;
}

/* The person that a task's path seems to name, unless it is the student; or "". */
static const char *stranger_in(const struct task *task) {
    const char *person = person_in(without_extension(task->file->path));
    return strstr(folded(task->student->name), person) ? "" : person;
}

/* Two programs for one problem, under different names. Any Latin word may be a name, so one alone
 * is not enough: brute.c often lies beside main.c. */
static bool is_mixed(const struct task *tasks, size_t count) {
    for (const struct task *a = tasks; a < tasks + count; a++) {
        const char *person = stranger_in(a);
        bool is_plain = student_number(person) || (unsigned char)*person >= 0xE3;
        for (const struct task *b = tasks; *person && a->title && b < tasks + count; b++) {
            if (!b->title || strcmp(a->title, b->title) != 0) continue;
            const char *other = stranger_in(b);
            if (strcmp(person, other) != 0 && (*other || is_plain)) return true;
        }
    }
    return false;
}

static const char *why_nothing(const struct student *student) {
    if (student->parcel_count == 0)
        return student->excuse ? student->excuse : message("roster.absent");
    bool is_one_file = student->file_count == 1 && !student->has_folder;
    return is_one_file ? message("grade.not_source") : message("grade.no_source");
}

void choose_results(const struct class *class, struct student *student, const struct task *tasks,
                    size_t count) {
    struct names notes = {0};
    size_t taken = 0, unnamed = 0;
    for (size_t i = 0; i < class->problem_count; i++) {
        fill_cell(&student->cells[i], column_title(&class->problems[i]), tasks, count);
        taken += student->cells[i].file != NULL;
    }
    student->is_mixed = is_mixed(tasks, count);
    if (student->stray_count)
        add_name(&notes, message("roster.set_aside", digits(student->stray_count)));
    if (taken == 0 && count > 1) add_name(&notes, message("choice.none", digits(count)));
    for (size_t i = 0; i < student->file_count; i++) {
        const struct file *file = student->files[i];
        if (file->is_lost) mark_ungraded(class, student, file->named);
        if (!file->trouble) continue;
        add_name(&notes, student->file_count == 1 && !student->has_folder
                             ? file->trouble
                             : format("%s: %s", escaped(file->path), file->trouble));
    }
    for (const struct task *task = tasks; task < tasks + count; task++) {
        const char *why = why_not_taken(class, task, unnamed += !task->file->named);
        if (why) add_name(&notes, why);
        if (!task->title && task->cell.result.totals.verdict == CE &&
            student->broken_count < MOST_NOTES) {
            student->broken =
                resize(student->broken, student->broken_count + 1, sizeof(struct cell));
            student->broken[student->broken_count++] = cell_of(task);
        }
        if (!task->title && task->cell.result.totals.verdict == ERR)
            mark_ungraded(class, student, NULL);
    }
    if (count == 0 && notes.count == 0) add_name(&notes, why_nothing(student));
    for (size_t i = 0; i < notes.count && i <= MOST_NOTES; i++)
        student->note = joined_notes(
            student->note,
            i < MOST_NOTES ? notes.name[i] : message("choice.more", digits(notes.count - i)));
}

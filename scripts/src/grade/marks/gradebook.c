/* The class's results in the terminal: a table, and then what they have in common. */
#include "marks.h"

enum { NAME_COLUMNS = 18, MOST_NAME_COLUMNS = 32 };

size_t count_verdicts(const struct class *class, enum verdict first, enum verdict last) {
    size_t count = 0;
    for (size_t i = 0; i < class->student_count; i++)
        for (size_t k = 0; k < class->problem_count; k++) {
            enum verdict verdict = class->students[i].cells[k].result.totals.verdict;
            count += verdict >= first && verdict <= last;
        }
    return count;
}

size_t count_solved(const struct class *class, const struct student *student) {
    size_t count = 0;
    for (size_t i = 0; i < class->problem_count; i++)
        count += student->cells[i].result.totals.verdict == AC;
    return count;
}

struct tally {
    const char *name;
    size_t count;
};

static void add_to_tally(struct tally *tally, const char *name) {
    while (tally->name && strcmp(tally->name, name) != 0) tally++;
    *tally = (struct tally){name, tally->count + 1};
}

static int most_first(const void *left, const void *right) {
    const struct tally *a = left, *b = right;
    return a->count != b->count ? (a->count < b->count ? 1 : -1)
           : a->count           ? strcmp(a->name, b->name)
                                : 0;
}

static void show_tally(const struct class *class, size_t column) {
    size_t count = class->student_count, size = (count + 1) * sizeof(struct tally), handed_in = 0;
    struct tally *verdicts = allocate(size, 1);
    struct tally *mistakes = allocate(size, 1);
    for (size_t i = 0; i < count; i++) {
        const struct result *result = &class->students[i].cells[column].result;
        if (class->problem_count == 1 && class->students[i].entry_count == 0) continue;
        handed_in++;
        add_to_tally(verdicts, verdict_names[result->totals.verdict]);
        if ((result->totals.verdict >= WA && result->totals.verdict <= OLE) ||
            (result->totals.verdict != AC && result->cause.name))
            add_to_tally(mistakes, result->cause.name ? result->cause.name : "");
    }
    qsort(verdicts, count, sizeof *verdicts, most_first);
    qsort(mistakes, count, sizeof *mistakes, most_first);
    struct text list = {0};
    for (const struct tally *at = verdicts; at->name; at++)
        text_print(&list, "%s%s %s", list.size ? ", " : "", digits(at->count), at->name);
    print("\n");
    if (class->problem_count == 1) say("grade.total", digits(handed_in), text_string(&list));
    else say("grade.column", column_title(&class->problems[column]), text_string(&list));
    if (mistakes->name) say("grade.mistakes");
    for (const struct tally *at = mistakes; at->name; at++)
        print("%5s  %s\n", digits(at->count),
              *at->name ? escaped(at->name) : message("grade.unknown"));
}

static void show_note(const char *title, const char *note) {
    if (*note) print("    %s%s%s\n", title, *title ? ": " : "", note);
}

static void show_one_problem(const struct class *class, size_t width) {
    print("%s %s\n", padded(message("grade.student"), width), message("grade.columns"));
    for (size_t i = 0; i < class->student_count; i++) {
        const struct student *student = &class->students[i];
        const struct result *result = &student->cells->result;
        print("%s %s", padded(escaped(student->name), width), result_columns(&result->totals));
        print("%s\n", result->cause.name ? format("  %s", escaped(result->cause.name)) : "");
        if (*student->cells->smallest)
            show_note("", message("grade.smallest", student->cells->smallest));
        show_note("", student->note);
        show_note("", student->cells->note);
    }
}

/* A word in a problem's column, which is as wide as its title. */
static void show_in_column(const struct problem *column, const char *word) {
    size_t width = columns_of(column_title(column));
    print(" %s", padded(word, width < 3 ? 3 : width));
}

static void show_grid(const struct class *class, size_t width) {
    print("%s", padded(message("grade.student"), width));
    for (size_t i = 0; i < class->problem_count; i++)
        show_in_column(&class->problems[i], column_title(&class->problems[i]));
    print(" %s\n", message("grade.solved"));
    for (const struct student *student = class->students;
         student < class->students + class->student_count; student++) {
        print("%s", padded(escaped(student->name), width));
        for (size_t i = 0; i < class->problem_count; i++) {
            enum verdict verdict = student->cells[i].result.totals.verdict;
            show_in_column(&class->problems[i],
                           result_columns(&(struct totals){.verdict = verdict}));
        }
        print(" %s\n", digits(count_solved(class, student)));
        show_note("", student->note);
        for (size_t i = 0; i < class->problem_count; i++) {
            const struct cell *cell = &student->cells[i];
            const char *words = cell->result.cause.name ? cell->result.cause.name : "";
            if (*cell->smallest)
                words = joined_notes(words, message("grade.smallest", cell->smallest));
            show_note(column_title(&class->problems[i]), joined_notes(words, cell->note));
        }
    }
}

void show_gradebook(const struct class *class) {
    size_t width = NAME_COLUMNS;
    for (size_t i = 0; i < class->student_count; i++) {
        size_t columns = columns_of(escaped(class->students[i].name));
        if (columns > width && columns <= MOST_NAME_COLUMNS) width = columns;
    }
    if (class->problem_count == 1) show_one_problem(class, width);
    else show_grid(class, width);
    for (size_t i = 0; i < class->problem_count; i++) show_tally(class, i);
}

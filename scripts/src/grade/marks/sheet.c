/* The gradebook for a spreadsheet. */
#include "marks.h"

static void add_cell(struct row *row, const char *kind, const char *cell) {
    add_name(&row->cells, cell);
    text_add_string(&row->kinds, kind);
}

static struct row header_row(const struct class *class) {
    struct row row = {0};
    add_words(&row.cells, "student");
    for (size_t i = 0; class->problem_count > 1 && i < class->problem_count; i++)
        add_name(&row.cells, column_title(&class->problems[i]));
    add_words(&row.cells,
              class->problem_count > 1
                  ? "solved note"
                  : "verdict passed tests time_ms memory_mb smallest_input mistake note");
    for (size_t i = 0; i < row.cells.count; i++) text_add_string(&row.kinds, "t");
    return row;
}

static struct row student_row(const struct class *class, const struct student *student) {
    struct row row = {0};
    add_cell(&row, "t", student->name);
    for (size_t i = 0; i < class->problem_count; i++)
        add_cell(&row, "t", verdict_names[student->cells[i].result.totals.verdict]);
    if (class->problem_count > 1) {
        const char *note = student->note;
        for (size_t i = 0; i < class->problem_count; i++) {
            const struct cell *cell = &student->cells[i];
            const char *words =
                joined_notes(cell->result.cause.name ? cell->result.cause.name : "", cell->note);
            if (*words)
                note =
                    joined_notes(note, format("%s: %s", column_title(&class->problems[i]), words));
        }
        add_cell(&row, "n", digits(count_solved(class, student)));
        add_cell(&row, "t", note);
        return row;
    }
    const struct result *result = &student->cells->result;
    bool ran = result->totals.total > 0;
    add_cell(&row, "n", digits(result->totals.passed));
    add_cell(&row, "n", ran ? digits(result->totals.total) : "");
    add_cell(&row, "n", ran ? digits((number)result->totals.ms) : "");
    add_cell(&row, "n", ran ? megabytes(result->totals.kb) : "");
    add_cell(&row, "t", student->cells->smallest);
    add_cell(&row, "t", result->cause.name ? result->cause.name : "");
    add_cell(&row, "t", joined_notes(student->note, student->cells->note));
    return row;
}

static struct row *rows_of(const struct class *class) {
    struct row *rows = allocate(class->student_count + 1, sizeof *rows);
    rows[0] = header_row(class);
    for (size_t i = 0; i < class->student_count; i++)
        rows[i + 1] = student_row(class, &class->students[i]);
    return rows;
}

struct text gradebook_csv(const struct class *class) {
    return table_as_csv(rows_of(class), class->student_count + 1);
}

struct text gradebook_xlsx(const struct class *class) {
    return table_as_xlsx(rows_of(class), class->student_count + 1);
}

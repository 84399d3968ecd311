/* The results of one run as a table, for a spreadsheet and for the terminal. */
#include "marks.h"

enum { NAME_COLUMNS = 18, MOST_NAME_COLUMNS = 32 };

size_t count_verdicts(const struct class *class, enum verdict first, enum verdict last) {
    size_t count = 0;
    EACH_OF (student, class->students, class->student_count)
        EACH_OF (cell, student->cells, class->problem_count)
            count += cell->result.totals.verdict >= first && cell->result.totals.verdict <= last;
    return count;
}

size_t count_solved(const struct class *class, const struct student *student) {
    size_t count = 0;
    for (size_t i = 0; i < class->problem_count; i++)
        count += student->cells[i].result.totals.verdict == AC;
    return count;
}

bool is_a_stranger(const struct class *class, const struct student *student) {
    return class->roster && class->roster->count && student->standing != ON_ROSTER;
}

bool is_excused(const struct student *student) {
    return student->mark && strcmp(student->mark, "excused") == 0;
}

const char *note_about(const struct class *class, const struct student *student) {
    if (is_excused(student))
        return joined_notes(message("score.excused"), student->entry_count ? student->note : "");
    if (!is_a_stranger(class, student)) return student->note;
    return joined_notes(
        message(student->standing == IN_DOUBT ? "roster.unclear" : "roster.unlisted"),
        student->note);
}

static const char *cause_in(const struct cell *cell) {
    return cell->result.cause.name ? cell->result.cause.name : "";
}

/* With the line of the cause and the warnings. A compiler's error tells its own line. */
static const char *note_on(const struct cell *cell) {
    const struct result *result = &cell->result;
    const char *note = result->cause.line ? message("remark.at", digits(result->cause.line)) : "";
    EACH_OF (at, result->warnings, result->warning_count)
        note = joined_notes(note, message("remark.brief", at->name, digits(at->line)));
    return result->totals.verdict == CE ? cell->note : joined_notes(note, cell->note);
}

/* Of several problems, each that has something to tell gets a line. */
static struct names notes_of(const struct class *class, const struct student *student,
                             bool is_for_screen) {
    struct names notes = {0};
    if (*note_about(class, student)) add_name(&notes, note_about(class, student));
    for (size_t i = 0; i < class->problem_count; i++) {
        const struct cell *cell = &student->cells[i];
        const char *words = class->problem_count > 1 ? cause_in(cell) : "";
        if (is_for_screen && *cell->smallest)
            words = joined_notes(words, message("grade.smallest", cell->smallest));
        words = joined_notes(words, note_on(cell));
        if (*words)
            add_name(&notes, class->problem_count > 1
                                 ? format("%s: %s", column_title(&class->problems[i]), words)
                                 : words);
    }
    return notes;
}

struct table gradebook_of(const struct class *class) {
    size_t count = class->problem_count;
    struct table table = {"marks", .first_number = count + 1, .number_count = count > 1 ? 1 : 4};
    add_name(add_row(&table), "student");
    for (size_t i = 0; i < count; i++)
        add_name(table.rows, count > 1 ? column_title(&class->problems[i]) : "verdict");
    add_words(table.rows, count > 1 ? "solved note"
                                    : "passed tests time_ms memory_mb smallest_input mistake note");
    EACH_OF (at, class->students, class->student_count) {
        const struct totals *totals = &at->cells->result.totals;
        struct names *row = add_row(&table), notes = notes_of(class, at, false);
        bool ran = totals->total > 0;
        add_name(row, at->name);
        for (size_t i = 0; i < count; i++)
            add_name(row, verdict_names[at->cells[i].result.totals.verdict]);
        if (count > 1) add_name(row, digits(count_solved(class, at)));
        else
            ADD_CELLS(row, digits(totals->passed), ran ? digits(totals->total) : "",
                      ran ? digits((number)totals->ms) : "", ran ? megabytes(totals->kb) : "",
                      at->cells->smallest, cause_in(at->cells));
        add_name(row, join_names(notes, localized("; ", "；")));
    }
    return table;
}

/* The header, or a student's verdicts beneath it. */
static void show_columns(const struct class *class, const struct student *student) {
    if (class->problem_count == 1) {
        const char *cause = student ? escaped(cause_in(student->cells)) : "";
        print(" %s%s%s\n",
              student ? result_columns(&student->cells->result.totals) : message("grade.columns"),
              *cause ? "  " : "", cause);
        return;
    }
    for (size_t i = 0; i < class->problem_count; i++) {
        const char *title = padded(column_title(&class->problems[i]), 3);
        struct totals verdict = {.verdict = student ? student->cells[i].result.totals.verdict : NA};
        print(" %s", student ? padded(result_columns(&verdict), columns_of(title)) : title);
    }
    print(" %s\n", student ? digits(count_solved(class, student)) : message("grade.solved"));
}

void show_gradebook(const struct class *class) {
    size_t width = NAME_COLUMNS;
    EACH_OF (at, class->students, class->student_count) {
        size_t columns = columns_of(escaped(at->name));
        if (columns > width && columns <= MOST_NAME_COLUMNS) width = columns;
    }
    print("%s", padded(message("grade.student"), width));
    show_columns(class, NULL);
    EACH_OF (at, class->students, class->student_count) {
        print("%s", padded(escaped(at->name), width));
        show_columns(class, at);
        EACH_NAME (note, notes_of(class, at, true)) print("    %s\n", note);
    }
}

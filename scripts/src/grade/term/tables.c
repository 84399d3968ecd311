/* The term as three tables, which serve the terminal, the CSV and the workbook alike. */
#include "term.h"

/* Without a roster, the name is taken from a file's, in which the number stands too. */
static struct names *row_for(struct table *table, const struct student *student) {
    struct names *row = add_row(table);
    const char *name = student->standing == ON_ROSTER ? student->full_name
                       : *student->number             ? trimmed_cell(bare_name(student->full_name))
                                                      : student->name;
    ADD_CELLS(row, student->number, name, student->class_name);
    return row;
}

static struct table new_table(const char *key, size_t columns_of_scores) {
    struct table table = {message(key), .first_number = 3, .number_count = columns_of_scores};
    ADD_CELLS(add_row(&table), message("marks.number"), message("marks.name"),
              message("marks.class"));
    return table;
}

/* With a roster, only those on it: Moodle refuses a whole file for one stranger. */
static struct table scores_table(const struct term *term) {
    struct table table = new_table("marks.scores", term->count + 1);
    for (size_t k = 0; k < term->count; k++) add_name(table.rows, term->assignments[k].class.name);
    add_name(table.rows, message("marks.total"));
    for (size_t i = 0; i < (term->roster->count ? term->roster->count : term->student_count); i++) {
        struct names *row = row_for(&table, &term->students[i]);
        for (size_t k = 0; k < term->count; k++)
            add_name(row, score_text(assignment_score(term, &term->assignments[k], i).tenths));
        add_name(row, score_text(total_score(term, i).tenths));
    }
    return table;
}

static const char *verdicts_in(const struct cell *cell) {
    if (!cell->late) return verdict_names[cell->result.totals.verdict];
    return joined_notes(cell->on_time ? verdict_names[cell->on_time->result.totals.verdict] : "",
                        message("score.late", verdict_names[cell->late->result.totals.verdict]));
}

static struct table verdicts_table(const struct term *term) {
    struct table table = new_table("marks.verdicts", SIZE_MAX - 3);
    for (size_t i = 0; i < term->student_count; i++) row_for(&table, &term->students[i]);
    EACH_OF (at, term->assignments, term->count)
        for (size_t k = 0; k < at->class.problem_count; k++) {
            add_name(table.rows, format("%s %s", at->class.name, at->class.problems[k].id));
            for (size_t i = 0; i < term->student_count; i++)
                add_name(&table.rows[i + 1], verdicts_in(&at->class.students[i].cells[k]));
        }
    return table;
}

/* What a regrade did to a result, if that is bad news. */
static const char *regrade_of(const struct term *term, const struct cell *result) {
    if (!result) return "";
    if (result->was_retried) return message("attention.retried");
    struct score now = result_score(term, result, false);
    for (const struct cell *old = result->replaced; old; old = old->replaced) {
        struct score then = result_score(term, old, false);
        if (then.tenths > now.tenths)
            return message("attention.lower", verdict_names[old->result.totals.verdict],
                           score_text(then.tenths), verdict_names[result->result.totals.verdict],
                           score_text(now.tenths), base_name(result->run));
    }
    return "";
}

static const char *concerns_of(const struct term *term, const struct assignment *assignment,
                               size_t place) {
    const struct student *student = &assignment->class.students[place];
    struct score score = assignment_score(term, assignment, place);
    const char *all = student->mark || score.tenths == UNDECIDED ? score.working : "";
    if (is_a_stranger(&assignment->class, student)) {
        if (!student->entry_count && !student->mark) return "";
        all = joined_notes(
            message(student->standing == IN_DOUBT ? "attention.unclear" : "attention.unlisted",
                    student->name, score_text(score.tenths)),
            all);
    }
    if (!student->mark && score.tenths < FULL_SCORE) all = joined_notes(all, student->note);
    for (size_t i = 0; i < assignment->class.problem_count; i++) {
        const struct cell *cell = &student->cells[i];
        const char *news =
            joined_notes(regrade_of(term, cell->on_time), regrade_of(term, cell->late));
        if (cell->late) news = joined_notes(verdicts_in(cell), news);
        if (*news)
            all =
                joined_notes(all, message("grade.column", assignment->class.problems[i].id, news));
    }
    return all;
}

static struct table attention_table(const struct term *term) {
    struct table table = new_table("marks.attention", 0);
    ADD_CELLS(table.rows, message("marks.assignment"), message("marks.concern"));
    EACH_OF (at, term->assignments, term->count)
        for (size_t i = 0; i < term->student_count; i++) {
            const char *concerns = concerns_of(term, at, i);
            if (*concerns) ADD_CELLS(row_for(&table, &term->students[i]), at->class.name, concerns);
        }
    return table;
}

struct text term_as_xlsx(const struct term *term) {
    struct table tables[] = {scores_table(term), verdicts_table(term), attention_table(term)};
    return tables_as_xlsx(tables, COUNT_OF(tables));
}

/* Moodle gives a row with no number to the student above it, so there the name stands in. Canvas
 * reads only a file whose first headings have these words, and finds students by its own ID. */
struct text term_as_csv(const struct term *term) {
    struct table table = scores_table(term);
    bool is_for_canvas = term->roster->count && *term->roster->all->canvas_id;
    if (is_for_canvas)
        memcpy(table.rows->name, (const char *[]){"Student number", "ID", "Section"},
               3 * sizeof(char *));
    for (size_t i = 1; i < table.count; i++) {
        char **cells = table.rows[i].name;
        if (!*cells[0]) cells[0] = cells[1];
        if (is_for_canvas) cells[1] = (char *)term->roster->all[i - 1].canvas_id;
        for (size_t k = table.first_number; k < table.rows->count; k++)
            if (!count_digits(cells[k]))
                cells[k] = (char *)(is_for_canvas && *cells[k] ? "EX" : "");
    }
    return table_as_csv(&table);
}

static void show_table(struct table table) {
    size_t count = table.rows->count, *widths = allocate(count, sizeof *widths);
    for (const struct names *row = table.rows; row->count; row++)
        for (size_t i = 0; i < count; i++) {
            row->name[i] = (char *)printable(row->name[i], strlen(row->name[i]), 1000);
            if (columns_of(row->name[i]) > widths[i]) widths[i] = columns_of(row->name[i]);
        }
    for (const struct names *row = table.rows; row->count; row++)
        for (size_t i = 0; i < count; i++)
            print("%s%s", padded(row->name[i], i + 1 < count ? widths[i] + 2 : 0),
                  i + 1 < count ? "" : "\n");
}

void show_term(const struct term *term) {
    struct table attention = attention_table(term);
    EACH_NAME (warning, term->warnings) warn(warning);
    show_table(scores_table(term));
    if (attention.count == 1) return;
    print("\n%s\n", coloured(BOLD, attention.name));
    show_table(attention);
}

void warn_of_regrades(const struct term *term, const struct class *class, const char *run) {
    EACH_OF (at, class->students, class->student_count)
        for (size_t i = 0; i < 2 * class->problem_count; i++) {
            const struct cell *result = i % 2 ? at->cells[i / 2].late : at->cells[i / 2].on_time;
            if (result && strcmp(result->run, run) == 0 && *regrade_of(term, result))
                warn(format("%s, %s: %s", escaped(at->name), class->problems[i / 2].id,
                            regrade_of(term, result)));
        }
}

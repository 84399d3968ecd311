/* One student's page. It reads no other student's row, so it is safe to send. */
#include "report.h"

enum { MOST_LINES = 1000 };

static void add_overview(struct text *html, const struct report *report, const struct cell *cells) {
    text_add_string(html, "<table class=\"list\">\n");
    for (size_t i = 0; i < report->class->problem_count; i++) {
        enum verdict verdict = cells[i].result.totals.verdict;
        text_print(html, "<tr><td>%s</td><td><a href=\"#p%s\">%s</a></td><td>%s</td></tr>\n",
                   badge(verdict), digits(i + 1), report->topics[i].heading,
                   verdict_meaning(verdict));
    }
    text_add_string(html, "</table>\n");
}

static void add_scores(struct text *html, const struct term *term, size_t index) {
    struct table workings = workings_of(term, index);
    text_print(html,
               "<table class=\"scores\">\n<tr><th></th><th>%s</th><th>%s</th><th>%s</th></tr>\n",
               phrase("report.weight"), phrase("report.score"), phrase("report.working"));
    for (const struct names *row = workings.rows; row->count; row++)
        text_print(html, "<tr%s><td>%s%s</td><td>%s</td><td>%s</td><td>%s</td></tr>\n",
                   *row->name[0] ? " class=\"sum\"" : "", as_html(row->name[0]),
                   as_html(row->name[1]), row->name[2], row->name[3], as_html(row->name[4]));
    text_print(html, "</table>\n<p class=\"aside\">%s %s</p>\n", phrase("report.rules"),
               phrase(term->credits_tests ? "report.by_tests" : "report.all_or_nothing"));
}

static void add_remark(struct text *html, const char *key, struct remark remark) {
    text_print(html, "<div class=\"cause\"><h4>%s <code>%s</code>", phrase(key),
               as_html(remark.name));
    if (remark.line)
        text_print(html, " <span class=\"aside\">%s</span>",
                   phrase("remark.at", digits(remark.line)));
    text_print(html, "</h4><p>%s</p>", as_html(remark.sentence ? remark.sentence : ""));
    if (remark.evidence)
        text_print(html, "<p class=\"aside\"><code>%s</code></p>", as_html(remark.evidence));
    text_add_string(html, "</div>\n");
}

static void add_diagnosis(struct text *html, const struct cell *cell) {
    const struct result *result = &cell->result;
    if (result->ending) text_print(html, "<p>%s</p>\n", as_html(result->ending));
    if (result->cause.name) add_remark(html, "report.cause", result->cause);
    add_smallest(html, cell);
    if (*cell->why)
        text_print(html, "<p><b>%s</b> %s</p>\n", phrase("report.why"), as_html(cell->why));
    if (*cell->input && !result->cause.name)
        text_print(html, "<p>%s</p>\n", phrase("report.try_it"));
    for (size_t i = 0; i < result->warning_count; i++)
        add_remark(html, "report.warning", result->warnings[i]);
}

static void add_source(struct text *html, const struct cell *cell) {
    const struct result *result = &cell->result;
    size_t line =
        result->cause.line || !result->warning_count ? result->cause.line : result->warnings->line;
    text_print(
        html, "<details%s><summary>%s</summary>\n",
        result->totals.verdict != AC || line ? " open" : " class=\"no-print\"",
        phrase(line ? "report.marked_source" : "report.source", cell->file_name, digits(line)));
    add_listing(html, &(struct copy_side){.file_name = cell->file_name, .source = cell->source},
                line, MOST_LINES);
    text_add_string(html, "</details>\n");
}

static void add_note(struct text *html, const char *note) {
    if (*note) text_print(html, "<p class=\"note\">%s</p>\n", as_html(note));
}

/* The lesson itself comes along, since the student may have nothing but this page. */
static void add_problem(struct text *html, const struct topic *topic, const struct cell *cell) {
    const struct result *result = &cell->result;
    text_print(html, "<h2>%s</h2>\n<p>%s <b>%s</b>", topic->heading, badge(result->totals.verdict),
               verdict_meaning(result->totals.verdict));
    if (result->totals.total > 0)
        text_print(html, " <span class=\"aside\">%s</span>",
                   phrase("test.passed", digits(result->totals.passed),
                          digits(result->totals.total), digits((number)result->totals.ms),
                          megabytes(result->totals.kb)));
    text_add_string(html, "</p>\n");
    add_diagnosis(html, cell);
    add_note(html, cell->note);
    if (result->is_in_theory && topic->lesson)
        text_print(html, "<details class=\"lesson\"><summary>%s%s</summary>\n%s</details>\n",
                   phrase("report.lesson", ""), topic->lesson_title, topic->lesson);
    if (cell->source) add_source(html, cell);
    text_add_string(html, "</section>\n");
}

static void add_problems(struct text *html, const struct report *report, const struct class *class,
                         const struct topic *topics, const struct student *student) {
    add_note(html, note_about(class, student));
    for (size_t i = 0; i < class->problem_count; i++) {
        text_print(html, "<section%s>\n",
                   class == report->class ? format(" id=\"p%s\"", digits(i + 1)) : "");
        add_problem(html, &topics[i], &student->cells[i]);
    }
    EACH_OF (at, student->broken, student->broken_count) {
        text_add_string(html, "<section>\n");
        add_problem(html, &(struct topic){.heading = as_html(at->file_name)}, at);
    }
}

/* In a term, the other assignments follow folded, so a new page takes nothing from the student. */
void add_student_page(struct text *html, const struct report *report, size_t index) {
    const struct class *class = report->class;
    const struct student *student = &class->students[index];
    const struct term *term = report->term;
    text_print(html, "<header><p>%s</p><h1>%s</h1></header>\n", phrase("report.feedback"),
               as_html(student->name));
    if (term) add_scores(html, term, index);
    if (term) text_print(html, "<h1>%s</h1>\n", as_html(class->name));
    text_print(html, "<p class=\"aside\">%s</p>\n",
               phrase("report.solved_of", digits(count_solved(class, student)),
                      digits(class->problem_count)));
    if (class->problem_count > 1) add_overview(html, report, student->cells);
    add_problems(html, report, class, report->topics, student);
    for (size_t i = 0; term && i < term->count; i++) {
        const struct class *other = &term->assignments[i].class;
        if (other == class) continue;
        text_print(html, "<details class=\"other\"><summary>%s</summary>\n", as_html(other->name));
        add_problems(html, report, other, report->all_topics[i], &other->students[index]);
        text_add_string(html, "</details>\n");
    }
}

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
    if (result->reasons.count > 0) text_print(html, "<p><b>%s</b>", phrase("report.why"));
    for (size_t i = 0; i < result->reasons.count; i++)
        text_print(html, " %s%s", as_html(result->reasons.name[i]),
                   i + 1 < result->reasons.count ? "" : "</p>\n");
    if (*cell->input && !result->cause.name)
        text_print(html, "<p>%s</p>\n", phrase("report.try_it"));
    for (size_t i = 0; i < result->warning_count; i++)
        add_remark(html, "report.warning", result->warnings[i]);
}

static void add_source(struct text *html, const struct cell *cell) {
    const struct result *result = &cell->result;
    const char *name = cell->file_name;
    text_print(html, "<details%s><summary>%s</summary>\n",
               result->totals.verdict != AC || result->cause.line ? " open" : " class=\"no-print\"",
               result->cause.line ? phrase("report.marked_source", name, digits(result->cause.line))
                                  : phrase("report.source", name));
    add_listing(html, cell, result->cause.line, MOST_LINES);
    text_add_string(html, "</details>\n");
}

/* The lesson itself comes along, since the student may have nothing but this page. */
static void add_lesson(struct text *html, const struct topic *topic) {
    text_print(html, "<details class=\"lesson\"><summary>%s%s</summary>\n%s</details>\n",
               phrase("report.lesson", ""), topic->lesson_title, topic->lesson);
}

static void drop_part(struct text *parts, const char *part) {
    struct text rest = text_replaced(parts, format("; %s; ", part), "; ");
    *parts = rest;
}

/* The gradebook's note, less what this page tells at more length. */
static void add_note(struct text *html, const struct cell *cell) {
    const struct result *result = &cell->result;
    struct text parts = text_of(format("; %s; ", cell->note));
    drop_part(&parts, message("remark.at", digits(result->cause.line)));
    for (const struct remark *at = result->warnings; at < result->warnings + result->warning_count;
         at++)
        drop_part(&parts, message("remark.brief", at->name, digits(at->line)));
    if (parts.size > 4)
        text_print(html, "<p class=\"note\">%s</p>\n",
                   as_html(format("%.*s", (int)parts.size - 4, parts.bytes + 2)));
}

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
    add_note(html, cell);
    if (result->is_in_theory && topic->lesson) add_lesson(html, topic);
    if (cell->file) add_source(html, cell);
}

void add_student_page(struct text *html, const struct report *report, size_t index) {
    const struct class *class = report->class;
    const struct student *student = &class->students[index];
    text_print(html, "<header><p>%s</p><h1>%s</h1>\n", phrase("report.feedback"),
               as_html(student->name));
    text_print(html, "<p>%s</p></header>\n",
               phrase("report.solved_of", digits(count_solved(class, student)),
                      digits(class->problem_count)));
    if (*student->note) text_print(html, "<p class=\"note\">%s</p>\n", as_html(student->note));
    if (class->problem_count > 1) add_overview(html, report, student->cells);
    for (size_t i = 0; i < class->problem_count; i++) {
        text_print(html, "<section id=\"p%s\">\n", digits(i + 1));
        add_problem(html, &report->topics[i], &student->cells[i]);
        text_add_string(html, "</section>\n");
    }
    for (size_t i = 0; i < student->broken_count; i++) {
        struct topic topic = {.heading = as_html(student->broken[i].file_name)};
        text_add_string(html, "<section>\n");
        add_problem(html, &topic, &student->broken[i]);
        text_add_string(html, "</section>\n");
    }
}

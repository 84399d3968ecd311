/* The teacher's two pages. Copies have one of their own, since the other goes on the projector. */
#include "report.h"

enum { COMPARED_LINES = 300 };

/* The figures leave out who is excused, and who is not on the roster. */
static bool is_counted(const struct class *class, const struct student *student) {
    return !is_excused(student) && !is_a_stranger(class, student);
}

static size_t count_in(const struct class *class, size_t column, enum verdict verdict) {
    size_t count = 0;
    EACH_OF (at, class->students, class->student_count)
        count += is_counted(class, at) && at->cells[column].result.totals.verdict == verdict;
    return count;
}

static void add_grid_row(struct text *html, const struct report *report,
                         const struct student *student) {
    const struct class *class = report->class;
    if (is_a_stranger(class, student) && student->entry_count == 0) return; /* of another week */
    text_print(html, "<tr><th><a href=\"students/%s\"><span class=\"name\">%s</span></a>",
               report->pages.name[student - class->students], as_html(student->name));
    if (*note_about(class, student))
        text_print(html, " <small class=\"name\">%s</small>", as_html(note_about(class, student)));
    text_add_string(html, "</th>");
    for (size_t i = 0; i < class->problem_count; i++) {
        const struct result *result = &student->cells[i].result;
        text_print(html, "<td>%s", link_to(report, student, i, badge(result->totals.verdict)));
        if (result->cause.name) text_print(html, " <small>%s</small>", as_html(result->cause.name));
        text_add_string(html, "</td>");
    }
    text_print(html, "<td>%s</td></tr>\n", digits(count_solved(class, student)));
}

static void add_grid(struct text *html, const struct report *report, size_t size) {
    const struct class *class = report->class;
    text_print(html, "<h2>%s</h2>\n<p class=\"legend\">", phrase("report.grid"));
    for (enum verdict verdict = AC; verdict < VERDICTS; verdict++) {
        size_t count = 0;
        for (size_t i = 0; i < class->problem_count; i++) count += count_in(class, i, verdict);
        if (count > 0)
            text_print(html, "<span>%s %s <b>%s</b></span> ", badge(verdict),
                       verdict_meaning(verdict), digits(count));
    }
    text_print(html,
               "</p>\n<div class=\"scrolls\"><table class=\"grid%s\">\n<thead><tr><th>%s</th>",
               class->problem_count > 7 ? " crowded" : "", phrase("report.student"));
    for (size_t i = 0; i < class->problem_count; i++)
        text_print(html, "<th><span>%s</span> <small>%s/%s</small></th>", report->topics[i].name,
                   digits(count_in(class, i, AC)), digits(size));
    text_print(html, "<th><span>%s</span></th></tr></thead>\n", phrase("report.solved"));
    EACH_OF (at, class->students, class->student_count) add_grid_row(html, report, at);
    text_add_string(html, "</table></div>\n");
}

void add_class_page(struct text *html, const struct report *report) {
    const struct class *class = report->class;
    size_t size = 0;
    EACH_OF (at, class->students, class->student_count) size += is_counted(class, at);
    text_print(html, "<header><h1>%s %s</h1>\n<p>%s</p></header>\n", phrase("report.title"),
               as_html(class->name ? class->name : ""),
               phrase("report.size", digits(size), digits(class->problem_count)));
    text_print(html,
               "<input type=\"checkbox\" id=\"nameless\" class=\"no-print\">\n"
               "<label for=\"nameless\" class=\"no-print\">%s</label>\n<main>\n",
               phrase("report.hide_names"));
    if (class->is_unconfined) text_print(html, "<p>%s</p>\n", phrase("report.unconfined"));
    add_chart_of_causes(html, report);
    add_grid(html, report, size);
    add_groups(html, report);
    text_print(html,
               "</main>\n<footer class=\"no-print\"><a href=\"./copies.html\">%s</a></footer>\n",
               phrase("report.teacher_only"));
}

static void add_copy(struct text *html, const struct report *report, const struct copy *copy) {
    text_print(html, "<article><h3>%s</h3>\n<p>%s</p>\n<div class=\"pair\">\n",
               report->topics[copy->problem].heading, as_html(copy_in_words(copy)));
    EACH_OF (side, copy->sides, 2) {
        text_print(html, "<div><h5>%s</h5>\n",
                   side->student ? named_link_to(report, side->student, copy->problem)
                                 : as_html(side->file_name));
        add_listing(html, side, 0, COMPARED_LINES);
        text_add_string(html, "</div>\n");
    }
    text_add_string(html, "</div></article>\n");
}

void add_copies_page(struct text *html, const struct report *report, const struct copies *copies) {
    text_print(html, "<header><p>%s</p><h1>%s</h1></header>\n<p>%s</p>\n",
               phrase("report.teacher_only"), phrase("copies.title"), phrase("copies.caution"));
    if (copies->count == 0) text_print(html, "<p><b>%s</b></p>\n", phrase("copies.none"));
    for (size_t i = 0; i < copies->count; i++) add_copy(html, report, &copies->all[i]);
}

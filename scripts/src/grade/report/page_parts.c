#include "report.h"

enum { MOST_COLUMNS = 2000 };

const char *as_html(const char *line) {
    return html_escaped(printable(line, strlen(line), MOST_COLUMNS));
}

const char *badge(enum verdict verdict) {
    return format("<span class=\"verdict %s\">%s</span>", verdict_names[verdict],
                  verdict_names[verdict]);
}

const char *verdict_meaning(enum verdict verdict) {
    static const char *const keys[VERDICTS] = {
        [AC] = "report.ac",   [PE] = "report.pe",   [WA] = "report.wa",   [RE] = "report.re",
        [TLE] = "report.tle", [MLE] = "report.mle", [OLE] = "report.ole", [CE] = "report.ce",
        [NA] = "report.na",   [ERR] = "report.err"};
    return phrase(keys[verdict]);
}

const char *link_to(const struct report *report, const struct student *student, size_t column,
                    const char *label) {
    return format("<a href=\"students/%s#p%s\">%s</a>",
                  report->pages.name[student - report->class->students], digits(column + 1), label);
}

const char *named_link_to(const struct report *report, const struct student *student,
                          size_t column) {
    return link_to(report, student, column,
                   format("<span class=\"name\">%s</span>", as_html(student->name)));
}

/* A cell's lines are cut short already. */
static void add_box(struct text *html, const char *key, const char *lines, bool shows_spaces) {
    const char *shown = html_escaped(lines);
    if (shows_spaces) shown = replaced(replaced(shown, " ", "<i>·</i>"), "\n", "<i>¶</i>\n");
    if (!*lines) shown = format("<i>%s</i>", phrase("report.nothing"));
    text_print(html, "<div><h5>%s</h5><pre>\n%s</pre></div>\n", phrase(key), shown);
}

void add_smallest(struct text *html, const struct cell *cell) {
    bool shows_spaces = cell->result.totals.verdict == PE;
    if (!*cell->input && !*cell->expected && !*cell->output) return;
    if (!*cell->input)
        text_print(html, "<p>%s</p>\n", phrase("report.first_line", cell->result.totals.test));
    text_add_string(html, "<div class=\"game\">\n");
    if (*cell->input) add_box(html, "report.input", cell->input, false);
    add_box(html, "report.expected", cell->expected, shows_spaces);
    add_box(html, "report.output", cell->output, shows_spaces);
    text_add_string(html, "</div>\n");
    if (shows_spaces) text_print(html, "<p class=\"aside\">%s</p>\n", phrase("report.spaces"));
}

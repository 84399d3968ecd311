#include "report.h"

enum { MOST_COLUMNS = 2000, GAME_COLUMNS = 60, GAME_LINES = 8 };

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

const char *link_to(const struct report *report, size_t student, size_t column, const char *label) {
    return format("<a href=\"students/%s#p%s\">%s</a>", report->pages.name[student],
                  digits(column + 1), label);
}

const char *named_link_to(const struct report *report, size_t student, size_t column) {
    const char *name = as_html(report->class->students[student].name);
    return link_to(report, student, column, format("<span class=\"name\">%s</span>", name));
}

static void add_box(struct text *html, const char *key, const char *lines, bool shows_spaces) {
    struct text text = text_of(lines);
    size_t offset = 0, size, count = 0;
    text_print(html, "<div><h5>%s</h5><pre>\n", phrase(key));
    if (text.size == 0) text_print(html, "<i>%s</i>", phrase("report.nothing"));
    for (const char *line;
         (line = text_next_line(&text, &offset, &size)) && count++ < GAME_LINES;) {
        struct text safe = text_of(html_escaped(escaped_line(line, size, GAME_COLUMNS)));
        text_print(html, "%s%s\n",
                   shows_spaces ? text_replaced(&safe, " ", "<i>·</i>").bytes : safe.bytes,
                   shows_spaces && offset <= text.size ? "<i>¶</i>" : "");
    }
    text_print(html, "%s</pre></div>\n", count > GAME_LINES ? "<i>...</i>" : "");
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

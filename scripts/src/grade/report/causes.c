/* What to go over in class: the most common causes, and the programs that fail alike. */
#include "report.h"

enum { MOST_BARS = 10, OPEN_CARDS = 10 };

static bool same(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

/* NULL unless a program failed. */
static const char *cause_key(const struct cell *cell) {
    enum verdict verdict = cell->result.totals.verdict;
    if (verdict < PE || verdict > CE) return NULL;
    return cell->result.cause.name ? cell->result.cause.name : verdict_names[verdict];
}

/* With no name for the cause, it takes the same output on the same smallest input. */
static const char *failure_key(const struct cell *cell) {
    const char *key = cause_key(cell),
               *input = *cell->input ? cell->input : cell->result.totals.test;
    if (!key || cell->result.cause.name) return key;
    return format("%s\t%s\t%s", key, input ? input : "", cell->output);
}

static const char *cause_of(const struct result *result) {
    if (result->cause.name) return format("<code>%s</code>", as_html(result->cause.name));
    const char *meaning = verdict_meaning(result->totals.verdict);
    return result->totals.verdict == CE ? meaning : message("report.unnamed", meaning);
}

static void add_bar(struct text *html, const struct report *report, const struct group *group,
                    size_t most) {
    const struct member *members = group->members; /* they come problem by problem */
    const struct result *result = &members->cell->result;
    const char *shared_hint = result->cause.name ? result->cause.sentence : NULL;
    text_print(html, "<tr><th>%s <small>", cause_of(result));
    for (size_t i = 0; i < group->count; i++) {
        if (!same(members[i].cell->result.cause.sentence, shared_hint)) shared_hint = NULL;
        if (report->class->problem_count > 1 &&
            (i == 0 || members[i].column != members[i - 1].column))
            text_print(html, " %s", report->topics[members[i].column].name);
    }
    text_print(html,
               "</small></th><td><span class=\"bar%s\" style=\"width: %.1f%%\"></span> <b>%s</b>",
               result->cause.name ? "" : " unnamed", 80.0 * (double)group->count / (double)most,
               digits(group->count));
    text_print(html, " <small>%s</small></td></tr>\n", as_html(shared_hint ? shared_hint : ""));
}

void add_chart_of_causes(struct text *html, const struct report *report) {
    struct groups groups = group_cells(report->class, 0, report->class->problem_count, cause_key);
    if (groups.count == 0) return;
    text_print(html, "<h2>%s</h2>\n<table class=\"chart\">\n", phrase("report.causes"));
    for (size_t i = 0; i < groups.count && i < MOST_BARS; i++)
        add_bar(html, report, &groups.all[i], groups.all->count);
    text_add_string(html, "</table>\n");
    if (groups.count > MOST_BARS)
        text_print(html, "<p class=\"aside\">%s</p>\n",
                   phrase("report.more_causes", digits(groups.count - MOST_BARS)));
}

static const struct cell *with_smallest_game(const struct group *group) {
    const struct cell *best = group->members->cell;
    for (size_t i = 1; i < group->count; i++) {
        const struct cell *cell = group->members[i].cell;
        if (*cell->input && (!*best->input || strlen(cell->input) < strlen(best->input)))
            best = cell;
    }
    return best;
}

static void add_group(struct text *html, const struct report *report, const struct group *group) {
    const struct cell *cell = with_smallest_game(group);
    const struct result *result = &cell->result;
    text_print(html, "<article><h4>%s %s <span class=\"aside\">%s</span></h4>\n",
               badge(result->totals.verdict), cause_of(result),
               phrase("report.count", digits(group->count)));
    if (result->cause.name && result->cause.sentence)
        text_print(html, "<p>%s</p>\n", as_html(result->cause.sentence));
    else if (*cell->input && group->count > 1)
        text_print(html, "<p>%s</p>\n", phrase("report.alike"));
    else if (!*cell->input && !*cell->expected && !*cell->output && result->totals.test)
        text_print(html, "<p>%s</p>\n", phrase("report.on_test", result->totals.test));
    add_smallest(html, cell);
    text_add_string(html, "<p class=\"members\">");
    EACH_OF (at, group->members, group->count)
        text_print(html, "%s ", named_link_to(report, at->student, at->column));
    text_add_string(html, "</p></article>\n");
}

/* In a large class, those who fail alone are folded away once the page is full. */
static void add_groups_of(struct text *html, const struct report *report, size_t column) {
    struct groups groups = group_cells(report->class, column, 1, failure_key);
    size_t i = 0;
    if (groups.count == 0) return;
    text_print(html, "<h3>%s</h3>\n<div class=\"cards\">\n", report->topics[column].heading);
    while (i < groups.count && (i < OPEN_CARDS || groups.all[i].count > 1))
        add_group(html, report, &groups.all[i++]);
    text_add_string(html, "</div>\n");
    if (i == groups.count) return;
    text_print(html, "<details><summary>%s</summary><div class=\"cards\">\n",
               phrase("report.alone", digits(groups.count - i)));
    while (i < groups.count) add_group(html, report, &groups.all[i++]);
    text_add_string(html, "</div></details>\n");
}

void add_groups(struct text *html, const struct report *report) {
    if (count_verdicts(report->class, PE, CE) > 0)
        text_print(html, "<h2>%s</h2>\n", phrase("report.groups"));
    for (size_t i = 0; i < report->class->problem_count; i++) add_groups_of(html, report, i);
}

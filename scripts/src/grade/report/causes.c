/* What to go over in class: the most common causes, and the programs that fail alike. */
#include "report.h"

enum { MOST_BARS = 10, OPEN_CARDS = 10 };

struct place {
    size_t student, column;
    const struct cell *cell;
};

struct group {
    struct place *members;
    size_t count, order;
};

struct groups {
    struct group *all;
    size_t count;
};

static bool same(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

static bool have_one_cause(const struct place *a, const struct place *b) {
    const struct result *x = &a->cell->result, *y = &b->cell->result;
    return same(x->cause.name, y->cause.name) &&
           (x->cause.name || x->totals.verdict == y->totals.verdict);
}

/* With no name for the cause, it takes the same output on the same smallest input. */
static bool fail_alike(const struct place *a, const struct place *b) {
    const struct cell *x = a->cell, *y = b->cell;
    if (a->column != b->column || !have_one_cause(a, b)) return false;
    return x->result.cause.name ||
           (same(x->input, y->input) && same(x->output, y->output) &&
            (*x->input || same(x->result.totals.test, y->result.totals.test)));
}

static int largest_first(const void *left, const void *right) {
    const struct group *a = left, *b = right;
    return (a->count != b->count ? a->count < b->count : a->order > b->order) ? 1 : -1;
}

static void join(struct groups *groups, struct place place,
                 bool (*go_together)(const struct place *, const struct place *)) {
    size_t i = 0;
    while (i < groups->count && !go_together(groups->all[i].members, &place)) i++;
    if (i == groups->count) {
        groups->all = resize(groups->all, ++groups->count, sizeof *groups->all);
        groups->all[i] = (struct group){.order = i};
    }
    struct group *group = &groups->all[i];
    APPEND(group->members, group->count, place);
}

static struct groups group_failures(const struct class *class,
                                    bool (*go_together)(const struct place *,
                                                        const struct place *)) {
    struct groups groups = {0};
    for (size_t column = 0; column < class->problem_count; column++)
        for (size_t student = 0; student < class->student_count; student++) {
            const struct cell *cell = &class->students[student].cells[column];
            if (cell->result.totals.verdict >= PE && cell->result.totals.verdict <= CE)
                join(&groups, (struct place){student, column, cell}, go_together);
        }
    if (groups.count > 0) qsort(groups.all, groups.count, sizeof *groups.all, largest_first);
    return groups;
}

static const char *cause_of(const struct result *result) {
    if (result->cause.name) return format("<code>%s</code>", as_html(result->cause.name));
    const char *meaning = verdict_meaning(result->totals.verdict);
    return result->totals.verdict == CE ? meaning : message("report.unnamed", meaning);
}

static void add_bar(struct text *html, const struct report *report, const struct group *group,
                    size_t most) {
    const struct place *members = group->members; /* they come problem by problem */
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
    struct groups groups = group_failures(report->class, have_one_cause);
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
    for (const struct place *at = group->members; at < group->members + group->count; at++)
        text_print(html, "%s ", named_link_to(report, at->student, at->column));
    text_add_string(html, "</p></article>\n");
}

/* In a large class, those who fail alone are folded away once the page is full. */
static void add_groups_of(struct text *html, const struct report *report,
                          const struct groups *groups, size_t column) {
    struct text open = {0}, folded = {0};
    size_t open_count = 0, folded_count = 0;
    for (const struct group *group = groups->all; group < groups->all + groups->count; group++) {
        if (group->members->column != column) continue;
        bool is_folded = group->count == 1 && open_count >= OPEN_CARDS;
        add_group(is_folded ? &folded : &open, report, group);
        open_count += !is_folded;
        folded_count += is_folded;
    }
    if (open_count > 0)
        text_print(html, "<h3>%s</h3>\n<div class=\"cards\">\n%s</div>\n",
                   report->topics[column].heading, open.bytes);
    if (folded_count > 0)
        text_print(html,
                   "<details><summary>%s</summary><div class=\"cards\">\n%s</div></details>\n",
                   phrase("report.alone", digits(folded_count)), folded.bytes);
}

void add_groups(struct text *html, const struct report *report) {
    struct groups groups = group_failures(report->class, fail_alike);
    if (groups.count == 0) return;
    text_print(html, "<h2>%s</h2>\n", phrase("report.groups"));
    for (size_t column = 0; column < report->class->problem_count; column++)
        add_groups_of(html, report, &groups, column);
}

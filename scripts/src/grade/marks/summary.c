/* The end of the gradebook: the common mistakes, and whom the teacher has to chase or to ask. */
#include "marks.h"

static const char *verdict_key(const struct cell *cell) {
    return verdict_names[cell->result.totals.verdict];
}

/* "" for a wrong program with no known mistake. */
static const char *mistake_key(const struct cell *cell) {
    enum verdict verdict = cell->result.totals.verdict;
    if (verdict != AC && cell->result.cause.name) return cell->result.cause.name;
    return verdict >= WA && verdict <= OLE ? "" : NULL;
}

static void show_tally(const struct class *class, size_t column) {
    struct groups verdicts = group_cells(class, column, 1, verdict_key);
    struct groups mistakes = group_cells(class, column, 1, mistake_key);
    struct names counts = {0};
    size_t handed_in = 0;
    EACH_OF (at, verdicts.all, verdicts.count) {
        add_name(&counts, format("%s %s", digits(at->count), at->key));
        handed_in += at->count;
    }
    print("\n");
    if (class->problem_count == 1) say("grade.total", digits(handed_in), join_names(counts, ", "));
    else say("grade.column", column_title(&class->problems[column]), join_names(counts, ", "));
    if (mistakes.count) say("grade.mistakes");
    EACH_OF (at, mistakes.all, mistakes.count)
        print("%5s  %s\n", digits(at->count),
              *at->key ? escaped(at->key) : message("grade.unknown"));
}

void show_summary(const struct class *class) {
    static const char *const keys[TOPICS] = {
        [ABSENT] = "summary.absent",   [UNLISTED] = "summary.unlisted",
        [UNCLEAR] = "summary.unclear", [LATE] = "summary.late",
        [MIXED] = "summary.mixed",     [NOT_GRADED] = "summary.not_graded"};
    for (size_t i = 0; i < class->problem_count; i++) show_tally(class, i);
    for (int topic = 0; topic < TOPICS; topic++) {
        const struct names *items = &class->summary[topic];
        if (items->count == 0) continue;
        /* say() would break a line inside a Chinese name. */
        print("\n%s%s%s\n", message(keys[topic], digits(items->count)),
              topic == NOT_GRADED ? "\n  " : localized(" ", ""),
              topic == NOT_GRADED ? join_names(*items, "\n  ") : with_commas(*items));
    }
    if (class->summary[UNLISTED].count + class->summary[UNCLEAR].count > 0)
        print("\n%s", wrapped(message("summary.alias")));
}

void show_copies(const struct class *class, const struct copies *copies) {
    if (copies->count > 0) print("\n%s", wrapped(message("copies.heading")));
    EACH_OF (at, copies->all, copies->count)
        print("  %s: %s\n", column_title(&class->problems[at->problem]), copy_in_words(at));
}

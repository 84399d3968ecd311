/* The end of the gradebook: the common mistakes, and whom the teacher has to chase or to ask. */
#include "marks.h"

/* Takes the commonest word out of a sorted list, and counts it. NULL once none is left. */
static const char *take_commonest(struct names *words, size_t *most) {
    size_t best = *most = 0;
    for (size_t first = 0, end = 0; first < words->count; first = end) {
        while (end < words->count && strcmp(words->name[first], words->name[end]) == 0) end++;
        if (end - first > *most) best = first, *most = end - first;
    }
    if (*most == 0) return NULL;
    const char *word = words->name[best];
    words->count -= *most;
    memmove(words->name + best, words->name + best + *most, (words->count - best) * sizeof(char *));
    return word;
}

static void show_tally(const struct class *class, size_t column) {
    struct names verdicts = {0}, mistakes = {0}, counts = {0};
    for (size_t i = 0; i < class->student_count; i++) {
        const struct result *result = &class->students[i].cells[column].result;
        enum verdict verdict = result->totals.verdict;
        if (class->problem_count == 1 && class->students[i].entry_count == 0) continue;
        add_name(&verdicts, verdict_names[verdict]);
        if ((verdict >= WA && verdict <= OLE) || (verdict != AC && result->cause.name))
            add_name(&mistakes, result->cause.name ? result->cause.name : "");
    }
    size_t handed_in = verdicts.count, count;
    sort_names(&verdicts);
    sort_names(&mistakes);
    for (const char *word; (word = take_commonest(&verdicts, &count));)
        add_name(&counts, format("%s %s", digits(count), word));
    print("\n");
    if (class->problem_count == 1) say("grade.total", digits(handed_in), join_names(&counts, ", "));
    else say("grade.column", column_title(&class->problems[column]), join_names(&counts, ", "));
    if (mistakes.count) say("grade.mistakes");
    for (const char *word; (word = take_commonest(&mistakes, &count));)
        print("%5s  %s\n", digits(count), *word ? escaped(word) : message("grade.unknown"));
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
              join_names(items, topic == NOT_GRADED ? "\n  " : localized(", ", "、")));
    }
    if (class->summary[UNLISTED].count + class->summary[UNCLEAR].count > 0)
        print("\n%s", wrapped(message("summary.alias")));
}

void show_copies(const struct class *class, const struct copies *copies) {
    if (copies->count > 0) print("\n%s", wrapped(message("copies.heading")));
    EACH_OF (at, copies->all, copies->count)
        print("  %s: %s\n", column_title(&class->problems[at->problem]), copy_in_words(at));
}

/* The end of the gradebook: the students whom the teacher has to chase, or to look at. */
#include "marks.h"

void show_summary(const struct class *class) {
    static const char *const keys[TOPICS] = {
        [ABSENT] = "summary.absent",   [UNLISTED] = "summary.unlisted",
        [UNCLEAR] = "summary.unclear", [LATE] = "summary.late",
        [MIXED] = "summary.mixed",     [NOT_GRADED] = "summary.not_graded"};
    for (int topic = 0; topic < TOPICS; topic++) {
        const struct names *items = &class->summary[topic];
        if (items->count == 0) continue;
        /* say() would break a line inside a Chinese name. */
        print("\n%s", message(keys[topic], digits(items->count)));
        for (size_t i = 0; i < items->count; i++)
            print("%s%s",
                  topic == NOT_GRADED ? "\n  "
                  : i                 ? localized(", ", "、")
                                      : localized(" ", ""),
                  items->name[i]);
        print("\n");
    }
    if (class->summary[UNLISTED].count + class->summary[UNCLEAR].count == 0) return;
    print("\n");
    say("summary.alias");
}

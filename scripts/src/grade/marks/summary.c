/* The end of the gradebook: the students whom the teacher has to chase, or to look at. */
#include "marks.h"

enum roll { ABSENT, UNREADABLE, UNLISTED, AMBIGUOUS, MIXED, ROLLS };

static bool is_on(enum roll roll, const struct class *class, const struct student *student) {
    if (roll == ABSENT) return student->parcel_count == 0 && !student->excuse;
    if (roll == UNLISTED) return student->is_unlisted;
    if (roll == AMBIGUOUS) return student->is_ambiguous;
    if (roll == MIXED) return student->is_mixed;
    for (size_t i = 0; i < student->file_count; i++)
        if (student->files[i]->trouble) return count_solved(class, student) < class->problem_count;
    return false;
}

void show_summary(const struct class *class) {
    static const char *const keys[ROLLS] = {"roster.all_absent", "grade.all_unreadable",
                                            "roster.all_unlisted", "roster.all_ambiguous",
                                            "grade.all_mixed"};
    for (enum roll roll = ABSENT; roll < ROLLS; roll++) {
        struct text names = {0};
        size_t count = 0;
        for (const struct student *student = class->students;
             student < class->students + class->student_count; student++)
            if (is_on(roll, class, student))
                text_print(&names, "%s%s", count++ ? localized(", ", "、") : "",
                           escaped(student->name));
        if (count == 0) continue;
        /* say() would break a line inside a Chinese name. */
        print("\n%s\n", message(keys[roll], digits(count), text_string(&names)));
    }
    for (size_t i = 0; i < class->strays.count; i++)
        print("%s%s\n", i ? "" : "\n", class->strays.name[i]);
}

/* Sorts the cells of a class into groups, for the summary and for the class's page. */
#include "marks.h"

static int largest_first(const void *left, const void *right) {
    const struct group *a = left, *b = right;
    return a->count == b->count ? strcmp(a->key, b->key) : a->count < b->count ? 1 : -1;
}

struct groups group_cells(const struct class *class, size_t first_column, size_t columns,
                          const char *(*key_for)(const struct cell *cell)) {
    struct groups groups = {with_room(NULL, 0, sizeof *groups.all), 0};
    struct index places = {0};
    for (size_t column = first_column; column < first_column + columns; column++)
        EACH_OF (student, class->students, class->student_count) {
            const char *key = student->entry_count ? key_for(&student->cells[column]) : NULL;
            if (!key) continue;
            size_t *place = value_at(&places, key);
            if (!*place) APPEND(groups.all, groups.count, {.key = key});
            if (!*place) *place = groups.count;
            struct group *group = &groups.all[*place - 1];
            APPEND(group->members, group->count, {student, column, &student->cells[column]});
        }
    qsort(groups.all, groups.count, sizeof *groups.all, largest_first);
    return groups;
}

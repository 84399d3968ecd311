/* From a class's zip or folder to a row for each student. */
#include "collect.h"

void collect_homework(struct class *class, const char *path, const struct names *left_out) {
    struct homework homework = {.known = problem_words(class->problems, class->problem_count),
                                .problem_count = class->problem_count};
    if (class->roster) homework.roster = *class->roster;
    /* It may be "week1_含补交.zip", of which only a part was late. */
    const char *name = base_name(full_path(path));
    if (!class->is_late && without_late_mark(name) != name)
        warn(message("grade.named_late", escaped(path)));
    show_progress(message("homework.progress"));
    struct file *tree = unpack(path, left_out);
    show_progress("");
    find_entries(&homework, tree, (struct entry){.is_late = class->is_late});
    if (homework.count == 0) fail("grade.empty", escaped(path));
    find_owners(class, &homework);
}

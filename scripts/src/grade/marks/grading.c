/* From the files of a class to its cells. */
#include "marks.h"

void grade_class(struct class *class, size_t jobs, bool try_sandbox) {
    size_t *first = allocate(class->student_count + 1, sizeof *first);
    if (!temporary_folder()) fail_for_disk();
    struct tasks tasks = {.class = class,
                          .tests = allocate(class->problem_count, sizeof *tasks.tests),
                          .sandbox = choose_sandbox(try_sandbox),
                          .arena = current_arena()};
    class->is_unconfined = !tasks.sandbox;
    for (size_t i = 0; i < class->problem_count; i++) {
        const struct problem *problem = &class->problems[i];
        if (problem->can.prepare) problem->can.prepare(problem, tasks.sandbox);
        tasks.tests[i] = tests_of(problem);
    }
    find_tasks(&tasks, first);
    run_tasks(&tasks, jobs);
    for (size_t i = 0; i < class->student_count; i++) {
        sift_tasks(tasks.all + first[i], first[i + 1] - first[i]);
        choose_results(class, &class->students[i], tasks.all + first[i], first[i + 1] - first[i]);
    }
}

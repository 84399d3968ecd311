/* From the files of a class to its cells. */
#include "marks.h"

void grade_class(struct class *class, size_t jobs, bool try_sandbox) {
    if (!temporary_folder()) fail_for_disk();
    struct grading grading = {.class = class,
                              .tests = allocate(class->problem_count, sizeof *grading.tests),
                              .sandbox = choose_sandbox(try_sandbox),
                              .arena = current_arena()};
    class->is_unconfined = !grading.sandbox;
    for (size_t i = 0; i < class->problem_count; i++) {
        const struct problem *problem = &class->problems[i];
        if (problem->can.prepare) problem->can.prepare(problem, grading.sandbox);
        grading.tests[i] = tests_of(problem);
    }
    find_tasks(&grading);
    run_tasks(class, jobs);
    EACH_OF (student, class->students, class->student_count) {
        sift_tasks(student);
        choose_results(class, student);
    }
}

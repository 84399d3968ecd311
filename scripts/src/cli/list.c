#include "cli.h"

/* A heading is indented, so that only an ID ever starts a line. */
static void show_row(const struct problem *problem, void *data) {
    static const char *const headings[] = {"list.own", "list.part_one", "list.part_two"};
    int *part = data;
    if (problem->part != *part) print("  %s\n", coloured(BOLD, message(headings[problem->part])));
    *part = problem->part;
    print("%s", padded(format("%s ", problem->id), 12));
    print("%s", localized(padded(format("%s ", escaped(problem->title)), 37),
                          format("%s：", problem_heading(problem))));
    print("%s\n", escaped(problem->idea));
}

int list_command(struct names words) {
    for_each_problem(chosen_problems(words), show_row, &(int){-1});
    return 0;
}

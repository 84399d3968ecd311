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

static int run(char **words, size_t count) {
    struct names ids = chosen_problems(words, count);
    for_each_problem(&ids, show_row, &(int){-1});
    return 0;
}

const struct command list_command = {
    .name = "list",
    .options = "",
    .run = run,
    .usage = "judge list [--lang en|zh]",
    .example = "judge list",
};

#include "cli.h"

/* A heading is indented, so that only an ID ever starts a line. */
static void show_row(void *data) {
    static const char *const headings[] = {"list.own", "list.part_one", "list.part_two"};
    int *part = data;
    if (problem.part != *part) print("  %s\n", coloured(BOLD, message(headings[problem.part])));
    *part = problem.part;
    print("%s", padded(temporary("%s ", problem.id), 12));
    print("%s", either(padded(temporary("%s ", shown(problem.title)), 37),
                       temporary("%s：", problem_heading())));
    print("%s\n", shown(problem.idea));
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
    .summary = {"List the problems, in the order of the course.", "按课程顺序列出所有题目。"},
    .details = {"Each problem's line starts with its ID, and each heading with spaces.\n",
                "每道题占一行，以它的 ID 开头；标题行以空格开头。\n"},
};

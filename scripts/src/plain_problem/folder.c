/* Finds the settings and the programs in a problem's folder. */
#include "plain_problem.h"

void add_tool(struct tool **tools, const char *path, enum convention convention) {
    while (*tools) tools = &(*tools)->next;
    *tools = allocate(1, sizeof **tools);
    **tools = (struct tool){.path = path, .convention = convention};
}

static void find_tools(const struct problem *problem, struct plain *plain) {
    struct names files = list_folder(problem->folder);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = format("%s/%s", problem->folder, files.name[i]);
        const char *stem = without_extension(files.name[i]);
        if (!language_of(path)) continue;
        if (strcasecmp(stem, "solution") == 0) add_tool(&plain->reference, path, TESTLIB);
        if (strcasecmp(stem, "generator") == 0) add_tool(&plain->generator, path, TESTLIB);
        if (strcasecmp(stem, "validator") == 0) add_tool(&plain->validator, path, TESTLIB);
    }
}

void make_plain_problem(struct problem *problem, const char *reference) {
    check_keys(&problem->conf, PROBLEM_KEYS " game");
    struct plain *plain = allocate(1, sizeof *plain);
    problem->knowledge = plain;
    plain->arena = current_arena();
    if (reference) add_tool(&plain->reference, reference, TESTLIB);
    find_tools(problem, plain);
    if (plain->reference) problem->solution = plain->reference->path;
    if (plain->reference && *row_of(language_of(problem->solution))->checks) {
        add_tool(&plain->checked_reference, problem->solution, TESTLIB);
        plain->checked_reference->flags = row_of(language_of(problem->solution))->checks;
    }
    add_operations(problem);
}

/* Builds and runs the programs that come with a problem. */
#include "plain_problem.h"

enum { TOOL_MS = 10000, TOOL_KB = 1 << 20, SHOWN_COLUMNS = 200 };

void add_tool(struct tool **tools, const char *path, enum convention convention) {
    while (*tools && language_of((*tools)->path) <= language_of(path)) tools = &(*tools)->next;
    struct tool *tool = allocate(1, sizeof *tool);
    *tool = (struct tool){.path = path, .convention = convention, .next = *tools};
    *tools = tool;
}

void build_tool(const struct problem *problem, struct tool *tool) {
    if (tool->built) return;
    WITHIN(plain_of(problem)->arena);
    struct submission *built = open_submission(tool->path, plain_of(problem)->sandbox);
    if (!built->is_runnable)
        fail("tool.unbuilt", escaped(tool->path), first_error(built->source.log));
    /* A compiler that lacks the checks leaves the usual build. */
    if (tool->flags && run_compiler(&built->program, &built->source, tool->flags))
        use_compiled(&built->program);
    tool->built = built;
}

struct run run_tool_on(const struct problem *problem, struct tool *tool, struct text input,
                       const char *arguments, const struct package *files) {
    build_tool(problem, tool);
    SCOPE;
    struct program *program = &tool->built->program, spare = *program;
    if (tool->is_busy) { /* in another thread, so this run gets a box of its own */
        spare.folder = (struct text){0};
        open_program(program = &spare, spare.sandbox);
    }
    struct limits limits = tool == plain_of(problem)->reference
                               ? limits_for(problem, program, problem->time_ms)
                               : (struct limits){TOOL_MS, TOOL_KB, OUTPUT_LIMIT_KB};
    struct names command = ready_command(program, limits.memory_kb);
    add_words(&command, arguments);
    for (size_t i = 0; files && i < files->names.count; i++)
        if (!try_to_write(path_in(program, files->names.name[i]), files->files[i])) fail_for_disk();
    tool->is_busy = true;
    WITHIN(outer_arena());
    struct run run = run_command_in(program, &command, input, limits);
    if (program != &spare) tool->is_busy = false;
    return run;
}

const char *tool_failure(const struct tool *tool, const struct run *run) {
    const char *how = run->verdict != AC && run->verdict != RE ? verdict_names[run->verdict]
                      : run->outcome.ending == CRASHED
                          ? crash_words(run->outcome.code)
                          : message("tool.status", format("%d", run->outcome.code));
    const char *said = "";
    EACH_NAME (line, lines_of(run->errors))
        if (!isspace((unsigned char)*line) && *line) said = line;
    return message("tool.ended", escaped(tool->path), how,
                   *said ? format(": %s", escaped_line(said, strlen(said), SHOWN_COLUMNS)) : "");
}

#include "compile.h"

struct probe {
    struct names hidden;
    struct program program;
};

static void try_compiler_in_sandbox(void *data) {
    struct probe *probe = data;
    if (open_program(&probe->program, &probe->hidden)) {
        check_compiler(&probe->program, C);
        return;
    }
    /* Ubuntu's AppArmor lets it make its namespaces, and then denies it all rights in them. */
    const char *words = sandbox_complaint();
    const char *said = printable(words, strcspn(words, "\n"), 200);
    if (has_any(words, "setting up uid map,RTM_NEWADDR")) fail("sandbox.apparmor", said);
    fail("sandbox.refused", said);
}

static void show_toolchains(void) {
    for (enum language language = C; row_of(language); language++)
        for (size_t i = 0; i < row_of(language)->reads.count; i++)
            let_sandbox_read(row_of(language)->reads.name[i]);
}

struct names choose_sandbox(const char *homework, const char *problem_folder, bool wanted) {
    if (!temporary_folder()) fail_for_disk();
    wanted = wanted && find_program("bwrap");
    const char *secrets[] = {homework, problem_folder, environment("HOME"), temporary_folder(),
                             project_path("")};
    struct probe probe = {0};
    for (size_t i = 0; wanted && i < COUNT_OF(secrets); i++)
        if (secrets[i] && real_path(secrets[i]) && !has_name(&probe.hidden, real_path(secrets[i])))
            add_name(&probe.hidden, real_path(secrets[i]));
    show_toolchains();
    const char *cause = wanted ? try_call(try_compiler_in_sandbox, &probe) : NULL;
    close_program(&probe.program);
    if (cause) probe.hidden = (struct names){0};
    if (cause) warn(cause);
    if (probe.hidden.count == 0) warn(message("grade.unisolated"));
    return probe.hidden;
}

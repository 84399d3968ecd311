/* From a word of the command line to a problem of the right kind. */
#include "cli.h"

static const char *name_of(const char *word) {
    if (find_problem(word)) return find_problem(word);
    struct names ids = all_problems();
    struct text list = {0};
    for (size_t i = 0; i < ids.count; i++) text_print(&list, "%s%s", i ? " " : "", ids.name[i]);
    usage_error(message("problem.unknown", escaped(word), text_string(&list)));
}

const struct problem *open_problem(const char *word) {
    struct problem *problem = read_problem(name_of(word));
    if (is_file(format("%s/rules.c", problem->folder)))
        fail("problem.has_rules_c", escaped(problem->folder));
    if (conf_string(&problem->conf, "game", NULL)) make_game_problem(problem);
    else make_plain_problem(problem, option("reference"));
    problem->compares_tokens |= option("lenient") != NULL;
    return problem;
}

struct names chosen_problems(char **words, size_t count) {
    struct names ids = count == 0 ? all_problems() : (struct names){0};
    for (size_t i = 0; i < count; i++)
        if (!has_name(&ids, name_of(words[i]))) add_name(&ids, name_of(words[i]));
    return ids;
}

struct visit {
    const char *name;
    void (*work)(const struct problem *problem, void *data);
    void *data;
};

static void visit_problem(void *data) {
    const struct visit *visit = data;
    visit->work(open_problem(visit->name), visit->data);
}

size_t for_each_problem(const struct names *ids,
                        void (*work)(const struct problem *problem, void *data), void *data) {
    size_t faults = 0;
    for (size_t i = 0; i < ids->count; i++) {
        SCOPE;
        const char *cause = try_call(visit_problem, &(struct visit){ids->name[i], work, data});
        if (cause) warn(cause);
        faults += cause != NULL;
    }
    return faults;
}

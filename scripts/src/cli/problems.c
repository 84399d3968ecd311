/* From a word of the command line to a problem of the right kind. */
#include "cli.h"

static const char *name_of(const char *word) {
    if (find_problem(word)) return find_problem(word);
    struct names ids = all_problems();
    struct text list = {0};
    for (size_t i = 0; i < ids.count; i++) text_print(&list, "%s%s", i ? " " : "", ids.name[i]);
    usage_error(message("problem.unknown", escaped(word), text_string(&list)));
}

static const struct problem *open_to_judge(const char *word, const char *judged) {
    const char *reference = option("reference");
    struct problem *problem = read_problem(name_of(word));
    if (is_file(format("%s/rules.c", problem->folder)))
        fail("problem.has_rules_c", escaped(problem->folder));
    bool is_a_game = conf_string(&problem->conf, "game", NULL);
    if (reference && is_a_game) usage_error(message("plain.game_reference", escaped(word)));
    if (reference && !is_a_dropped_file(reference))
        usage_error(message("plain.bad_reference", escaped(reference)));
    note_input(reference);
    /* A failing input may be saved among one's own tests. Each file that is read is still safe. */
    if (is_a_game || !option("save")) note_input(problem->folder);
    if (is_a_game) make_game_problem(problem);
    else make_plain_problem(problem, reference, judged);
    if (option("lenient")) problem->leniency.spacing = BY_TOKENS;
    return problem;
}

const struct problem *open_problem(const char *word) { return open_to_judge(word, NULL); }

const struct problem *open_problem_for(char **words, size_t count, const char **file) {
    *file = count > 1 || is_a_dropped_file(words[0]) ? words[count - 1] : NULL;
    if (count > 1 || !*file) return open_problem(words[0]);
    const char *name = problem_of_source(*file);
    if (!name) usage_error(message("plain.not_beside", escaped(*file)));
    return open_to_judge(name, *file);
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

/* From a word of the command line to a problem of the right kind. */
#include "cli.h"

bool is_a_dropped_file(const char *word) { return language_of(word) && is_file(word); }

/* With no digit next to it, so that a student's number does not pass for a problem's. */
static bool mentions(const char *name, const char *id) {
    skip(&id, "hdu");
    for (const char *at = name; *id && (at = strstr(at, id)); at++)
        if ((at == name || !isdigit((unsigned char)at[-1])) &&
            !isdigit((unsigned char)at[strlen(id)]))
            return true;
    return false;
}

/* NULL unless the file's name tells of exactly one. */
static const char *problem_in_name(const char *path) {
    struct names found = {0};
    const char *name = lower_case(base_name(path));
    EACH_NAME (id, all_problems())
        if (mentions(name, id)) add_name(&found, id);
    return found.count == 1 ? *found.name : NULL;
}

/* Tests deeper down may be those of other problems, as on a desktop. */
static bool holds_tests(const char *folder) {
    struct names files = {0};
    read_folder(folder, &files);
    EACH_NAME (name, files) {
        const char *path = format("%s/%s", folder, name);
        if (is_an_input(path) || is_one_of(name, "problem.conf,problem.yaml") ||
            (is_one_of(name, "tests,test,data,testdata") && holds_tests(path)))
            return true;
    }
    return false;
}

const char *problem_of_source(const char *path) {
    const char *folder = *folder_part(path) ? folder_part(path) : ".";
    const char *id = problem_in_name(path);
    return id ? id : holds_tests(folder) ? folder : NULL;
}

static const char *name_of(const char *word) {
    if (find_problem(word)) return find_problem(word);
    usage_error(message("problem.unknown", escaped(word), join_names(all_problems(), " ")));
}

static const struct problem *open_to_judge(const char *word, const char *judged, bool is_beside) {
    const char *reference = option("reference");
    struct problem *problem = read_problem(name_of(word));
    if (is_file(format("%s/rules.c", problem->folder)))
        fail("problem.has_rules_c", escaped(problem->folder));
    bool is_a_game = names_a_game(&problem->conf);
    if (reference && is_a_game) usage_error(message("plain.game_reference", escaped(word)));
    if (reference && !is_a_dropped_file(reference))
        usage_error(message("plain.bad_reference", escaped(reference)));
    note_input(reference);
    /* A failing input may be saved among one's own tests. Each file that is read is still safe. */
    if (is_a_game || !option("save")) note_input(problem->folder);
    if (is_a_game) make_game_problem(problem);
    else make_plain_problem(problem, reference, is_beside ? judged : NULL);
    if (option("lenient")) problem->leniency.spacing = BY_TOKENS;
    if (!is_a_game) add_shape(problem, option("verdict-only") ? NULL : judged);
    return problem;
}

const struct problem *open_problem(const char *word) { return open_to_judge(word, NULL, false); }

const struct problem *open_problem_for(struct names words, const char **file) {
    const char *last = words.name[words.count - 1];
    *file = words.count > 1 || is_a_dropped_file(last) ? last : NULL;
    if (words.count > 1 || !*file) return open_to_judge(words.name[0], *file, false);
    const char *name = problem_of_source(last);
    if (!name) usage_error(message("plain.not_beside", escaped(last)));
    return open_to_judge(name, last, true);
}

struct names chosen_problems(struct names words) {
    struct names ids = words.count == 0 ? all_problems() : (struct names){0};
    EACH_NAME (word, words)
        if (!has_name(ids, name_of(word))) add_name(&ids, name_of(word));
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

size_t for_each_problem(struct names ids, void (*work)(const struct problem *problem, void *data),
                        void *data) {
    size_t faults = 0;
    EACH_NAME (id, ids) {
        SCOPE;
        const char *cause = try_call(visit_problem, &(struct visit){id, work, data});
        if (cause) warn(cause);
        faults += cause != NULL;
    }
    return faults;
}

/* Finds the settings and the programs in a problem's folder. */
#include "plain_problem.h"

static void find_tools(const char *folder, struct plain *plain) {
    const char *foreign = NULL;
    EACH_NAME (path, paths_in(folder)) {
        const char *stem = without_extension(base_name(path));
        if (is_one_of(stem, "interactor")) fail("icpc.kind", escaped(path));
        if (is_one_of(stem, "checker,spj")) foreign = path;
        if (!language_of(path)) continue;
        /* Polygon and Hydro have other names for a checker, and many call a testlib one spj. */
        if (is_one_of(stem, "checker") ||
            (is_one_of(stem, "spj,check,chk") && strstr(read_file(path).bytes, "testlib.h")))
            add_tool(&plain->checker, path, TESTLIB);
        else if (is_one_of(stem, "spj")) add_tool(&plain->checker, path, HUSTOJ);
        if (is_one_of(stem, "solution")) add_tool(&plain->reference, path, TESTLIB);
        if (is_one_of(stem, "generator")) add_tool(&plain->generator, path, TESTLIB);
        if (is_one_of(stem, "validator")) add_tool(&plain->validator, path, TESTLIB);
    }
    if (foreign && !plain->checker) fail("tool.foreign", escaped(foreign));
    if (plain->checker && plain->checker->next)
        fail("tool.two_checkers", escaped(plain->checker->path),
             escaped(plain->checker->next->path));
}

/* A problem.conf has the last word, also in an ICPC package. */
static void read_settings(struct problem *problem) {
    const struct conf *conf = &problem->conf;
    struct leniency *rule = &problem->leniency;
    const char *way = conf_string(conf, "compare", NULL),
               *tolerance = conf_string(conf, "tolerance", NULL);
    read_conf_limits(problem);
    if (way) rule->spacing = conf_choice(conf, "compare", way, "exact lines tokens");
    else if (tolerance) rule->spacing = BY_TOKENS;
    rule->has_tolerance |= tolerance != NULL;
    if (tolerance && (!parse_real(tolerance, &rule->absolute) || rule->absolute < 0))
        refuse_key(conf, "tolerance", message("plain.tolerance", escaped(tolerance)));
    if (tolerance && plain_of(problem)->checker)
        refuse_key(conf, "tolerance", message("plain.tolerance_unused"));
    if (tolerance) rule->relative = rule->absolute;
}

void make_plain_problem(struct problem *problem, const char *reference, const char *judged) {
    check_keys(&problem->conf, PROBLEM_KEYS " game compare tolerance shape");
    struct plain *plain = allocate(1, sizeof *plain);
    problem->knowledge = plain;
    plain->arena = current_arena();
    if (problem->stands_alone) problem->tests = problem->folder;
    find_tools(problem->folder, plain);
    if (is_file(format("%s/problem.yaml", problem->folder))) read_icpc_package(problem, plain);
    read_settings(problem);
    if (reference || (judged && plain->reference &&
                      strcmp(full_path(judged), full_path(plain->reference->path)) == 0))
        plain->reference = NULL;
    if (reference) add_tool(&plain->reference, reference, TESTLIB);
    problem->solution = plain->reference ? plain->reference->path : NULL;
    const char *checks = plain->reference ? row_of(language_of(problem->solution))->checks : "";
    if (*checks) { /* with all the checks, and then with those of memory alone */
        add_tool(&plain->checked_reference, problem->solution, TESTLIB);
        add_tool(&plain->checked_reference, problem->solution, TESTLIB);
        plain->checked_reference->flags = checks;
        plain->checked_reference->next->flags =
            format("%s -fno-sanitize=signed-integer-overflow", checks);
    }
    add_operations(problem);
}

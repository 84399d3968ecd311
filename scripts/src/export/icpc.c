/* An ICPC package, for Kattis, DOMjudge and Hydro. */
#include "export.h"

/* With less, DOMjudge cannot start Java, and then turns it off for the whole server. */
enum { LEAST_MEMORY_MB = 256 };

static long memory_mb(const struct problem *problem) {
    long mb = (problem->memory_kb + 1023) / 1024;
    return mb > LEAST_MEMORY_MB ? mb : LEAST_MEMORY_MB;
}

static const char *quoted_for_yaml(const char *string) {
    return format("'%s'", replaced(clean_text(text_of(string)).bytes, "'", "''"));
}

/* The page's own notes name the original limit, so it is told of a higher one. */
static struct text as_statement(const struct problem *problem, struct text saved) {
    struct text page = with_last_newline(clean_text(saved));
    if (memory_mb(problem) * 1024 != problem->memory_kb)
        text_print(&page, "\n%s\n",
                   message("export.more_memory", digits((number)memory_mb(problem))));
    return page;
}

/* Kattis prints the sample by itself, and its LaTeX statement is the English one. */
static void add_statements(const struct problem *problem, struct package *package) {
    bool wants_chinese = localized(NULL, "zh") != NULL;
    struct text page = as_statement(problem, read_page(problem, "README"));
    use_chinese(false);
    struct text english = as_statement(problem, read_page(problem, "README"));
    use_chinese(wants_chinese);
    struct text tex = text_of(render(english, TEX, STORY, OUTPUT_SECTION));
    struct text html = text_of("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n");
    text_add_string(&tex, render(english, TEX, NOTES, LAST_SECTION));
    text_add_string(&html, render(page, HTML, STORY, LAST_SECTION));
    add_file(package, "problem_statement/problem.en.tex", tex);
    add_file(package, "problem_statement/problem.md", page);
    add_file(package, "problem_statement/problem.html", html);
}

/* These judges have no PE, so white space is left to their own lenient comparison. */
static const char *validation_of(const struct problem *problem) {
    const struct leniency *rule = &problem->leniency;
    if (problem->can.check) {
        const struct plain *plain = plain_of(problem);
        return format(
            "validation: custom\nvalidator_flags: %s",
            quoted_for_yaml(plain->checker->convention == ICPC ? plain->checker_flags : ""));
    }
    return format("validator_flags:%s%s%s", rule->ignores_case ? "" : " case_sensitive",
                  rule->spacing == BY_BYTES && is_file(format("%s/problem.yaml", problem->folder))
                      ? " space_change_sensitive"
                      : "",
                  rule->has_tolerance
                      ? format(" float_absolute_tolerance %.15g float_relative_tolerance %.15g",
                               rule->absolute, rule->relative)
                      : "");
}

static void add_settings(const struct problem *problem, struct package *package) {
    struct text page = clean_text(read_page(problem, "README"));
    const char *name =
        distinct_title(problem, localized(problem->title, heading_of(page, problem->title)));
    add_file(package, "problem.yaml",
             text_of(format("name: %s\nuuid: %s\nsource: %s\nlicense: unknown\n"
                            "limits:\n  memory: %ld\n  output: %d\n"
                            "%s\n",
                            quoted_for_yaml(name), problem->uuid, quoted_for_yaml(problem->source),
                            memory_mb(problem), OUTPUT_LIMIT_KB / 1024, validation_of(problem))));
    add_file(package, "domjudge-problem.ini",
             text_of(format("timelimit = %g\n", (double)problem->time_ms / 1000)));
    /* Only this judge reads it, and so gives the verdicts that it gave before. */
    struct text conf = text_of(format("memory_limit_kb = %ld\ncompare = %s\n", problem->memory_kb,
                                      spacing_names[problem->leniency.spacing]));
    const char *shape = conf_text(&problem->conf, "shape", NULL);
    if (shape) text_print(&conf, "shape = %s\n", shape);
    add_file(package, "problem.conf", conf);
}

static void add_tests(const struct problem *problem, struct package *package) {
    struct tests cases = tests_of(problem);
    EACH_OF (test, cases.all, cases.count) {
        const char *name = test->name,
                   *group = !skip(&name, "secret/") && strstr(name, "sample") ? "sample" : "secret";
        skip(&name, "sample/");
        name = format("data/%s/%s", group, name);
        while (has_name(package->names, format("%s.in", name))) name = format("%s_", name);
        add_file(package, format("%s.in", name), text_copy(test->input));
        add_file(package, format("%s.ans", name), text_copy(test->answer));
    }
}

static void add_program(struct package *package, const char *folder, const char *name,
                        const char *path) {
    add_file(package, format("submissions/%s/%s.c", folder, name), read_program(path));
}

static void add_submissions(const struct problem *problem, struct package *package) {
    add_program(package, "accepted", problem->id, problem->solution);
    EACH_NAME (name, known_mistakes(problem)) {
        struct mistake mistake = read_mistake(problem, name);
        const char *folder = strcmp(mistake.verdicts, "WA") == 0    ? "wrong_answer"
                             : strcmp(mistake.verdicts, "TLE") == 0 ? "time_limit_exceeded"
                                                                    : NULL;
        if (folder) add_program(package, folder, mistake.name, mistake.path);
    }
}

struct package icpc_package(const struct problem *problem) {
    struct package package = {0};
    add_settings(problem, &package);
    add_statements(problem, &package);
    add_tests(problem, &package);
    if (!names_a_game(&problem->conf)) {
        add_own_programs(plain_of(problem), &package);
    } else {
        add_validator(problem->knowledge, &package);
        add_submissions(problem, &package);
    }
    return package;
}

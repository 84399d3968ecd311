#include "judge.h"

struct problem problem;

static const char *folder_of(const char *id) { return project_path(format("problems/%s", id)); }

static bool is_an_id(const char *name) {
    const char *at = name;
    while (isalnum((unsigned char)*at)) at++;
    return at > name && !*at;
}

struct names all_problems(void) {
    struct names folders = list_folder(project_path("problems")), ordered = {0};
    for (size_t i = 0; i < folders.count; i++) {
        const char *id = folders.name[i];
        if (!is_an_id(id) || !is_file(format("%s/problem.conf", folder_of(id)))) continue;
        struct conf conf = read_conf(folder_of(id));
        add_name(&ordered, format("%s %s/%s", conf_string(&conf, "part", "last"),
                                  conf_string(&conf, "lesson", "last"), id));
    }
    sort_names(&ordered);
    folders = (struct names){0};
    for (size_t i = 0; i < ordered.count; i++) add_name(&folders, base_name(ordered.name[i]));
    return folders;
}

const char *find_problem(const char *name) {
    const char *id = name;
    if (is_an_id(id) && (isdigit((unsigned char)*id) || skip(&id, "HDU"))) id = format("hdu%s", id);
    if (is_an_id(id) && is_folder(folder_of(id))) return id;
    if (!*name || !is_file(format("%s/problem.conf", name)) || !real_path(name)) return NULL;
    id = base_name(real_path(name));
    bool is_ours = is_an_id(id) && real_path(folder_of(id)) &&
                   strcmp(real_path(folder_of(id)), real_path(name)) == 0;
    return is_ours ? id : name;
}

/* Other judges take only lower-case letters and digits in a name. */
static const char *id_of_folder(void) {
    struct text id = {0};
    const char *at = base_name(real_path(problem.folder) ? real_path(problem.folder) : "");
    for (; *at && !(*at & 0x80); at++)
        if (isalnum((unsigned char)*at)) text_print(&id, "%c", tolower((unsigned char)*at));
    bool fits = id.size > 0 && !*at;
    const char *name = text_string(&id);
    return fits ? name
                : format("game%.*s", (int)strspn(problem.uuid, "0123456789abcdef"), problem.uuid);
}

void load_problem(const char *name) {
    bool is_ours = is_an_id(name) && is_folder(folder_of(name));
    problem.name = name = name;
    problem.folder = is_ours ? folder_of(name) : name;
    note_input(problem.folder);
    struct conf conf = read_conf(problem.folder);
    number version = conf_number(&conf, "version", 1, MAX_NUMBER, 1);
    if (version > FOLDER_VERSION) fail("problem.too_new", escaped(conf.path), digits(version));
    if (is_file(format("%s/rules.c", problem.folder)))
        fail("problem.has_rules_c", escaped(problem.folder));
    problem.stands_alone = version == FOLDER_VERSION;
    if (!is_ours && !problem.stands_alone) fail("problem.outside", escaped(name));
    problem.uuid = conf_string(&conf, "uuid", "");
    problem.id = is_ours ? name : id_of_folder();
    problem.title = conf_string(&conf, "title", problem.id);
    problem.idea = conf_string(&conf, localized("idea", "idea_zh"), "");
    problem.source = conf_string(&conf, "source", "");
    problem.part = (int)conf_number(&conf, "part", 1, 2, 0);
    problem.time_ms = (long)conf_number(&conf, "time_limit_ms", 1, 3600000, 1000);
    problem.memory_mb = (long)conf_number(&conf, "memory_limit_mb", 1, 1048576, 32);
    if (problem.stands_alone) {
        problem.tests = format("%s/tests", problem.folder);
        problem.solution = format("%s/solution.c", problem.folder);
    } else {
        problem.tests = project_path(format("testdata/%s", name));
        problem.solution = project_path(format("solutions/%s.c", name));
    }
    check_keys(&conf, format("version title time_limit_ms memory_limit_mb uuid source idea idea_zh "
                             "part lesson link %s",
                             rules_keys));
    read_rules(&conf);
}

static const char *page_path(const char *name) {
    const char *path = format("%s/%s%s", problem.folder, name, localized(".md", ".zh.md"));
    return is_file(path) ? path : format("%s/%s.md", problem.folder, name);
}

struct text read_page(const char *name) {
    return read_text(page_path(name));
}

const char *problem_heading(void) {
    const char *page = is_file(page_path("README")) ? read_page("README").bytes : "";
    return skip(&page, "# ") ? printable(page, strcspn(page, "\n"), 200) : escaped(problem.title);
}

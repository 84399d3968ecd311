/* Finds a problem, and reads what holds for one of any kind. */
#include "judge.h"

enum { USUAL_MS = 1000, USUAL_MB = 256 };

#define STATEMENTS                                                                                 \
    "README.zh.md statement.md problem.md problem_zh.md problem_en.md statement.txt "              \
    "statement/problem.en.md problem_statement/problem.md problem_statement/problem.en.md "        \
    "statement/problem.en.tex problem_statement/problem.en.tex problem_statement/problem.tex"

static const char *folder_of(const char *id) { return project_path(format("problems/%s", id)); }

static bool is_an_id(const char *name) {
    const char *at = name;
    while (isalnum((unsigned char)*at)) at++;
    return at > name && !*at;
}

static bool is_ours(const char *name) { return is_an_id(name) && is_folder(folder_of(name)); }

/* A problem.conf that cannot be read gives its error when that problem is asked for. */
static void find_place(void *data) {
    const char **place = data;
    struct conf conf = read_conf_file(format("%s/problem.conf", folder_of(*place)));
    *place =
        format("%s %s", conf_string(&conf, "part", "last"), conf_string(&conf, "lesson", "last"));
}

struct names all_problems(void) {
    struct names ordered = {0}, ids = {0};
    EACH_NAME (id, list_folder(project_path("problems"))) {
        const char *place = id;
        if (!is_an_id(id) || !is_file(format("%s/problem.conf", folder_of(id)))) continue;
        if (try_call(find_place, &place)) place = "last";
        add_name(&ordered, format("%s/%s", place, id));
    }
    sort_names(&ordered);
    EACH_NAME (entry, ordered) add_name(&ids, base_name(entry));
    return ids;
}

const char *find_problem(const char *name) {
    const char *id = half_width(name);
    if (is_an_id(id) && (isdigit((unsigned char)*id) || skip(&id, "HDU"))) id = format("hdu%s", id);
    if (is_ours(id)) return id;
    if (ends_with(name, ".zip") && is_file(name)) return name;
    if (!is_folder(name) || !real_path(name)) return NULL;
    id = base_name(real_path(name));
    return is_ours(id) && strcmp(real_path(folder_of(id)), real_path(name)) == 0 ? id : name;
}

const char *folder_name(const struct problem *problem) {
    const char *name = base_name(full_path(problem->name));
    return is_file(problem->name) ? without_extension(name) : name;
}

/* Other judges take only lower-case letters and digits in a name. */
static const char *id_of_folder(const struct problem *problem) {
    struct text id = {0};
    const char *at = folder_name(problem);
    for (; *at && !(*at & 0x80); at++)
        if (isalnum((unsigned char)*at)) text_print(&id, "%c", tolower((unsigned char)*at));
    if (id.size > 0 && !*at) return id.bytes;
    return format("%s%.*s", conf_string(&problem->conf, "game", NULL) ? "game" : "problem",
                  (int)strspn(problem->uuid, "0123456789abcdef"), problem->uuid);
}

const char *uuid_from(const char *string) {
    number hash = hash_of(string, strlen(string));
    return format("%08llx-0000-4000-8000-0000%08llx", hash >> 32, hash & 0xFFFFFFFF);
}

void read_conf_limits(struct problem *problem) {
    const struct conf *conf = &problem->conf;
    problem->time_ms =
        (long)conf_number(conf, "time_limit_ms", 1, 3600000, (number)problem->time_ms);
    if (conf_string(conf, "memory_limit_mb", NULL) && conf_string(conf, "memory_limit_kb", NULL))
        refuse_key(conf, "memory_limit_mb", message("problem.two_limits"));
    number usual_kb =
        1024 * conf_number(conf, "memory_limit_mb", 1, 1048576, (number)problem->memory_kb / 1024);
    problem->memory_kb = (long)conf_number(conf, "memory_limit_kb", 1, 1 << 30, usual_kb);
}

struct problem *read_problem(const char *name) {
    struct problem *problem = allocate(1, sizeof *problem);
    const struct conf *conf = &problem->conf;
    bool ours = is_ours(name);
    problem->name = name;
    problem->folder = ours ? folder_of(name) : unpacked(name);
    problem->stands_alone = !ours || is_folder(format("%s/tests", problem->folder));
    problem->conf = read_conf_file(format("%s/problem.conf", problem->folder));
    number version = conf_number(conf, "version", 1, MAX_NUMBER, 1);
    if (version > FOLDER_VERSION) fail("problem.too_new", escaped(conf->path), digits(version));
    /* It tells two folders of one name apart. */
    problem->uuid = conf_string(conf, "uuid", uuid_from(full_path(name)));
    problem->id = ours ? name : id_of_folder(problem);
    problem->title = conf_text(conf, "title", ours ? name : as_utf8(folder_name(problem)));
    problem->idea = conf_text(conf, localized("idea", "idea_zh"), "");
    problem->source = conf_text(conf, "source", "");
    problem->part = (int)conf_number(conf, "part", 1, 2, 0);
    problem->time_ms = USUAL_MS;
    problem->memory_kb = 1024L * USUAL_MB;
    read_conf_limits(problem);
    if (problem->stands_alone) {
        problem->tests = format("%s/tests", problem->folder);
        if (!is_folder(problem->tests)) problem->tests = problem->folder;
        problem->solution = format("%s/solution.c", problem->folder);
    } else {
        problem->tests = project_path(format("testdata/%s", name));
        problem->solution = project_path(format("solutions/%s.c", name));
    }
    return problem;
}

/* Other judges keep a statement under other names, of which the plainer kinds come first. */
const char *page_path(const struct problem *problem, const char *name) {
    struct names files = words_in(format("%s%s %s.md", name, localized(".md", ".zh.md"), name));
    if (strcmp(name, "README") == 0) add_words(&files, STATEMENTS);
    EACH_NAME (file, files) {
        const char *path = format("%s/%s", problem->folder, file);
        if (is_file(path)) return path;
    }
    return NULL;
}

struct text read_page(const struct problem *problem, const char *name) {
    const char *path = page_path(problem, name);
    return path ? read_text(path) : text_of(format("# %s\n", problem->title));
}

const char *memory_limit(const struct problem *problem) {
    long kb = problem->memory_kb;
    return kb % 1024 ? format("%ld KB", kb) : format("%ld MB", kb / 1024);
}

const char *problem_heading(const struct problem *problem) {
    const char *page = read_page(problem, "README").bytes;
    return skip(&page, "# ") ? printable(page, strcspn(page, "\n"), 200) : escaped(problem->title);
}

const char *in_terms_of(const struct problem *problem, const char *sentence) {
    return replaced(sentence, "{case}",
                    message(problem->can.case_name ? problem->can.case_name : "unit.case"));
}

struct text generate_input(const struct problem *problem, enum input_kind kind, number seed) {
    return problem->can.generate ? problem->can.generate(problem, kind, seed) : (struct text){0};
}

size_t count_cases(const struct problem *problem, struct text input) {
    SCOPE;
    return problem->can.count_cases && input.bytes ? problem->can.count_cases(problem, input) : 0;
}

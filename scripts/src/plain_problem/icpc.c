/* Reads an ICPC problem package, in the legacy format or a later one. */
#include "plain_problem.h"

/* The format leaves both to the judge. It would derive the time from the accepted submissions. */
enum { USUAL_MS = 2000, USUAL_MB = 2048 };

/* The words of a key's value at any depth of a YAML or INI file, be it a string or a list. */
static const char *value_in(const char *path, const char *key) {
    struct text file = is_file(path) ? read_text(path) : text_of(""), value = text_of("");
    size_t depth = 0;
    bool is_found = false;
    EACH_NAME (line, lines_of(file)) {
        line = substring(line, strcspn(line, "#"));
        size_t indent = strspn(line, " \t");
        const char *at = strstr(line, key), *rest = at ? at + strlen(key) : "";
        rest += strspn(rest, " ");
        if (is_found && line[indent] && indent <= depth && line[indent] != '-') break;
        if (is_found) text_print(&value, " %s", line + indent + (line[indent] == '-'));
        else if ((is_found = (*rest == ':' || *rest == '=') &&
                             (at == line + indent || strchr(line, '{')))) {
            text_add_string(&value, rest + 1);
            depth = indent;
        }
    }
    for (char *at = value.bytes; (at = strpbrk(at, "[]{},\"'\t"));) *at = ' ';
    return value.bytes + strspn(value.bytes, " ");
}

static long limit_in(const char *path, const char *written, double unit, long otherwise) {
    double limit = unit * strtod(written, NULL);
    if (*written && !(limit >= 1 && limit <= 1048576))
        fail("icpc.limit", escaped(path), escaped(written));
    return *written ? (long)(limit + 0.5) : otherwise;
}

static void read_limits(struct problem *problem, const char *yaml) {
    const char *ini = format("%s/domjudge-problem.ini", problem->folder);
    const char *bare = format("%s/.timelimit", problem->folder);
    long ms = limit_in(bare, is_file(bare) ? read_text(bare).bytes : "", 1000, USUAL_MS);
    ms = limit_in(ini, value_in(ini, "timelimit"), 1000, ms);
    problem->time_ms = limit_in(yaml, value_in(yaml, "time_limit"), 1000, ms);
    problem->memory_kb = 1024 * limit_in(yaml, value_in(yaml, "memory"), 1, USUAL_MB);
}

static struct leniency leniency_of(const char *flags, const char *path) {
    struct leniency rule = {BY_TOKENS, .ignores_case = true};
    for (char **word = words_in(flags).name; word && *word; word++) {
        bool is_absolute = is_one_of(*word, "float_tolerance,float_absolute_tolerance");
        bool is_relative = is_one_of(*word, "float_tolerance,float_relative_tolerance");
        double tolerance;
        if (strcmp(*word, "case_sensitive") == 0) rule.ignores_case = false;
        else if (strcmp(*word, "space_change_sensitive") == 0) rule.spacing = BY_BYTES;
        else if ((is_absolute || is_relative) && word[1] && parse_real(*++word, &tolerance)) {
            rule.has_tolerance = true;
            if (is_absolute) rule.absolute = tolerance;
            if (is_relative) rule.relative = tolerance;
        } else fail("icpc.flag", escaped(path), escaped(*word));
    }
    return rule;
}

/* A program is a source, or a folder with one source and its headers. NULL for any other. */
static const char *source_of(const char *path) {
    struct names files = {0}, sources = {0};
    add_tree(&files, path);
    EACH_NAME (file, files)
        if (is_one_of(base_name(file), "build,run")) return NULL;
        else if (language_of(file)) add_name(&sources, file);
    return sources.count == 1 ? sources.name[0] : NULL;
}

/* What cannot be run here is left out, unless a verdict depends on it. */
static void add_programs(struct tool **tools, const char *folder, bool are_needed) {
    struct names paths = paths_in(folder);
    if (ends_with(folder, "/output_validator") && paths.count) { /* it is itself the program */
        paths = (struct names){0};
        add_name(&paths, folder);
    }
    EACH_NAME (path, paths) {
        const char *source = source_of(path);
        if (!source && are_needed) fail("tool.foreign", escaped(path));
        if (source && (are_needed || has_compiler(language_of(source))))
            add_tool(tools, source, ICPC);
    }
}

void read_icpc_package(struct problem *problem, struct plain *plain) {
    const char *folder = problem->folder, *yaml = format("%s/problem.yaml", folder);
    const char *kind = format("%s %s", value_in(yaml, "type"), value_in(yaml, "validation"));
    if (has_any(kind, "interactive,multi-pass,submit-answer")) fail("icpc.kind", escaped(yaml));
    read_limits(problem, yaml);
    struct names data = {0};
    add_tree(&data, format("%s/data/sample", folder));
    add_tree(&data, format("%s/data/secret", folder));
    add_name(&data, format("%s/data/testdata.yaml", folder));
    add_name(&data, format("%s/data/test_group.yaml", folder));
    const char *shared = "";
    bool can_validate = true; /* not if the arguments depend on the test */
    EACH_NAME (path, data) {
        if (!ends_with(path, ".yaml")) continue;
        const char *own = format("%s%s", value_in(path, "output_validator_flags"),
                                 value_in(path, "output_validator_args"));
        if (*own && *shared && strcmp(own, shared) != 0) fail("icpc.groups", escaped(path));
        if (*own) shared = own;
        can_validate &=
            !*value_in(path, "input_validator_flags") && !*value_in(path, "input_validator_args");
    }
    plain->checker_flags = format("%s %s", value_in(yaml, "validator_flags"), shared);
    bool is_custom = strstr(kind, "custom"),
         is_legacy = *value_in(yaml, "problem_format_version") != '2';
    if (!plain->checker) add_programs(&plain->checker, format("%s/output_validator", folder), true);
    if (!plain->checker && (is_custom || !is_legacy))
        add_programs(&plain->checker, format("%s/output_validators", folder), true);
    if (!plain->checker && is_custom) fail("icpc.no_checker", escaped(yaml));
    if (!plain->checker) problem->leniency = leniency_of(plain->checker_flags, yaml);
    if (can_validate) add_programs(&plain->validator, format("%s/input_validators", folder), false);
    if (can_validate)
        add_programs(&plain->validator, format("%s/input_format_validators", folder), false);
    if (!plain->reference)
        add_programs(&plain->reference, format("%s/submissions/accepted", folder), false);
}

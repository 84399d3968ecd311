#include "cli.h"

extern const struct command list_command, test_command;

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

static struct text in_lower_case(const char *string) {
    struct text text = text_of(string);
    for (char *at = text.bytes; *at; at++) *at = (char)tolower((unsigned char)*at);
    return text;
}

/* NULL unless the file's name tells of exactly one. */
static const char *problem_in_name(const char *path) {
    struct names ids = all_problems();
    struct text name = in_lower_case(base_name(path));
    const char *id = NULL;
    size_t count = 0;
    for (size_t i = 0; i < ids.count; i++)
        if (mentions(name.bytes, ids.name[i]) && count++ == 0) id = ids.name[i];
    return count == 1 ? id : NULL;
}

/* Tests deeper down may be those of other problems, as on a desktop. */
static bool holds_tests(const char *folder) {
    struct names files = {0};
    read_folder(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *name = files.name[i], *path = format("%s/%s", folder, name);
        if (is_an_input(path) || is_one_of(name, "problem.conf,problem.yaml") ||
            (is_one_of(name, "tests,test,data,testdata") && holds_tests(path)))
            return true;
    }
    return false;
}

const char *problem_of_source(const char *path) {
    const char *folder = *folder_part(path) ? folder_part(path) : ".";
    return problem_in_name(path) ? problem_in_name(path) : holds_tests(folder) ? folder : NULL;
}

static const char *ask_for_problem(const char *path) {
    run_command(&list_command, (char *[]){NULL});
    print("\n");
    say("windows.which_problem", escaped(base_name(path)));
    for (;;) {
        struct text line = {0};
        print("> ");
        flush_screen();
        bool ended = !read_line(&line);
        const char *typed = text_string(&line);
        typed += strspn(typed, " \t");
        typed = substring(typed, strcspn(typed, " \t\r"));
        print("\n");
        if (find_problem(typed)) return find_problem(typed);
        if (ended) fail("windows.no_answer");
        say("windows.no_such_problem", escaped(typed));
    }
}

int judge_dropped_files(char **paths) {
    int status = 0;
    for (char **path = paths; *path; path++)
        if (!is_a_dropped_file(*path)) fail("call.too_many", escaped(*path));
    for (char **path = paths; *path; path++) {
        char *id = problem_of_source(*path) ? NULL : (char *)ask_for_problem(*path);
        status |= run_command(&test_command,
                              (char *[]){(char *)"--", id ? id : *path, id ? *path : NULL, NULL});
        if (path[1]) print("\n");
    }
    return status;
}

void keep_window_open(void) {
    struct text line = {0};
    if (!has_own_window()) return;
    /* A fault may be that the messages are missing, as when it is run from inside the zip. */
    print("\n%s\n", has_messages() ? message("windows.press_enter")
                                   : "Unpack the whole zip first. / 请先解压整个压缩包。");
    flush_screen();
    read_line(&line);
}

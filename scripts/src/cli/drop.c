#include "cli.h"

static const char *ask_for_problem(const char *path) {
    list_command((struct names){0});
    print("\n");
    say("windows.which_problem", escaped(base_name(path)));
    for (;;) {
        struct text line = {0};
        print("> ");
        flush_screen();
        bool ended = !read_line(&line);
        const char *typed = trimmed(text_string(line));
        typed = substring(typed, strcspn(typed, " \t"));
        print("\n");
        if (find_problem(typed)) return find_problem(typed);
        if (ended) fail("windows.no_answer");
        say("windows.no_such_problem", escaped(typed));
    }
}

int judge_dropped_files(const struct command *test, char **paths) {
    int status = 0;
    for (char **path = paths; *path; path++)
        if (!is_a_dropped_file(*path)) fail("call.too_many", escaped(*path));
    for (char **path = paths; *path; path++) {
        char *id = problem_of_source(*path) ? NULL : (char *)ask_for_problem(*path);
        status |=
            run_command(test, (char *[]){(char *)"--", id ? id : *path, id ? *path : NULL, NULL});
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

/* judge: finds the subcommand, and sees that only a verdict gives status 1. */
#include "cli.h"

#define VERSION "2.0.0"

extern const struct command list_command, show_command, test_command, hint_command, stress_command,
    explain_command, table_command, play_command, quiz_command, grade_command, marks_command,
    export_command, new_command, engine_command;

/* Those for teachers start at quiz. */
static const struct command *const commands[] = {
    &list_command,    &show_command,   &test_command, &hint_command,  &stress_command,
    &explain_command, &table_command,  &play_command, &quiz_command,  &grade_command,
    &marks_command,   &export_command, &new_command,  &engine_command};

static char **arguments;
static int status;

static const char *overview(void) {
    struct text text = text_of(message("help.usage", "judge COMMAND [ARGUMENT...]\n"));
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (i == 0 || commands[i] == &quiz_command)
            text_print(&text, "\n%s\n", message(i == 0 ? "help.students" : "help.teachers"));
        text_print(&text, "  %-9s%s\n", commands[i]->name,
                   message(format("summary.%s", commands[i]->name)));
    }
    text_print(&text, "\n%s\n%s", message("help.example", "judge test 1907 mine.c"),
               message("help.more"));
    return text_string(text);
}

static bool is(const char *word, const char *wanted) { return word && strcmp(word, wanted) == 0; }

static void dispatch(void *unused) {
    (void)unused;
    find_project(*arguments++);
    choose_language(arguments);
    if (is(arguments[0], "help") && arguments[1]) { /* judge help test is judge test --help */
        arguments[0] = arguments[1];
        arguments[1] = (char *)"--help";
    }
    const char *word = arguments[0];
    const struct command *command = NULL;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (is(word, commands[i]->name)) command = commands[i];
    if (command) status = run_command(command, arguments + 1);
    else if (word && is_a_dropped_file(word)) status = judge_dropped_files(arguments);
    else if (is(word, PRECOMPILE_WORD) && arguments[1] && arguments[2])
        precompile(arguments[1], arguments[2]);
    else if (is(word, "--version")) print("judge " VERSION "\n");
    else if (is(word, "help") || is(word, "-h") || is(word, "--help")) print("%s\n", overview());
    else
        fault("%s\n%s", word ? message("call.unknown", escaped(word)) : message("call.none"),
              overview());
}

int main(int count, char **words) {
    (void)count;
    arguments = start_process(words);
    const char *cause = try_call(dispatch, NULL);
    show_progress("");
    if (cause) warn(cause);
    int unwritten = flush_screen();
    if (unwritten && unwritten != EPIPE) warn(message("file.no_output", error_words(unwritten)));
    if (!is(arguments[0], PRECOMPILE_WORD)) keep_window_open(); /* nobody can see that one's */
    end_process(cause || unwritten ? 2 : status);
}

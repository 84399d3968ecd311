/* judge: finds the subcommand, and sees that only a verdict gives status 1. */
#include "cli.h"

#define VERSION "2.0.0"

/* Those for teachers start at quiz. */
static const struct command commands[] = {
    {"list", list_command, 0, 0, ""},
    {"show", show_command, 1, 1, "lesson format= out="},
    {"test", test_command, 0, 2, "keep-going verdict-only lenient tests= save= reference="},
    {"hint", hint_command, 1, 2, "show lenient tests= reference="},
    {"stress", stress_command, 1, 2, "seed= seconds= save= reference="},
    {"explain", explain_command, 0, ANY_NUMBER, "game= take= misere"},
    {"table", table_command, 0, 1, "game= to= values take= misere"},
    {"play", play_command, 0, ANY_NUMBER, "game= second seed= take= misere"},
    {"quiz", quiz_command, 0, ANY_NUMBER, "game= misere count= paper= answers format= out="},
    {"grade", grade_command, 2, 2,
     "roster= csv= xlsx= report= term= as= late starter= lenient jobs= no-sandbox"},
    {"marks", marks_command, 1, 1, "csv= xlsx= report= roster= as= student= set= reason="},
    {"export", export_command, 0, ANY_NUMBER, "format= out= force"},
    {"new", new_command, 1, 1, "game= seed= piles= sizes= misere from="},
    {"engine", engine_command, 2, 2, "out= numbers="},
};

static char **arguments;
static int status;

static const char *overview(void) {
    struct text text = text_of(format("%s\n", message("help.usage")));
    EACH_OF (at, &commands[0], COUNT_OF(commands)) {
        if (at == commands || at->run == quiz_command)
            text_print(&text, "\n%s\n",
                       message(at == commands ? "help.students" : "help.teachers"));
        text_print(&text, "  %-9s%s\n", at->name, message(format("summary.%s", at->name)));
    }
    return text_print(&text, "\n%s\n%s", message("example.test"), message("help.more"));
}

static bool is(const char *word, const char *wanted) { return word && strcmp(word, wanted) == 0; }

static const struct command *find_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (is(word, commands[i].name)) return &commands[i];
    return NULL;
}

static void dispatch(void *unused) {
    (void)unused;
    find_project(*arguments++);
    choose_language(arguments);
    if (is(arguments[0], "help") && arguments[1]) { /* judge help test is judge test --help */
        arguments[0] = arguments[1];
        arguments[1] = (char *)"--help";
    }
    const char *word = arguments[0];
    if (find_command(word)) status = run_command(find_command(word), arguments + 1);
    else if (word && is_a_dropped_file(word))
        status = judge_dropped_files(find_command("test"), arguments);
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

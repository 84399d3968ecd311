/* One problem's engine: engine COMMAND [NAME=VALUE...] [-- WORD...]. `judge` is its front end. */
#include "files.h"
#include "judging.h"
#include "options.h"
#include "teaching.h"
#include <string.h>

static struct input read_games(enum strictness strictness) {
    struct text text = read_stream(stdin, "the input");
    struct input input;
    if (strictness != EXACT) make_plain(&text);
    const char *complaint = read_input(&text, strictness, &input);
    text_free(&text);
    if (complaint) fault("%s", complaint);
    return input;
}

static int print(struct text text, struct input input) {
    fwrite(text_string(&text), 1, text.size, stdout);
    text_free(&text);
    free_input(&input);
    return 0;
}

static int validate_command(void) { return print((struct text){0}, read_games(EXACT)); }

static int answer_command(void) {
    struct input input = read_games(ANSWERABLE);
    return print(write_answers(&input, &rules.game->formula), input);
}

static int search_command(void) {
    struct input input = read_games(ANSWERABLE);
    return print(write_answers(&input, &search), input);
}

static int generate_command(void) {
    write_large_tests(required_option("folder"));
    return 0;
}

static int benchmark_command(void) {
    struct input input = benchmark_games(number_option("numbers", 1));
    return print(write_input(&input), input);
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        int (*run)(void);
    } commands[] = {
        {"validate", validate_command},   {"answer", answer_command},
        {"search", search_command},       {"generate", generate_command},
        {"benchmark", benchmark_command}, {"test", test_command},
        {"stress", stress_command},       {"explain", explain_command},
        {"table", table_command},         {"play", play_command},
        {"quiz", quiz_command},
    };
    for (size_t i = 0; count > 1 && i < sizeof commands / sizeof commands[0]; i++) {
        if (strcmp(words[1], commands[i].name) != 0) continue;
        set_options(words + 2);
        int status = commands[i].run();
        if (fflush(stdout) != 0 || ferror(stdout)) fault("cannot write the output");
        return status;
    }
    fault("the engine is run by `judge`; scripts/src/README.md lists its commands");
}

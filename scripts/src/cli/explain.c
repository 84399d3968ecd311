#include "cli.h"

static int run(char **words, size_t count) {
    const struct rules *rules = open_game(&words, &count);
    struct position position = typed_position(rules, words, count);
    explain(position);
    return 0;
}

const struct command explain_command = {
    .name = "explain",
    .options = "game= take= misere",
    .most_words = ANY_NUMBER,
    .run = run,
    .usage = "judge explain ID|--game SPEC POSITION [--take M] [--misere]",
    .example = "judge explain 2176 3 6 9",
};

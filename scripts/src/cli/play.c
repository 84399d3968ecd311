#include "cli.h"

static int run(char **words, size_t count) {
    const struct rules *rules = open_game(&words, &count);
    bool second = option("second") != NULL;
    number seed = seed_option();
    struct position start =
        count > 0 ? typed_position(rules, words, count) : deal(seed, second, variant_option(rules));
    if (count_parts(start) > 1) refuse_position(rules, message("position.only_one"));
    play_match(start, second);
    return 0;
}

const struct command play_command = {
    .name = "play",
    .options = "game= second seed= take= misere",
    .most_words = ANY_NUMBER,
    .run = run,
    .usage = "judge play ID|--game SPEC [POSITION] [--second] [--seed N]",
    .example = "judge play 2176 3 6 9",
};

#include "cli.h"

int play_command(struct names words) {
    const struct rules *rules = open_game(&words);
    bool second = option("second") != NULL;
    number seed = seed_option();
    struct position start =
        words.count > 0 ? typed_position(rules, words) : deal(seed, second, variant_option(rules));
    if (count_parts(start) > 1) refuse_position(rules, message("position.only_one"));
    play_match(start, second);
    return 0;
}

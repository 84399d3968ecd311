#include "cli.h"

static int run(char **words, size_t count) {
    const struct rules *rules = open_game(&words, &count);
    if (count > 0) usage_error(message("call.too_many", escaped(words[0])));
    struct variant variant = variant_option(rules);
    const char *plain = option("values") ? "--values" : option("to") ? "--to" : NULL;
    if (plain && rules->board->normal_only)
        refuse_position(rules, message("position.no_option", plain));
    if (option("values") && (rules->misere || variant.misere))
        usage_error(message("table.no_values"));
    number last = number_option("to", 0, longest_table_of(variant), MAX_NUMBER);
    if (option("values")) show_bare_values(variant, last);
    else if (plain || !rules->board->show_table) show_value_table(variant, last);
    else rules->board->show_table(variant);
    return 0;
}

const struct command table_command = {
    .name = "table",
    .options = "game= to= values take= misere",
    .most_words = 1,
    .run = run,
    .usage = "judge table ID|--game SPEC [--to N] [--values] [--take M] [--misere]",
    .example = "judge table --game take:1,3,4",
};

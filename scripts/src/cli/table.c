#include "cli.h"

int table_command(struct names words) {
    const struct rules *rules = open_game(&words);
    if (words.count > 0) usage_error(message("call.too_many", escaped(words.name[0])));
    struct variant variant = variant_option(rules);
    const char *plain = option("values") ? "--values" : option("to") ? "--to" : NULL;
    if (plain && rules->game->normal_only)
        refuse_position(rules, message("position.no_option", plain));
    bool has_own = !plain && rules->game->show_table;
    bool has_two = rules->game->piles == 2 || (has_own && rules->game->is_sum);
    struct position sample = new_position(rules, has_two ? 2 : 1);
    for (size_t i = 0; i < sample.count && has_limits(rules); i++) sample.piles[i].limit = 2 + i;
    apply_variant(&sample, variant);
    if (option("values") && sample.misere) usage_error(message("table.no_values"));
    number last = number_option("to", 0, longest_table_of(sample), MAX_NUMBER);
    if (has_own) print_wrapped(rules->game->rules_sentence(sample));
    if (has_own) rules->game->show_table(sample);
    else if (option("values")) show_bare_values(sample, last);
    else show_value_table(sample, last);
    return 0;
}

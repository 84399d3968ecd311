#include "cli.h"

enum { EXAM_LIMIT = 2 };

const struct problem *open_game_problem(const char *word) {
    const struct problem *problem = open_problem(word);
    if (!names_a_game(&problem->conf)) fail("problem.no_game", escaped(problem->name));
    return problem;
}

const struct rules *open_game(struct names *words) {
    if (option("game")) return rules_of_spec(option("game"), option("misere") != NULL);
    if (words->count == 0) usage_error(message("call.too_few"));
    words->count--;
    return open_game_problem(*words->name++)->knowledge;
}

const char *game_words(const struct rules *rules) {
    return option("game") ? format("--game %s%s", rules->spec, rules->misere ? " --misere" : "")
                          : as_a_word(rules->problem_name);
}

static const char *example(const struct rules *rules) {
    if (strcmp(command_name(), "table") == 0) return "";
    if (has_field(rules->each_pile, LIMIT)) return rules->piles.most == 1 ? " 5:4" : " 5:4 2:2";
    if (has_field(rules->first_line, LIMIT)) return " 100 --take 2";
    if (has_cases(rules)) return " 5 12 --take 2,5";
    return rules->game->piles == 2                         ? " 5 8"
           : rules->piles.most == 1 || has_one_pile(rules) ? " 162"
                                                           : " 3 6 9";
}

void refuse_position(const struct rules *rules, const char *complaint) {
    fault("%s\n%s", complaint,
          message("position.form", command_name(), game_words(rules), example(rules)));
}

struct variant variant_option(const struct rules *rules) {
    struct variant variant = {.rules = rules, .misere = option("misere") != NULL};
    if (has_cases(rules) && option("take")) variant.amounts = listed_amounts(option("take"));
    else variant.take = number_option("take", 1, MAX_NUMBER, 0);
    if (variant.take && !has_limits(rules))
        refuse_position(rules, message("position.no_option", "--take"));
    if (variant.misere && !option("game") && !has_field(rules->first_line, RULE))
        refuse_position(rules, message("position.no_option", "--misere"));
    return variant;
}

struct position typed_position(const struct rules *rules, struct names words) {
    struct variant variant = variant_option(rules);
    struct text typed = {0};
    struct position position;
    EACH_NAME (word, words) text_print(&typed, "%s ", as_utf8(word));
    bool takes_own_limit = variant.take && has_field(rules->each_pile, LIMIT);
    if (takes_own_limit && !has_one_pile(rules))
        refuse_position(rules, message("position.no_option", "--take"));
    if (takes_own_limit) text_print(&typed, ":%llu", variant.take);
    const char *complaint = parse_position(rules, text_string(typed),
                                           has_limits(rules) ? EXAM_LIMIT : NO_LIMIT, &position);
    if (complaint) refuse_position(rules, complaint);
    apply_variant(&position, variant);
    is_won(part_of(position, 0)); /* if it is too large, that is said before anything else */
    return position;
}

#include "cli.h"

enum { EXAM_LIMIT = 2 };

static const char *game_name; /* as a command line gives it */

const struct problem *open_game_problem(const char *word) {
    const struct problem *problem = open_problem(word);
    if (!conf_string(&problem->conf, "game", NULL)) fail("problem.no_game", escaped(problem->name));
    game_name = problem->name;
    return problem;
}

void open_game(char ***words, size_t *count) {
    if (option("game")) {
        use_spec(option("game"), option("misere") != NULL);
        return;
    }
    if (*count == 0) usage_error(message("call.too_few"));
    open_game_problem(*(*words)++);
    --*count;
}

const char *game_words(void) {
    return option("game") ? format("--game %s%s", rules.spec, rules.misere ? " --misere" : "")
                          : as_a_word(game_name);
}

static const char *example(void) {
    if (strcmp(command_name(), "table") == 0) return "";
    if (has_field(rules.each_pile, LIMIT)) return rules.piles.most == 1 ? " 5:4" : " 5:4 2:2";
    if (has_field(rules.first_line, LIMIT)) return " 100 --take 2";
    if (has_cases()) return " 5 12 --take 2,5";
    return board()->piles == 2                       ? " 5 8"
           : rules.piles.most == 1 || has_one_pile() ? " 162"
                                                     : " 3 6 9";
}

void refuse_position(const char *complaint) {
    fault("%s\n%s", complaint, message("position.form", command_name(), game_words(), example()));
}

struct variant variant_option(void) {
    struct variant variant = {.misere = option("misere") != NULL};
    if (has_cases()) variant.amounts = option("take");
    else variant.take = number_option("take", 1, MAX_NUMBER, 0);
    if (variant.take && !has_limits()) refuse_position(message("position.no_option", "--take"));
    if (variant.misere && !option("game") && !has_field(rules.first_line, RULE))
        refuse_position(message("position.no_option", "--misere"));
    return variant;
}

struct position typed_position(char **words, size_t count) {
    struct variant variant = variant_option();
    struct text typed = {0};
    struct position position;
    for (size_t i = 0; i < count; i++) text_print(&typed, "%s ", as_utf8(words[i]));
    bool takes_own_limit = variant.take && has_field(rules.each_pile, LIMIT);
    if (takes_own_limit && !has_one_pile())
        refuse_position(message("position.no_option", "--take"));
    if (takes_own_limit) text_print(&typed, ":%llu", variant.take);
    const char *complaint =
        parse_position(text_string(&typed), has_limits() ? EXAM_LIMIT : NO_LIMIT, &position);
    if (complaint) refuse_position(complaint);
    apply_variant(&position, variant);
    struct position first = part_of(&position, 0);
    is_won(&first); /* if it is too large, that is said before anything else */
    return position;
}

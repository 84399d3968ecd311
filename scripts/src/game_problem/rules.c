/* The keys of a problem.conf that make a problem out of a game. Their defaults are the format of
 * `judge new`, and rules that the engine cannot honour are a fault. */
#include "game_problem.h"

enum { MOST_SPEC_PILES = 100, GAMES_IN_A_FILE = 1000 };

#define RULES_KEYS                                                                                 \
    "game misere piles_apart on_a_strip players players_zh input_ends first_line each_pile games " \
    "piles sizes limits amounts games_in_a_case answer win lose test_each_size game_seeds_papers"

/* The line of that key is to blame. */
#define refuse(key, ...) refuse_key(conf, key, message(__VA_ARGS__))
#define is_set(key) (conf_string(conf, key, NULL) != NULL)

/* "A..B", or B alone where the least is the usual one. */
static struct range read_range(const struct conf *conf, const char *key, number least,
                               number most) {
    const char *at = conf_string(conf, key, NULL);
    struct range range = {least ? least : 1, 0};
    if (!at) fail("problem.no_key", escaped(conf->path), key);
    if (!at[count_digits(at)]) range.most = conf_number(conf, key, range.least, most, 0);
    else if (!parse_number(&at, &range.least) || !skip(&at, "..") ||
             !parse_number(&at, &range.most) || *at || range.least < least ||
             range.least > range.most || range.most == 0 || range.most > most)
        refuse(key, "rules.bad_range", key, digits(least), digits(most));
    return range;
}

/* No field may come twice, in either list. */
static void read_fields(const struct conf *conf, struct rules *rules, bool first) {
    const char *key = first ? "first_line" : "each_pile";
    struct names words = words_in(conf_string(conf, key, first ? "count" : "size"));
    for (size_t i = 0; i < words.count; i++) {
        enum field field = conf_choice(conf, key, words.name[i], "none count size limit rule");
        bool is_twice = has_field(rules->first_line, field) || has_field(rules->each_pile, field);
        if ((field ? is_twice : words.count > 1) || (!first && (field == COUNT || field == RULE)))
            refuse(key, "rules.bad_fields");
        if (field == LIMIT && !rules->game->is_nim) refuse(key, "rules.unsuited", "limit");
        if (field == RULE && rules->game->normal_only) refuse(key, "rules.unsuited", "rule");
        (first ? rules->first_line : rules->each_pile)[i] = field;
    }
}

static void read_framing(const struct conf *conf, struct rules *rules) {
    const char *end = conf_string(conf, "input_ends", "0"), *at = end;
    rules->framing = skip(&at, "count") ? COUNT_FIRST : skip(&at, "eof") ? INPUT_ENDS : ZERO_ENDS;
    rules->closing_line = "";
    if (rules->framing == ZERO_ENDS && skip(&at, "0")) {
        while (skip(&at, " 0")) continue;
        rules->closing_line = format("%.*s\n", (int)(at - end), end);
        rules->zero_is_optional = skip(&at, " or eof");
    }
    if (*at) refuse("input_ends", "rules.bad_end");
}

static void read_bounds(const struct conf *conf, struct rules *rules) {
    number fixed = rules->piles_apart ? 0 : rules->game->piles;
    if (is_set("games")) rules->games = read_range(conf, "games", 0, MAX_NUMBER);
    rules->piles = read_range(conf, "piles", fixed ? fixed : 1, fixed ? fixed : MOST_PILES);
    rules->sizes = read_range(conf, "sizes", 0, rules->game->largest);
    if (is_set("amounts") || is_set("games_in_a_case")) {
        rules->cases.amounts = read_range(conf, "amounts", 1, MOST_TAKES);
        rules->cases.games = read_range(conf, "games_in_a_case", 0, MAX_NUMBER);
    }
    if (has_cases(rules)) rules->limits = read_range(conf, "limits", 1, LARGEST_PILE);
    else if (has_limits(rules)) rules->limits = read_range(conf, "limits", 0, MAX_NUMBER);
    else if (is_set("limits")) refuse("limits", "rules.no_limit");
}

static void read_players(const struct conf *conf, struct rules *rules) {
    const char *key = localized("players", is_set("players_zh") ? "players_zh" : NULL);
    if (!is_set(key)) return;
    const char *names =
        replaced(replaced(escaped(conf_string(conf, key, "")), "，", ","), ", ", ",");
    const char *comma = strchr(names, ',');
    if (!comma || comma == names || !comma[1] || strchr(comma + 1, ','))
        refuse(key, "rules.bad_players");
    rules->players[0] = between(names, comma);
    rules->players[1] = comma + 1;
}

static void check_layout(const struct conf *conf, const struct rules *rules) {
    const enum field *line = rules->first_line, first = line[0] ? line[0] : rules->each_pile[0];
    if (has_field(line, SIZE) ? rules->piles.most > 1 : !has_field(rules->each_pile, SIZE))
        refuse(has_field(line, SIZE) ? "first_line" : "each_pile", "rules.bad_fields");
    if (!has_field(line, COUNT) && rules->piles.least != rules->piles.most)
        refuse("piles", "rules.no_count");
    bool may_be_zero = first == RULE || (first == SIZE && rules->sizes.least == 0) ||
                       (first == LIMIT && rules->limits.least == 0);
    if (rules->framing == ZERO_ENDS && may_be_zero)
        refuse(is_set("input_ends") ? "input_ends" : "first_line", "rules.early_zero");
    /* The bounds must hold the small games' amounts, and those of new_position. */
    bool suits_cases = rules->game->adopt_amounts && !rules->piles_apart &&
                       rules->framing == ZERO_ENDS && line[0] == COUNT && !line[1] &&
                       rules->cases.amounts.least == 1 && rules->cases.games.least == 1 &&
                       rules->limits.least == 1 && rules->cases.amounts.most >= SMALL_SET &&
                       rules->limits.most >= SMALL_AMOUNT;
    if (has_cases(rules) && !suits_cases)
        refuse("amounts", "rules.bad_cases", digits(SMALL_SET), digits(SMALL_AMOUNT));
    if ((rules->answer != WINNER && (rules->piles_apart || has_cases(rules))) ||
        (rules->answer == MOVE_LIST && (!rules->game->is_sum || rules->game->splits)))
        refuse("answer", "rules.unsuited", "answer");
}

static bool read_flag(const struct conf *conf, const char *key, bool suits) {
    bool is_on = conf_number(conf, key, 0, 1, 0);
    if (is_on && !suits) refuse(key, "rules.unsuited", key);
    return is_on;
}

/* Those that have a default. */
static void read_usual_keys(const struct conf *conf, struct rules *rules) {
    rules->misere = read_flag(conf, "misere", !rules->game->normal_only);
    rules->piles_apart = read_flag(conf, "piles_apart", rules->game->piles < 2);
    rules->on_a_strip = read_flag(conf, "on_a_strip", rules->game->is_nim);
    rules->tests_each_size = conf_number(conf, "test_each_size", 0, 1, 1);
    rules->game_seeds_papers = conf_number(conf, "game_seeds_papers", 0, 1, 1);
    const char *answer = conf_string(conf, "answer", "winner");
    rules->answer = conf_choice(conf, "answer", answer, "winner count moves");
    rules->win = conf_string(conf, "win", "First");
    rules->lose = conf_string(conf, "lose", "Second");
    if (!strcmp(rules->win, rules->lose))
        refuse(is_set("lose") ? "lose" : "win", "rules.same_words");
    read_players(conf, rules);
    read_fields(conf, rules, true);
    read_fields(conf, rules, false);
    read_framing(conf, rules);
    rules->games = (struct range){1, GAMES_IN_A_FILE};
}

bool names_a_game(const struct conf *conf) {
    struct names keys = words_in(RULES_KEYS);
    for (size_t i = 0; i < conf->count; i++) {
        const char *key = conf->settings[i].key;
        if (!has_name(keys, key)) continue;
        if (!is_set(key)) refuse(key, "rules.no_value", key);
        if (!is_set("game")) refuse(key, "rules.no_game", key);
    }
    return is_set("game");
}

struct rules *read_rules(const struct conf *conf) {
    check_keys(conf, PROBLEM_KEYS " " RULES_KEYS);
    struct rules *rules = allocate(1, sizeof *rules);
    rules->spec = conf_string(conf, "game", "");
    const char *cause = try_call(choose_game, rules);
    if (cause) refuse_key(conf, "game", cause);
    read_usual_keys(conf, rules);
    read_bounds(conf, rules);
    check_layout(conf, rules);
    return rules;
}

struct rules *rules_of_spec(const char *spec, bool misere) {
    struct rules *rules = allocate(1, sizeof *rules);
    rules->spec = spec;
    choose_game(rules);
    read_usual_keys(&(struct conf){0}, rules);
    rules->misere = misere;
    size_t fixed = rules->game->piles;
    if (misere && rules->game->normal_only) fail("rules.unsuited", "misere");
    rules->piles = fixed ? (struct range){fixed, fixed} : (struct range){1, MOST_SPEC_PILES};
    rules->sizes = (struct range){1, rules->game->largest};
    return rules;
}

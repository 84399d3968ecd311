/* The keys of a problem.conf that make a problem out of a game. Their defaults are the format of
 * `judge new`, and rules that the engine cannot honour are a fault. */
#include "game_problem.h"

enum { MOST_SPEC_PILES = 100, GAMES_IN_A_FILE = 1000 };

const char rules_keys[] = "game misere piles_apart on_a_strip players players_zh input_ends "
                          "first_line each_pile games piles sizes limits amounts games_in_a_case "
                          "answer win lose test_each_size game_seeds_papers";

static void require(const struct conf *conf, const char *key, bool holds, const char *complaint) {
    if (!holds) refuse_key(conf, key, complaint);
}

/* The word's place among the choices. */
static unsigned choice_of(const struct conf *conf, const char *key, const char *word,
                          const char *choices) {
    struct names all = {0};
    size_t i = 0;
    add_words(&all, choices);
    while (i < all.count && strcmp(all.name[i], word) != 0) i++;
    require(conf, key, i < all.count, message("rules.bad_word", key, escaped(word), choices));
    return (unsigned)i;
}

/* "A..B", or B alone where the least is the usual one. */
static struct range read_range(const struct conf *conf, const char *key, number usual_least,
                               struct range allowed) {
    const char *at = conf_string(conf, key, NULL);
    if (!at) fail("problem.no_key", escaped(conf->path), key);
    if (!strstr(at, ".."))
        return (struct range){usual_least, conf_number(conf, key, usual_least, allowed.most, 0)};
    struct range range = {0, 0};
    require(conf, key,
            parse_number(&at, &range.least) && skip(&at, "..") && parse_number(&at, &range.most) &&
                !*at && is_within(range.least, (struct range){allowed.least, range.most}) &&
                is_within(range.most, (struct range){1, allowed.most}),
            message("rules.bad_range", key, digits(allowed.least), digits(allowed.most)));
    return range;
}

/* `seen` has a bit for each field so far. */
static void read_fields(const struct conf *conf, const char *key, const char *usual,
                        enum field *fields, unsigned *seen) {
    struct names words = {0};
    add_words(&words, conf_string(conf, key, usual));
    for (size_t i = 0; i < words.count; i++) {
        unsigned field = choice_of(conf, key, words.name[i], "none count size limit rule");
        require(conf, key, field ? !(*seen >> field & 1) : words.count == 1,
                message("rules.bad_fields"));
        *seen |= 1U << field;
        fields[i] = (enum field)field;
    }
}

static void read_layout(const struct conf *conf, struct rules *rules) {
    unsigned seen = 0;
    read_fields(conf, "first_line", "count", rules->first_line, &seen);
    read_fields(conf, "each_pile", "size", rules->each_pile, &seen);
    require(conf, "each_pile",
            seen >> SIZE & 1 && !has_field(rules->each_pile, COUNT) &&
                !has_field(rules->each_pile, RULE),
            message("rules.bad_fields"));
    const char *end = conf_string(conf, "input_ends", "0"), *at = end;
    rules->framing = skip(&at, "count") ? COUNT_FIRST : skip(&at, "eof") ? INPUT_ENDS : ZERO_ENDS;
    if (rules->framing == ZERO_ENDS && skip(&at, "0")) {
        while (skip(&at, " 0")) continue;
        rules->closing_line = substring(end, (size_t)(at - end));
        rules->zero_is_optional = skip(&at, " or eof");
    }
    require(conf, "input_ends", !*at, message("rules.bad_end"));
}

static void read_bounds(const struct conf *conf, struct rules *rules) {
    const struct range any = {0, MAX_NUMBER};
    if (conf_string(conf, "games", NULL)) rules->games = read_range(conf, "games", 1, any);
    number fixed = rules->piles_apart ? 0 : rules->game->piles;
    rules->piles = read_range(conf, "piles", fixed ? fixed : 1,
                              fixed ? (struct range){fixed, fixed} : (struct range){1, MOST_PILES});
    rules->sizes = read_range(conf, "sizes", 1, (struct range){0, rules->game->largest});
    if (conf_string(conf, "amounts", NULL) || conf_string(conf, "games_in_a_case", NULL)) {
        rules->cases.amounts = read_range(conf, "amounts", 1, (struct range){1, MOST_TAKES});
        rules->cases.games = read_range(conf, "games_in_a_case", 1, any);
        rules->limits = read_range(conf, "limits", 1, (struct range){1, LARGEST_PILE});
    } else if (has_limits(rules)) {
        rules->limits = read_range(conf, "limits", 1, any);
    } else {
        require(conf, "limits", !conf_string(conf, "limits", NULL), message("rules.no_limit"));
    }
}

static void read_players(const struct conf *conf, struct rules *rules) {
    const char *key =
        localized("players", conf_string(conf, "players_zh", NULL) ? "players_zh" : NULL);
    const char *names = conf_string(conf, key, NULL);
    if (!names) return;
    names = replaced(replaced(escaped(names), "，", ","), ", ", ",");
    const char *comma = strchr(names, ',');
    require(conf, key, comma && comma > names && comma[1] && !strchr(comma + 1, ','),
            message("rules.bad_players"));
    rules->players[0] = substring(names, (size_t)(comma - names));
    rules->players[1] = comma + 1;
}

static void check_layout(const struct conf *conf, const struct rules *rules) {
    require(conf, "first_line", !has_field(rules->first_line, SIZE) || rules->piles.most == 1,
            message("rules.bad_fields"));
    require(conf, "piles",
            has_field(rules->first_line, COUNT) || rules->piles.least == rules->piles.most,
            message("rules.no_count"));
    enum field first = rules->first_line[0] ? rules->first_line[0] : rules->each_pile[0];
    bool may_be_zero = first == RULE || (first == SIZE && rules->sizes.least == 0) ||
                       (first == LIMIT && rules->limits.least == 0);
    require(conf, conf_string(conf, "input_ends", NULL) ? "input_ends" : "first_line",
            rules->framing != ZERO_ENDS || !may_be_zero, message("rules.early_zero"));
    /* The bounds must hold the small games' amounts, and those of new_position. */
    require(conf, "amounts",
            !has_cases(rules) ||
                (rules->game->adopt_amounts && !rules->piles_apart && rules->framing == ZERO_ENDS &&
                 rules->first_line[0] == COUNT && !rules->first_line[1] &&
                 rules->cases.amounts.least == 1 && rules->cases.games.least == 1 &&
                 rules->limits.least == 1 && rules->cases.amounts.most >= SMALL_SET &&
                 rules->limits.most >= SMALL_AMOUNT),
            message("rules.bad_cases", digits(SMALL_SET), digits(SMALL_AMOUNT)));
}

static void refuse_if(const struct conf *conf, const char *key, const char *part,
                      bool is_unsuited) {
    if (is_unsuited) refuse_key(conf, key, message("rules.unsuited", part));
}

static void check_game(const struct conf *conf, const struct rules *rules) {
    const struct game *game = rules->game;
    refuse_if(conf, has_field(rules->each_pile, LIMIT) ? "each_pile" : "first_line", "limit",
              has_limits(rules) && !game->is_nim);
    refuse_if(conf, "on_a_strip", "on_a_strip", rules->on_a_strip && !game->is_nim);
    refuse_if(conf, "first_line", "rule", game->normal_only && has_field(rules->first_line, RULE));
    refuse_if(conf, "piles_apart", "piles_apart", rules->piles_apart && game->piles > 1);
    refuse_if(conf, "answer", "answer",
              (rules->answer != WINNER && (rules->piles_apart || has_cases(rules))) ||
                  (rules->answer == MOVE_LIST && (!game->is_sum || game->splits)));
}

static struct rules *usual_rules(const char *spec, bool misere) {
    struct rules usual = {.spec = spec,
                          .misere = misere,
                          .framing = ZERO_ENDS,
                          .closing_line = "0",
                          .first_line = {COUNT},
                          .each_pile = {SIZE},
                          .games = {1, GAMES_IN_A_FILE},
                          .win = "First",
                          .lose = "Second",
                          .tests_each_size = true,
                          .game_seeds_papers = true};
    return copy_array(&usual, 1, sizeof usual);
}

const struct rules *read_rules(const struct conf *conf) {
    struct rules *rules = usual_rules(conf_string(conf, "game", ""), false);
    const char *cause = try_call(choose_game, rules);
    require(conf, "game", !cause, cause);
    rules->misere = conf_number(conf, "misere", 0, 1, 0);
    refuse_if(conf, "misere", "misere", rules->misere && rules->game->normal_only);
    rules->piles_apart = conf_number(conf, "piles_apart", 0, 1, 0);
    rules->on_a_strip = conf_number(conf, "on_a_strip", 0, 1, 0);
    rules->tests_each_size = conf_number(conf, "test_each_size", 0, 1, 1);
    rules->game_seeds_papers = conf_number(conf, "game_seeds_papers", 0, 1, 1);
    const char *answer = conf_string(conf, "answer", "winner");
    rules->answer = choice_of(conf, "answer", answer, "winner count moves");
    rules->win = conf_string(conf, "win", rules->win);
    rules->lose = conf_string(conf, "lose", rules->lose);
    require(conf, conf_string(conf, "lose", NULL) ? "lose" : "win",
            strcmp(rules->win, rules->lose) != 0, message("rules.same_words"));
    read_players(conf, rules);
    read_layout(conf, rules);
    read_bounds(conf, rules);
    check_layout(conf, rules);
    check_game(conf, rules);
    return rules;
}

struct rules *rules_of_spec(const char *spec, bool misere) {
    struct rules *rules = usual_rules(spec, misere);
    choose_game(rules);
    size_t fixed = rules->game->piles;
    if (misere && rules->game->normal_only) fail("rules.unsuited", "misere");
    rules->piles = fixed ? (struct range){fixed, fixed} : (struct range){1, MOST_SPEC_PILES};
    rules->sizes = (struct range){1, rules->game->largest};
    return rules;
}

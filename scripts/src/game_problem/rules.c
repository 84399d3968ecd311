/* The keys of a problem.conf that make a problem out of a game. Their defaults are the format of
 * `judge new`, and rules that the engine cannot honour are a fault. */
#include "game_problem.h"

enum { MOST_SPEC_PILES = 100, GAMES_IN_A_FILE = 1000 };

const char rules_keys[] = "game misere piles_apart on_a_strip players players_zh input_ends "
                          "first_line each_pile games piles sizes limits amounts games_in_a_case "
                          "answer win lose test_each_size game_seeds_papers";

static void require(const struct conf *conf, bool holds, const char *complaint) {
    if (!holds) fault("%s: %s", escaped(conf->path), complaint);
}

/* The word's place among the choices. */
static int choice_of(const struct conf *conf, const char *key, const char *word,
                     const char *choices) {
    struct names all = {0};
    size_t i = 0;
    add_words(&all, choices);
    while (i < all.count && strcmp(all.name[i], word) != 0) i++;
    require(conf, i < all.count, message("rules.bad_word", key, escaped(word), choices));
    return (int)i;
}

/* "A..B", or B alone where the least is the usual one. */
static struct range read_range(const struct conf *conf, const char *key, number usual_least,
                               struct range allowed) {
    const char *at = conf_string(conf, key, NULL);
    if (!at) fail("problem.no_key", escaped(conf->path), key);
    if (!strstr(at, ".."))
        return (struct range){usual_least, conf_number(conf, key, usual_least, allowed.most, 0)};
    struct range range = {0, 0};
    require(conf,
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
        int field = choice_of(conf, key, words.name[i], "none count size limit rule");
        require(conf, field ? !(*seen >> field & 1) : words.count == 1,
                message("rules.bad_fields"));
        *seen |= 1U << field;
        fields[i] = (enum field)field;
    }
}

static void read_layout(const struct conf *conf, struct rules *its) {
    unsigned seen = 0;
    read_fields(conf, "first_line", "count", its->first_line, &seen);
    read_fields(conf, "each_pile", "size", its->each_pile, &seen);
    require(conf,
            seen >> SIZE & 1 && !has_field(its->each_pile, COUNT) &&
                !has_field(its->each_pile, RULE),
            message("rules.bad_fields"));
    const char *end = conf_string(conf, "input_ends", "0"), *at = end;
    its->framing = skip(&at, "count") ? COUNT_FIRST : skip(&at, "eof") ? INPUT_ENDS : ZERO_ENDS;
    if (its->framing == ZERO_ENDS && skip(&at, "0")) {
        while (skip(&at, " 0")) continue;
        its->closing_line = substring(end, (size_t)(at - end));
        its->zero_is_optional = skip(&at, " or eof");
    }
    require(conf, !*at, message("rules.bad_end"));
}

static void read_bounds(const struct conf *conf, struct rules *its) {
    const struct range any = {0, MAX_NUMBER};
    if (conf_string(conf, "games", NULL)) its->games = read_range(conf, "games", 1, any);
    number fixed = its->piles_apart ? 0 : board()->piles;
    its->piles = read_range(conf, "piles", fixed ? fixed : 1,
                            fixed ? (struct range){fixed, fixed} : (struct range){1, MOST_PILES});
    its->sizes = read_range(conf, "sizes", 1, (struct range){0, its->sizes.most});
    if (conf_string(conf, "amounts", NULL) || conf_string(conf, "games_in_a_case", NULL)) {
        its->cases.amounts = read_range(conf, "amounts", 1, (struct range){1, MOST_TAKES});
        its->cases.games = read_range(conf, "games_in_a_case", 1, any);
        its->limits = read_range(conf, "limits", 1, (struct range){1, LARGEST_PILE});
    } else if (has_limits()) {
        its->limits = read_range(conf, "limits", 1, any);
    } else {
        require(conf, !conf_string(conf, "limits", NULL), message("rules.no_limit"));
    }
}

static void read_players(const struct conf *conf, struct rules *its) {
    const char *names =
        conf_string(conf, localized("players", "players_zh"), conf_string(conf, "players", NULL));
    if (!names) return;
    names = replaced(replaced(escaped(names), "，", ","), ", ", ",");
    const char *comma = strchr(names, ',');
    require(conf, comma && comma > names && comma[1] && !strchr(comma + 1, ','),
            message("rules.bad_players"));
    its->players[0] = substring(names, (size_t)(comma - names));
    its->players[1] = comma + 1;
}

static void check_layout(const struct conf *conf, const struct rules *its) {
    require(conf, !has_field(its->first_line, SIZE) || its->piles.most == 1,
            message("rules.bad_fields"));
    require(conf, has_field(its->first_line, COUNT) || its->piles.least == its->piles.most,
            message("rules.no_count"));
    enum field first = its->first_line[0] ? its->first_line[0] : its->each_pile[0];
    bool may_be_zero = first == RULE || (first == SIZE && its->sizes.least == 0) ||
                       (first == LIMIT && its->limits.least == 0);
    require(conf, its->framing != ZERO_ENDS || !may_be_zero, message("rules.early_zero"));
    /* The bounds must hold the small games' amounts, and those of new_position. */
    require(conf,
            !has_cases() ||
                (board()->give_amounts && !its->piles_apart && its->framing == ZERO_ENDS &&
                 its->first_line[0] == COUNT && !its->first_line[1] &&
                 its->cases.amounts.least == 1 && its->cases.games.least == 1 &&
                 its->limits.least == 1 && its->cases.amounts.most >= SMALL_SET &&
                 its->limits.most >= SMALL_AMOUNT),
            message("rules.bad_cases", digits(SMALL_SET), digits(SMALL_AMOUNT)));
}

/* The part of the rules that does not go with the rest, or NULL. */
static const char *unsuited_part(const struct rules *its) {
    if (has_limits() && !board()->takes_limits) return "limit";
    if (its->on_a_strip && its->game != &heap_game) return "on_a_strip";
    if (board()->normal_only && has_field(its->first_line, RULE)) return "rule";
    if (its->piles_apart && board()->piles > 1) return "piles_apart";
    if (its->answer != WINNER && (its->piles_apart || has_cases())) return "answer";
    return its->answer == MOVE_LIST && (!its->game->is_sum || its->game->splits) ? "answer" : NULL;
}

static void read_game(void *conf) {
    use_spec(conf_string(conf, "game", ""), strcmp(conf_string(conf, "misere", "0"), "0") != 0);
}

const struct rules *read_rules(const struct conf *conf) {
    if (!conf_string(conf, "game", NULL)) fail("problem.no_key", escaped(conf->path), "game");
    const char *cause = try_call(read_game, (void *)conf);
    require(conf, !cause, cause);
    struct rules *its = &rules;
    its->misere = conf_number(conf, "misere", 0, 1, 0);
    its->piles_apart = conf_number(conf, "piles_apart", 0, 1, 0);
    its->on_a_strip = conf_number(conf, "on_a_strip", 0, 1, 0);
    its->tests_each_size = conf_number(conf, "test_each_size", 0, 1, 1);
    its->game_seeds_papers = conf_number(conf, "game_seeds_papers", 0, 1, 1);
    its->answer = (enum answer)choice_of(conf, "answer", conf_string(conf, "answer", "winner"),
                                         "winner count moves");
    its->win = conf_string(conf, "win", its->win);
    its->lose = conf_string(conf, "lose", its->lose);
    require(conf, strcmp(its->win, its->lose) != 0, message("rules.same_words"));
    read_players(conf, its);
    read_layout(conf, its);
    read_bounds(conf, its);
    check_layout(conf, its);
    if (unsuited_part(its)) require(conf, false, message("rules.unsuited", unsuited_part(its)));
    return its;
}

void use_spec(const char *spec, bool misere) {
    take_up_rules((struct rules){.spec = spec,
                                 .misere = misere,
                                 .framing = ZERO_ENDS,
                                 .closing_line = "0",
                                 .first_line = {COUNT},
                                 .each_pile = {SIZE},
                                 .games = {1, GAMES_IN_A_FILE},
                                 .win = "First",
                                 .lose = "Second",
                                 .tests_each_size = true,
                                 .game_seeds_papers = true});
    if (misere && board()->normal_only) fail("rules.unsuited", "misere");
    rules.piles = board()->piles ? (struct range){board()->piles, board()->piles}
                                 : (struct range){1, MOST_SPEC_PILES};
    rules.sizes = (struct range){1, rules.game->largest ? rules.game->largest : MAX_NUMBER};
}

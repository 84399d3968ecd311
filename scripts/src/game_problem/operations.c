/* What a game can do as a problem. Each operation takes bytes and gives bytes. */
#include "game_problem.h"

enum { USUAL_MB = 32 };

static const char *answer(const struct problem *problem, struct text input, struct text *answers) {
    SCOPE;
    struct input games;
    const char *complaint = read_input(problem->knowledge, input, ANSWERABLE, &games);
    if (!complaint && games.count == 0) complaint = message("test.no_game");
    WITHIN(outer_arena());
    if (!complaint) *answers = write_answers(&games);
    return copy_to(current_arena(), complaint);
}

static const char *validate(const struct problem *problem, struct text input) {
    SCOPE;
    return copy_to(outer_arena(),
                   read_input(problem->knowledge, input, IN_BOUNDS, &(struct input){0}));
}

/* A teacher may have changed problem.conf, and left the tests and the solution of the old one. */
static void check_test(const struct problem *problem, const struct test *test) {
    SCOPE;
    const char *path = format("%s/%s.in", problem->tests, test->name);
    const char *complaint = validate(problem, test->input);
    if (complaint) fail("test.outside", escaped(path), complaint);
    struct test ours = answered(problem, "", test->input);
    if (!text_equal(ours.answer, test->answer)) fail("test.stale", escaped(path));
}

static void check_solution(const struct rules *rules, const char *path) {
    static const char macro[] = "#define MOST_SIZE ";
    const char *at = is_file(path) ? strstr(read_text(path).bytes, macro) : NULL;
    number most;
    if (at && skip(&at, macro) && parse_number(&at, &most) && most < rules->sizes.most)
        fail("test.old_solution", escaped(path), digits(most), digits(rules->sizes.most));
}

static void add_tests(const struct problem *problem, struct tests *tests) {
    for (size_t i = 0; problem->stands_alone && i < tests->count; i++)
        check_test(problem, &tests->all[i]);
    if (problem->stands_alone) check_solution(problem->knowledge, problem->solution);
    add_large_tests(problem->knowledge, tests);
}

/* In the caller's outer arena, so that the games themselves end with its scope. */
static struct text written(const struct problem *problem, struct input games) {
    WITHIN(outer_arena());
    return games.count > 0 ? write_test(problem->knowledge, &games) : (struct text){0};
}

static struct text generate(const struct problem *problem, enum input_kind kind, number seed) {
    SCOPE;
    return written(problem, games_of_kind(problem->knowledge, kind, seed));
}

static size_t count_games(const struct problem *problem, struct text input) {
    return games_of(problem, input).count;
}

static struct text take_games(const struct problem *problem, struct text input, size_t first,
                              size_t count) {
    SCOPE;
    struct input games = games_of(problem, input);
    return written(problem, some_games(&games, first, count));
}

static struct text scale(const struct problem *problem, struct text input, number cap) {
    const struct rules *rules = problem->knowledge;
    SCOPE;
    struct input games = games_of(problem, input);
    struct range sizes = at_most(rules->sizes, cap), piles = at_most(rules->piles, cap);
    EACH_GAME (game, games) {
        if (game->count > piles.most) game->count = (size_t)piles.most;
        for (struct pile *pile = game->piles; pile < game->piles + game->count; pile++)
            if (pile->size > sizes.most)
                pile->size = sizes.most - pile->size % ((sizes.most - sizes.least) / 2 + 1);
    }
    return written(problem, games);
}

static const char *describe(const struct problem *problem, struct text input) {
    const struct rules *rules = problem->knowledge;
    struct input games = games_of(problem, input);
    return message(rules->piles.least == rules->piles.most ? "size.games"
                   : rules->on_a_strip                     ? "size.pieces"
                                                           : "size.piles",
                   digits(games.count), digits(count_piles(&games)));
}

static struct names explain_winner(const struct problem *problem, const struct run *run,
                                   size_t wrong_game) {
    struct position game = games_of(problem, run->input).games[wrong_game];
    const char *expected = text_string(run->expected), *output = text_string(run->output);
    size_t part = 0; /* where the piles are apart, each has one character of the answer */
    for (; *expected && *expected == *output; expected++, output++)
        part = *expected == '\n' ? 0 : part + 1;
    game = part_of(game, part < count_parts(game) ? part : 0);
    struct names sentences = {0};
    add_name(&sentences, winner_sentence(game));
    add_name(&sentences, game.rules->game->reason(game));
    return sentences;
}

const char *distinct_title(const struct problem *problem, const char *title) {
    bool is_a_new_game = problem->stands_alone && problem->can.answer == answer;
    if (!is_a_new_game || strcmp(title, game_title(problem->knowledge)) != 0) return title;
    return format("%s (%s)", title, escaped(folder_name(problem)));
}

void make_game_problem(struct problem *problem) {
    struct rules *own = read_rules(&problem->conf);
    own->problem_name = problem->name;
    problem->knowledge = own;
    if (!conf_string(&problem->conf, "memory_limit_mb",
                     conf_string(&problem->conf, "memory_limit_kb", NULL)))
        problem->memory_kb = USUAL_MB * 1024L;
    problem->can = (struct operations){.case_name = "unit.game",
                                       .answer = answer,
                                       .validate = validate,
                                       .add_tests = add_tests,
                                       .generate = generate,
                                       .stress = stress_with_games,
                                       .count_cases = count_games,
                                       .take_cases = take_games,
                                       .scale = scale,
                                       .shrink = minimize_games,
                                       .find_cause = name_wrong_rule,
                                       .describe = describe,
                                       .explain = explain_winner};
    problem->has_plain_answers = true;
    problem->starts_with_count = own->framing == COUNT_FIRST;
    problem->ends_with_zero = own->framing == ZERO_ENDS;
    problem->may_just_end = own->framing == INPUT_ENDS || own->zero_is_optional;
    problem->bounds[0] = own->piles.most;
    problem->bounds[1] = own->games.most;
    problem->bounds[2] = own->sizes.most;
}

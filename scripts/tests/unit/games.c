/* The formulas, the search by piles and the opponent of `judge play`, against the whole search. */
#include "teach/teach.h"
#include "unit.h"

enum { LARGEST = 70, QUICK_SIZE = 200 };

static struct position solved_by(enum method method, struct position position) {
    position.method = method;
    return position;
}

static void compare_moves(struct position position) {
    struct position whole = solved_by(WHOLE_SEARCH, position);
    if (likeness(position, whole) != SAME_MOVES) fault("the winners or their moves differ");
}

static int check(struct position position) {
    compare_moves(position);
    /* Anywhere else, the search by piles is the whole search. */
    if (adds_up(position)) compare_moves(solved_by(SEARCH_BY_PILE, position));
    if (is_over(position) || !is_won(position)) return 0;
    struct move move = best_move(position);
    if (position.rules->game->why_illegal(position, move))
        fault("the opponent made an illegal move");
    struct position after = solved_by(WHOLE_SEARCH, position_after(position, move));
    if (is_won(after)) fault("the opponent threw a win away");
    return 1;
}

/* Small games, and a small move into each: a spread of them, or all if EXHAUSTIVE is set. */
static void check_small_games(const struct rules *rules) {
    struct input games = small_games(rules);
    int checked = 0;
    size_t step = getenv("EXHAUSTIVE") ? 1 : games.count / 25 + 1;
    for (size_t i = 0; i < games.count; i += step) {
        SCOPE;
        struct position start = part_of(games.games[i], 0);
        checked += check(start);
        for (struct move move = {0}; next_move_of(start, &move) && move.amount < 10;) {
            struct position next = position_after(start, move);
            checked += check(next);
        }
    }
    CHECK(checked >= (step == 1 ? 200 : 10));
}

TEST(the_shortcuts_of_each_problem_agree_with_the_search) {
    struct names ids = all_problems();
    CHECK(ids.count >= 14);
    for (size_t i = 0; i < ids.count; i++) {
        SCOPE;
        struct problem *problem = read_problem(ids.name[i]);
        if (!names_a_game(&problem->conf)) continue;
        struct rules rules = *read_rules(&problem->conf);
        /* With a limit that changes, the search grows as the cube of the size. */
        if (rules.game->moves_set_limit && !getenv("EXHAUSTIVE")) rules.sizes.most = QUICK_SIZE;
        check_small_games(&rules);
    }
}

TEST(the_shortcuts_of_each_game_agree_with_the_search) {
    struct names specs = {0};
    add_words(&specs, "take:1,3,4 take:2,5 take:squares octal:0.77 octal:0.137 octal:4.06 nim "
                      "wythoff fibonacci-nim coin");
    for (size_t i = 0; i < 2 * specs.count; i++) {
        SCOPE;
        struct rules *rules = rules_of_spec(specs.name[i / 2], i % 2);
        rules->piles = at_most(rules->piles, 3);
        rules->sizes.most = rules->game->splits ? 9 : LARGEST;
        check_small_games(rules);
    }
}

TEST(two_games_keep_their_own_tables_and_their_own_memo) {
    struct position a = new_position(rules_of_spec("take:1,2", false), 1),
                    b = new_position(rules_of_spec("take:1..4", false), 1);
    for (number size = 0; size < 30; size++) {
        a.piles[0].size = b.piles[0].size = size;
        CHECK(value_of(a) == size % 3 && value_of(b) == size % 5);
        CHECK(searched_value(a) == size % 3 && searched_value(b) == size % 5);
    }
    CHECK(a.rules->memo->positions == 29);
}

TEST(every_stored_test_is_valid_and_has_the_engine_s_answer) {
    struct names ids = all_problems();
    for (size_t i = 0; i < ids.count; i++) {
        SCOPE;
        struct problem *problem = read_problem(ids.name[i]);
        if (!names_a_game(&problem->conf)) continue;
        make_game_problem(problem);
        struct tests tests = tests_in(problem, problem->tests);
        for (const struct test *test = tests.all; test < tests.all + tests.count; test++) {
            struct input games;
            CHECK(!read_input(problem->knowledge, test->input, EXACT, &games));
            CHECK_SAME(write_answers(&games).bytes, test->answer.bytes);
        }
    }
}

/* Does the usual formula, with this ratio, answer every test of 1527? */
static bool passes_with(const struct problem *problem, const struct tests *tests, double ratio) {
    for (size_t i = 0; i < tests->count; i++) {
        struct input input = games_of(problem, tests->all[i].input);
        for (const struct position *game = input.games; game < input.games + input.count; game++) {
            number a = game->piles[0].size, b = game->piles[1].size, smaller = a < b ? a : b;
            if ((smaller != (number)((double)(a + b - 2 * smaller) * ratio)) != is_won(*game))
                return false;
        }
    }
    return true;
}

TEST(a_rounded_golden_ratio_fails_and_the_nearest_double_passes) {
    struct problem *problem = read_problem("hdu1527");
    make_game_problem(problem);
    struct tests tests = tests_of(problem);
    const double ratio = 1.61803398874989484820;
    CHECK(passes_with(problem, &tests, ratio));
    for (int places = 1; places <= 14; places++)
        CHECK(!passes_with(problem, &tests, strtod(format("%.*f", places, ratio), NULL)));
    for (int places = 1; places <= 15; places++)
        CHECK(!passes_with(problem, &tests,
                           strtod(format("%.*s", places + 2, "1.618033988749894"), NULL)));
}

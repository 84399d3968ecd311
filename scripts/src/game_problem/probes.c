/* The games that probe a program, and those of `judge stress`. */
#include "game_problem.h"

enum { SMALL_PROBE_GAMES = 400, UNSEEN_PILES = 30 };
enum { SEARCHED_PILES = 4, SEARCHED_SIZE = 12, LARGEST_EVERY = 16 };

struct input games_of_kind(const struct rules *rules, enum input_kind kind, number seed) {
    if (kind == SMALL_CASES) return spread_of_small_games(rules, SMALL_PROBE_GAMES);
    if (kind == MIXED_CASES) return random_batch(rules, &seed, 8, 255);
    if (kind == UNSEEN_CASES) return random_batch(rules, &seed, UNSEEN_PILES, MAX_NUMBER);
    struct input games = {0};
    if (kind == ONE_CASE) {
        add_game(&games, small_games(rules).games[0]);
    } else if (kind == LOW_EDGES || kind == HIGH_EDGES) {
        struct input edges = edge_games(rules, false);
        EACH_GAME (game, edges)
            if ((game->piles[game->count - 1].size > rules->sizes.most / 32) ==
                (kind == HIGH_EDGES))
                add_if_light(&games, *game);
    } else {
        struct shape shape = fullest_shape(rules);
        if (kind == LONG_CASE) shape.sizes = at_most(shape.sizes, 15);
        else add_game(&games, random_game(rules, &seed, shape, false));
        add_game(&games, random_game(rules, &seed, shape, true));
    }
    return games;
}

static void check_by_search(struct position game) {
    for (size_t i = 0; i < game.count; i++)
        if (i == SEARCHED_PILES || game.piles[i].size > SEARCHED_SIZE) return;
    struct text by_shortcuts = {0}, by_search = {0};
    write_answer(&by_shortcuts, game);
    game.method = SEARCH_BY_PILE;
    write_answer(&by_search, game);
    if (!text_equal(by_shortcuts, by_search)) fail("stress.disagrees");
}

/* Our own mistake must end in status 2, not in a verdict on the program. */
static bool try_batch(const struct rules *rules, struct stress *stress, struct input batch) {
    struct text text = write_test(rules, &batch);
    const char *complaint = read_input(rules, text, IN_BOUNDS, &batch);
    if (complaint) fail("stress.invalid", complaint);
    EACH_GAME (game, batch) check_by_search(*game);
    return try_under_stress(stress, text);
}

static bool try_in_order(const struct rules *rules, struct stress *stress, struct input games) {
    for (size_t next = 0; next < games.count;) {
        SCOPE;
        if (!try_batch(rules, stress, next_batch(&games, &next, next + 1))) return false;
    }
    return true;
}

/* Small games in order, then those on an edge, then random ones of growing size. */
void stress_with_games(const struct problem *problem, struct stress *stress, number seed) {
    const struct rules *rules = problem->knowledge;
    bool goes_on = try_in_order(rules, stress, small_games(rules)) &&
                   try_in_order(rules, stress, edge_games(rules, true));
    for (number round = 1; goes_on; round++) {
        SCOPE;
        number most_piles = round < 30 ? 2ULL << round / 2 : MAX_NUMBER;
        number most_value = round < 30 ? 4ULL << round : MAX_NUMBER;
        if (round % LARGEST_EVERY == 0)
            goes_on = try_batch(rules, stress, largest_games(rules, &seed));
        else goes_on = try_batch(rules, stress, random_batch(rules, &seed, most_piles, most_value));
    }
}

/* The games that probe a program, and those of `judge stress`. */
#include "game_problem.h"

enum { SMALL_PROBE_GAMES = 400, UNSEEN_PILES = 30 };
enum { SEARCHED_PILES = 4, SEARCHED_SIZE = 12, LARGEST_EVERY = 16 };

static struct input low_or_high_edges(const struct rules *rules, bool high) {
    struct input edges = edge_games(rules);
    struct batch batch = {0};
    for (const struct position *game = edges.games; game < edges.games + edges.count; game++)
        if ((game->piles[game->count - 1].size > rules->sizes.most / 32) == high)
            add_to_batch(&batch, *game);
    return batch.input;
}

struct input games_of_kind(const struct rules *rules, enum input_kind kind, number seed) {
    if (kind == SMALL_CASES) return spread_of_small_games(rules, SMALL_PROBE_GAMES);
    if (kind == MIXED_CASES) return random_batch(rules, &seed, 8, 255);
    if (kind == UNSEEN_CASES) return random_batch(rules, &seed, UNSEEN_PILES, MAX_NUMBER);
    if (kind == LOW_EDGES || kind == HIGH_EDGES)
        return low_or_high_edges(rules, kind == HIGH_EDGES);
    struct input games = kind == ONE_CASE ? small_games(rules) : (struct input){0};
    if (kind == ONE_CASE) return copy_games(&games, 0, 1);
    struct shape shape = widest_shape(rules);
    shape.piles.least = shape.piles.most;
    if (kind == LONG_CASE) shape.sizes = at_most(shape.sizes, 15);
    else add_game(&games, random_game(rules, &seed, shape, false));
    add_game(&games, random_game(rules, &seed, shape, true));
    return games;
}

static bool is_small_enough_to_search(const struct position *game) {
    bool small = game->count <= SEARCHED_PILES;
    for (size_t i = 0; small && i < game->count; i++) small = game->piles[i].size <= SEARCHED_SIZE;
    return small;
}

/* Our own mistake must end in status 2, not in a verdict on the program. */
static bool try_batch(const struct rules *rules, struct stress *stress, struct input batch) {
    fill_up(rules, &batch);
    struct text text = write_input(rules, &batch), by_formula = {0}, by_search = {0};
    const char *complaint = read_input(rules, &text, IN_BOUNDS, &batch);
    if (complaint) fail("stress.invalid", complaint);
    for (size_t i = 0; i < batch.count; i++) {
        if (!is_small_enough_to_search(&batch.games[i])) continue;
        write_answer(&by_formula, &batch.games[i], &best_solver);
        write_answer(&by_search, &batch.games[i], &search);
    }
    if (!text_equal(&by_formula, &by_search)) fail("stress.disagrees");
    return try_under_stress(stress, &text);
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
    (void)problem;
    bool goes_on = try_in_order(rules, stress, small_games(rules)) &&
                   try_in_order(rules, stress, all_edge_games(rules));
    for (number round = 1; goes_on; round++) {
        SCOPE;
        number most_piles = round < 30 ? 2ULL << round / 2 : MAX_NUMBER;
        number most_value = round < 30 ? 4ULL << round : MAX_NUMBER;
        goes_on = try_batch(rules, stress,
                            round % LARGEST_EVERY == 0
                                ? largest_games(rules, &seed)
                                : random_batch(rules, &seed, most_piles, most_value));
    }
}

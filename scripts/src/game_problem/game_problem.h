/* A game as a problem. */
#ifndef GAME_PROBLEM_H
#define GAME_PROBLEM_H
#include "diagnose/diagnose.h"
#include "games/games.h"

/* ---- The games of one input file: reading, writing and answering them ---- */

enum { MOST_PILES = 2000000 }; /* in a game, as in the solutions */

/* Starts as {0}, and owns its games. */
struct input {
    struct position *games;
    size_t count, room;
    size_t in_last_case; /* how many games that has */
};

void add_game(struct input *input, struct position game);
struct input copy_games(const struct input *input, size_t first, size_t count);
/* Where the games come in cases, neighbours with the same amounts share one until it is full. */
bool opens_case(const struct input *input, size_t game);
/* The last game, if there are cases and its own has room; or else NULL. */
const struct position *case_with_room(const struct input *input);
/* With its line end. It is empty unless a 0 ends the input. */
const char *closing_line(const struct rules *rules);
size_t count_piles(const struct input *input);
struct text write_input(const struct rules *rules, const struct input *input);
void write_answer(struct text *out, const struct position *game, const struct solver *solver);
struct text write_answers(const struct input *input, const struct solver *solver);

enum strictness {
    ANSWERABLE, /* any layout and any values, as the solutions take them */
    IN_BOUNDS,  /* any layout, with the statement's bounds */
    EXACT       /* the statement's bounds and layout, to the byte */
};
/* Returns NULL, or "line N: cause" and no games. */
const char *read_input(const struct rules *rules, const struct text *text,
                       enum strictness strictness, struct input *input);

/* Games to try: the small ones in order, those on an edge, and random ones from a seed. */

/* random.c: splitmix64, so that a seed gives the same bytes on every platform. Call it at most
 * once in an expression, as C leaves the order of arguments open. */
number random_in(number *seed, struct range range);

/* The range with its top lowered to `most`, but not below its least. */
struct range at_most(struct range range, number most);

struct shape {
    struct range piles, sizes, limits;
};
struct shape widest_shape(const struct rules *rules);
/* Draws its own tops, evenly over bit lengths, so that small values are common too. */
struct shape random_shape(const struct rules *rules, number *seed, number most_piles,
                          number most_value);
/* Lost or won as asked, where the shape allows. Piles that are apart each toss a coin. */
struct position random_game(const struct rules *rules, number *seed, struct shape shape, bool lost);
/* The same with the amounts of `previous`, unless that is NULL. */
struct position random_game_after(const struct rules *rules, number *seed, struct shape shape,
                                  bool lost, const struct position *previous);
/* A full batch, half of it lost. */
struct input random_batch(const struct rules *rules, number *seed, number most_piles,
                          number most_value);

/* small.c: fewest piles first, then smallest values. With cases, the smallest set comes before both. */
enum { SMALL_SET = 3, SMALL_AMOUNT = 5 };
struct input small_games(const struct rules *rules);
struct input edge_games(const struct rules *rules);
/* Those, and the ones that the game finds too fine for a test. */
struct input all_edge_games(const struct rules *rules);
int compare_games(const struct position *a, const struct position *b);

/* As many of the small games as fit a batch, from all over the list. */
struct input spread_of_small_games(const struct rules *rules, size_t most);

/* batch.c: a batch is never heavier than a test. */
struct batch {
    struct input input;
    number weight;
};
/* False if it did not fit; a first game always fits. */
bool add_to_batch(struct batch *batch, struct position game);
/* As many games from *next on as fit, at most `most`. Moves *next past them. */
struct input next_batch(const struct input *games, size_t *next, size_t most);
/* Copies of one game: the fewest that fill a batch. */
struct input repeated(const struct position *game);
/* Adds small games, where a file must have more than it has. */
void fill_up(const struct rules *rules, struct input *input);
bool is_too_heavy(const struct input *input);

/* large.c */
struct input largest_games(const struct rules *rules, number *seed);
typedef void test_taker(const struct rules *rules, void *into, const char *name,
                        struct input games);
/* Hands each generated test to `take`. */
void make_large_tests(const struct rules *rules, test_taker *take, void *into);
struct input benchmark_games(const struct rules *rules, number numbers);

/* ---- Reading a problem's rules. Those that the engine cannot honour are a fault ---- */

extern const char rules_keys[]; /* with a space between two */
const struct rules *read_rules(const struct conf *conf);

/* The rules of a game alone, with the widest bounds, in the format of `judge new`. */
struct rules *rules_of_spec(const char *spec, bool misere);

/* ---- The operations of a game problem ---- */

/* operations.c: for a problem whose problem.conf names a game. */
void make_game_problem(struct problem *problem);
/* `judge new` titles all games of a kind alike, so that title gets the folder's name too. */
const char *distinct_title(const struct problem *problem, const char *title);
/* There are none if the input cannot be read. */
struct input games_of(const struct problem *problem, const struct text *input);

/* probes.c */
struct input games_of_kind(const struct rules *rules, enum input_kind kind, number seed);
void stress_with_games(const struct problem *problem, struct stress *stress, number seed);

/* wrong_rules.c */
bool name_wrong_rule(struct diagnosis *diagnosis);

/* Games on which the program fails, and its run. With no games, nothing has failed. */
struct failure {
    struct input input;
    struct run run;
};

struct minimizer {
    const struct rules *rules;
    struct shrinker *shrinker;
    struct failure best;
    struct arena *arena, *arena_of_best;
    bool timed_out; /* in the last try */
};

/* minimize.c */
struct run minimize_games(const struct problem *problem, struct shrinker *shrinker,
                          const struct run *start);
/* It pays for a step's work on the best games, and tells whether there is budget for another. */
bool may_go_on(struct minimizer *minimizer);
/* If the program fails on them in the way sought, they become the best. */
bool try_games(struct minimizer *minimizer, struct input games);

/* shrink.c */
void drop_games(struct minimizer *minimizer);
void shrink_games(struct minimizer *minimizer);
#endif

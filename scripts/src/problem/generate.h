/* Games to try: the small ones in order, those on an edge, and random ones from a seed. */
#ifndef GENERATE_H
#define GENERATE_H
#include "input.h"

/* random.c: splitmix64, so that a seed gives the same bytes on every platform. Call it at most
 * once in an expression, as C leaves the order of arguments open. */
number random_in(number *seed, struct range range);

/* The range with its top lowered to `most`, but not below its least. */
struct range at_most(struct range range, number most);

struct shape {
    struct range piles, sizes, limits;
};
struct shape widest_shape(void);
/* Draws its own tops, evenly over bit lengths, so that small values are common too. */
struct shape random_shape(number *seed, number most_piles, number most_value);
/* Lost or won as asked, where the shape allows. Piles that are apart each toss a coin. */
struct position random_game(number *seed, struct shape shape, bool lost);
/* The same with the amounts of `previous`, unless that is NULL. */
struct position random_game_after(number *seed, struct shape shape, bool lost,
                                  const struct position *previous);
/* A full batch, half of it lost. */
struct input random_batch(number *seed, number most_piles, number most_value);

/* small.c: fewest piles first, then smallest values. With cases, the smallest set comes before both. */
enum { SMALL_SET = 3, SMALL_AMOUNT = 5 };
struct input small_games(void);
struct input edge_games(void);
/* Those, and the ones that the game finds too fine for a test. */
struct input all_edge_games(void);
int compare_games(const struct position *a, const struct position *b);

/* As many of the small games as fit a batch, from all over the list. */
struct input spread_of_small_games(size_t most);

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
void fill_up(struct input *input);
bool is_too_heavy(const struct input *input);

/* large.c */
struct input largest_games(number *seed);
/* Hands each generated test to `take`. */
void make_large_tests(void (*take)(void *into, const char *name, struct input games), void *into);
struct input benchmark_games(number numbers);
#endif

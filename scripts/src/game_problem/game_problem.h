/* A game as a problem: its input files, its tests, and what it can tell about a wrong program. */
#ifndef GAME_PROBLEM_H
#define GAME_PROBLEM_H
#include "diagnose/diagnose.h"
#include "games/games.h"

/* rules.c: a game's key with no game or no value is a fault, as are rules that cannot be honoured. */
bool names_a_game(const struct conf *conf);
struct rules *read_rules(const struct conf *conf);
/* The rules of a game alone, with the widest bounds, in the format of `judge new`. */
struct rules *rules_of_spec(const char *spec, bool misere);

enum { MOST_PILES = 2000000 }; /* in a game, as in the solutions */

/* The games of one input file. It starts as {0}. Inputs share their games' piles. */
struct input {
    struct position *games;
    size_t count;
    size_t in_last_case; /* how many games that has */
    number weight;       /* of what add_if_light has added */
};
#define EACH_GAME(game, input) EACH_OF (game, (input).games, (input).count)

/* input.c */
void add_game(struct input *input, struct position game);
struct input some_games(const struct input *input, size_t first, size_t count);
/* The last game, if there are cases and its own has room; or else NULL. */
const struct position *case_with_room(const struct input *input);
/* Would it, if it were added? Neighbours with the same amounts share a case until it is full. */
bool opens_case(const struct input *input, struct position game);
size_t count_piles(const struct input *input);
struct text write_input(const struct rules *rules, const struct input *input);
/* The same with small games added, where a file must have more than it has. */
struct text write_test(const struct rules *rules, struct input *input);
void write_answer(struct text *out, struct position game);
struct text write_answers(const struct input *input);

/* batch.c: a batch is never heavier than a test. False if the game did not fit; a first one does. */
bool add_if_light(struct input *batch, struct position game);
/* As many games from *next on as fit, at most `most`. Moves *next past them. */
struct input next_batch(const struct input *games, size_t *next, size_t most);
/* Copies of one game: the fewest that fill a batch. */
struct input repeated(struct position game);
bool is_too_heavy(const struct input *input);

/* reader.c */
enum strictness {
    ANSWERABLE, /* any layout and any values, as the solutions take them */
    IN_BOUNDS,  /* any layout, with the statement's bounds */
    EXACT       /* the statement's bounds and layout, to the byte */
};
/* Returns NULL, or "line N: cause" and no games. */
const char *read_input(const struct rules *rules, struct text text, enum strictness strictness,
                       struct input *input);
/* There are none if the input cannot be read. */
struct input games_of(const struct problem *problem, struct text input);

/* random.c: splitmix64, so that a seed gives the same bytes on every platform. Call it at most
 * once in an expression, as C leaves the order of arguments open. */
number random_in(number *seed, struct range range);
/* The range with its top lowered to `most`, but not below its least. */
struct range at_most(struct range range, number most);
struct range within(number least, number most, struct range bounds);
struct shape {
    struct range piles, sizes, limits;
    const struct position *like; /* it has the amounts; with NULL they are drawn too */
};
/* The most piles, of any size. */
struct shape fullest_shape(const struct rules *rules);
/* Draws its own tops, evenly over bit lengths, so that small values are common too. */
struct shape random_shape(const struct rules *rules, number *seed, number most_piles,
                          number most_value);
/* Lost or won as asked, where the shape allows. Piles that are apart each toss a coin. */
struct position random_game(const struct rules *rules, number *seed, struct shape shape, bool lost);
/* A full batch, half of it lost. */
struct input random_batch(const struct rules *rules, number *seed, number most_piles,
                          number most_value);

/* small.c: fewest piles first, then smallest values. With cases, the smallest set comes before both. */
int compare_numbers(number a, number b);
int compare_games(struct position a, struct position b);
enum { SMALL_SET = 3, SMALL_AMOUNT = 5 };
struct input small_games(const struct rules *rules);
/* As many of them as fit a batch, from all over the list. */
struct input spread_of_small_games(const struct rules *rules, size_t most);
struct input edge_games(const struct rules *rules, bool even_too_fine);

/* large.c */
struct input largest_games(const struct rules *rules, number *seed);
void add_large_tests(const struct rules *rules, struct tests *tests);
struct input benchmark_games(const struct rules *rules, number numbers);

/* probes.c */
struct input games_of_kind(const struct rules *rules, enum input_kind kind, number seed);
void stress_with_games(const struct problem *problem, struct stress *stress, number seed);

/* shrink.c */
struct minimizer {
    const struct rules *rules;
    struct shrinker *shrinker;
    struct failure {
        struct input input; /* with no games, nothing has failed */
        struct run run;
    } last, smallest;
    struct arena *arena;
    size_t game;    /* of the last failure, that is being shrunk */
    number found;   /* how many failures there were */
    bool timed_out; /* in the last try */
};
void note_failure(struct minimizer *minimizer, const struct run *run);
/* It pays for a step's work on the last failure, and tells whether there is budget for another. */
bool may_go_on(struct minimizer *minimizer);
/* If the program fails on them in the way sought, that is noted. */
bool try_games(struct minimizer *minimizer, struct input games);
void drop_games(struct minimizer *minimizer);
void shrink_games(struct minimizer *minimizer);

/* minimize.c */
struct run minimize_games(const struct problem *problem, struct shrinker *shrinker,
                          const struct run *start);

/* wrong_rules.c */
bool name_wrong_rule(struct diagnosis *diagnosis);

/* operations.c: for a problem whose problem.conf names a game. */
void make_game_problem(struct problem *problem);
/* `judge new` titles all games of a kind alike, so that title gets the folder's name too. */
const char *distinct_title(const struct problem *problem, const char *title);
#endif

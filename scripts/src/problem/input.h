/* The games of one input file: reading, writing and answering them. */
#ifndef INPUT_H
#define INPUT_H
#include "games/engine.h"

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
const char *closing_line(void);
size_t count_piles(const struct input *input);
struct text write_input(const struct input *input);
struct text write_answers(const struct input *input, const struct solver *solver);

enum strictness {
    ANSWERABLE, /* any layout and any values, as the solutions take them */
    IN_BOUNDS,  /* any layout, with the statement's bounds */
    EXACT       /* the statement's bounds and layout, to the byte */
};
/* Returns NULL, or "line N: cause" and no games. */
const char *read_input(const struct text *text, enum strictness strictness, struct input *input);
#endif

/* Positions in words and pictures. The wording itself is in scripts/messages.txt. */
#ifndef TEACHING_H
#define TEACHING_H
#include "generate.h"
#include "messages.h"

enum { MOST_SHOWN = 12 }; /* a longer list is cut, with a count */

/* How one game is put on the board. The strings are temporary. */
struct board {
    const char *(*rules_sentence)(const struct position *position);
    const char *(*position_words)(const struct position *position);
    const char *(*move_words)(const struct position *position, struct move move);
    const char *(*reason)(const struct position *position); /* for who wins */
    const char *(*why_illegal)(const struct position *position, struct move move); /* or NULL */
    void (*show_working)(const struct position *position);
    void (*draw)(const struct position *position);
    void (*show_table)(void);
    struct range classroom_sizes; /* for a game of one pile */
};

extern const struct board heap_board, multiplication_board;

/* words.c */
const struct board *board(void);
const char *player_name(int index);
/* "NAME wins", with the first winning move if there is one. */
const char *winner_sentence(const struct position *position);
const char *pile_label(size_t pile);
/* Ends a list of `count` items that was cut at MOST_SHOWN. */
void say_how_many_more(size_t count);
bool has_one_pile(void); /* in every position of this problem */
/* A position to work by hand. `growth` widens the choice. */
struct position classroom_position(number *seed, bool lost, number growth);

/* parse.c */
/* Reads numbers set apart by spaces, commas or brackets, up to a ':'. Moves *at past one. */
bool next_number(const char **at, number *value);
/* Returns NULL or a complaint. `take` is the limit where the position does not give one. */
const char *parse_position(const char *words, number take, struct position *position);
/* From the free words and the options take and misere. A bad one is a fault. */
struct position position_from_arguments(void);
/* Sets the limits and the rule from the options, which must suit the problem. */
void apply_options(struct position *position);

/* heap_working.c and heap_table.c */
void show_heap_working(const struct position *position);
void show_heap_table(void);

/* play.c: the opponent's choice in a game that is not over. True if it wins. */
bool find_best_move(const struct position *position, struct move *best);

void explain_position(const struct position *position);
int explain_command(void);
int table_command(void);
int play_command(void);
int quiz_command(void);
#endif

/* A game in words and pictures. */
#ifndef BOARD_H
#define BOARD_H
#include "engine.h"
#include "period.h"
#include "platform/screen.h"

enum { MOST_SHOWN = 12 }; /* a longer list is cut, with a count */

/* What --take and --misere ask for. A `take` of 0 asks for nothing. */
struct variant {
    number take;
    bool misere;
    const char *amounts; /* --take as it was typed, where the games come in cases */
};

/* A board needs a game and a rules_sentence. For each other function that it leaves out, it gets
 * one that suits piles of stones. */
struct board {
    const struct game *game;
    size_t piles; /* how many a position has, if that is fixed */
    bool normal_only, takes_limits;
    bool moves_set_limit; /* so a position under way may be typed as SIZE:LIMIT */
    number smallest;      /* the least that a number of a position can be */

    /* For --game: the SPEC is NAME, or NAME:ARGUMENT if it reads one. A bad one is a fault. */
    const char *name, *forms;
    void (*read_argument)(const char *argument);
    void (*give_amounts)(struct position *position, const char *argument); /* if it takes cases */

    const char *(*rules_sentence)(const struct position *position);
    const char *(*position_words)(const struct position *position);
    const char *(*move_words)(const struct position *position, struct move move);
    const char *(*move_form)(void);                         /* how a move is typed */
    const char *(*reason)(const struct position *position); /* for who wins */
    const char *(*why_illegal)(const struct position *position, struct move move); /* or NULL */
    void (*show_working)(const struct position *position);
    void (*draw)(const struct position *position);
    struct range classroom_sizes; /* to work by hand */

    /* For `judge table`. With no table of its own, its values are tabulated. */
    void (*show_table)(struct variant variant);
    struct period (*prove_period)(bool misere);

    /* For `judge new`: a file of scripts/templates, the sizes that it can take, and its macros. */
    struct name title, scene, numbers;      /* the last two if the numbers are not piles */
    const char *solution, *misere_solution; /* the second if the first cannot do both */
    number solution_sizes;
    const char *(*macro)(const char *name, number most_size);
};

/* catalog.c */
/* Makes a board known before main starts, so that no list of the games is needed. */
#define ENROL_BOARD(board)                                                                         \
    __attribute__((constructor)) static void enrol_##board(void) { enrol_board(&(board)); }
void enrol_board(const struct board *board);
/* Makes these the rules at hand, with the game that their `spec` names if they have one. */
void take_up_rules(struct rules chosen);

/* board.c */
void set_board(const struct board *board);
const struct board *board(void); /* NULL for a game that has none */
/* A SPEC may be typed with a Chinese keyboard, or with a space after each comma. */
const char *tidied_spec(const char *spec);
void apply_variant(struct position *position, struct variant variant);
const char *player_name(int index);
/* A sentence on what a move is, followed by one on who wins. */
const char *with_ending_rule(const char *move, const struct position *position);
/* "NAME wins", with the first winning move if there is one. */
const char *winner_sentence(const struct position *position);
void add_sentence(struct text *words, const char *sentence);
const char *pile_label(size_t pile);
/* Ends a list of `count` items that was cut at MOST_SHOWN. */
void say_how_many_more(size_t count);
bool has_one_pile(void); /* in every position of this problem */

/* plain_board.c */
struct board with_plain_parts(struct board board);
/* Checks the pile, and that the amount is from 1 to its size and its limit. */
const char *why_not_a_take(const struct position *position, struct move move);
const char *xor_reason(const struct position *position, const char *what);
const char *plain_reason(const struct position *position);

/* outcomes.c */
/* Prints the rules and the legend. Returns whether play is misere. */
bool start_outcome_table(struct variant variant);
/* The first number goes down, or `upwards`, and the last one across. Each is found by search. */
void show_outcomes(struct range down, struct range across, bool upwards, bool misere);

/* working.c */
void show_options(const struct position *position);
void show_columns(const struct position *position);

/* heap_table.c */
void show_heap_table(struct variant variant);
#endif

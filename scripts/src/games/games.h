/* Games: their moves, who wins them, and how that is told. */
#ifndef GAMES_H
#define GAMES_H
#include "os/os.h"

#define NO_LIMIT MAX_NUMBER

struct range {
    number least, most;
};

struct pile {
    number size;
    number limit; /* the most that one move may take, or whatever else a game must remember */
};

/* What a move may take, where the input says so. */
struct amounts {
    number *at;
    size_t count;
};

/* How a position is solved. The whole search knows the moves alone, and is the truth. */
enum method { SHORTCUTS, SEARCH_BY_PILE, WHOLE_SEARCH };

struct position {
    const struct rules *rules;
    size_t count;
    struct pile *piles;
    bool misere; /* the last move loses */
    struct amounts amounts;
    bool opens_case; /* in an input */
    enum method method;
};

struct move {
    size_t pile;
    number amount; /* what is taken, or the factor */
    number second; /* for a move that needs another number, such as where a pile is split */
};

struct moves {
    struct move *at;
    size_t count;
};

/* A game needs a name and next_move. For what else it leaves out, it gets the parts in plain.c,
 * which suit piles of stones. The messages title.NAME and moves.NAME describe it. */
struct game {
    const char *name, *forms; /* for --game: the SPEC is NAME, or NAME:ARGUMENT if it reads one */
    void (*read_argument)(struct rules *rules, const char *argument);

    /* next_move starts from {0}. In a sum it need only look at the pile `move->pile`. There is
     * room for `play` to add one pile. */
    bool (*next_move)(struct position position, struct move *move);
    void (*play)(struct position *position, struct move move);
    void (*adopt_amounts)(struct position position); /* makes them the game's moves */
    bool is_sum;          /* each pile is a component, in which alone a move is made */
    bool splits;          /* a move may add a pile */
    bool moves_set_limit; /* so a position under way may be typed as SIZE:LIMIT */
    bool is_nim, normal_only;
    size_t piles;             /* how many a position has, if that is fixed */
    number smallest, largest; /* of the sizes that it takes */

    /* Shortcuts, for the player who is about to move. */
    bool (*wins)(struct position position);
    struct moves (*winning_moves)(struct position position); /* in pile order */
    bool knows_misere; /* or else those two are for normal play */
    number (*grundy)(struct position position);

    /* For making tests. */
    void (*make_lost)(struct position *position); /* if it can, within the bounds */
    number (*weight)(struct position position);   /* a slow right program's work */
    number (*next_edge)(number value); /* the next size at which the winner's pattern changes */
    /* Do accepted programs fail here, for want of precision? Then only `judge stress` tries it. */
    bool (*is_too_fine)(struct position position);

    /* Words and pictures. */
    const char *move_form; /* a message on how a move is typed */
    const char *(*rules_sentence)(struct position position);
    const char *(*position_words)(struct position position);
    const char *(*move_words)(struct position position, struct move move);
    const char *(*reason)(struct position position);                        /* for who wins */
    const char *(*why_illegal)(struct position position, struct move move); /* or NULL */
    void (*show_working)(struct position position);
    void (*draw)(struct position position);
    void (*show_table)(struct position sample); /* with none, its values are tabulated */
    struct range classroom_sizes;               /* to work by hand */

    /* For `judge new`. */
    const char *scene, *numbers; /* messages for the statement */
    number solution_sizes; /* the largest that scripts/templates/NAME.c takes, if there is one */
};

enum framing { COUNT_FIRST, ZERO_ENDS, INPUT_ENDS }; /* how a file tells where its games end */
enum field { COUNT = 1, SIZE, LIMIT, RULE };         /* RULE is 1 for misere and 0 for normal */

/* What makes a problem out of a game. problems/README.md describes the keys that they come from. */
struct rules {
    const char *spec;         /* the game, as --game takes it */
    const char *problem_name; /* or NULL, for a game alone */
    struct game *game;
    struct takes *takes; /* of a take-away game */
    struct memo *memo;   /* what the search has found */
    bool misere;
    bool piles_apart; /* each pile is a position of its own */
    bool on_a_strip;  /* the piles are told as pieces on squares */
    bool tests_each_size, game_seeds_papers;
    const char *players[2]; /* or NULL */

    enum framing framing;
    const char *closing_line; /* such as "0 0\n"; it is empty unless a 0 ends the input */
    bool zero_is_optional;
    enum field first_line[5]; /* with no COUNT, the number of piles is fixed */
    enum field each_pile[5];  /* one field: the piles share a line. Two: each has its own */
    struct range games, piles, sizes, limits;
    /* For a "take:" game whose moves are input. The games then come in cases. A case is a line with
     * a count and that many amounts, each within `limits`; a line with the number of its games; and
     * a line for each game. Its answers share one line. */
    struct {
        struct range amounts, games;
    } cases;

    enum { WINNER, MOVE_COUNT, MOVE_LIST } answer;
    const char *win, *lose; /* what is printed if the first player does */
};

/* position.c */
bool has_field(const enum field *fields, enum field wanted);
bool has_limits(const struct rules *rules);
bool has_cases(const struct rules *rules);
bool has_one_pile(const struct rules *rules); /* in every position of this problem */
bool is_within(number value, struct range range);
unsigned bits_in(number value);
bool are_same_amounts(struct amounts a, struct amounts b);
struct position new_position(const struct rules *rules, size_t count);
struct position copy_position(struct position position);
/* It shares the pile with the position. */
struct position pile_alone(struct position position, size_t pile);
/* A game holds one position, or one a pile where the piles are apart. */
size_t count_parts(struct position position);
struct position part_of(struct position position, size_t index);
/* Is its Grundy value taken as the XOR of its piles' values? Never in misere play. */
bool adds_up(struct position position);
struct position in_normal_play(struct position position);
/* Until another position's are, the position's own amounts are the moves, if it has any. */
void adopt_amounts(struct position position);
/* Steps through all the moves of a position, from {0}. */
bool next_move_of(struct position position, struct move *move);
struct position position_after(struct position position, struct move move);
bool is_over(struct position position);

/* search.c */
struct memo {
    struct known **slots;           /* a hash table, in an arena of its own */
    number positions, piles, steps; /* what the search has cost since it last forgot */
};
number searched_value(struct position position); /* too large a position is a fault */
void forget_search(struct memo *memo);

/* solver.c: a value is 0 for a lost position. In normal play it is the Grundy value. */
number value_of(struct position position);
number value_of_pile(struct position position, size_t pile); /* in normal play */
bool is_won(struct position position);
struct moves winning_moves(struct position position);
bool needs_whole_search(struct position position);
/* Changes the sizes, within the bounds. False if it finds no way. */
bool make_it_lost(struct position *position);

/* words.c */
enum { MOST_SHOWN = 12, LABEL_COLUMNS = 9 }; /* a longer list is cut */
void add_to_list(struct text *list, size_t place, const char *separator, const char *item);
void say_how_many_more(size_t count, size_t shown);
/* Two phrases as the message `key` joins them, or the one that is not empty. */
const char *join_words(const char *key, const char *first, const char *second);
const char *and_then(const char *a, const char *b); /* for two sentences */
const char *player_name(const struct rules *rules, int index);
const char *pile_label(const struct rules *rules, size_t pile);
const char *game_title(const struct rules *rules);
/* A sentence on what a move is, followed by one on who wins. */
const char *with_ending_rule(const char *move, struct position position);
/* "NAME wins", with the first winning move if there is one. */
const char *winner_sentence(struct position position);
/* In UTF-8, with plain digits and signs for the wide ones of a Chinese keyboard. */
const char *normalize_typing(const char *typed);
/* The same, without the space that may follow a comma or a colon. */
const char *tidied_spec(const char *spec);

/* working.c */
void show_options(struct position position);
void show_columns(struct position position);
/* For each pile, what it must become to make the XOR 0, and whether a winning move does that. */
void show_key_steps(struct position position, struct moves winning);
/* Who wins, with the first number going down, or `upwards`, and the last one across. */
void show_outcomes(struct position sample, struct range down, struct range across, bool upwards);
void say_outcome_legend(const char *caption);

/* plain.c */
void add_plain_parts(struct game *game);
/* Checks the pile, and that the amount is from 1 to its size and its limit. */
const char *why_not_a_take(struct position position, struct move move);
const char *xor_reason(struct position position, const char *what);
const char *plain_reason(struct position position);

/* catalog.c: a game makes itself known before main starts, so that no list of them is needed. */
#define ENROL_GAME(game)                                                                           \
    __attribute__((constructor)) static void enrol_##game(void) { enrol_game(&(game)); }
void enrol_game(const struct game *game);
/* Gives the rules a copy of the game that their `spec` names. A bad one is a fault. */
void choose_game(void *rules);

/* nim.c */
size_t count_big_piles(struct position position); /* with a Grundy value above 1 */
bool set_grundy_sum(struct position *position, number sum);

/* period.c: each value from `start` to `end` equals the one `length` before it, if that is from
 * `start` on. A length of 0 is no period. */
struct period {
    size_t length, start, end;
};
/* The periodicity theorem, for a game whose moves take at most `reach`: a pattern that has held
 * for long enough holds for ever. Gives the shortest that has, and its earliest start. */
struct period proved_period(const unsigned *values, size_t count, size_t reach, bool splits);
/* A pattern that the first values show at least three times, which proves nothing. */
struct period seen_pattern(const unsigned *values, size_t count);

/* ---- Games in which a move takes a listed amount from one pile, and may split what is left ---- */

enum { MOST_TAKES = 1000, LARGEST_PILE = 1000000, LARGEST_SPLIT = 100000, LONGEST_CODE = 100 };
/* What a move may leave of its pile. Their sum is the move's digit in an octal code. */
enum { NOTHING = 1, ONE_PILE = 2, TWO_PILES = 4 };

struct takes {
    struct take {
        unsigned amount, leaves;
    } all[MOST_TAKES + 1]; /* by amount; a {0} follows the last */
    size_t count;
    bool splits;
    const char *family;     /* the message for a list that goes on past LARGEST_PILE, or NULL */
    struct amounts adopted; /* if they came from a position */
    struct table *table;    /* of values, so far; it is made when first needed */
};

/* take_table.c */
number tabulated_value(struct position position);
/* Of one pile, for a table of the sizes up to `asked`. Other games have none. */
struct period prove_period(struct position pile, number asked);

/* take_away.c: those of a list such as 1,3..5. */
struct amounts listed_amounts(const char *list);
#endif

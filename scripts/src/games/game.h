/* Positions, games, and the rules that make a problem out of a game. This is all that a rules.c
 * sees: nothing in it may change, and a new name here could clash with one of a user's. */
#ifndef GAME_H
#define GAME_H
#include "base/text.h"

#define NO_LIMIT MAX_NUMBER

struct pile {
    number size;  /* in the multiplication game: the n to reach */
    number limit; /* the most that one move may take */
};

struct position {
    size_t count;
    struct pile *piles;
    bool misere;    /* the last move loses */
    number product; /* in the multiplication game: p */

    /* Where the input gives the moves (see `cases`): what one may take, as it is written there. */
    number *amounts;
    size_t amount_count;
    bool opens_case; /* even if the game before it has the same amounts */
};

struct move {
    size_t pile;
    number amount; /* what is taken, or the factor */
    number second; /* for a move that needs another number, such as where a pile is split */
};

/* Answers for the player who is about to move. */
struct solver {
    bool (*wins)(const struct position *position);
    /* In pile order. `moves` comes from room_for_moves. */
    size_t (*winning_moves)(const struct position *position, struct move *moves);
};

struct game {
    /* The rules of play, and all that a game must have. next_move starts from {0}. In a sum it
     * need only look at the pile `move->pile`. There is room for `play` to add one pile. */
    bool (*next_move)(const struct position *position, struct move *move);
    void (*play)(struct position *position, struct move move);

    struct solver formula; /* a shortcut; it finds at most 64 more moves than there are piles */

    /* For making tests. */
    bool (*make_lost)(struct position *position);      /* within the bounds; false if it cannot */
    number (*weight)(const struct position *position); /* a slow right program's work */
    number (*next_edge)(number value); /* the next size at which the winner's pattern changes */

    bool is_sum;              /* each pile is a component, in which alone a move is made */
    bool splits;              /* a move may add a pile */
    bool misere_needs_search; /* the formula is for normal play */
    number (*grundy)(struct pile pile); /* a shortcut for one component's value */
    number largest;                     /* the largest size that it takes, if there is one */

    void (*adopt_amounts)(const struct position *position); /* makes them the game's moves */
    /* Do accepted programs fail here, for want of precision? Then only `judge stress` tries it. */
    bool (*is_too_fine)(const struct position *position);
};

extern const struct game heap_game, multiplication_game;
extern const struct solver search;

enum framing { COUNT_FIRST, ZERO_ENDS, INPUT_ENDS }; /* how a file tells where its games end */
enum field { COUNT = 1, SIZE, LIMIT, RULE };         /* RULE is 1 for misere and 0 for normal */

struct range {
    number least, most;
};

struct name {
    const char *english, *chinese;
};

struct rules { // NOLINT(clang-analyzer-optin.performance.Padding): the order is released
    const struct game *game; /* or `spec` */
    bool misere;
    bool piles_apart; /* each pile is a position of its own */
    bool on_a_strip;  /* the piles are told as pieces on squares */
    struct name players[2];

    enum framing framing;
    bool zero_is_optional;
    enum field first_line[5]; /* with no COUNT, the number of piles is fixed */
    enum field each_pile[5];  /* one field: the piles share a line. Two: each has its own */
    struct range games, piles, sizes, limits;

    void (*write_answer)(struct text *out, const struct position *position,
                         const struct solver *solver);

    const char *spec;         /* in the place of `game`: a game as --game takes it */
    const char *closing_line; /* for ZERO_ENDS, if it is not "0"; such as "0 0" */
    bool sizes_by_hand; /* with a `spec`: testdata covers the sizes, so no test is made of each */

    /* For a "take:" game whose moves are input. The games then come in cases. A case is a line with
     * a count and that many amounts, each within `limits`; a line with the number of its games; and
     * a line for each game. Its answers share one line. */
    struct {
        struct range amounts, games;
    } cases;
};

#ifdef PROBLEM /* each problems/ID/rules.c defines its own; see problem/enrol.h */
extern const struct rules rules;
#else /* a copy of those of the problem at hand */
extern struct rules rules;
#endif

/* position.c */
bool has_field(const enum field *fields, enum field wanted);
bool has_limits(void);
bool is_within(number value, struct range range);
struct position new_position(size_t count);
struct position copy_position(const struct position *position);
/* A game holds one position, or one a pile where the piles are apart. A part owns no memory. */
size_t count_parts(const struct position *position);
struct position part_of(const struct position *position, size_t index);
bool is_over(const struct position *position);

/* heaps.c */
number grundy_value(struct pile pile);
number grundy_sum(const struct position *position);
size_t count_big_piles(const struct position *position); /* with a Grundy value above 1 */
bool set_grundy_sum(struct position *position, number sum);

/* multiplication.c */
/* The range of n with this index. The even ones are the first player's. */
struct range winner_range(int index);
int range_index(number n);
number still_needed(const struct position *position);

/* solver.c */
struct move *room_for_moves(const struct position *position);
/* 0 for a lost position. In normal play it is the Grundy value. */
int search_value(const struct position *position);
#endif

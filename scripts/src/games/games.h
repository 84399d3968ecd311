/* Games: their moves, the search, and their boards. */
#ifndef GAMES_H
#define GAMES_H
#include "os/os.h"

/* ---- Positions, games, and the rules that make a problem out of a game ---- */

#define NO_LIMIT MAX_NUMBER

struct pile {
    number size;  /* in the multiplication game: the n to reach */
    number limit; /* the most that one move may take */
};

struct position {
    const struct rules *rules;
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
    number (*grundy)(const struct position *position); /* a shortcut for the value of a sum */
    number largest; /* the largest size that it takes, if there is one */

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

enum answer { WINNER, MOVE_COUNT, MOVE_LIST };

/* problems/README.md describes the keys of problem.conf that these come from. */
struct rules {
    const char *spec; /* the game, as --game takes it */
    const struct game *game;
    const struct board *board;
    struct takes *takes; /* of a take-away game */
    struct memo *memo;   /* what the search has found */
    bool misere;
    bool piles_apart; /* each pile is a position of its own */
    bool on_a_strip;  /* the piles are told as pieces on squares */
    bool tests_each_size, game_seeds_papers;
    const char *players[2]; /* or NULL */

    enum framing framing;
    bool zero_is_optional;
    enum field first_line[5]; /* with no COUNT, the number of piles is fixed */
    enum field each_pile[5];  /* one field: the piles share a line. Two: each has its own */
    struct range games, piles, sizes, limits;

    const char *closing_line; /* for ZERO_ENDS, such as "0 0" */

    enum answer answer;
    const char *win, *lose; /* what is printed if the first player does */

    /* For a "take:" game whose moves are input. The games then come in cases. A case is a line with
     * a count and that many amounts, each within `limits`; a line with the number of its games; and
     * a line for each game. Its answers share one line. */
    struct {
        struct range amounts, games;
    } cases;
};

/* position.c */
bool has_field(const enum field *fields, enum field wanted);
bool has_limits(const struct rules *rules);
bool is_within(number value, struct range range);
struct position new_position(const struct rules *rules, size_t count);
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

/* What the engine makes of a game: its moves, its search, and the quickest sure answer. */

/* position.c */
/* Steps through all the moves of a position, from {0}. */
bool next_move_of(const struct position *position, struct move *move);
/* The position must own its piles, since a move may add one. */
void apply_move(struct position *position, struct move move);
struct position position_after(const struct position *position, struct move move);
/* One pile of a position, as a position. It owns no memory. */
struct position pile_alone(const struct position *position, size_t pile);
/* Is its Grundy value the XOR of its piles' values? Never in misere play. */
bool adds_up(const struct position *position);
/* Do the games come in cases, each with its own amounts? */
bool has_cases(const struct rules *rules);
void set_amounts(struct position *position, const number *amounts, size_t count);
bool have_same_amounts(const struct position *a, const struct position *b);
/* Until another position's are, the position's own amounts are the moves, if it has any. */
void adopt_amounts(const struct position *position);

/* search.c: 0 for a lost position. In normal play it is the Grundy value. If `by_pile`, a position
 * that adds up is searched one pile at a time. Too large a position is a fault. */
number searched_value(const struct position *position, bool by_pile);
struct memo *new_memo(void);
void forget_search(struct memo *memo);
/* What the search has cost since it last forgot. */
struct effort {
    number positions, steps;
};
struct effort search_effort(const struct memo *memo);

/* solver.c */
/* `search` knows the moves and the XOR theorem. This one knows the moves alone. */
extern const struct solver whole_search;
/* The game's formula where it has one, and otherwise the search. */
extern const struct solver best_solver;
bool is_won(const struct position *position);
size_t find_winning_moves(const struct position *position, struct move **moves);
number value_of(const struct position *position);
number value_of_pile(const struct position *position, size_t pile);
bool needs_whole_search(const struct position *position);
/* Changes the sizes, within the bounds. False if it finds no way. */
bool make_it_lost(struct position *position);

/* ---- Repetition in a row of values ---- */

/* Each value from `start` to `end` equals the one `length` before it, if that is from `start` on.
 * A length of 0 is no period. */
struct period {
    size_t length, start, end;
};

/* The periodicity theorem, for a game whose moves take at most `reach`: a pattern that has held
 * for long enough holds for ever. Gives the shortest that has, and its earliest start. */
struct period proved_period(const unsigned *values, size_t count, size_t reach, bool splits);
/* A pattern that the first values show at least three times, which proves nothing. */
struct period seen_pattern(const unsigned *values, size_t count);

/* ---- A game in words and pictures ---- */

enum { MOST_SHOWN = 12 }; /* a longer list is cut, with a count */

/* What --take and --misere ask for. A `take` of 0 asks for nothing. */
struct variant {
    const struct rules *rules;
    number take;
    bool misere;
    const char *amounts; /* --take as it was typed, where the games come in cases */
};

/* A board needs a game and a rules_sentence. For each other function that it leaves out, it gets
 * one that suits piles of stones. */
struct board {
    const struct game *game; /* or read_argument makes it */
    size_t piles;            /* how many a position has, if that is fixed */
    bool normal_only, takes_limits;
    bool moves_set_limit; /* so a position under way may be typed as SIZE:LIMIT */
    number smallest;      /* the least that a number of a position can be */

    /* For --game: the SPEC is NAME, or NAME:ARGUMENT if it reads one. A bad one is a fault. */
    const char *name, *forms;
    void (*read_argument)(struct rules *rules, struct board *board, const char *argument);
    void (*give_amounts)(struct position *position, const char *argument); /* if it takes cases */

    const char *(*rules_sentence)(const struct position *position);
    const char *(*position_words)(const struct position *position);
    const char *(*move_words)(const struct position *position, struct move move);
    const char *move_form;                                  /* a message on how a move is typed */
    const char *(*reason)(const struct position *position); /* for who wins */
    const char *(*why_illegal)(const struct position *position, struct move move); /* or NULL */
    void (*show_working)(const struct position *position);
    void (*draw)(const struct position *position);
    struct range classroom_sizes; /* to work by hand */

    /* For `judge table`. With no table of its own, its values are tabulated. */
    void (*show_table)(struct variant variant);
    struct period (*prove_period)(const struct rules *rules, bool misere,
                                  number asked); /* for a table of that length */

    /* For `judge new`: a file of scripts/templates, the sizes that it can take, and its macros. */
    const char *scene, *numbers;            /* messages, if the numbers are not piles */
    const char *solution, *misere_solution; /* the second if the first cannot do both */
    number solution_sizes;
    const char *(*macro)(const struct rules *rules, const char *name);
};

/* catalog.c */
/* Makes a board known before main starts, so that no list of the games is needed. */
#define ENROL_BOARD(board)                                                                         \
    __attribute__((constructor)) static void enrol_##board(void) { enrol_board(&(board)); }
void enrol_board(const struct board *board);
/* A copy, with the game that its `spec` names. That game's tables stay in the current arena. */
struct rules *new_rules(struct rules chosen);

/* board.c */

/* A SPEC may be typed with a Chinese keyboard, or with a space after each comma. */
const char *tidied_spec(const char *spec);
void apply_variant(struct position *position, struct variant variant);
const char *player_name(const struct rules *rules, int index);
/* A sentence on what a move is, followed by one on who wins. */
const char *with_ending_rule(const char *move, const struct position *position);
/* "NAME wins", with the first winning move if there is one. */
const char *winner_sentence(const struct position *position);
/* Two phrases as the message `key` joins them, or the one that is not empty. */
const char *join_words(const char *key, const char *first, const char *second);
/* The message title.NAME. */
const char *game_title(const struct rules *rules);
const char *pile_label(const struct rules *rules, size_t pile);
/* Ends a list of `count` items that was cut at MOST_SHOWN. */
void say_how_many_more(size_t count);
bool has_one_pile(const struct rules *rules); /* in every position of this problem */

/* plain_board.c */
struct board with_plain_parts(struct board board);
/* Checks the pile, and that the amount is from 1 to its size and its limit. */
const char *why_not_a_take(const struct position *position, struct move move);
const char *xor_reason(const struct position *position, const char *what);
const char *plain_reason(const struct position *position);

/* outcomes.c */
/* Prints the rules and the legend. Returns a position of the variant. */
struct position start_outcome_table(struct variant variant);
/* The first number goes down, or `upwards`, and the last one across. Each is found by search. */
void show_outcomes(struct position position, struct range down, struct range across, bool upwards);

/* working.c */
void show_options(const struct position *position);
void show_columns(const struct position *position);

/* heap_table.c */
void show_heap_table(struct variant variant);

/* Games in which a move takes a listed amount from one pile, and may split what is left. */

enum { MOST_TAKES = 1000, LARGEST_PILE = 1000000, LARGEST_SPLIT = 100000, LONGEST_CODE = 100 };

/* What a move may leave of its pile. Their sum is the move's digit in an octal code. */
enum { NOTHING = 1, ONE_PILE = 2, TWO_PILES = 4 };

struct take {
    unsigned amount, leaves;
};

struct takes {
    struct take all[MOST_TAKES + 1]; /* by amount */
    size_t count;
    bool splits;
    const char *family;      /* the message for a list that goes on past LARGEST_PILE, or NULL */
    struct position adopted; /* it has the amounts, if they came from a position */
    struct table *table;     /* of values, so far */
};

/* Starts the table afresh, for takes that are new or changed. */
void reset_table(struct takes *takes);
struct game take_away_game(const struct takes *takes);
struct period prove_take_away_period(const struct rules *rules, bool misere, number asked);

/* ---- The last step of the working for a sum ---- */

/* For each pile, what it must become to make the XOR 0, and whether a winning move does that. */
void show_key_steps(const struct position *position, const struct move *moves, size_t count);
#endif

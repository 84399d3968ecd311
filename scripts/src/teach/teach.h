/* Explaining a game, playing it, asking about it, and showing its pages. */
#ifndef TEACH_H
#define TEACH_H
#include "game_problem/game_problem.h"

/* What --take and --misere ask for. */
struct variant {
    const struct rules *rules;
    number take;            /* or 0 */
    struct amounts amounts; /* in its place, where the games come in cases */
    bool misere;
};

/* parse.c: reads numbers set apart by spaces, commas or brackets, up to a ':'. Moves *at past one. */
bool next_number(const char **at, number *value);
/* Returns NULL or a complaint. `take` is the limit where the position does not give one. */
const char *parse_position(const struct rules *rules, const char *words, number take,
                           struct position *position);

/* deal.c */
void apply_variant(struct position *position, struct variant variant);
/* A position to work by hand. */
struct position deal(number seed, bool lost, struct variant variant);

/* explain.c: the first gives the rules and the position too. */
void explain(struct position position);
/* Without those, and without the answer to every move of a lost position. */
void show_outcome(struct position position);
enum resemblance { SAME_MOVES, OTHER_MOVES, OTHER_WINNER };
enum resemblance likeness(struct position one, struct position other);

/* play.c */
void play_match(struct position start, bool human_second);
/* The opponent's choice in a game that is not over. */
struct move best_move(struct position position);

/* table.c: the values of the sizes from 0 to `last`; with MAX_NUMBER, of enough of them. */
number longest_table_of(struct position sample);
void show_value_table(struct position sample, number last);
void show_bare_values(struct position sample, number last);

/* folds.c: puts the hints and answers after a divider. False if there are none. */
bool move_folds_to_end(struct part **page);

/* reading.c: a page as plain text that fits the screen. */
void show_for_reading(const char *markdown);

/* handout.c: whole HTML pages. A worksheet keeps each question on one sheet of paper. */
struct text page_as_html(const char *markdown);
struct text worksheet_as_html(const char *markdown, bool with_room);

/* paper.c: a worksheet, or its key. */
enum { USUAL_COUNT = 10 };
struct worksheet {
    number seed;      /* the paper's number */
    bool is_p_series; /* the number starts with P */
    bool answers;
    number count;      /* of all its questions */
    struct text asked; /* so that no question comes twice */
};
struct position *deal_paper(const struct rules *rules, struct worksheet *sheet, number first,
                            size_t count);

/* paper_view.c: as Markdown, the questions on one problem, numbered from `first`. */
void show_paper_questions(const struct rules *rules, struct worksheet *sheet, number first,
                          number count);

/* author.c: a SPEC whose pattern is worth finding. A seed must keep its SPEC. */
const char *spec_of_seed(number seed);
/* The largest size, up to `wanted`, at which all games of so many piles are quick to answer. */
number largest_quick_size(const struct rules *rules, size_t piles, number wanted);
/* All the files of the problem's folder. */
struct package new_problem(const struct rules *rules, number entropy);
#endif

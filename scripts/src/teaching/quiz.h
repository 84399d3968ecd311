/* Worksheets and their keys, printed as Markdown. */
#ifndef QUIZ_H
#define QUIZ_H
#include "teaching.h"

enum { USUAL_COUNT = 10 };

struct worksheet {
    number seed; /* or the paper's number */
    bool answers;
    struct text asked; /* so that no question comes twice */
};

/* quiz.c: the questions of --seed on the problem at hand, numbered from `first`. */
void show_seeded_questions(struct worksheet *sheet, number first, number count);
/* In any order of its piles. */
bool was_asked(const struct text *asked, const struct position *position);
void note_asked(struct text *asked, const struct position *position);

/* deck.c */
struct deck {
    number seed;
    struct shape shape;
    number amounts[3]; /* where the input gives the moves */
};
struct deck new_deck(number seed);
number roll(struct deck *deck, number least, number most);
struct position draw_position(struct deck *deck);
/* Doubles the largest size. False if it cannot. */
bool widen_deck(struct deck *deck);

/* paper.c */
struct position *deal_paper(number seed, size_t count, bool counts_moves, struct text *asked);

/* paper_view.c: the same for --paper. */
void show_paper_questions(struct worksheet *sheet, number first, number count);
#endif

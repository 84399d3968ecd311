/* Guesses from a name alone whether it is a person's, or that of a batch of people. */
#ifndef PEOPLE_H
#define PEOPLE_H
#include <stdbool.h>

/* Whether folded words start with one that students or editors give to a piece of work. */
bool is_usual_word(const char *words);
/* The words of a name that may be a person's name or number, folded. */
const char *person_in(const char *name);
/* "计科1班", "补交" or "Section 2", but not "张三补交" or "ann_late". */
bool is_a_batch(const char *name);
#endif

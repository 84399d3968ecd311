/* Writing a teacher's own problem, for the game and the bounds at hand. */
#ifndef AUTHOR_H
#define AUTHOR_H
#include "export.h"

/* A SPEC whose pattern is worth finding. A seed must keep its SPEC. */
const char *spec_of_seed(number seed);
/* The largest size, up to `wanted`, at which all games of so many piles are quick to answer. */
number largest_quick_size(size_t piles, number wanted);
/* All the files of the problem's folder. */
struct package new_problem(number entropy);
#endif

/* The known mistakes of the problem at hand: problems/ID/mistakes/NAME.c. */
#ifndef KNOWN_H
#define KNOWN_H
#include "program.h"

struct names known_mistakes(void);
const char *mistake_path(const char *name);
const char *mistake_verdicts(const char *name);
const char *mistake_hint(const char *name);
/* Makes it the program. It is built when first needed, and kept in build/ if that can be done. */
void use_mistake(struct program *program, const char *name);
#endif

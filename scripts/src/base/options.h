/* The engine's arguments: NAME=VALUE words, then "--" and free words. The scripts check them. */
#ifndef OPTIONS_H
#define OPTIONS_H
#include "text.h"

void set_options(char **arguments);
/* NULL if the option is absent or empty. */
const char *option(const char *name);
const char *required_option(const char *name);
number number_option(const char *name, number otherwise);
/* The words after "--", then NULL. */
char **free_words(void);
#endif

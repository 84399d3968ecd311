/* Lists of strings, and the parts of a file's name. */
#ifndef NAMES_H
#define NAMES_H
#include "more_text.h"

/* Starts as {0}, and owns its strings. A NULL follows the last. */
struct names {
    char **name;
    size_t count;
};
void add_name(struct names *names, const char *name);
void add_name_from(struct names *names, const char *start, size_t size);
/* Adds each word of a string. */
void add_words(struct names *names, const char *words);
bool has_name(const struct names *names, const char *name);
/* Puts 2.in before 10.in. */
void sort_names(struct names *names);

/* In either letter case. */
bool has_ending(const char *name, const char *ending);
/* What follows the last slash. */
const char *base_name(const char *path);
/* The string without the last dot and what follows it. */
const char *without_ending(const char *name);
#endif

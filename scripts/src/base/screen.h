/* What goes on the screen: safe bytes, 80 columns, and colour on a terminal. */
#ifndef SCREEN_H
#define SCREEN_H
#include "text.h"

enum { SCREEN_WIDTH = 79 };
enum colour { BOLD = 1, RED = 31, GREEN = 32, YELLOW = 33 };

/* A temporary string with control bytes and broken UTF-8 as \xNN, cut at `columns` with "...". */
const char *printable(const char *bytes, size_t size, size_t columns);
const char *coloured(enum colour colour, const char *string);
/* The string, then spaces up to `columns`. A Chinese character takes two. */
const char *padded(const char *string, size_t columns);
size_t columns_of(const char *string);

/* Prints a sentence, breaking it to fit the screen. */
void print_wrapped(const char *sentence);
/* Prints the first lines of untrusted text, indented, then how many were left out. */
void print_block(const struct text *text, size_t most_lines);
/* Replaces the progress line on stderr; "" clears it. */
void show_progress(const char *line);
#endif

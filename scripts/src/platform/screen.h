/* What goes on the screen. Results go to stdout, and messages to stderr. */
#ifndef SCREEN_H
#define SCREEN_H
#include "base/messages.h"
#include "base/unicode.h"
#include "base/wrap.h"

enum colour { BOLD = 1, RED = 31, GREEN = 32, YELLOW = 33 };

void print(const char *format, ...) PRINTF_LIKE(1);
/* From now on `print` adds to this text, without colour. With NULL it prints again. */
void print_into(struct text *text);
#define print_wrapped(sentence) print("%s", wrapped(sentence))
#define say(...) print_wrapped(message(__VA_ARGS__))
/* Prints the first lines of untrusted text, indented, then how many were left out. */
void print_block(const struct text *text, size_t most_lines);
/* Returns 0, or the errno of the first write to stdout that failed. */
int flush_screen(void);

/* "judge: " and the sentence, on stderr. */
void warn(const char *sentence);
/* Replaces the progress line on stderr; "" clears it. */
void show_progress(const char *line);

const char *coloured(enum colour colour, const char *string);
/* A name or a typed word as UTF-8, if it is that or GBK. */
const char *as_utf8(const char *string);
/* The same, escaped and cut short: fit to stand in a message. */
const char *shown(const char *string);
/* The same for a line from a program or a compiler, which may hold any byte. */
const char *shown_line(const char *bytes, size_t size, size_t columns);
const char *error_words(int cause);
#endif

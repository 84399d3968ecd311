/* Growing strings. Every rules.c sees this header, so a new name here could clash with one of a
 * user's: add to more_text.h instead. */
#ifndef TEXT_H
#define TEXT_H
#include "arena.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT /* there, plain `printf` means Microsoft's */
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

typedef unsigned long long number;
#define MAX_NUMBER 9223372036854775807ULL

/* Starts as {0}. It may hold NUL bytes, and has one more after its end. It stays in the arena
 * in which it got its first bytes. */
struct text {
    char *bytes;
    size_t size, room;
};

/* Gives up the work at hand, as the judge's fault and not a program's; see fault.h. */
__attribute__((noreturn)) void fault(const char *format, ...) PRINTF_LIKE(1);

const char *text_string(const struct text *text);
void text_add(struct text *text, const char *bytes, size_t size);
void text_add_string(struct text *text, const char *string);
void text_add_number(struct text *text, number value, char after);
void text_print(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_cut(struct text *text, size_t size);

bool text_equal(const struct text *a, const struct text *b);
size_t text_lines(const struct text *text);
/* The line at *offset, without its LF, and moves *offset on. NULL after the last line. */
const char *text_next_line(const struct text *text, size_t *offset, size_t *size);

const char *temporary(const char *format, ...) PRINTF_LIKE(1);
const char *digits(number value);
/* Reads the digits at *at and moves past them. False if there are none, or too many. */
bool parse_number(const char **at, number *value);
#endif

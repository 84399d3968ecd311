/* The rest of text.c. */
#ifndef MORE_TEXT_H
#define MORE_TEXT_H
#include "text.h"
#include <stdarg.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

struct text text_of(const char *string);
struct text text_copy(const struct text *text);
struct text text_replaced(const struct text *text, const char *old, const char *with);
const char *substring(const char *start, size_t size);
/* The way out of a scope. NULL stays NULL. */
const char *copy_to(struct arena *arena, const char *string);
/* Moves *at past `start`, if that is what comes next. */
bool skip(const char **at, const char *start);

__attribute__((format(printf, 2, 0))) void text_print_list(struct text *text, const char *format,
                                                           va_list arguments);
/* For a function like printf, whose last named parameter is `format`. */
#define TEXT_PRINT_ARGUMENTS(text, format)                                                         \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        text_print_list(text, format, arguments);                                                  \
        va_end(arguments);                                                                         \
    } while (0)
#endif

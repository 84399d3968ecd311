/* Text as people really save it, and as a screen can safely show it. */
#ifndef UNICODE_H
#define UNICODE_H
#include "more_text.h"

/* Undoes UTF-16, a BOM, CR line ends, a closing Ctrl-Z and the spaces of web pages. */
void make_plain(struct text *text);
bool is_utf8(const char *string);
/* Some GBK names happen to be valid UTF-8 too, as a jumble of signs that no word is. */
bool looks_like_gbk(const char *utf8);

/* A Chinese character takes two columns. */
/* Control bytes and broken UTF-8 become \xNN, and it is cut at `columns` with "...". */
const char *printable(const char *bytes, size_t size, size_t columns);
/* The string, then spaces up to `columns`. */
const char *padded(const char *string, size_t columns);
size_t columns_of(const char *string);
/* The length and width of the character or colour code at `at`. */
size_t measure_character(const char *at, size_t *width);
#endif

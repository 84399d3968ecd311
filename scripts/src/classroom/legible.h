/* A user's file as text that a page, an XML file or another judge can hold. */
#ifndef LEGIBLE_H
#define LEGIBLE_H
#include "base/more_text.h"

/* Takes a text in UTF-8, GBK or UTF-16, and gives it line for line in UTF-8 with LF. A byte
 * that is no character, or a control other than the tab, becomes U+FFFD. */
struct text legible(struct text saved);
/* The words of a legible page's first line, if that is its heading, or else `otherwise`. */
const char *heading_of(const struct text *page, const char *otherwise);
#endif

/* The options --format and --out, which quiz and show share. */
#ifndef DELIVER_H
#define DELIVER_H
#include "command.h"

/* --format, which must be one of the words of `formats`. This checks --out too. */
const char *format_option(const char *formats, const char *otherwise);
/* Writes a page to --out or else to stdout. */
void deliver(struct text page, bool is_html);
#endif

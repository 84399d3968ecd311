/* A compiler's words, as they are shown to a student. */
#ifndef LOG_H
#define LOG_H
#include "source.h"

/* Puts the student's names for ours in source->log, and leaves out what it says about our headers.
 * After a failure the warnings go too, as they would bury the error. */
void tidy_log(struct source *source, bool has_failed);
size_t count_errors(const struct text *log);
/* The compiler's name for the source. */
const char *copy_name(enum language language);
#endif

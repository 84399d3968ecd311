/* What a failed build tells about a source that was written for another compiler. */
#ifndef ADAPT_H
#define ADAPT_H
#include "source.h"

/* Before the first build: a wait for a key must not reach a real console. */
void adapt_to_no_keyboard(struct source *source);
/* Notes in the source the names that this system has and Windows lacks, or the other way round, as
 * far as the log complains of them. False if there is nothing new, and so no use in another try. */
bool adapt_to_log(struct source *source);

/* The three parts of a `fallback` line. The line may be NULL. */
enum fallback_part { FALLBACK_FLAGS, FALLBACK_SIGNS, FALLBACK_NOTE };
const char *fallback_part(const char *fallback, enum fallback_part part);
bool may_help(const char *fallback, const char *log);
#endif

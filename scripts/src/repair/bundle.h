/* Many edited copies of a source as one program, since starting a compiler and a linker costs far
 * more than compiling a copy. The program's argument picks the copy; "0" is the unchanged one. */
#ifndef BUNDLE_H
#define BUNDLE_H
#include "edits.h"
#include "judging/compile.h"

/* Edit i is copy i + 1. Those that do not compile are marked as `broken`, and left out. */
bool build_bundle(struct program *program, struct source *source, const struct edit *edits,
                  size_t count, bool *broken);

/* The source with another text. */
struct source with_text(const struct source *source, struct text text);
/* Opens a second program, in a sandbox if the first has one. */
void open_beside(struct program *program, const struct program *first);
#endif

/* Precompiled headers. They lie in the shared folder, which no sandbox can write to. */
#ifndef PRECOMPILE_H
#define PRECOMPILE_H
#include "program.h"

/* The header to put in front of this C++ with these flags. That is hdu.h, and
 * once it pays off, also the standard headers that the text starts with. Making it takes the box,
 * so call this while nothing of a student's lies there. */
const char *leading_header(struct program *program, const char *text, const char *flags,
                           bool is_built_often);
#endif

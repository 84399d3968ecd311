/* Running a language's tool in a program's box, and the files that all boxes share. */
#ifndef TOOLCHAIN_H
#define TOOLCHAIN_H
#include "program.h"

/* The shared folder, as a compiler sees it from inside any box. */
#define SHARED "../../" SHARED_NAME
/* What every C or C++ compile gets, before or after a header of its own. */
#define HDU_FLAGS "-idirafter " SHARED "/hdu"

/* The path of a file in the shared folder. */
const char *shared_path(const char *name);
/* Fills that folder once, since a sandbox cannot see the project. */
void share_headers(void);

/* The tool's first word, fit to show. */
const char *tool_name(enum language language);
/* A line of the language's row as a command. `swaps` holds pairs of a mark and its words, then NULL. */
struct names command_from(enum language language, const char *line, const char *const *swaps);
/* Runs the row's `build`. A missing tool is a fault. What the tool says goes in `log`. */
struct outcome run_tool(struct program *program, enum language language, const char *flags,
                        const char *input, struct text *log);
#endif

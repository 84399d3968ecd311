/* A program under test, in a folder of its own that is cleaned before each run. */
#ifndef PROGRAM_H
#define PROGRAM_H
#include "compare.h"
#include "language.h"
#include "platform/platform.h"

enum { OUTPUT_LIMIT_KB = 16 * 1024 };

/* Starts as {0}. It can be closed at any stage, also after a fault. */
struct program {
    struct box *box;
    struct text folder;
    struct text path;  /* of an executable that is run where it lies, if any */
    struct text image; /* the executable's bytes, in case the program spoils its file */
    struct file_facts placed;
    const struct names *hidden; /* as it was opened */
    const char *argument;       /* for the program, if it is set */
    enum language language;     /* whose allowances it gets, if any */
    /* In the place of an executable: a command, and the files that it needs. */
    struct names command, file_names;
    struct text *files;
};

struct run {
    enum verdict verdict;
    struct outcome outcome;
    struct text expected, output, errors;
};

/* `hidden` is as for open_box. False if that sandbox is not to be had. */
bool open_program(struct program *program, const struct names *hidden);
void close_program(struct program *program);
/* The path of a file in the program's folder. */
const char *path_in(const struct program *program, const char *name);
void use_executable(struct program *program, const char *path);
/* Takes the executable that a compiler has left in the folder as "program". */
void use_compiled(struct program *program);
/* Takes all the files in the folder, and the command that runs them. */
void use_folder(struct program *program, struct names command);
/* Cleans the folder, and gives the command that starts the program there. */
struct names ready_command(struct program *program);
bool is_unchanged(const char *path, struct file_facts then);

/* A full disk spoils a program's output or a compiler's, so a failure is believed only if `size`
 * more bytes can be written. If not, this is a fault. */
void check_disk(const struct program *program, size_t size);
bool has_room(const struct program *program, size_t size);
__attribute__((noreturn)) void blame_disk(void);
/* For a compiler or an interpreter that did not start, with that errno. */
__attribute__((noreturn)) void blame_tool(const struct program *program, enum language language,
                                          const char *tool, int cause);

/* run.c */

struct run run_with_limits(struct program *program, const struct text *input, struct text expected,
                           struct limits limits);
/* What the program's language makes of a limit. */
long time_allowed(const struct program *program, long limit_ms);
/* With the problem's limit on memory, and the language's allowances on both. */
struct run run_program(struct program *program, const struct text *input, struct text expected,
                       long limit_ms);
struct run copy_run(const struct run *run);
#endif

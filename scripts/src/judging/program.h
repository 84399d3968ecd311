/* A program under test, behind a runner that may be in a sandbox. Outputs are compared here. */
#ifndef PROGRAM_H
#define PROGRAM_H
#include "text.h"

enum verdict { AC, PE, WA, RE, TLE, MLE, OLE };
extern const char *const verdict_names[];

struct program;

struct run {
    enum verdict verdict;
    char ending[16]; /* as the runner reports it */
    int code;        /* the exit status or the signal */
    long ms, kb;
    struct text expected, output, errors;
};

/* `command` starts a runner. Limits come from the options time and memory. */
struct program *start_program(char *const *command);
void stop_program(struct program *program);
long time_limit_ms(void);
/* The run takes `expected` over. */
struct run run_program(struct program *program, const struct text *input, struct text expected,
                       long limit_ms);
void free_run(struct run *run);

/* compare.c */
struct text without_spaces(const struct text *text);
enum verdict compare_outputs(const struct text *expected, const struct text *output);
/* The line, from 1, where the outputs first differ. */
size_t first_wrong_line(const struct run *run);
/* Says what went wrong in a run that is not AC. */
void show_failure(const struct run *run);
void show_ending(const struct run *run);
#endif

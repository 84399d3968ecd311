/* Testing, stressing and diagnosing a program. */
#ifndef JUDGING_H
#define JUDGING_H
#include "generate.h"
#include "program.h"
#include <time.h>

/* An input and what the program made of it. No games: nothing has failed. */
struct failure {
    struct input input;
    struct run run;
};

/* trial.c: the hunt for a smaller failure, bounded by a count of runs so that it repeats. */
struct trial {
    struct program *program;
    enum verdict sought;
    long runs_left;
    time_t deadline; /* only a very slow program meets it */
    bool cut_short, timed_out;
    struct failure best;
};
struct run run_games(struct program *program, const struct input *input, long limit_ms);
void free_failure(struct failure *failure);
bool may_run(struct trial *trial);
/* Takes the input over. If the program fails on it in the way sought, it becomes trial->best. */
bool try_input(struct trial *trial, struct input input);

/* shrink.c */
void drop_games(struct trial *trial);
void shrink_games(struct trial *trial);

/* narrow.c: `start` is a failure, or has no games. The result may have none either. */
struct failure find_smallest(struct trial *trial, struct failure start);

/* report.c: what the scripts read back. */
struct report {
    enum verdict verdict;
    size_t passed, total;
    long ms, kb;
    struct text smallest, mistake;
};
void count_run(struct report *report, const struct run *run);
const char *megabytes(long kb);
/* Frees the report, and returns the exit status. */
int finish_report(struct report *report, const char *summary);

/* mistakes.c: prints the hint of the known mistake that the program behaves like, if any. */
void name_mistake(struct program *program, const struct failure *failure, struct report *report);

/* diagnose.c: takes the run over. */
void diagnose(struct program *program, const struct text *input, struct run run,
              struct report *report);

int test_command(void);
int stress_command(void);
#endif

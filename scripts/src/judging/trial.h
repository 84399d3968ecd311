/* The hunt for a smaller failure, bounded by a count of runs so that it repeats. */
#ifndef TRIAL_H
#define TRIAL_H
#include "problem/generate.h"
#include "program.h"

/* An input and what the program made of it. No games: nothing has failed. */
struct failure {
    struct input input;
    struct run run;
};

struct trial {
    struct program *program;
    enum verdict sought;
    long runs_left;
    long limit_ms; /* of one run */
    long spent_ms; /* by the program itself; only a very slow one is stopped for that */
    bool cut_short, timed_out, found_a_hang;
    struct failure best;
};

/* trial.c */
struct run run_games(struct program *program, const struct input *input, long limit_ms);
bool may_run(struct trial *trial);
/* If the program fails on it in the way sought, it becomes trial->best. */
bool try_input(struct trial *trial, struct input input);

/* shrink.c */
void drop_games(struct trial *trial);
void shrink_games(struct trial *trial);

/* narrow.c: `start` is a failure, or has no games. The result may have none either. */
struct failure find_smallest(struct trial *trial, struct failure start);
#endif

/* A subcommand, and the words that it was called with. */
#ifndef COMMAND_H
#define COMMAND_H
#include "games/game.h"
#include "platform/files.h"
#include "platform/screen.h"
#include "problem/problem.h"

#define ANY_NUMBER ((size_t)-1)

struct command {
    const char *name;
    const char *options; /* as in "keep-going save=", where = takes a value */
    size_t fewest_words, most_words;
    int (*run)(char **words, size_t count); /* returns the exit status */

    const char *usage, *example;
    struct name summary, details;
};

/* Takes --lang out of the arguments, before anything is said. */
void choose_language(char **arguments);
/* Sorts the arguments into options and words, and runs the command or shows its help. */
int run_command(const struct command *command, char **arguments);

/* NULL if it was not given. */
const char *option(const char *name);
number number_option(const char *name, number least, number most, number otherwise);
/* The option --seed, or a fresh one. */
number seed_option(void);
/* A fault that also shows how the command is called. */
__attribute__((noreturn)) void wrong_call(const char *complaint);
const char *command_name(void);

/* A name, quoted if a shell needs that. */
const char *as_a_word(const char *name);

/* Loads the problem that a word names. */
void open_problem(const char *word);
/* The problems that the words name, each once. With no words, all. */
struct names chosen_problems(char **words, size_t count);
/* Loads each problem and calls `work`. A fault is told, and spares the others. Returns how many. */
size_t for_each_problem(const struct names *ids, void (*work)(void *data), void *data);
#endif

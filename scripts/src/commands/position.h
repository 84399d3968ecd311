/* The game and the position on the command line: what explain, table, play and quiz share. */
#ifndef POSITION_H
#define POSITION_H
#include "command.h"
#include "teaching/teaching.h"

/* Loads a problem whose game can be shown. */
void open_shown_problem(const char *word);
/* Takes the game from --game, or else from the first word, which it then moves past. */
void open_game(char ***words, size_t *count);
/* The options --take and --misere, which must suit the problem. */
struct variant variant_option(void);
/* A bad one is a fault that shows the right form. */
struct position typed_position(char **words, size_t count);
__attribute__((noreturn)) void refuse_position(const char *complaint);
/* How the game at hand is named on a command line. */
const char *game_words(void);
#endif

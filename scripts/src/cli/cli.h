/* The commands. */
#ifndef CLI_H
#define CLI_H
#include "export/export.h"
#include "grade/grade.h"
#include "plain_problem/plain_problem.h"
#include "shape/shape.h"
#include "teach/teach.h"

/* ---- A subcommand, and the words that it was called with ---- */

#define ANY_NUMBER ((size_t)-1)

/* Its help is in messages/help.txt. */
struct command {
    const char *name;
    int (*run)(struct names words); /* returns the exit status */
    size_t fewest_words, most_words;
    const char *options; /* as in "keep-going save=", where = takes a value */
};

int list_command(struct names words);
int show_command(struct names words);
int test_command(struct names words);
int hint_command(struct names words);
int stress_command(struct names words);
int explain_command(struct names words);
int table_command(struct names words);
int play_command(struct names words);
int quiz_command(struct names words);
int grade_command(struct names words);
int marks_command(struct names words);
int export_command(struct names words);
int new_command(struct names words);
int engine_command(struct names words);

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
__attribute__((noreturn)) void usage_error(const char *complaint);
const char *command_name(void);

/* A name, quoted if a shell needs that. */
const char *as_a_word(const char *name);

/* problems.c: the only place that chooses a problem's kind. */
const struct problem *open_problem(const char *word);
/* For test, stress and hint, whose words are ID and FILE, or a FILE that tells its problem. */
const struct problem *open_problem_for(struct names words, const char **file);
/* The ID in a source's name, or else its folder, if tests lie beside it; or NULL. */
const char *problem_of_source(const char *path);
/* The problems that the words name, each once. With no words, all. */
struct names chosen_problems(struct names words);
/* Calls `work` with each problem, in a scope of its own. A fault is told, and spares the others.
 * Returns how many there were. */
size_t for_each_problem(struct names ids, void (*work)(const struct problem *problem, void *data),
                        void *data);

/* import.c: both fill a new folder. */
void paste_problem(const char *folder);
void import_fps(const char *folder, const char *path);

/* ---- The options --format and --out, which quiz and show share ---- */

/* --format, which must be one of the words of `formats`. This checks --out too. */
const char *format_option(const char *formats, const char *otherwise);
/* Writes a page to --out or else to stdout. */
void deliver(struct text page, bool is_html);

/* ---- The options --csv, --xlsx and --report, which grade and marks share ---- */

enum { CSV_OUTPUT, XLSX_OUTPUT, REPORT_OUTPUT, OUTPUTS };
struct outputs {
    const struct class *graded; /* whose table is saved; with NULL, the term's is */
    const struct class *reported;
    const struct term *term; /* or NULL */
    const struct copies *copies;
    int at_hand;
    const char *faults[OUTPUTS];
};
void plan_outputs(void);
/* Saves before anything is shown, as whoever reads the table may stop reading. */
void save_outputs(struct outputs *outputs);
/* False if one was not saved. */
bool tell_of_outputs(const struct outputs *outputs);

/* ---- A source in the place of a subcommand, as when it is dropped on judge.exe ---- */

bool is_a_dropped_file(const char *word);
/* Tests each file in turn, and returns the exit status. A NULL ends the paths. */
int judge_dropped_files(const struct command *test, char **paths);
/* Waits for Enter, if the window would close before it can be read. */
void keep_window_open(void);

/* The game and the position on the command line: what explain, table, play and quiz share. */

/* A problem that is no game is a fault. */
const struct problem *open_game_problem(const char *word);
/* Takes the game from --game, or else from the first word, which it then moves past. */
const struct rules *open_game(struct names *words);
/* The options --take and --misere, which must suit the problem. */
struct variant variant_option(const struct rules *rules);
/* A bad one is a fault that shows the right form. */
struct position typed_position(const struct rules *rules, struct names words);
__attribute__((noreturn)) void refuse_position(const struct rules *rules, const char *complaint);
/* How the game at hand is named on a command line. */
const char *game_words(const struct rules *rules);

/* ---- One file, from the command line to its verdict: what test, stress and hint share ---- */

/* Checks the file and --save. Then it compiles the file, and shows the notes or the errors. */
struct submission *start_submission(const struct problem *problem, const char *path);
void show_failed_test(const struct problem *problem, const struct result *result);
const char *summary_of_tests(const struct totals *totals);
/* Says that the shape of the input is a guess, if it is. */
void show_guess(const struct problem *problem);
/* Shows the diagnosis and the verdict, saves the input for --save, and returns the exit status. */
int finish_submission(const struct problem *problem, const struct submission *submission,
                      const char *path, const struct result *result, const char *summary);
#endif

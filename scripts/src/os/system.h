/* Between the files of this folder, which serve every system, and those of posix/ and windows/. */
#ifndef SYSTEM_H
#define SYSTEM_H
#include "os.h"

/* ---- What each system gives ---- */

enum lock { TURN, ENDING };
void lock(enum lock which);
bool try_lock(enum lock which);
void unlock(enum lock which);
bool start_thread(void *(*work)(void *unused));
void pause_ms(int ms);

bool takes_colour(FILE *stream);
/* Writes UTF-8 text in the encoding that the user reads. */
bool write_stream(FILE *stream, const char *string);

bool new_folder(const char *path, bool is_private);
/* Lets us remove what is in it, whatever a program has forbidden. */
void unlock_folder(const char *path);
/* Of a file, a link or an empty folder. True too if there is none. */
bool remove_name(const char *path);

/* ---- What each system is given ---- */

struct names folders_on_path(void);

/* Comes before the rest of threads.c. */
void take_first_turn(void);
/* Other threads run between these two. After an interrupt the second never returns. */
void give_up_turn(void);
void take_turn(void);
/* For a thread of its own. */
__attribute__((noreturn)) void handle_interrupt(int signal_number);
/* end_process will call `undo` on a copy of the data, which is returned, unless undo_now has. */
void *undo_at_end(void (*undo)(void *data), const void *data, size_t size);
void undo_now(void *copy);

enum { STREAMS = 3 }; /* the descriptors of a run's files, for its stdin, stdout and stderr */
bool fill_streams(const int *streams, struct text input);
/* False if there is too much of either. */
bool read_streams(const int *streams, long most_kb, struct text *output, struct text *errors);
void close_streams(void *streams);
/* Keeps the highest figures. */
void note_use(struct outcome *outcome, long ms, long kb);
/* Sets the ending if a limit is broken, or if the run has been kept from a core for too long. */
void check_limits(struct outcome *outcome, struct limits limits, long watched_ms);
#endif

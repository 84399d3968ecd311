/* What the POSIX files share. */
#ifndef POSIX_H
#define POSIX_H
#include "os.h"
#include <sys/types.h>

/* posix.c */
const char *own_path(void);
/* Lets other threads run until there is something to read. An interrupt ends the process here. */
void wait_for_input(int descriptor);
/* A runner is ended by closing its socket. This process ends them all before it ends itself. */
void add_runner(pid_t process, int socket);
void end_runner(int socket);

/* posix_runner.c: its descriptor 0 is a socket that takes requests and gives outcomes. */
#define RUNNER_WORD "--runner"
enum { FIRST_STREAM = 3, STREAMS = 3 }; /* descriptors that become a program's 0, 1 and 2 */
struct request {
    struct limits limits;
    char words[8000]; /* each ends in a NUL, and an empty one ends them */
};
__attribute__((noreturn)) void serve_runs(const char *folder, bool is_in_a_sandbox);

/* posix_sandbox.c: adds the command that starts a runner inside bubblewrap. */
void add_sandbox(struct names *command, const char *folder, const struct names *hidden);

/* posix_caps.c: what a runner in a sandbox holds each run to. */
enum { MOST_STARTS = 64, FULL_FILES = 4 };
/* From now on a run may start MOST_STARTS processes and threads. Before Linux 5.7, any number. */
void cap_starts(void);
/* Whether the folder, and the nameless files that are held open, take more than this. */
bool has_written_over(const char *folder, long most_kb);

/* posix_watch.c: what POSIX cannot tell. Where the system does not either, all is 0. */
struct survey {
    long ms, largest_kb;
    bool awake, stopped; /* is any process so? */
};
struct survey survey_session(pid_t leader);
long resident_kb(pid_t process);
/* Makes orphans ours, and keeps the program from reaching into this process. */
void become_guardian(void);
void kill_orphans(void);
#endif

/* What the POSIX files share. */
#ifndef POSIX_H
#define POSIX_H
#include "os/os.h"
#include <sys/types.h>

/* process.c */
const char *own_path(void);
/* Lets other threads run until there is something to read. An interrupt ends the process here. */
void wait_for_input(int descriptor);
/* A runner is ended by closing its socket. This process ends them all before it ends itself. */
void add_runner(pid_t process, int socket);
void end_runner(int socket);

/* runner.c: its descriptor 0 is a socket that takes requests and gives outcomes. */
#define RUNNER_WORD "--runner"
enum { FIRST_STREAM = 3, STREAMS = 3 }; /* descriptors that become a program's 0, 1 and 2 */
struct request {
    struct limits limits;
    char words[8000]; /* each ends in a NUL, and an empty one ends them */
};
/* The words are the folder, then in a sandbox its kind, and for Landlock what may be read. */
__attribute__((noreturn)) void serve_runs(char **words);

/* sandbox.c: the command that starts a runner. `hidden` is as for open_box. */
struct names runner_command(const char *folder, const struct names *hidden);
/* A sandbox's whole environment. */
const char *sandbox_path(void);

/* landlock.c: from now on this process can use only its current folder, and read these. */
bool enter_landlock(char **readable);

/* caps.c: what a runner in a sandbox holds each run to. */
enum { MOST_STARTS = 64, FULL_FILES = 4 };
/* From now on a run may start MOST_STARTS processes and threads. Before Linux 5.7, any number. */
void cap_starts(void);
/* Whether the folder, and the nameless files that the run holds open, take more than this. */
bool has_written_over(const char *folder, pid_t leader, long most_kb);
/* A filter of system calls, as in linux/filter.h and linux/seccomp.h, which musl lacks. */
struct instruction {
    uint16_t code;
    uint8_t if_true, if_false; /* how many to jump over */
    uint32_t value;
};
enum { LOAD = 0x20, AND = 0x54, IF_EQUAL = 0x15, IF_AT_LEAST = 0x35, IF_ANY_BIT = 0x45 };
enum { RETURN = 0x06, CALL_NUMBER = 0, ARCHITECTURE = 4, ALLOW = 0x7FFF0000 };
#define HAS_64_BITS 0x80000000U
long add_filter(const struct instruction *all, size_t count, int flags);

/* watch.c: what POSIX cannot tell. Where the system does not either, all is 0. */
struct survey {
    long ms, largest_kb;
    bool awake, stopped; /* is any process so? */
};
struct survey survey_session(pid_t leader);
long resident_kb(pid_t process);
/* Reads a folder on Linux with no malloc, since a program's peak memory starts at the runner's. */
struct listing {
    int folder;
    long at, size;
    uint64_t block[256];
};
const char *next_name(struct listing *listing);
/* Makes orphans ours, and keeps the program from reaching into this process. */
void become_guardian(void);
void kill_orphans(void);
#endif

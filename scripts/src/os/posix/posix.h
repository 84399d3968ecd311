/* What the POSIX files share. */
#ifndef POSIX_H
#define POSIX_H
#include "os/system.h"
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern const char *own_path;

/* runner.c: its streams are those of its programs. A socket takes requests and gives outcomes. */
#define RUNNER_WORD "--runner"
enum { RUNNER_SOCKET = STREAMS };
struct request {
    struct limits limits;
    char words[8000]; /* each ends in a NUL, and an empty one ends them */
};
/* The words are the folder, then in a sandbox its kind, and for Landlock what may be read. */
__attribute__((noreturn)) void serve_runs(char **words);

/* sandbox.c: the command that starts a runner. The sandbox may be NULL. */
struct names runner_command(const char *folder, const struct sandbox *sandbox);
/* A sandbox's whole environment. */
const char *sandbox_path(const struct sandbox *sandbox);

/* ---- What POSIX cannot do, and linux_*.c or not_linux.c does ---- */

/* From now on this process can use only its current folder, and read these. */
bool enter_landlock(char **readable);
/* From now on a run may start only so many processes and threads. Before Linux 5.7, any number. */
void cap_starts(void);
/* Whether the folder, and the nameless files that the run holds open, take more than this. */
bool has_written_over(const char *folder, pid_t leader, long most_kb);
/* Notes what all of a run's processes use. False if none is running or waiting for a core. */
bool take_survey(pid_t leader, struct outcome *outcome);
long resident_kb(pid_t process);
/* Makes orphans ours, and keeps the program from reaching into this process. */
void become_guardian(void);
void kill_orphans(void);
#endif

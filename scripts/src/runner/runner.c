/* Runs a program under limits, and measures it.
 *
 *   runner PROGRAM [ARGUMENT...] 3<INPUT 4>OUTPUT 5>ERRORS
 *
 * Each line "CPU_MS MEMORY_KB FILE_KB" on stdin asks for one run, and is answered on stdout with
 * "ENDING CODE CPU_MICROSECONDS PEAK_KB WALL_MS". ENDING is exit, signal, time, wall, memory,
 * output or unstarted. One runner serves many runs, so that a sandbox is set up only once.
 * It is a small program of its own because a child's peak memory starts at its parent's. */
#include "processes.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { INPUT = 3, OUTPUT = 4, ERRORS = 5, TICK_MS = 10, STACK_KB = 8192 };

struct limits {
    long cpu_ms, memory_kb, file_kb;
};

static volatile sig_atomic_t told_to_stop;
static pid_t caller;

static void on_signal(int number) {
    if (number != SIGALRM) told_to_stop = 1;
}

static void give_up(const char *what) {
    fprintf(stderr, "judge: the runner cannot %s: %s\n", what, strerror(errno));
    exit(2);
}

static long now_ms(void) {
    static time_t first_second;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (!first_second) first_second = now.tv_sec;
    return (long)(now.tv_sec - first_second) * 1000 + now.tv_nsec / 1000000;
}

static void set_timer(int which, long first_ms, long then_ms) {
    struct itimerval timer = {{0, (int)then_ms * 1000},
                              {first_ms / 1000, (int)(first_ms % 1000) * 1000}};
    setitimer(which, &timer, NULL);
}

static void set_limit(int resource, rlim_t value) {
    struct rlimit limit = {value, value};
    setrlimit(resource, &limit);
}

/* Never returns. If the program cannot start, the cause goes down `failure`. */
static void start(char **command, struct limits limits, int failure) {
    setsid();
    for (int i = 0; i < 3; i++) dup2(INPUT + i, i);
    for (int i = INPUT; i <= ERRORS; i++) close(i);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, (rlim_t)STACK_KB * 1024);
    set_limit(RLIMIT_FSIZE, (rlim_t)limits.file_kb * 1024 + 1);
    set_timer(ITIMER_PROF, limits.cpu_ms + TICK_MS, 0); /* finer than RLIMIT_CPU */
    /* execvp would hand a file that is no program to the shell. */
    if (strchr(command[0], '/')) execv(command[0], command);
    else execvp(command[0], command);
    int cause = errno;
    _exit(write(failure, &cause, sizeof cause) > 0 ? 127 : 126);
}

/* Waits for the program. Memory is watched, not capped: a cap would make malloc fail, and the
 * crash that follows would read as RE. Returns the ending that it forced, or NULL. */
static const char *watch(pid_t child, struct limits limits, int *status, struct rusage *usage,
                         long *peak) {
    const char *forced = NULL;
    long deadline = now_ms() + 2 * limits.cpu_ms;
    set_timer(ITIMER_REAL, TICK_MS, TICK_MS);
    for (int tick = 1; wait4(child, status, 0, usage) < 0; tick++) {
        if (errno != EINTR) give_up("wait");
        long resident = tick % 10 ? resident_kb(child) : largest_resident_kb(child);
        if (resident > *peak) *peak = resident;
        if (getppid() != caller) told_to_stop = 1;
        if (!forced && *peak > limits.memory_kb) forced = "memory";
        if (!forced && now_ms() > deadline) forced = "wall";
        if (forced || told_to_stop) kill(child, SIGKILL);
    }
    set_timer(ITIMER_REAL, 0, 0);
    kill(-child, SIGKILL);
    kill_orphans();
    return forced;
}

static int is_too_long(int descriptor, long most_kb) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && file.st_size > (off_t)most_kb * 1024;
}

static void run_once(char **command, struct limits limits) {
    for (int i = INPUT; i <= ERRORS; i++) lseek(i, 0, SEEK_SET);
    int failure[2], status = 0, cause;
    if (pipe(failure) != 0) give_up("make a pipe");
    for (int i = 0; i < 2; i++) fcntl(failure[i], F_SETFD, FD_CLOEXEC);
    long started = now_ms();
    pid_t child = fork();
    if (child < 0) give_up("fork");
    if (child == 0) start(command, limits, failure[1]);
    close(failure[1]);

    struct rusage usage = {0};
    long peak = 0;
    const char *ending = watch(child, limits, &status, &usage, &peak);
    if (told_to_stop) exit(2);
    long cpu = (long)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
               (long)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    if (peak_kb(&usage) > peak) peak = peak_kb(&usage);
    int died_of = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    int code = died_of ? died_of : WEXITSTATUS(status);

    if (read(failure[0], &cause, sizeof cause) == sizeof cause) {
        ending = "unstarted";
        code = cause;
    } else if (died_of == SIGXFSZ || is_too_long(OUTPUT, limits.file_kb) ||
               is_too_long(ERRORS, limits.file_kb)) {
        ending = "output";
    } else if (peak > limits.memory_kb) {
        ending = "memory";
    } else if (died_of == SIGPROF || cpu / 1000 > limits.cpu_ms) {
        ending = "time";
    } else if (!ending) {
        ending = died_of ? "signal" : "exit";
    }
    close(failure[0]);
    printf("%s %d %ld %ld %ld\n", ending, code, cpu, peak, now_ms() - started);
    fflush(stdout);
}

int main(int count, char **words) {
    static const int caught[] = {SIGALRM, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = on_signal}; /* no SA_RESTART: waits must wake up */
    for (size_t i = 0; i < sizeof caught / sizeof caught[0]; i++)
        sigaction(caught[i], &action, NULL);
    errno = EINVAL;
    if (count < 2) give_up("start without a program");
    caller = getppid();
    become_guardian();
    for (char line[100], *at; !told_to_stop && (at = fgets(line, sizeof line, stdin));) {
        struct limits limits;
        limits.cpu_ms = strtol(at, &at, 10);
        limits.memory_kb = strtol(at, &at, 10);
        limits.file_kb = strtol(at, &at, 10);
        run_once(words + 1, limits);
    }
    return 0;
}

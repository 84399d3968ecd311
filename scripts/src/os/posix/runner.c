/* The runner: this program, started afresh to run others under limits. See README.md. */
#include "posix.h"
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/time.h>

enum { TICK_MS = 10, SURVEY_MS = 100, STACK_KB = 8192, FULL_FILES = 4 };

#ifdef __APPLE__
enum { MAXRSS_PER_KB = 1024 };
#else
enum { MAXRSS_PER_KB = 1 };
#endif

static volatile sig_atomic_t ticked, dismissed;
static sigset_t no_signals;
static const char *folder, *sandbox;
static char **readable; /* under Landlock */
static int *failure;    /* why a program did not start, in memory that a child shares until then */

static void on_signal(int which) {
    if (which == SIGALRM) ticked = 1;
    else if (which != SIGCHLD) dismissed = 1;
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

__attribute__((noreturn)) static void start(struct request *request) {
    static char *command[sizeof request->words / 2 + 1];
    char **next = command;
    for (char *word = request->words; *word; word += strlen(word) + 1) *next++ = word;
    setsid();
    close(RUNNER_SOCKET);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &no_signals, NULL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, (rlim_t)STACK_KB * 1024);
    set_limit(RLIMIT_FSIZE, (rlim_t)request->limits.file_kb * 1024 + 1);
    /* Finer than RLIMIT_CPU. It counts samples, so on a busy machine it may run a tenth fast. */
    set_timer(ITIMER_PROF, request->limits.ms + request->limits.ms / 4 + TICK_MS, 0);
    /* execvp would hand a file that is no program to sh. */
    if (command[0] && chdir(folder) == 0 && (!readable || enter_landlock(readable)))
        (strchr(command[0], '/') ? execv : execvp)(command[0], command);
    *failure = errno;
    _exit(1);
}

static bool fills_the_disk(pid_t child, struct limits limits) {
    return sandbox && has_written_over(folder, child, FULL_FILES * limits.file_kb);
}

/* The ending is set if this ended the program. */
static struct outcome watch(pid_t child, struct limits limits, int *status, struct rusage *usage) {
    struct outcome outcome = {EXITED, 0, 0, 0, 0};
    set_timer(ITIMER_REAL, TICK_MS, TICK_MS);
    for (long watched_ms = 0; wait4(child, status, WNOHANG, usage) == 0;) {
        fd_set caller;
        FD_ZERO(&caller);
        FD_SET(RUNNER_SOCKET, &caller);
        if (pselect(RUNNER_SOCKET + 1, &caller, NULL, NULL, NULL, &no_signals) > 0) dismissed = 1;
        if (ticked && outcome.ending == EXITED) {
            note_use(&outcome, 0, resident_kb(child));
            if ((watched_ms += TICK_MS) % SURVEY_MS == 0) {
                if (!take_survey(child, &outcome)) outcome.asleep_ms += SURVEY_MS;
                kill(-child, SIGCONT); /* or it could stop itself for ever */
            }
            check_limits(&outcome, limits, watched_ms);
            if (fills_the_disk(child, limits)) outcome.ending = TOO_MUCH_OUTPUT;
        }
        ticked = 0;
        if (dismissed || outcome.ending != EXITED) kill(child, SIGKILL);
    }
    set_timer(ITIMER_REAL, 0, 0);
    kill(-child, SIGKILL);
    kill_orphans();
    return outcome;
}

static struct outcome run_once(struct request *request) {
    struct limits limits = request->limits;
    struct rusage usage = {0};
    int status = *failure = 0;
    for (int i = 0; i < STREAMS; i++) lseek(i, 0, SEEK_SET);
    pid_t child = fork();
    if (child < 0) return (struct outcome){NOT_STARTED, errno, 0, 0, 0};
    if (child == 0) start(request);

    struct outcome outcome = watch(child, limits, &status, &usage);
    long ms = (long)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
              (long)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec + 500) / 1000;
    note_use(&outcome, ms, usage.ru_maxrss / MAXRSS_PER_KB);
    int died_of = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (outcome.ending != NOT_STARTED) outcome.code = died_of ? died_of : WEXITSTATUS(status);
    if (died_of && outcome.ending == EXITED)
        outcome.ending = died_of == SIGPROF ? OUT_OF_TIME : CRASHED;

    if (*failure) return (struct outcome){NOT_STARTED, *failure, 0, 0, 0};
    if (died_of == SIGXFSZ || fills_the_disk(child, limits)) outcome.ending = TOO_MUCH_OUTPUT;
    else if (outcome.ending != TOO_MUCH_OUTPUT) check_limits(&outcome, limits, 0);
    return outcome;
}

void serve_runs(char **words) {
    static const int signals[] = {SIGALRM, SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    static struct request request;
    struct sigaction action = {.sa_handler = on_signal};
    sigset_t held; /* they arrive only while `watch` waits, so none is missed */
    sigemptyset(&held);
    sigemptyset(&no_signals);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &action, NULL);
        sigaddset(&held, signals[i]);
    }
    sigprocmask(SIG_SETMASK, &held, NULL);
    for (int i = RUNNER_SOCKET + 1; i < FD_SETSIZE; i++) close(i); /* the judge's own */
    become_guardian();
    setenv("LC_ALL", "C", 1);
    setenv("TMPDIR", ".", 1);
    setenv("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1", 1);
    setenv("UBSAN_OPTIONS", "print_stacktrace=1", 1);
    folder = words[0];
    sandbox = words[1];
    if (sandbox && strcmp(sandbox, "landlock") == 0) readable = words + 2;
    if (sandbox) cap_starts();
    failure = mmap(NULL, sizeof *failure, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (failure == MAP_FAILED || write(RUNNER_SOCKET, "", 1) < 0) _exit(1);
    while (recv(RUNNER_SOCKET, &request, sizeof request, MSG_WAITALL) == sizeof request) {
        struct outcome outcome = run_once(&request);
        if (dismissed || write(RUNNER_SOCKET, &outcome, sizeof outcome) < 0) break;
    }
    _exit(0);
}

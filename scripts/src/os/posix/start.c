/* The start of this process, and of a copy that outlives it. */
#include "posix.h"
#include <sys/select.h>

const char *own_path;
static sigset_t interrupts;

static void *await_interrupt(void *unused) {
    int which;
    if (sigwait(&interrupts, &which) == 0) handle_interrupt(which);
    return unused;
}

/* They are held back in all threads, and one waits for them, so no loop of ours has to look. */
static void catch_interrupts(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    sigemptyset(&interrupts);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        bool is_under_nohup = signal(signals[i], SIG_DFL) == SIG_IGN && signals[i] == SIGHUP;
        if (is_under_nohup) signal(SIGHUP, SIG_IGN);
        else sigaddset(&interrupts, signals[i]);
    }
    sigprocmask(SIG_BLOCK, &interrupts, NULL);
    if (!start_thread(await_interrupt)) sigprocmask(SIG_UNBLOCK, &interrupts, NULL);
}

char **start_process(char **arguments) {
    if (arguments[1] && arguments[2] && strcmp(arguments[1], RUNNER_WORD) == 0)
        serve_runs(arguments + 2);
    for (int stream = 0; stream <= 2; stream++) /* or a file would take a closed one's place */
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    take_first_turn();
    catch_interrupts();
    if (real_path(arguments[0])) arguments[0] = (char *)real_path(arguments[0]);
    own_path = arguments[0];
    return arguments;
}

void start_in_background(const char *const *words, const char *disk) {
    struct names command = {0};
    for (add_name(&command, own_path); *words; words++) add_name(&command, *words);
    if (fork() != 0) return;
    setsid();
    for (int i = 0; i < FD_SETSIZE; i++) close(i); /* or whoever reads our output would wait */
    setenv("TMPDIR", disk, 1);
    execv(command.name[0], command.name);
    _exit(1);
}

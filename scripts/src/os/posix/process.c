/* This process: its start, its threads, and its end. */
#include "posix.h"
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

static const char *self, *private_folder, *draft;
static volatile sig_atomic_t interrupt;
static int alarm_pipe[2];
static struct arena *last_arena; /* for end_process, which may run beside another thread */
/* `ending` guards what end_process uses, and that never gives it back. */
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER, ending = PTHREAD_MUTEX_INITIALIZER;
static struct runner {
    pid_t process;
    int socket;
} * runners;
static size_t runner_count;

static void on_interrupt(int which) {
    interrupt = which;
    if (write(alarm_pipe[1], "", 1) < 0) return;
}

/* A thread of its own, so that no loop of ours has to look for interrupts. */
static void *await_interrupt(void *unused) {
    while (read(alarm_pipe[0], &unused, 1) != 1) continue;
    for (int ms = 0; ms < GRACE_MS && pthread_mutex_trylock(&turn) != 0; ms += 20)
        poll(NULL, 0, 20);
    end_process(2);
}

static void catch_interrupts(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    pthread_t thread;
    if (pipe(alarm_pipe) != 0 || pthread_create(&thread, NULL, await_interrupt, NULL) != 0) return;
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART}, before;
        sigaction(signals[i], NULL, &before);
        bool is_under_nohup = signals[i] == SIGHUP && before.sa_handler == SIG_IGN;
        if (!is_under_nohup) sigaction(signals[i], &action, NULL);
    }
}

char **start_process(char **arguments) {
    if (arguments[1] && arguments[2] && strcmp(arguments[1], RUNNER_WORD) == 0)
        serve_runs(arguments + 2);
    for (int stream = 0; stream <= 2; stream++) /* or a file would take a closed one's place */
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    pthread_mutex_lock(&turn);
    last_arena = new_arena();
    catch_interrupts();
    if (real_path(arguments[0])) arguments[0] = (char *)real_path(arguments[0]);
    self = arguments[0];
    return arguments;
}

const char *own_path(void) { return self; }

void add_runner(pid_t process, int socket) {
    WITHIN(process_arena());
    pthread_mutex_lock(&ending);
    APPEND(runners, runner_count, (struct runner){process, socket});
    pthread_mutex_unlock(&ending);
}

static void dismiss(struct runner *runner) {
    shutdown(runner->socket, SHUT_RDWR);
    while (waitpid(runner->process, NULL, 0) < 0 && errno == EINTR) continue;
    *runner = runners[--runner_count];
}

void end_runner(int socket) {
    pthread_mutex_lock(&ending);
    for (size_t i = 0; i < runner_count; i++)
        if (runners[i].socket == socket) dismiss(&runners[i]);
    pthread_mutex_unlock(&ending);
    close(socket);
}

void remove_at_end(const char *path) {
    pthread_mutex_lock(&ending);
    draft = copy_to(process_arena(), path);
    pthread_mutex_unlock(&ending);
}

void heed_interrupt(void) {
    pthread_mutex_lock(&ending);
    pthread_mutex_unlock(&ending);
}

void end_process(int status) {
    pthread_mutex_lock(&ending);
    use_arena(last_arena);
    while (runner_count > 0) dismiss(runners);
    if (private_folder) remove_tree(private_folder);
    if (draft) remove_tree(draft);
    if (interrupt) _exit(128 + interrupt);
    exit(status);
}

const char *temporary_disk(void) { return environment("TMPDIR") ? environment("TMPDIR") : "/tmp"; }

const char *temporary_folder(void) {
    WITHIN(process_arena());
    if (private_folder) return private_folder;
    struct text name = text_of(format("%s/judge.XXXXXX", temporary_disk()));
    if (mkdtemp(name.bytes)) private_folder = real_path(name.bytes);
    note_input(private_folder);
    return private_folder;
}

void wait_for_input(int descriptor) {
    pthread_mutex_unlock(&turn);
    while (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, -1) < 0) continue;
    pthread_mutex_lock(&turn);
    if (interrupt) end_process(2);
}

struct task {
    void (*work)(void *data);
    void *data;
    struct arena *arena;
};

static void *run_task(void *task) {
    pthread_mutex_lock(&turn);
    use_arena(((struct task *)task)->arena);
    ((struct task *)task)->work(((struct task *)task)->data);
    pthread_mutex_unlock(&turn);
    return NULL;
}

void run_in_parallel(size_t threads, void (*work)(void *data), void *data) {
    struct task task = {work, data, current_arena()};
    pthread_t *others = allocate(threads, sizeof *others);
    pthread_attr_t roomy;
    size_t started = 0;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, 8 << 20);
    while (started + 1 < threads && pthread_create(&others[started], &roomy, run_task, &task) == 0)
        started++;
    work(data);
    pthread_mutex_unlock(&turn);
    while (started > 0) pthread_join(others[--started], NULL);
    pthread_mutex_lock(&turn);
    pthread_attr_destroy(&roomy);
}

const char *environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

number process_number(void) { return (number)getpid(); }

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

size_t count_cores(void) {
    long cores = 0;
#ifdef __linux__ /* a container may be given only some of them */
    unsigned allowed[128] = {0};
    syscall(SYS_sched_getaffinity, 0, sizeof allowed, allowed);
    for (size_t i = 0; i < COUNT_OF(allowed); i++) cores += __builtin_popcount(allowed[i]);
#endif
    if (cores == 0) cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (size_t)cores : 1;
}

/* Threads, time, the environment, and this system's names for things. */
#include "posix.h"
#include <poll.h>
#include <pthread.h>
#include <time.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

static pthread_mutex_t locks[] = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER};

void lock(enum lock which) { pthread_mutex_lock(&locks[which]); }

bool try_lock(enum lock which) { return pthread_mutex_trylock(&locks[which]) == 0; }

void unlock(enum lock which) { pthread_mutex_unlock(&locks[which]); }

bool start_thread(void *(*work)(void *unused)) {
    pthread_t thread;
    pthread_attr_t roomy;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, 8 << 20);
    bool started = pthread_create(&thread, &roomy, work, NULL) == 0;
    pthread_attr_destroy(&roomy);
    return started && pthread_detach(thread) == 0;
}

void pause_ms(int ms) { poll(NULL, 0, ms); }

const char *environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

const char *temporary_disk(void) { return environment("TMPDIR") ? environment("TMPDIR") : "/tmp"; }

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

const char *crash_words(int code) {
    if (code == SIGSEGV) return message("signal.memory", "SIGSEGV");
    if (code == SIGBUS) return message("signal.memory", "SIGBUS");
    if (code == SIGFPE) return message("signal.division");
    if (code == SIGABRT) return message("signal.abort");
    if (code == SIGILL) return message("signal.trap", "SIGILL");
    if (code == SIGTRAP) return message("signal.trap", "SIGTRAP");
    return message("signal.other", digits((number)code), strsignal(code));
}

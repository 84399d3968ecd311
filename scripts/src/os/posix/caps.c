/* The caps of a sandbox. RLIMIT_NPROC does not hold for root, so the kernel is told to ask the
 * runner before each new process or thread. */
#include "posix.h"

#ifdef __linux__
#include <fcntl.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* As in linux/seccomp.h. */
struct question {
    uint64_t id;
    uint32_t process, flags;
    uint64_t call[8];
};
struct answer {
    uint64_t id;
    int64_t value;
    int32_t error;
    uint32_t go_on;
};
enum { ASK = 0x7FC00000, CLONE3 = 435 };
/* The second flag changes nothing here, but a kernel that cannot take our answers refuses it. */
enum { SET_FILTER = 1, NEW_LISTENER = 8, TSYNC_ESRCH = 16 };
#ifndef SYS_fork
#define SYS_fork SYS_clone
#define SYS_vfork SYS_clone
#endif

static int listener, listener_is_known[2];

/* Its thread is older than the filter, and so is free of it. */
static void *answer_questions(void *unused) {
    char byte;
    if (read(listener_is_known[0], &byte, 1) != 1) return unused;
    for (int started = 0;;) {
        struct question question = {0};
        if (syscall(SYS_ioctl, listener, _IOWR('!', 0, struct question), &question) != 0) {
            if (errno == EINTR || errno == ENOENT) continue;
            _exit(1);
        }
        if (question.process == (uint32_t)getpid()) started = 0; /* a new run */
        bool allowed = started < MOST_STARTS;
        started += allowed;
        struct answer answer = {question.id, 0, allowed ? 0 : -EAGAIN, allowed};
        syscall(SYS_ioctl, listener, _IOWR('!', 1, struct answer), &answer);
    }
}

long add_filter(const struct instruction *all, size_t count, int flags) {
    const struct {
        unsigned short count;
        const struct instruction *all;
    } program = {(unsigned short)count, all};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return syscall(SYS_seccomp, SET_FILTER, flags, &program);
}

void cap_starts(void) {
    static const struct instruction filter[] = {
        {LOAD, 0, 0, ARCHITECTURE},
        {IF_ANY_BIT, 0, 5, HAS_64_BITS},
        {LOAD, 0, 0, CALL_NUMBER},
        {AND, 0, 0, 0xFFFF},
        {IF_EQUAL, 8, 0, SYS_clone},
        {IF_EQUAL, 7, 0, SYS_fork},
        {IF_EQUAL, 6, 4, SYS_vfork},
        {LOAD, 0, 0, CALL_NUMBER}, /* the same three, as x86 and Arm number them with 32 bits */
        {IF_EQUAL, 4, 0, 120},
        {IF_EQUAL, 3, 0, 2},
        {IF_EQUAL, 2, 0, 190},
        {IF_EQUAL, 1, 0, CLONE3},
        {RETURN, 0, 0, ALLOW},
        {RETURN, 0, 0, ASK}};
    pthread_t thread;
    if (pipe(listener_is_known) != 0) return;
    for (int i = 0; i < 2; i++) fcntl(listener_is_known[i], F_SETFD, FD_CLOEXEC);
    if (pthread_create(&thread, NULL, answer_questions, NULL) != 0) return;
    listener = (int)add_filter(filter, COUNT_OF(filter), NEW_LISTENER | TSYNC_ESRCH);
    if (listener >= 0 && write(listener_is_known[1], "", 1) != 1) _exit(1);
    close(listener_is_known[1]);
}

enum { DEEPEST = 64, NAME_KB = 4 };

/* Those have a limit of their own, and many processes may hold them. */
static bool is_a_stream(const struct stat *file) {
    struct stat stream;
    for (int i = 0; i < STREAMS; i++)
        if (fstat(FIRST_STREAM + i, &stream) == 0 && stream.st_ino == file->st_ino &&
            stream.st_dev == file->st_dev)
            return true;
    return false;
}

/* Takes from *left_kb what lies in a folder, or with `nameless` what its links hold open. A folder
 * that is locked or too deep takes it all. */
static void count_files(int parent, const char *path, bool nameless, int depth, long *left_kb) {
    struct listing all = {.folder = openat(parent, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW)};
    if (!nameless && (depth > DEEPEST || (all.folder < 0 && errno == EACCES))) *left_kb = -1;
    if (all.folder < 0) return;
    for (const char *name; *left_kb >= 0 && (name = next_name(&all));) {
        struct stat file;
        if (fstatat(all.folder, name, &file, nameless ? 0 : AT_SYMLINK_NOFOLLOW) != 0) {
            if (!nameless && errno == EACCES) *left_kb = -1;
        } else if (!nameless || (file.st_nlink == 0 && !is_a_stream(&file))) {
            *left_kb -= NAME_KB + (long)(file.st_blocks / 2);
            if (!nameless && S_ISDIR(file.st_mode))
                count_files(all.folder, name, false, depth + 1, left_kb);
        }
    }
    close(all.folder);
}

bool has_written_over(const char *folder, pid_t leader, long most_kb) {
    count_files(AT_FDCWD, folder, false, 0, &most_kb);
    struct listing processes = {.folder = open("/proc", O_RDONLY | O_DIRECTORY)};
    for (const char *name; (name = next_name(&processes));) {
        char path[32];
        pid_t process = (pid_t)strtol(name, NULL, 10);
        /* Inside bubblewrap the runner is 1, and all others are the run's. */
        if (process <= 1 || (getpid() != 1 && getsid(process) != leader)) continue;
        snprintf(path, sizeof path, "%.20s/fd", name);
        count_files(processes.folder, path, true, 0, &most_kb);
    }
    close(processes.folder);
    return most_kb < 0;
}

#else
void cap_starts(void) {}
bool has_written_over(const char *folder, pid_t leader, long most_kb) {
    return !folder && leader < most_kb;
}
#endif

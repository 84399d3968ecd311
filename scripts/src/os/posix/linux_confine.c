/* What Linux holds a sandbox to, besides bubblewrap. Landlock keeps a program from other files and
 * from the memory of other processes. One filter of system calls refuses what Landlock does not
 * see, and in both sandboxes another counts new processes. */
#include "posix.h"
#ifdef __linux__
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

/* As in linux/filter.h and linux/seccomp.h, which musl lacks. */
struct instruction {
    uint16_t code;
    uint8_t if_true, if_false; /* how many to jump over */
    uint32_t value;
};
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
enum { LOAD = 0x20, AND = 0x54, IF_EQUAL = 0x15, IF_AT_LEAST = 0x35, IF_ANY_BIT = 0x45 };
enum { RETURN = 0x06, ALLOW = 0x7FFF0000, ASK = 0x7FC00000, REFUSE = 0x50000 };
enum { CALL_NUMBER = 0, ARCHITECTURE = 4, ARGUMENTS = 16, FIRST_NEW_CALL = 424, CLONE3 = 435 };
#define HAS_64_BITS 0x80000000U
/* The second flag changes nothing here, but a kernel that cannot take our answers refuses it. */
enum { SET_FILTER = 1, NEW_LISTENER = 8, TSYNC_ESRCH = 16 };
#ifndef SYS_fork
#define SYS_fork SYS_clone
#define SYS_vfork SYS_clone
#endif

static long add_filter(const struct instruction *all, size_t count, int flags) {
    const struct {
        unsigned short count;
        const struct instruction *all;
    } program = {(unsigned short)count, all};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return syscall(SYS_seccomp, SET_FILTER, flags, &program);
}

enum { MOST_STARTS = 64 };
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

/* RLIMIT_NPROC does not hold for root, so the kernel is told to ask the runner before each. */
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
    if (pipe(listener_is_known) != 0) return;
    for (int i = 0; i < 2; i++) fcntl(listener_is_known[i], F_SETFD, FD_CLOEXEC);
    if (!start_thread(answer_questions)) return;
    listener = (int)add_filter(filter, COUNT_OF(filter), NEW_LISTENER | TSYNC_ESRCH);
    if (listener >= 0 && write(listener_is_known[1], "", 1) != 1) _exit(1);
    close(listener_is_known[1]);
}

#if defined(__LP64__) && (defined(__x86_64__) || defined(__aarch64__))
/* As in linux/landlock.h. A kernel before 6.2 cannot forbid truncation, and refuses ALL_RIGHTS. */
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF, PATH_BENEATH = 1, ONLY_PATH = 010000000 };
enum { EXECUTE = 1, WRITE = 2, READ = 4, LIST = 8, ALL_RIGHTS = (1 << 15) - 1 };
enum { SET_OWNER = 8, SET_OWNER_EX = 15 };

static const uint32_t refused[] = {
#ifdef SYS_chmod
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
    /* A file's mode, owner, dates and attributes */
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr, SYS_lsetxattr,
    SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, SYS_ioctl,
    /* Sockets, and what else processes share */
    SYS_socket, SYS_connect, SYS_bind, SYS_sendto, SYS_sendmsg, SYS_sendmmsg, SYS_shmget, SYS_shmat,
    SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semget, SYS_semop, SYS_semctl,
    SYS_semtimedop, SYS_mq_open, SYS_mq_unlink, SYS_add_key, SYS_request_key, SYS_keyctl,
    SYS_inotify_add_watch, SYS_fanotify_mark, SYS_syslog, SYS_setpriority, SYS_ioprio_set,
    /* The runner knows a run's processes by their session */
    SYS_setsid};
static const uint32_t only_on_itself[] = {
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_prlimit64,
    /* Scheduling */
    SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr};

static bool filter_calls(void) {
    struct instruction all[128] = {{LOAD, 0, 0, ARCHITECTURE},
                                   {IF_ANY_BIT, 0, 2, HAS_64_BITS},
                                   {LOAD, 0, 0, CALL_NUMBER},
                                   {IF_AT_LEAST, 0, 1, FIRST_NEW_CALL},
                                   {RETURN, 0, 0, REFUSE | ENOSYS}}; /* libc then uses an older */
    const struct instruction ends[] = {
        {IF_EQUAL, 0, 6, SYS_fcntl}, {LOAD, 0, 0, ARGUMENTS + 8}, /* an owner gets signals */
        {IF_EQUAL, 5, 0, SET_OWNER}, {IF_EQUAL, 4, 3, SET_OWNER_EX},
        {LOAD, 0, 0, ARGUMENTS}, /* only_on_itself jumps here */
        {IF_EQUAL, 1, 0, 0},         {IF_EQUAL, 0, 1, (uint32_t)getpid()},
        {RETURN, 0, 0, ALLOW},       {RETURN, 0, 0, REFUSE | EACCES}};
    size_t count = 5, end = count + COUNT_OF(refused) + COUNT_OF(only_on_itself);
    for (size_t i = 0; i < COUNT_OF(refused); i++, count++)
        all[count] = (struct instruction){IF_EQUAL, (uint8_t)(end + 7 - count), 0, refused[i]};
    for (size_t i = 0; i < COUNT_OF(only_on_itself); i++, count++)
        all[count] =
            (struct instruction){IF_EQUAL, (uint8_t)(end + 3 - count), 0, only_on_itself[i]};
    memcpy(all + end, ends, sizeof ends);
    return add_filter(all, end + COUNT_OF(ends), 0) == 0;
}

/* A path that is not there needs no rule. */
static void allow(long rules, const char *path, uint64_t rights) {
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t file;
    } rule = {rights, open(path, ONLY_PATH)};
    syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0);
    close(rule.file);
}

bool enter_landlock(char **readable) {
    long rules = syscall(CREATE_RULESET, &(uint64_t){ALL_RIGHTS}, sizeof(uint64_t), 0);
    if (rules < 0) return false;
    allow(rules, ".", ALL_RIGHTS);
    allow(rules, "/dev/null", READ | WRITE);
    allow(rules, "/dev/zero", READ);
    allow(rules, "/dev/random", READ);
    allow(rules, "/dev/urandom", READ);
    allow(rules, "/proc/self", READ | LIST); /* for the sanitizers and Java */
    for (; *readable; readable++)
        allow(rules, *readable, EXECUTE | READ | (is_folder(*readable) ? LIST : 0));
    uint32_t header[2] = {0x20080522, 0}, no_capabilities[6] = {0}; /* or root would have all */
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(RESTRICT_SELF, rules, 0) == 0 &&
           syscall(SYS_capset, header, no_capabilities) == 0 && filter_calls();
}
#else
bool enter_landlock(char **readable) { return !readable; }
#endif
#endif

/* The sandbox where bubblewrap does not work. Landlock keeps a program from other files and from
 * the memory of other processes, and a filter of system calls refuses what Landlock does not see. */
#include "posix.h"

#if defined(__linux__) && defined(__LP64__) && (defined(__x86_64__) || defined(__aarch64__))
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* As in linux/landlock.h. A kernel before 6.2 cannot forbid truncation, and refuses ALL_RIGHTS. */
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF, PATH_BENEATH = 1, ONLY_PATH = 010000000 };
enum { EXECUTE = 1, WRITE = 2, READ = 4, LIST = 8, ALL_RIGHTS = (1 << 15) - 1 };
enum { ARGUMENTS = 16, REFUSE = 0x50000, FIRST_NEW_CALL = 424, SET_OWNER = 8, SET_OWNER_EX = 15 };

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

/* Looks at a running program from outside, which each system does in its own way. */
#include "posix.h"
#include <signal.h>
#include <unistd.h>

#ifdef __linux__
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

/* Fields of /proc/PID/stat. Four kinds of CPU time follow each other. */
enum { STATE = 3, PARENT, SESSION = 6, TIMES = 14, RESIDENT_PAGES = 24, FIELDS };

const char *next_name(struct listing *listing) {
    enum { SIZE_AT = 16, NAME_AT = 19 }; /* in a linux_dirent64 */
    if (listing->at >= listing->size) {
        listing->at = 0;
        listing->size =
            syscall(SYS_getdents64, listing->folder, listing->block, sizeof listing->block);
        if (listing->size <= 0) return NULL;
    }
    const char *entry = (const char *)listing->block + listing->at, *name = entry + NAME_AT;
    uint16_t size;
    memcpy(&size, entry + SIZE_AT, sizeof size);
    listing->at += size;
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ? next_name(listing) : name;
}

/* Of the process or thread that has this number in the folder. */
static bool read_fields(int folder, const char *name, long fields[FIELDS]) {
    char path[32], line[1024] = "";
    snprintf(path, sizeof path, "%.20s/stat", name);
    int file = *name <= '9' ? openat(folder, path, O_RDONLY) : -1;
    if (file < 0) return false;
    ssize_t size = read(file, line, sizeof line - 1);
    close(file);
    char *at = strrchr(line, ')'); /* field 2, the name, may hold anything */
    if (size <= 0 || !at) return false;
    fields[STATE] = (unsigned char)at[2];
    at += 3;
    for (int i = PARENT; i < FIELDS; i++) fields[i] = strtol(at, &at, 10);
    return true;
}

static long kb_in(const long fields[FIELDS]) {
    return fields[RESIDENT_PAGES] * (sysconf(_SC_PAGESIZE) / 1024);
}

long resident_kb(pid_t process) {
    char name[32];
    long fields[FIELDS];
    snprintf(name, sizeof name, "/proc/%d", process);
    return read_fields(AT_FDCWD, name, fields) ? kb_in(fields) : 0;
}

static void survey_threads(const char *process, struct survey *survey) {
    char path[40];
    long fields[FIELDS];
    snprintf(path, sizeof path, "/proc/%.20s/task", process);
    struct listing threads = {.folder = open(path, O_RDONLY)};
    for (const char *name; (name = next_name(&threads));) {
        if (!read_fields(threads.folder, name, fields)) continue;
        survey->awake |= fields[STATE] == 'R' || fields[STATE] == 'D';
        survey->stopped |= fields[STATE] == 'T';
    }
    close(threads.folder);
}

struct survey survey_session(pid_t leader) {
    struct survey survey = {0, 0, false, false};
    struct listing all = {.folder = open("/proc", O_RDONLY)};
    long fields[FIELDS];
    for (const char *name; (name = next_name(&all));) {
        if (!read_fields(all.folder, name, fields)) continue;
        if (fields[SESSION] != leader && fields[PARENT] != getpid()) continue;
        for (int k = TIMES; k < TIMES + 4; k++)
            survey.ms += fields[k] * 1000 / sysconf(_SC_CLK_TCK);
        if (kb_in(fields) > survey.largest_kb) survey.largest_kb = kb_in(fields);
        survey_threads(name, &survey);
    }
    close(all.folder);
    return survey;
}

void become_guardian(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
}

void kill_orphans(void) {
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0) continue;
        struct listing all = {.folder = open("/proc", O_RDONLY)};
        long fields[FIELDS];
        if (all.folder < 0) return;
        for (const char *name; (name = next_name(&all));)
            if (read_fields(all.folder, name, fields) && fields[PARENT] == getpid())
                kill((pid_t)strtol(name, NULL, 10), SIGKILL);
        close(all.folder);
    }
}

#else
void become_guardian(void) {}
void kill_orphans(void) {}

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>

enum { STOPPED = 4 }; /* SSTOP of sys/proc.h */

static bool read_task(pid_t process, struct proc_taskallinfo *task) {
    return proc_pidinfo(process, PROC_PIDTASKALLINFO, 0, task, sizeof *task) == sizeof *task;
}

long resident_kb(pid_t process) {
    struct proc_taskallinfo task;
    return read_task(process, &task) ? (long)(task.ptinfo.pti_resident_size / 1024) : 0;
}

struct survey survey_session(pid_t leader) {
    struct survey survey = {0, 0, false, false};
    struct proc_taskallinfo task;
    mach_timebase_info_data_t tick;
    pid_t group[256];
    int size = proc_listpids(PROC_PGRP_ONLY, (uint32_t)leader, group, sizeof group);
    mach_timebase_info(&tick);
    for (int i = 0; i < size / (int)sizeof *group; i++) {
        if (!read_task(group[i], &task)) continue;
        uint64_t ticks = task.ptinfo.pti_total_user + task.ptinfo.pti_total_system;
        long kb = resident_kb(group[i]);
        survey.ms += (long)(ticks * tick.numer / tick.denom / 1000000);
        if (kb > survey.largest_kb) survey.largest_kb = kb;
        survey.awake |= task.ptinfo.pti_numrunning > 0;
        survey.stopped |= task.pbsd.pbi_status == STOPPED;
    }
    return survey;
}
#else
long resident_kb(pid_t process) { return process < 0; }

struct survey survey_session(pid_t leader) {
    return (struct survey){0, resident_kb(leader), 0, 0};
}
#endif
#endif

#include "processes.h"

#ifdef __linux__
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PARENT = 4, SESSION = 6, RESIDENT_PAGES = 24 }; /* fields of /proc/PID/stat */

static long stat_field(long process, int field) {
    char path[40], line[1024] = "";
    snprintf(path, sizeof path, "/proc/%ld/stat", process);
    FILE *file = fopen(path, "r");
    if (!file) return 0;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    const char *at = strrchr(line, ')'); /* field 2, the name, may hold anything */
    for (int i = 2; at && i < field; i++) at = strchr(at + 1, ' ');
    return at ? strtol(at, NULL, 10) : 0;
}

/* The next process whose field has this value, or 0. */
static pid_t next_process(DIR *all, int field, long value) {
    for (struct dirent *entry; (entry = readdir(all));) {
        long process = strtol(entry->d_name, NULL, 10);
        if (process > 0 && stat_field(process, field) == value) return (pid_t)process;
    }
    return 0;
}

void become_guardian(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
}

long resident_kb(pid_t process) {
    return stat_field(process, RESIDENT_PAGES) * (sysconf(_SC_PAGESIZE) / 1024);
}

long largest_resident_kb(pid_t session) {
    long largest = 0;
    DIR *all = opendir("/proc");
    if (!all) return 0;
    for (pid_t process; (process = next_process(all, SESSION, session));) {
        long size = resident_kb(process);
        if (size > largest) largest = size;
    }
    closedir(all);
    return largest;
}

void kill_orphans(void) {
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0) continue;
        DIR *all = opendir("/proc");
        if (!all) return;
        for (pid_t orphan; (orphan = next_process(all, PARENT, getpid()));) kill(orphan, SIGKILL);
        closedir(all);
    }
}

#else
void become_guardian(void) {}
void kill_orphans(void) {}
long largest_resident_kb(pid_t session) { return resident_kb(session); }

#ifdef __APPLE__
#include <libproc.h>

long resident_kb(pid_t process) {
    struct proc_taskinfo task;
    int size = proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task);
    return size == sizeof task ? (long)(task.pti_resident_size / 1024) : 0;
}
#else
long resident_kb(pid_t process) {
    (void)process;
    return 0;
}
#endif
#endif

long peak_kb(const struct rusage *usage) {
#ifdef __APPLE__
    return usage->ru_maxrss / 1024; /* macOS counts bytes */
#else
    return usage->ru_maxrss;
#endif
}

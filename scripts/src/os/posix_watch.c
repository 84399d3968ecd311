/* Looks at a running program from outside, which each system does in its own way. */
#ifndef _WIN32
#include "posix.h"
#include <signal.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/wait.h>

/* Fields of /proc/PID/stat. Four kinds of CPU time follow each other. */
enum { STATE = 3, PARENT, SESSION = 6, TIMES = 14, RESIDENT_PAGES = 24, FIELDS };

static bool read_fields(const char *process, long fields[FIELDS]) {
    SCOPE;
    char line[1024] = "";
    FILE *file = *process <= '9' ? fopen(format("/proc/%s/stat", process), "r") : NULL;
    if (!file) return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    char *at = strrchr(line, ')'); /* field 2, the name, may hold anything */
    if (!at) return false;
    fields[STATE] = (unsigned char)at[2];
    at += 3;
    for (int i = PARENT; i < FIELDS; i++) fields[i] = strtol(at, &at, 10);
    return true;
}

static long kb_in(const long fields[FIELDS]) {
    return fields[RESIDENT_PAGES] * (sysconf(_SC_PAGESIZE) / 1024);
}

long resident_kb(pid_t process) {
    SCOPE;
    long fields[FIELDS];
    return read_fields(digits((number)process), fields) ? kb_in(fields) : 0;
}

static void survey_threads(const char *process, struct survey *survey) {
    struct names threads = {0};
    long fields[FIELDS];
    read_folder(format("/proc/%s/task", process), &threads);
    for (size_t i = 0; i < threads.count; i++) {
        if (!read_fields(format("%s/task/%s", process, threads.name[i]), fields)) continue;
        survey->awake |= fields[STATE] == 'R' || fields[STATE] == 'D';
        survey->stopped |= fields[STATE] == 'T';
    }
}

struct survey survey_session(pid_t leader) {
    SCOPE;
    struct survey survey = {0, 0, false, false};
    struct names all = {0};
    long fields[FIELDS];
    read_folder("/proc", &all);
    for (size_t i = 0; i < all.count; i++) {
        if (!read_fields(all.name[i], fields)) continue;
        if (fields[SESSION] != leader && fields[PARENT] != getpid()) continue;
        for (int k = TIMES; k < TIMES + 4; k++)
            survey.ms += fields[k] * 1000 / sysconf(_SC_CLK_TCK);
        if (kb_in(fields) > survey.largest_kb) survey.largest_kb = kb_in(fields);
        survey_threads(all.name[i], &survey);
    }
    return survey;
}

void become_guardian(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
}

void kill_orphans(void) {
    SCOPE;
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        struct names all = {0};
        long fields[FIELDS];
        if (ended == 0 && !read_folder("/proc", &all)) return;
        for (size_t i = 0; i < all.count; i++)
            if (read_fields(all.name[i], fields) && fields[PARENT] == getpid())
                kill((pid_t)strtol(all.name[i], NULL, 10), SIGKILL);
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
#endif

/* In the place of linux_*.c. Other systems have no sandbox, and only macOS shows us a run. */
#include "posix.h"
#ifndef __linux__
bool enter_landlock(char **readable) { return !readable; }
void cap_starts(void) {}
bool has_written_over(const char *folder, pid_t leader, long most_kb) {
    return !folder && leader < most_kb;
}
void become_guardian(void) {}
void kill_orphans(void) {}

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>

/* All is 0 for a process that is gone. */
static struct proc_taskinfo task_of(pid_t process) {
    struct proc_taskinfo task = {0};
    proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task);
    return task;
}

long resident_kb(pid_t process) { return (long)(task_of(process).pti_resident_size / 1024); }

bool take_survey(pid_t leader, struct outcome *outcome) {
    mach_timebase_info_data_t tick;
    pid_t group[256];
    uint64_t ticks = 0;
    bool awake = false;
    int size = proc_listpids(PROC_PGRP_ONLY, (uint32_t)leader, group, sizeof group);
    mach_timebase_info(&tick);
    for (int i = 0; i < size / (int)sizeof *group; i++) {
        struct proc_taskinfo task = task_of(group[i]);
        ticks += task.pti_total_user + task.pti_total_system;
        note_use(outcome, (long)(ticks * tick.numer / tick.denom / 1000000), resident_kb(group[i]));
        awake |= task.pti_numrunning > 0;
    }
    return awake;
}
#else
long resident_kb(pid_t process) { return process < 0; }
bool take_survey(pid_t leader, struct outcome *outcome) { return leader < 0 && !outcome; }
#endif
#endif

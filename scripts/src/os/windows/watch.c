/* Holds a running job to its limits. A figure that one source lacks, as under Wine, comes from
 * another. */
#include "win32.h"
#include <psapi.h>

enum { TICK_MS = 5, SURVEY_MS = 40, UNITS_PER_MS = 10000 };

/* What NtQuerySystemInformation lists: each process, then its threads. Old headers lack parts. */
struct process_record {
    ULONG next_offset, thread_count;
    LONGLONG unused_times[4], user_time, kernel_time;
    void *unused_name_and_priority[3];
    ULONG_PTR id, parent;
    ULONG unused_counts[2];
    SIZE_T unused_sizes[4], peak_working_set, unused_more_sizes[8];
    LONGLONG unused_transfers[6];
};
struct thread_record {
    LONGLONG unused_times[3];
    void *unused_addresses_and_ids[4];
    ULONG unused_priorities_and_switches[3], state, wait_reason;
};
enum { READY = 1, RUNNING, STANDBY, TRANSITION = 6, DEFERRED_READY };
_Static_assert(sizeof(struct process_record) == (sizeof(void *) == 8 ? 256 : 184), "its layout");
_Static_assert(sizeof(struct thread_record) == (sizeof(void *) == 8 ? 80 : 64), "its layout");

/* NULL if there is none to be had. It is from malloc, as only the turn lets a thread use arenas. */
static char *list_processes(void) {
    enum { PROCESS_INFORMATION_CLASS_NUMBER = 5, MOST_BYTES = 1 << 26 };
    typedef LONG(WINAPI * query_function)(int, void *, ULONG, ULONG *);
    query_function query = (query_function)(void (*)(void))GetProcAddress(
        GetModuleHandleW(L"ntdll"), "NtQuerySystemInformation");
    for (ULONG room = 1 << 20, used; query && room <= MOST_BYTES; room *= 4) {
        char *list = malloc(room);
        if (list && query(PROCESS_INFORMATION_CLASS_NUMBER, list, room, &used) >= 0) return list;
        free(list);
    }
    return NULL;
}

static bool wants_a_core(const struct process_record *process) {
    const struct thread_record *threads = (const void *)(process + 1);
    for (ULONG i = 0; i < process->thread_count; i++) {
        ULONG state = threads[i].state;
        if ((state >= READY && state <= STANDBY) || state == TRANSITION || state == DEFERRED_READY)
            return true;
    }
    return false;
}

/* Returns whether any of the job's threads is running or waiting for a core. */
static bool take_survey(HANDLE job, struct outcome *outcome) {
    struct {
        DWORD assigned, count;
        ULONG_PTR ids[256];
    } members = {0, 0, {0}};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
    char *list = list_processes();
    LONGLONG time = 0;
    bool awake = false;
    for (const char *at = list; at;) {
        const struct process_record *process = (const void *)at;
        for (DWORD i = 0; i < members.count; i++) {
            if (members.ids[i] != process->id) continue;
            time += process->user_time + process->kernel_time;
            note_use(outcome, (long)(time / UNITS_PER_MS),
                     (long)(process->peak_working_set / 1024));
            awake |= wants_a_core(process);
        }
        at = process->next_offset ? at + process->next_offset : NULL;
    }
    free(list);
    return awake;
}

/* Returns how many of the job's processes are alive. */
static DWORD measure(struct job job, struct outcome *outcome) {
    PROCESS_MEMORY_COUNTERS memory = {.PeakWorkingSetSize = 0};
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION all = {.ActiveProcesses = 0};
    GetProcessMemoryInfo(job.process, &memory, sizeof memory);
    QueryInformationJobObject(job.job, JobObjectBasicAccountingInformation, &all, sizeof all, NULL);
    LONGLONG time = all.TotalUserTime.QuadPart + all.TotalKernelTime.QuadPart;
    note_use(outcome, (long)(time / UNITS_PER_MS), (long)(memory.PeakWorkingSetSize / 1024));
    return all.ActiveProcesses;
}

/* Text mode may double an output with CRs. The exact size is checked when it is read back. */
static bool is_far_too_long(HANDLE output, long most_kb) {
    LARGE_INTEGER size;
    return GetFileSizeEx(output, &size) && size.QuadPart > (LONGLONG)most_kb * 1024 * 2;
}

static void end_job(void *data) {
    enum { PATIENCE_MS = 2000 };
    const struct job *job = data;
    TerminateJobObject(job->job, 1);
    WaitForSingleObject(job->process, PATIENCE_MS);
    for (int ms = 0; ms < PATIENCE_MS && measure(*job, &(struct outcome){.ms = 0}); ms += TICK_MS)
        Sleep(TICK_MS);
    CloseHandle(job->process);
    CloseHandle(job->job);
}

struct outcome watch_job(struct job job, const HANDLE outputs[2], struct limits limits) {
    struct outcome outcome = {EXITED, 0, 0, 0, 0};
    void *running = undo_at_end(end_job, &job, sizeof job);
    double surveyed_at = seconds_now();
    long surveyed_cpu_ms = 0, watched_ms = 0;
    give_up_turn();
    for (bool ended = false; !ended && outcome.ending == EXITED;) {
        ended = WaitForSingleObject(job.process, TICK_MS) != WAIT_TIMEOUT;
        measure(job, &outcome);
        long passed_ms = (long)((seconds_now() - surveyed_at) * 1000);
        if (!ended && passed_ms >= SURVEY_MS) {
            if (!take_survey(job.job, &outcome) && outcome.ms == surveyed_cpu_ms)
                outcome.asleep_ms += passed_ms < 2 * SURVEY_MS ? passed_ms : 2 * SURVEY_MS;
            surveyed_at = seconds_now();
            surveyed_cpu_ms = outcome.ms;
            watched_ms += SURVEY_MS;
        }
        DWORD status;
        if (ended && GetExitCodeProcess(job.process, &status)) outcome.code = (int)status;
        check_limits(&outcome, limits, watched_ms);
        for (int i = 0; i < 2; i++)
            if (is_far_too_long(outputs[i], limits.file_kb)) outcome.ending = TOO_MUCH_OUTPUT;
    }
    TerminateJobObject(job.job, 1); /* at once, as the turn may be long in coming */
    take_turn();
    undo_now(running);
    return outcome;
}

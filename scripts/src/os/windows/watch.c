/* Holds a running job to its limits. A figure that one source lacks, as under Wine, comes from
 * another. */
#include "win32.h"
#include <psapi.h>

enum { TICK_MS = 5, SURVEY_MS = 40, STARVED_AFTER_LIMITS = 300, UNITS_PER_MS = 10000 };
/* CPU time comes in steps of 16 ms, and a virus scanner may hold a new program back. */
enum { SHORTEST_LIMIT_MS = 64, SHORTEST_SLEEP_MS = 1000 };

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

/* NULL if there is none to be had. */
static char *list_processes(void) {
    enum { PROCESS_INFORMATION_CLASS_NUMBER = 5, MOST_BYTES = 1 << 26 };
    typedef LONG(WINAPI * query_function)(int, void *, ULONG, ULONG *);
    query_function query = (query_function)(void (*)(void))GetProcAddress(
        GetModuleHandleW(L"ntdll"), "NtQuerySystemInformation");
    for (ULONG room = 1 << 20, used; query && room <= MOST_BYTES; room *= 4) {
        char *list = allocate(room, 1);
        if (query(PROCESS_INFORMATION_CLASS_NUMBER, list, room, &used) >= 0) return list;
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

static void raise_to(long *figure, number value) {
    if (value > (number)*figure) *figure = (long)value;
}

/* Returns whether any of the job's threads is running or waiting for a core. */
static bool take_survey(HANDLE job, struct outcome *outcome) {
    SCOPE;
    struct {
        DWORD assigned, count;
        ULONG_PTR ids[256];
    } members = {0, 0, {0}};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
    char *list = list_processes();
    number time = 0;
    bool awake = false;
    for (const char *at = list; at;) {
        const struct process_record *process = (const void *)at;
        for (DWORD i = 0; i < members.count; i++) {
            if (members.ids[i] != process->id) continue;
            time += (number)(process->user_time + process->kernel_time);
            raise_to(&outcome->kb, process->peak_working_set / 1024);
            awake |= wants_a_core(process);
        }
        at = process->next_offset ? at + process->next_offset : NULL;
    }
    raise_to(&outcome->ms, time / UNITS_PER_MS);
    return awake;
}

/* Returns how many of the job's processes are alive. */
static DWORD measure(HANDLE job, HANDLE process, struct outcome *outcome) {
    PROCESS_MEMORY_COUNTERS memory;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION all;
    if (GetProcessMemoryInfo(process, &memory, sizeof memory))
        raise_to(&outcome->kb, memory.PeakWorkingSetSize / 1024);
    if (!QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &all, sizeof all,
                                   NULL))
        return 0;
    raise_to(&outcome->ms,
             (number)(all.TotalUserTime.QuadPart + all.TotalKernelTime.QuadPart) / UNITS_PER_MS);
    return all.ActiveProcesses;
}

/* Text mode may double an output with CRs. The exact size is checked when it is read back. */
static bool is_far_too_long(HANDLE output, long most_kb) {
    LARGE_INTEGER size;
    return GetFileSizeEx(output, &size) && size.QuadPart > (LONGLONG)most_kb * 1024 * 2;
}

/* Memory is watched, not capped: a cap would make malloc fail, and that would read as RE. */
static enum ending broken_limit(const struct outcome *outcome, struct limits limits) {
    if (outcome->kb > limits.memory_kb) return OUT_OF_MEMORY;
    if (outcome->ms > limits.ms && outcome->ms > SHORTEST_LIMIT_MS) return OUT_OF_TIME;
    if (outcome->asleep_ms > 2 * limits.ms && outcome->asleep_ms > SHORTEST_SLEEP_MS) return ASLEEP;
    return EXITED;
}

static void end_job(HANDLE job, HANDLE process) {
    enum { PATIENCE_MS = 2000 };
    struct outcome unused = {EXITED, 0, 0, 0, 0};
    TerminateJobObject(job, 1);
    WaitForSingleObject(process, PATIENCE_MS);
    for (int ms = 0; ms < PATIENCE_MS && measure(job, process, &unused) > 0; ms += TICK_MS)
        Sleep(TICK_MS);
}

struct outcome watch_job(HANDLE job, HANDLE process, const HANDLE outputs[2],
                         struct limits limits) {
    struct outcome outcome = {EXITED, 0, 0, 0, 0};
    double surveyed_at = seconds_now();
    long surveyed_cpu_ms = 0, surveys = 0;
    for (bool ended = false; !ended && outcome.ending == EXITED && !is_interrupted();) {
        ended = WaitForSingleObject(process, TICK_MS) != WAIT_TIMEOUT;
        measure(job, process, &outcome);
        long passed_ms = (long)((seconds_now() - surveyed_at) * 1000);
        if (!ended && passed_ms >= SURVEY_MS) {
            /* Sleep is what is seen, and not the clock: a busy machine costs a program nothing. */
            if (!take_survey(job, &outcome) && outcome.ms == surveyed_cpu_ms)
                outcome.asleep_ms += passed_ms < 2 * SURVEY_MS ? passed_ms : 2 * SURVEY_MS;
            surveyed_at = seconds_now();
            surveyed_cpu_ms = outcome.ms;
            surveys++;
        }
        outcome.ending = broken_limit(&outcome, limits);
        if (is_far_too_long(outputs[0], limits.file_kb) ||
            is_far_too_long(outputs[1], limits.file_kb))
            outcome.ending = TOO_MUCH_OUTPUT;
        if (surveys / STARVED_AFTER_LIMITS * SURVEY_MS > limits.ms) outcome.ending = NOT_STARTED;
    }
    DWORD status = 0;
    GetExitCodeProcess(process, &status);
    outcome.code = outcome.ending == NOT_STARTED ? ETIMEDOUT : (int)status;
    end_job(job, process);
    return outcome;
}

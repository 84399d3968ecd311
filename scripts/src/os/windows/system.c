/* Threads, time, the environment, and this system's names for things. */
#include "win32.h"
#include <process.h>

static CRITICAL_SECTION locks[ENDING + 1];

void make_locks(void) {
    for (size_t i = 0; i < COUNT_OF(locks); i++) InitializeCriticalSection(&locks[i]);
}

void lock(enum lock which) { EnterCriticalSection(&locks[which]); }

bool try_lock(enum lock which) { return TryEnterCriticalSection(&locks[which]); }

void unlock(enum lock which) { LeaveCriticalSection(&locks[which]); }

bool start_thread(void *(*work)(void *unused)) {
    return _beginthread((void (*)(void *))(void (*)(void))work, 0, NULL) != (uintptr_t)-1;
}

void pause_ms(int ms) { Sleep((DWORD)ms); }

HANDLE handle_of(int descriptor) { return (HANDLE)_get_osfhandle(descriptor); } // NOLINT

const wchar_t *own_path(void) {
    static wchar_t path[LONGEST_STRING];
    GetModuleFileNameW(NULL, path, COUNT_OF(path));
    return path;
}

static bool is_ascii(const wchar_t *string) {
    while (*string && *string < 128) string++;
    return !*string;
}

/* An old gcc cannot keep its own files in a folder with a Chinese name, as a user's often is. */
const char *temporary_disk(void) {
    wchar_t path[MAX_PATH + 1] = L"";
    GetTempPathW(COUNT_OF(path), path);
    if (!is_ascii(path)) GetShortPathNameW(path, path, COUNT_OF(path));
    if (!is_ascii(path) && environment("ProgramData"))
        return narrow_path(wide(environment("ProgramData")));
    if (*path) path[wcslen(path) - 1] = L'\0'; /* the closing backslash */
    return narrow_path(path);
}

/* Quotes are dropped, since `set CC="C:\a b\gcc.exe"` keeps them in the value. */
const char *environment(const char *name) {
    static wchar_t value[LONGEST_STRING];
    if (GetEnvironmentVariableW(wide(name), value, COUNT_OF(value)) == 0) return NULL;
    const char *plain = replaced(narrow(value), "\"", "");
    return *plain ? plain : NULL;
}

number process_number(void) { return GetCurrentProcessId(); }

double seconds_now(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

size_t count_cores(void) {
    DWORD_PTR allowed = 0, all;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed ? (size_t)__builtin_popcountll(allowed) : 1;
}

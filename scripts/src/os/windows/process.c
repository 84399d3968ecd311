/* This process: its start, its threads, and its end. */
#include "win32.h"
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <shellapi.h>

enum { INTERRUPTED_STATUS = 130, MOST_FOLDER_NAMES = 1000 };

static const char *private_folder, *draft;
static struct arena *last_arena;      /* for end_process, which may run beside another thread */
static CRITICAL_SECTION turn, ending; /* end_process takes the second for good */
static volatile LONG interrupted, threads_to_wait_for;

/* Runs in a thread of its own. It must not return: a closing console would then end the process. */
static BOOL WINAPI on_interrupt(DWORD which) {
    (void)which;
    InterlockedExchange(&interrupted, 1);
    for (int ms = 0; ms < GRACE_MS && !TryEnterCriticalSection(&turn); ms += 20) Sleep(20);
    end_process(INTERRUPTED_STATUS);
}

char **start_process(char **arguments) {
    static wchar_t self[LONGEST_STRING];
    static struct names words;
    (void)arguments; /* they are in a code page, which cannot hold every name */
    InitializeCriticalSection(&turn);
    InitializeCriticalSection(&ending);
    EnterCriticalSection(&turn);
    last_arena = new_arena();
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    /* Programs inherit this, so a crash or a missing DLL opens no dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        if (!is_terminal(streams[i])) _setmode(_fileno(streams[i]), _O_BINARY);
    GetModuleFileNameW(NULL, self, COUNT_OF(self));
    add_name(&words, narrow_path(self));
    int count = 0;
    wchar_t **given = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 1; i < count; i++) add_name(&words, narrow_path(given[i]));
    LocalFree(given);
    return words.name;
}

void end_process(int status) {
    EnterCriticalSection(&ending);
    use_arena(last_arena);
    while (threads_to_wait_for > 0) Sleep(1);
    if (private_folder) remove_tree(private_folder);
    if (draft) remove_tree(draft);
    if (interrupted) _exit(INTERRUPTED_STATUS);
    exit(status);
}

void remove_at_end(const char *path) { draft = copy_to(process_arena(), path); }

void heed_interrupt(void) {
    EnterCriticalSection(&ending);
    LeaveCriticalSection(&ending);
}

bool is_interrupted(void) { return interrupted; }

void give_up_turn(bool must_clean_up) {
    if (must_clean_up) InterlockedIncrement(&threads_to_wait_for);
    LeaveCriticalSection(&turn);
}

void take_turn_back(bool must_clean_up) {
    if (must_clean_up) InterlockedDecrement(&threads_to_wait_for);
    EnterCriticalSection(&turn);
    if (interrupted) end_process(INTERRUPTED_STATUS);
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

const char *temporary_folder(void) {
    WITHIN(process_arena());
    if (private_folder) return private_folder;
    for (int i = 0; !private_folder && i < MOST_FOLDER_NAMES; i++) {
        const char *path = format("%s/judge.%llu-%d", temporary_disk(), process_number(), i);
        if (CreateDirectoryW(wide_path(path), NULL)) private_folder = path;
        else if (GetLastError() != ERROR_ALREADY_EXISTS) break;
    }
    if (!private_folder) note_error();
    note_input(private_folder);
    return private_folder;
}

struct task {
    void (*work)(void *data);
    void *data;
    struct arena *arena;
};

static unsigned WINAPI run_task(void *task) {
    take_turn_back(false);
    use_arena(((struct task *)task)->arena);
    use_arena(new_arena());
    ((struct task *)task)->work(((struct task *)task)->data);
    give_up_turn(false);
    return 0;
}

void run_in_parallel(size_t threads, void (*work)(void *data), void *data) {
    struct task task = {work, data, current_arena()};
    HANDLE *others = allocate(threads, sizeof *others);
    size_t started = 0;
    for (; started + 1 < threads; started++) {
        others[started] = (HANDLE)_beginthreadex(NULL, 0, run_task, &task, 0, NULL); // NOLINT
        if (!others[started]) break;
    }
    WITHIN(new_arena()); /* each has its own, as it allocates while it watches a job */
    work(data);
    give_up_turn(false);
    while (started > 0) {
        WaitForSingleObject(others[--started], INFINITE);
        CloseHandle(others[started]);
    }
    take_turn_back(false);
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

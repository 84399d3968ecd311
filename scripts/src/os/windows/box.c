/* A box: each run is a Job Object, with three nameless files as its streams. */
#include "win32.h"
#include <share.h>

/* Statuses of a crash that old headers lack. */
#define MISSING_DLL 0xC0000135U
#define DAMAGED_HEAP 0xC0000374U
#define ABORTED 0xC0000409U

struct box {
    const char *folder;
};

const char *crash_words(int code) {
    DWORD status = (DWORD)code;
    const char *name = format("0x%08lX", status);
    if (status == STATUS_ACCESS_VIOLATION) return message("windows.address", name);
    if (status == STATUS_STACK_OVERFLOW) return message("windows.stack", name);
    if (status == STATUS_INTEGER_DIVIDE_BY_ZERO || status == STATUS_INTEGER_OVERFLOW)
        return message("windows.division", name);
    if (status == ABORTED || status == DAMAGED_HEAP) return message("windows.abort");
    if (status == STATUS_ILLEGAL_INSTRUCTION || status == STATUS_BREAKPOINT)
        return message("signal.trap", name);
    return message("windows.crash", name);
}

struct box *open_box(const char *folder, const struct sandbox *sandbox) {
    if (sandbox) errno = ENOSYS;
    if (sandbox || !temporary_folder()) return NULL;
    struct box *box = allocate(1, sizeof *box);
    box->folder = text_of(folder).bytes;
    /* Programs inherit these. What they leave in TMP then goes when we do. */
    SetEnvironmentVariableW(L"TMP", wide_path(temporary_folder()));
    SetEnvironmentVariableW(L"TMPDIR", NULL);
    SetEnvironmentVariableW(L"LC_ALL", L"C");
    return box;
}

/* Backslashes are doubled before a quote, as the C library will halve them there. */
static void add_quoted(struct text *line, const char *word) {
    text_add_string(line, line->size ? " \"" : "\"");
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || !*word)
            for (backslashes += *word == '"'; backslashes > 0; backslashes--)
                text_add_string(line, "\\");
        if (!*word) break;
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        text_add(line, word, 1);
    }
    text_add_string(line, "\"");
}

/* With `streams` it inherits those, and only while it starts, so that no other program does. */
static bool launch(const wchar_t *program, const char *const *words, const char *folder,
                   const HANDLE *streams, DWORD flags, PROCESS_INFORMATION *child) {
    struct text line = {0};
    for (add_quoted(&line, narrow(program)); *words; words++) add_quoted(&line, *words);
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = streams ? STARTF_USESTDHANDLES : 0};
    HANDLE *inherited[] = {&start.hStdInput, &start.hStdOutput, &start.hStdError};
    for (int i = 0; streams && i < STREAMS; i++)
        SetHandleInformation(*inherited[i] = streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    bool started = CreateProcessW(program, (wchar_t *)wide(line.bytes), NULL, NULL, streams != NULL,
                                  flags, NULL, wide_path(folder), &start, child) ||
                   note_error();
    for (int i = 0; streams && i < STREAMS; i++)
        SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, 0);
    return started;
}

void run_unwatched(const wchar_t *program, const char *const *words, const char *folder, DWORD ms) {
    PROCESS_INFORMATION child;
    SetEnvironmentVariableW(L"TMP", wide_path(folder));
    if (launch(program, words, folder, NULL, CREATE_NO_WINDOW, &child)) {
        WaitForSingleObject(child.hProcess, ms);
        CloseHandle(child.hThread);
        CloseHandle(child.hProcess);
    }
    SetEnvironmentVariableW(L"TMP", wide_path(temporary_folder()));
}

void start_in_background(const char *const *words, const char *disk) {
    run_unwatched(own_path(), words, disk, 0);
}

/* Its process is NULL if it cannot start. That shares our console, but Ctrl-C is ours alone. */
static struct job start_job(const struct box *box, const char *const *words, const HANDLE *streams,
                            DWORD flags) {
    const char *name = *words;
    name = skip(&name, "./") ? format("%s/%s", box->folder, name) : find_program(name);
    PROCESS_INFORMATION child;
    errno = ENOENT;
    if (!name || !launch(wide_path(name), words + 1, box->folder, streams,
                         flags | CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, &child))
        return (struct job){NULL, NULL};
    /* If we die, the job's last handle closes, and that ends its processes. */
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules = {.BasicLimitInformation.LimitFlags =
                                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &rules, sizeof rules);
    bool held = AssignProcessToJobObject(job, child.hProcess) || note_error();
    if (held) ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    if (held) return (struct job){job, child.hProcess};
    TerminateProcess(child.hProcess, 1);
    CloseHandle(child.hProcess);
    CloseHandle(job);
    /* Windows 7 cannot put one job inside another, and we may be in one. */
    return flags ? (struct job){NULL, NULL}
                 : start_job(box, words, streams, CREATE_BREAKAWAY_FROM_JOB);
}

/* An exit status may stand for a crash. The old C library's abort gives a plain 3. */
static void recognise_crash(struct outcome *outcome, const char *errors) {
    if (outcome->code == 3 && (strstr(errors, "terminate called") || strstr(errors, "Assertion") ||
                               strstr(errors, "requested the Runtime to terminate")))
        outcome->code = (int)ABORTED;
    DWORD status = (DWORD)outcome->code;
    if (status >> 16 == 0xC000 || status == STATUS_BREAKPOINT) outcome->ending = CRASHED;
    if (status == MISSING_DLL) *outcome = (struct outcome){NOT_STARTED, ENOEXEC, 0, 0, 0};
}

struct outcome run_in_box(struct box *box, const struct names *command, struct limits limits,
                          struct text input, struct text *output, struct text *errors) {
    enum { NAMELESS = _O_CREAT | _O_EXCL | _O_TEMPORARY | _O_SHORT_LIVED | _O_NOINHERIT };
    static number opened;
    int streams[STREAMS];
    HANDLE handles[STREAMS];
    bool ready = true;
    for (int i = 0; i < STREAMS; i++) {
        const char *path = format("%s/stream%llu", temporary_folder(), opened++);
        streams[i] = _wsopen(wide_path(path), NAMELESS | _O_RDWR | _O_BINARY, _SH_DENYRW, 0600);
        if ((ready &= streams[i] >= 0)) handles[i] = handle_of(streams[i]);
    }
    void *files = undo_at_end(close_streams, streams, sizeof streams);
    struct job job = {NULL, NULL};
    if (ready && fill_streams(streams, input))
        job = start_job(box, (const char *const *)command->name, handles, 0);
    struct outcome outcome = {NOT_STARTED, errno, 0, 0, 0};
    if (job.process) {
        outcome = watch_job(job, handles + 1, limits);
        if (!read_streams(streams, limits.file_kb, output, errors))
            outcome.ending = TOO_MUCH_OUTPUT;
        if (outcome.ending == EXITED) recognise_crash(&outcome, text_string(*errors));
    }
    undo_now(files);
    return outcome;
}

/* A box: each run is a Job Object, with three nameless files as its streams. */
#include "win32.h"

enum { STREAMS = 3, KEPT_ERRORS = 65536 };
/* The statuses of a crash. Old headers lack some of them. */
#define BAD_ADDRESS 0xC0000005U
#define BAD_INSTRUCTION 0xC000001DU
#define DIVISION_BY_ZERO 0xC0000094U
#define DIVISION_OVERFLOW 0xC0000095U
#define FULL_STACK 0xC00000FDU
#define MISSING_DLL 0xC0000135U
#define DAMAGED_HEAP 0xC0000374U
#define ABORTED 0xC0000409U
#define BREAKPOINT 0x80000003U

struct box {
    struct text folder;
};

const char *crash_words(int code) {
    unsigned status = (unsigned)code;
    const char *name = format("0x%08X", status);
    if (status == BAD_ADDRESS) return message("windows.address", name);
    if (status == FULL_STACK) return message("windows.stack", name);
    if (status == DIVISION_BY_ZERO || status == DIVISION_OVERFLOW)
        return message("windows.division", name);
    if (status == ABORTED || status == DAMAGED_HEAP) return message("windows.abort");
    if (status == BAD_INSTRUCTION || status == BREAKPOINT) return message("signal.trap", name);
    return message("windows.crash", name);
}

struct box *open_box(const char *folder, const struct names *hidden) {
    if (hidden) errno = ENOSYS;
    if (hidden || !temporary_folder()) return NULL;
    struct box *box = allocate(1, sizeof *box);
    box->folder = text_of(folder);
    /* Programs inherit these. What they leave in TMP then goes when we do. */
    SetEnvironmentVariableW(L"TMP", wide_path(temporary_folder()));
    SetEnvironmentVariableW(L"TMPDIR", NULL);
    SetEnvironmentVariableW(L"LC_ALL", L"C");
    return box;
}

void use_sandbox(enum sandbox kind) { (void)kind; }

void let_sandbox_read(const char *pattern) { (void)pattern; }

void close_box(struct box *box) { (void)box; }

static bool open_stream(HANDLE *stream, const char *bytes, size_t size) {
    static number opened;
    const char *path = format("%s/stream%llu", temporary_folder(), opened++);
    *stream = CreateFileW(wide_path(path), GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_NEW,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    DWORD written;
    return *stream != INVALID_HANDLE_VALUE &&
           (size == 0 || (WriteFile(*stream, bytes, (DWORD)size, &written, NULL) &&
                          SetFilePointer(*stream, 0, NULL, FILE_BEGIN) == 0));
}

/* Keeps the first `kept` bytes. False if there are more than `most`, not counting text mode's CRs. */
static bool read_stream_back(HANDLE stream, size_t most, size_t kept, struct text *text) {
    char block[65536], last = 0;
    size_t counted = 0;
    DWORD size;
    SetFilePointer(stream, 0, NULL, FILE_BEGIN);
    while (counted <= most && ReadFile(stream, block, sizeof block, &size, NULL) && size > 0) {
        for (DWORD i = 0; i < size; last = block[i++]) counted += last != '\r' || block[i] != '\n';
        if (text->size < kept) text_add(text, block, size);
    }
    return counted <= most;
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

/* The process, or NULL. It shares our console, but Ctrl-C is ours alone to act on. */
static HANDLE start_in_job(HANDLE job, const struct box *box, const struct names *command,
                           const HANDLE *streams, DWORD flags) {
    const char *name = command->name[0];
    name = skip(&name, "./") ? format("%s/%s", box->folder.bytes, name) : find_program(name);
    if (!name) return NULL;
    const wchar_t *program = wide_path(name);
    struct text line = {0};
    add_quoted(&line, narrow(program));
    for (size_t i = 1; i < command->count; i++) add_quoted(&line, command->name[i]);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(program, (wchar_t *)wide(text_string(&line)), NULL, NULL, TRUE,
                        flags | CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, NULL,
                        wide_path(box->folder.bytes), &start, &child))
        return NULL;
    bool held = AssignProcessToJobObject(job, child.hProcess);
    if (held) ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    if (held) return child.hProcess;
    TerminateProcess(child.hProcess, 1);
    CloseHandle(child.hProcess);
    /* Windows 7 cannot put one job inside another, and we may be in one. */
    return flags ? NULL : start_in_job(job, box, command, streams, CREATE_BREAKAWAY_FROM_JOB);
}

void start_in_background(const char *const *words, const char *disk) {
    static wchar_t self[LONGEST_STRING];
    GetModuleFileNameW(NULL, self, COUNT_OF(self));
    struct text line = {0};
    for (add_quoted(&line, narrow(self)); *words; words++) add_quoted(&line, *words);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    SetEnvironmentVariableW(L"TMP", wide_path(disk));
    bool started = CreateProcessW(self, (wchar_t *)wide(line.bytes), NULL, NULL, FALSE,
                                  CREATE_NO_WINDOW, NULL, wide_path(disk), &start, &child);
    SetEnvironmentVariableW(L"TMP", wide_path(temporary_folder()));
    if (started) CloseHandle(child.hThread), CloseHandle(child.hProcess);
}

/* If we die, the job's last handle closes, and that ends its processes. */
static HANDLE open_job(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules = {.BasicLimitInformation.LimitFlags =
                                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job) SetInformationJobObject(job, JobObjectExtendedLimitInformation, &rules, sizeof rules);
    return job;
}

/* So that a program started by another thread does not get them too. */
static void let_inherit(const HANDLE *streams, bool allowed) {
    for (int i = 0; i < STREAMS; i++)
        SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, allowed ? HANDLE_FLAG_INHERIT : 0);
}

/* An exit status may stand for a crash. The old C library's abort gives a plain 3. */
static void recognise_crash(struct outcome *outcome, const char *errors) {
    if (outcome->code == 3 && (strstr(errors, "terminate called") || strstr(errors, "Assertion") ||
                               strstr(errors, "requested the Runtime to terminate")))
        outcome->code = (int)ABORTED;
    unsigned status = (unsigned)outcome->code;
    if (status >> 16 == 0xC000 || status == BREAKPOINT) outcome->ending = CRASHED;
    if (status == MISSING_DLL) *outcome = (struct outcome){NOT_STARTED, ENOEXEC, 0, 0, 0};
}

struct outcome run_in_box(struct box *box, const struct names *command, struct limits limits,
                          const struct text *input, struct text *output, struct text *errors) {
    HANDLE streams[STREAMS] = {0}, job = open_job(), process = NULL;
    if (job && open_stream(&streams[0], input->bytes, input->size) &&
        open_stream(&streams[1], NULL, 0) && open_stream(&streams[2], NULL, 0)) {
        let_inherit(streams, true);
        process = start_in_job(job, box, command, streams, 0);
    }
    if (!process) note_error();
    struct outcome outcome = {NOT_STARTED, errno, 0, 0, 0};
    if (process) let_inherit(streams, false);
    give_up_turn(true);
    if (process) {
        size_t most = (size_t)limits.file_kb * 1024;
        outcome = watch_job(job, process, streams + 1, limits);
        bool output_fits = read_stream_back(streams[1], most, 2 * most, output);
        if (!read_stream_back(streams[2], most, KEPT_ERRORS, errors) || !output_fits)
            outcome.ending = TOO_MUCH_OUTPUT;
        if (outcome.ending == EXITED) recognise_crash(&outcome, text_string(errors));
        CloseHandle(process);
    }
    for (int i = 0; i < STREAMS; i++)
        if (streams[i] && streams[i] != INVALID_HANDLE_VALUE) CloseHandle(streams[i]);
    if (job) CloseHandle(job);
    take_turn_back(true);
    return outcome;
}

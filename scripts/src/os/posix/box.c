/* A box: a runner, perhaps in a sandbox, and the three files that it gives a program. */
#include "posix.h"
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

enum { KEPT_ERRORS = 65536, FIRST_FREE_DESCRIPTOR = 10 };

extern char **environ; // NOLINT(readability-redundant-declaration)

struct box {
    int socket, streams[STREAMS];
};

const char program_extension[] = "", system_link_flags[] = "";

const char *default_compiler(bool for_cpp) { return for_cpp ? "c++" : "cc"; }

const char *no_compiler_words(const char *name) { return message("compile.no_compiler", name); }

static bool can_run(const char *path) {
    return facts_of(path, true).kind == PLAIN_FILE && access(path, X_OK) == 0;
}

const char *find_program(const char *name) {
    if (strchr(name, '/')) return can_run(name) ? name : NULL;
    const char *folders = environment("PATH") ? environment("PATH") : "";
    for (size_t size; (size = strcspn(folders += strspn(folders, ":"), ":")) > 0; folders += size) {
        const char *path = format("%.*s/%s", (int)size, folders, name);
        if (can_run(path)) return path;
    }
    return NULL;
}

const char *crash_words(int code) {
    if (code == SIGSEGV) return message("signal.memory", "SIGSEGV");
    if (code == SIGBUS) return message("signal.memory", "SIGBUS");
    if (code == SIGFPE) return message("signal.division");
    if (code == SIGABRT) return message("signal.abort");
    if (code == SIGILL) return message("signal.trap", "SIGILL");
    if (code == SIGTRAP) return message("signal.trap", "SIGTRAP");
    return message("signal.other", digits((number)code), strsignal(code));
}

/* Moves a descriptor out of the runner's way, and keeps it from other children. */
static int set_aside(int descriptor) {
    int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
    if (descriptor >= 0) close(descriptor);
    return moved;
}

/* It gets a process group of its own, so that Ctrl-Z does not stop it halfway through a run. */
static int start_runner(const char *folder, const struct names *hidden, const int *streams) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return -1;
    int ours = set_aside(ends[0]), theirs = set_aside(ends[1]);
    struct names command = runner_command(folder, hidden), only_path = {0};
    add_name(&only_path, sandbox_path());
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs, 0);
    posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, 1, 2);
    for (int i = 0; i < STREAMS; i++)
        posix_spawn_file_actions_adddup2(&actions, streams[i], FIRST_STREAM + i);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t runner;
    int cause = posix_spawnp(&runner, command.name[0], &actions, &attributes, command.name,
                             hidden ? only_path.name : environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    close(theirs);
    if (cause == 0) add_runner(runner, ours);
    else close(ours);
    errno = cause;
    return cause == 0 ? ours : -1;
}

static void read_stream_back(int stream, size_t most, struct text *text) {
    char block[65536];
    ssize_t size;
    while (text->size < most && (size = pread(stream, block, sizeof block, (off_t)text->size)) > 0)
        text_add(text, block, (size_t)size);
}

/* A runner greets with one byte, so that a sandbox's failure is known at once. */
static bool is_greeted(const struct box *box) {
    char greeting;
    wait_for_input(box->socket);
    return read(box->socket, &greeting, 1) == 1;
}

struct box *open_box(const char *folder, const struct names *hidden) {
    struct box *box = allocate(1, sizeof *box);
    int theirs[STREAMS];
    bool made = true;
    for (int i = 0; i < STREAMS; i++) { /* nameless files, so that no program can swap them */
        const char *path = format("%s/stream", folder);
        box->streams[i] = set_aside(open(path, O_RDWR | O_CREAT | O_EXCL, 0600));
        theirs[i] = box->streams[i] < 0 ? -1 : set_aside(open(path, i ? O_WRONLY : O_RDONLY));
        made = made && theirs[i] >= 0 && unlink(path) == 0;
    }
    box->socket = made ? start_runner(folder, hidden, theirs) : -1;
    int cause = errno;
    for (int i = 0; i < STREAMS; i++) close(theirs[i]);
    if (box->socket >= 0 && is_greeted(box)) return box;
    if (box->socket >= 0) cause = EPERM;
    close_box(box);
    errno = cause;
    return NULL;
}

void close_box(struct box *box) {
    if (box->socket >= 0) end_runner(box->socket);
    for (int i = 0; i < STREAMS; i++) close(box->streams[i]);
}

static bool fill_stream(int stream, const char *bytes, size_t size) {
    ssize_t written = 0;
    for (size_t done = 0; done < size && written >= 0; done += (size_t)written)
        written = pwrite(stream, bytes + done, size - done, (off_t)done);
    return written >= 0 && ftruncate(stream, (off_t)size) == 0;
}

struct outcome run_in_box(struct box *box, const struct names *command, struct limits limits,
                          const struct text *input, struct text *output, struct text *errors) {
    struct request request = {limits, ""};
    struct outcome outcome = {NOT_STARTED, E2BIG, 0, 0, 0};
    for (size_t i = 0, used = 0, size; i < command->count; i++, used += size) {
        size = strlen(command->name[i]) + 1;
        if (used + size >= sizeof request.words) return outcome;
        memcpy(request.words + used, command->name[i], size);
    }
    for (int i = STREAMS - 1; i >= 0; i--) {
        if (fill_stream(box->streams[i], input->bytes, i == 0 ? input->size : 0)) continue;
        outcome.code = errno;
        return outcome;
    }
    bool sent = write(box->socket, &request, sizeof request) == sizeof request;
    wait_for_input(box->socket);
    if (!sent || read(box->socket, &outcome, sizeof outcome) != sizeof outcome) fail("run.lost");
    read_stream_back(box->streams[1], (size_t)limits.file_kb * 1024, output);
    read_stream_back(box->streams[2], KEPT_ERRORS, errors);
    return outcome;
}

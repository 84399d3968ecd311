/* A box: a runner, perhaps in a sandbox, and the three files that it gives a program. */
#include "posix.h"
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>

extern char **environ; // NOLINT(readability-redundant-declaration)

struct runner {
    pid_t process;
    int socket;
};

struct box {
    int socket, streams[STREAMS];
    struct runner *runner;
};

/* Moves a descriptor out of the runner's way, and keeps it from other children. */
static int set_aside(int descriptor) {
    int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, RUNNER_SOCKET + 1);
    if (descriptor >= 0) close(descriptor);
    return moved;
}

static void dismiss(void *data) {
    const struct runner *runner = data;
    shutdown(runner->socket, SHUT_RDWR);
    while (waitpid(runner->process, NULL, 0) < 0 && errno == EINTR) continue;
}

/* Other threads run while this waits. */
static bool receive(const struct box *box, void *bytes, size_t size) {
    give_up_turn();
    while (poll(&(struct pollfd){box->socket, POLLIN, 0}, 1, -1) < 0) continue;
    take_turn();
    return read(box->socket, bytes, size) == (ssize_t)size;
}

/* It gets a process group of its own, so that Ctrl-Z does not stop it halfway through a run. It
 * greets with one byte, so that a sandbox's failure is known at once. Returns 0 or an errno. */
static int start_runner(struct box *box, char **command, char **variables, const int *streams) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return errno;
    struct runner runner = {0, box->socket = set_aside(ends[0])};
    int theirs = set_aside(ends[1]);
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAMS; i++) posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    posix_spawn_file_actions_adddup2(&actions, theirs, RUNNER_SOCKET);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int cause = posix_spawnp(&runner.process, *command, &actions, &attributes, command, variables);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    close(theirs);
    if (cause != 0) return cause;
    box->runner = undo_at_end(dismiss, &runner, sizeof runner);
    return receive(box, &(char){0}, 1) ? 0 : EPERM;
}

static void close_box(void *resource) {
    struct box *box = resource;
    undo_now(box->runner);
    close(box->socket);
    close_streams(box->streams);
}

struct box *open_box(const char *folder, const struct sandbox *sandbox) {
    struct box *box = allocate_resource(sizeof *box, close_box);
    int theirs[STREAMS], cause = 0;
    box->socket = -1;
    for (int i = 0; i < STREAMS; i++) { /* nameless files, so that no program can swap them */
        const char *path = format("%s/stream", folder);
        box->streams[i] = set_aside(open(path, O_RDWR | O_CREAT | O_EXCL, 0600));
        theirs[i] = box->streams[i] < 0 ? -1 : set_aside(open(path, i ? O_WRONLY : O_RDONLY));
        if (theirs[i] < 0 || unlink(path) != 0) cause = errno;
    }
    char **variables = sandbox ? (char *[]){(char *)sandbox_path(sandbox), NULL} : environ;
    if (!cause) cause = start_runner(box, runner_command(folder, sandbox).name, variables, theirs);
    close_streams(theirs);
    if (cause) release(box);
    errno = cause;
    return cause ? NULL : box;
}

struct outcome run_in_box(struct box *box, const struct names *command, struct limits limits,
                          struct text input, struct text *output, struct text *errors) {
    struct request request = {limits, ""};
    struct outcome outcome = {NOT_STARTED, E2BIG, 0, 0, 0};
    for (size_t i = 0, used = 0, size; i < command->count; i++, used += size) {
        size = strlen(command->name[i]) + 1;
        if (used + size >= sizeof request.words) return outcome;
        memcpy(request.words + used, command->name[i], size);
    }
    if (!fill_streams(box->streams, input)) return (struct outcome){NOT_STARTED, errno, 0, 0, 0};
    if (write(box->socket, &request, sizeof request) != sizeof request ||
        !receive(box, &outcome, sizeof outcome))
        fail("run.lost");
    if (!read_streams(box->streams, limits.file_kb, output, errors))
        outcome.ending = TOO_MUCH_OUTPUT;
    return outcome;
}

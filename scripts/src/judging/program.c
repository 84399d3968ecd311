#include "program.h"
#include "options.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

const char *const verdict_names[] = {"AC", "PE", "WA", "RE", "TLE", "MLE", "OLE"};

enum { INPUT, OUTPUT, ERRORS, FILES };
enum { OUTPUT_LIMIT_KB = 16 * 1024, KEPT_ERRORS = 4096, FIRST_FREE_DESCRIPTOR = 10 };

struct program {
    pid_t runner;
    FILE *requests, *replies;
    int files[FILES];
};

/* A runner ends its program when told to; we wait for that, so that nothing outlives us. */
static volatile pid_t busy_runner;

static void on_interrupt(int which) {
    if (busy_runner > 0) {
        kill(busy_runner, SIGTERM);
        waitpid(busy_runner, NULL, 0);
    }
    _exit(128 + which);
}

/* Moves a descriptor out of the runner's way, and keeps it from other children. */
static int set_aside(int descriptor) {
    int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
    if (moved < 0) fault("cannot open a temporary file: %s", strerror(errno));
    close(descriptor);
    return moved;
}

static void make_pipe(int ends[2]) {
    if (pipe(ends) != 0) fault("cannot make a pipe: %s", strerror(errno));
    for (int i = 0; i < 2; i++) ends[i] = set_aside(ends[i]);
}

struct program *start_program(char *const *command) {
    struct program *program = resize(NULL, 1, sizeof *program);
    const char *work = required_option("work");
    int theirs[FILES], requests[2], replies[2];
    for (int i = 0; i < FILES; i++) { /* nameless files, so that no program can swap them */
        const char *path = temporary("%s/stream", work);
        program->files[i] = set_aside(open(path, O_RDWR | O_CREAT | O_EXCL, 0600));
        theirs[i] = set_aside(open(path, i == INPUT ? O_RDONLY : O_WRONLY));
        unlink(path);
    }
    make_pipe(requests);
    make_pipe(replies);
    fflush(stdout);
    program->runner = fork();
    if (program->runner < 0) fault("cannot start the runner: %s", strerror(errno));
    if (program->runner == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(replies[1], STDOUT_FILENO);
        for (int i = 0; i < FILES; i++) dup2(theirs[i], 3 + i);
        if (chdir(temporary("%s/box", work)) == 0) execvp(command[0], command);
        _exit(2);
    }
    for (int i = 0; i < FILES; i++) close(theirs[i]);
    close(requests[0]);
    close(replies[1]);
    program->requests = fdopen(requests[1], "w");
    program->replies = fdopen(replies[0], "r");
    if (!program->requests || !program->replies) fault("cannot talk to the runner");
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_interrupt);
    signal(SIGHUP, on_interrupt);
    return program;
}

void stop_program(struct program *program) {
    fclose(program->requests);
    fclose(program->replies);
    waitpid(program->runner, NULL, 0);
    for (int i = 0; i < FILES; i++) close(program->files[i]);
    free(program);
}

long time_limit_ms(void) { return (long)number_option("time", 1000); }

static void fill_file(int file, const char *bytes, size_t size) {
    if (ftruncate(file, (off_t)size) != 0 || pwrite(file, bytes, size, 0) != (ssize_t)size)
        fault("cannot write a temporary file: %s", strerror(errno));
}

static struct text read_back(int file, size_t most) {
    struct text text = {0};
    char block[65536];
    ssize_t size;
    while (text.size < most && (size = pread(file, block, sizeof block, (off_t)text.size)) > 0)
        text_add(&text, block, (size_t)size);
    return text;
}

static void crlf_to_lf(struct text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++)
        if (text->bytes[i] != '\r' || text->bytes[i + 1] != '\n')
            text->bytes[kept++] = text->bytes[i];
    text_cut(text, kept);
}

static void ask_runner(struct program *program, long limit_ms, struct run *run) {
    char reply[100], *at;
    busy_runner = program->runner;
    fprintf(program->requests, "%ld %llu %d\n", limit_ms, number_option("memory", 32) * 1024,
            OUTPUT_LIMIT_KB);
    if (fflush(program->requests) != 0 || !fgets(reply, sizeof reply, program->replies) ||
        !(at = strchr(reply, ' ')))
        fault("the runner stopped without a result");
    busy_runner = 0;
    snprintf(run->ending, sizeof run->ending, "%.*s", (int)(at - reply), reply);
    run->code = (int)strtol(at, &at, 10);
    run->ms = (strtol(at, &at, 10) + 500) / 1000;
    run->kb = strtol(at, &at, 10);
}

static enum verdict verdict_of(const struct run *run) {
    const char *ending = run->ending;
    if (strcmp(ending, "unstarted") == 0) fault("cannot run the program: %s", strerror(run->code));
    if (strcmp(ending, "output") == 0) return OLE;
    if (strcmp(ending, "memory") == 0) return MLE;
    if (strcmp(ending, "time") == 0 || strcmp(ending, "wall") == 0) return TLE;
    return run->code != 0 ? RE : compare_outputs(&run->expected, &run->output);
}

struct run run_program(struct program *program, const struct text *input, struct text expected,
                       long limit_ms) {
    struct run run = {.expected = expected};
    fill_file(program->files[INPUT], text_string(input), input->size);
    fill_file(program->files[OUTPUT], "", 0);
    fill_file(program->files[ERRORS], "", 0);
    ask_runner(program, limit_ms, &run);
    run.output = read_back(program->files[OUTPUT], (size_t)OUTPUT_LIMIT_KB * 1024);
    run.errors = read_back(program->files[ERRORS], KEPT_ERRORS);
    crlf_to_lf(&run.output);
    run.verdict = verdict_of(&run);
    return run;
}

void free_run(struct run *run) {
    text_free(&run->expected);
    text_free(&run->output);
    text_free(&run->errors);
}

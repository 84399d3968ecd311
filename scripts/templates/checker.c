/* Makes the checker above an ICPC output validator. Before main starts, the process splits: the
 * child goes on as the checker, with the arguments that it expects, and the parent turns its exit
 * status into 42 or 43. The C libraries of Linux and macOS pass main's arguments here. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define IS_TESTLIB 1

__attribute__((constructor)) static void run_as_icpc_validator(int count, char **words) {
    static char path[4096];
    int status = 0;
    if (count != 4) _exit(1);
    snprintf(path, sizeof path, "%s/team-output", words[3]);
    FILE *copy = fopen(path, "wb");
    for (int byte; copy && (byte = getchar()) != EOF;) putc(byte, copy);
    if (!copy || fclose(copy) != 0) _exit(1);
    words[3] = words[2];
    words[IS_TESTLIB ? 2 : 3] = path;
    pid_t child = fork();
    if (child == 0) return;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status)) _exit(1);
    status = WEXITSTATUS(status);
    _exit(status == 0 ? 42 : !IS_TESTLIB || status <= 2 ? 43 : 1);
}

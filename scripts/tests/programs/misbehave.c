/* Does what the first word of its input says: the things that learners' programs do. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *volatile kept;

static int recurse(int depth) { return depth < 0 ? 0 : recurse(depth + 1) + 1; }

/* Writes this process's number to the file named next in the input, then sleeps for ever. */
static void linger(int ready) {
    char path[1000];
    FILE *file = scanf(" %999[^\n]", path) == 1 ? fopen(path, "w") : NULL;
    if (!file) exit(9);
    fprintf(file, "%ld\n", (long)getpid());
    fclose(file);
    close(ready);
    for (;;) pause();
}

static int leave_a_child(int in_its_own_session) {
    int ready[2];
    char byte;
    if (pipe(ready) != 0) return 9;
    if (fork() == 0) {
        if (in_its_own_session) setsid();
        linger(ready[1]);
    }
    close(ready[1]);
    return (int)read(ready[0], &byte, 1);
}

int main(void) {
    char what[20];
    if (scanf("%19s", what) != 1) return 9;
    while (strcmp(what, "spin") == 0) kept = NULL;
    while (strcmp(what, "print") == 0) puts("more");
    while (strcmp(what, "shout") == 0) fprintf(stderr, "%999s\n", "more");
    while (strcmp(what, "allocate") == 0 && (kept = malloc(1 << 20))) memset(kept, 1, 1 << 20);
    if (strcmp(what, "reserve") == 0) kept = malloc(1 << 30);
    if (strcmp(what, "sleep") == 0) linger(-1);
    if (strcmp(what, "recurse") == 0) return recurse(0);
    if (strcmp(what, "abort") == 0) abort();
    if (strcmp(what, "fail") == 0) return 3;
    if (strcmp(what, "escape") == 0) printf("\033[2J\377");
    puts("done");
    return strncmp(what, "child", 5) == 0 ? leave_a_child(what[5] != '\0') : 0;
}

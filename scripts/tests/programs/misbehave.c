/* Does what the first word of its input says: the things that learners' programs do. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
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

/* Fails if an earlier run's litter is there. Its own is locked, and deeper than any path. */
static int litter(void) {
    if (mkdir("litter", 0700) != 0) return 1;
    for (int depth = 0; depth < 600 && chdir("litter") == 0; depth++) mkdir("litter", 0700);
    return chmod(".", 0);
}

static long next_number(void) {
    long value;
    if (scanf("%ld", &value) != 1) exit(9);
    return value;
}

static void use_cpu(long ms) {
    while (clock() < ms * (CLOCKS_PER_SEC / 1000))
        for (int i = 0; i < 100000; i++) kept = NULL;
}

static void use_memory(long megabytes) {
    size_t size = (size_t)megabytes << 20;
    if ((kept = malloc(size))) memset(kept, 1, size);
}

static int use_stack(long kb) {
    volatile char frame[4096];
    size_t at = (size_t)kb % sizeof frame; /* with a fixed index, clang would keep only that byte */
    frame[at] = 0;
    return kb > 0 ? use_stack(kb - 4) + frame[at] : 0;
}

static void nap(long ms) { nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000}, NULL); }

static void write_bytes(long count) {
    static char block[4096];
    for (; count > 0; count -= 4096) fwrite(block, 1, count < 4096 ? (size_t)count : 4096, stderr);
}

int main(int count, char **words) {
    char what[20];
    if (scanf("%19s", what) != 1) return 9;
    while (strcmp(what, "spin") == 0) kept = NULL;
    while (strcmp(what, "print") == 0) puts("more");
    while (strcmp(what, "shout") == 0) fprintf(stderr, "%999s\n", "more");
    while (strcmp(what, "allocate") == 0 && (kept = malloc(1 << 20))) memset(kept, 1, 1 << 20);
    while (strcmp(what, "stop") == 0) raise(SIGSTOP);
    if (strcmp(what, "spin-in-child") == 0 && fork() == 0) use_cpu(99000);
    if (strcmp(what, "spin-in-child") == 0) pause();
    if (strcmp(what, "cpu") == 0) use_cpu(next_number());
    if (strcmp(what, "memory") == 0) use_memory(next_number());
    if (strcmp(what, "stack") == 0 && use_stack(next_number()) != 0) return 5;
    if (strcmp(what, "nap") == 0) nap(next_number());
    if (strcmp(what, "write") == 0) write_bytes(next_number());
    if (strcmp(what, "litter") == 0 && litter() != 0) return 4;
    if (strcmp(what, "unlink") == 0) unlink(words[count - 1]);
    if (strcmp(what, "spoil") == 0) chmod(words[count - 1], 0);
    if (strcmp(what, "space") == 0) putchar(' ');
    if (strcmp(what, "reserve") == 0) kept = malloc(1 << 30);
    if (strcmp(what, "sleep") == 0) linger(-1);
    if (strcmp(what, "recurse") == 0) return recurse(0);
    if (strcmp(what, "abort") == 0) abort();
    if (strcmp(what, "fail") == 0) return 3;
    if (strcmp(what, "escape") == 0) printf("\033[2J\377");
    puts("done");
    return strncmp(what, "child", 5) == 0 ? leave_a_child(what[5] != '\0') : 0;
}

/* Looks at a run from outside, through /proc. */
#include "posix.h"
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>

/* Fields of /proc/PID/stat. Four kinds of CPU time follow each other. */
enum { ID = 1, STATE = 3, PARENT, SESSION = 6, TIMES = 14, RESIDENT_PAGES = 24, FIELDS };
enum { DEEPEST = 64, NAME_KB = 4 };

/* Reads a folder with no malloc, since a program's peak memory starts at the runner's. */
struct listing {
    int folder;
    long at, size;
    uint64_t block[256];
};

/* After the last name it closes the folder. */
static const char *next_name(struct listing *all) {
    enum { SIZE_AT = 16, NAME_AT = 19 }; /* in a linux_dirent64 */
    if (all->at >= all->size) {
        all->at = 0;
        all->size = syscall(SYS_getdents64, all->folder, all->block, sizeof all->block);
    }
    if (all->size <= 0) return close(all->folder), NULL;
    const char *entry = (const char *)all->block + all->at, *name = entry + NAME_AT;
    uint16_t size;
    memcpy(&size, entry + SIZE_AT, sizeof size);
    all->at += size;
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ? next_name(all) : name;
}

/* Opens that part of what /proc has on a process or a thread. */
static int open_part(long id, const char *part) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", id, part);
    return open(path, O_RDONLY);
}

/* Closes the file. */
static bool read_fields(int file, long fields[FIELDS]) {
    char line[1024] = "";
    ssize_t size = read(file, line, sizeof line - 1);
    close(file);
    char *at = strrchr(line, ')'); /* field 2, the name, may hold anything */
    if (size <= 0 || !at) return false;
    fields[ID] = strtol(line, NULL, 10);
    fields[STATE] = (unsigned char)at[2];
    at += 3;
    for (int i = PARENT; i < FIELDS; i++) fields[i] = strtol(at, &at, 10);
    return true;
}

/* Of /proc, or of a process's threads. */
static bool next_fields(struct listing *all, long fields[FIELDS]) {
    for (const char *name; (name = next_name(all));) {
        char path[32];
        snprintf(path, sizeof path, "%.20s/stat", name);
        if (*name <= '9' && read_fields(openat(all->folder, path, O_RDONLY), fields)) return true;
    }
    return false;
}

/* Inside bubblewrap the runner is 1, and all others are the run's. */
static bool is_of_run(long process, pid_t leader) {
    return process > 1 && (getpid() == 1 || getsid((pid_t)process) == leader);
}

static long kb_in(const long fields[FIELDS]) {
    return fields[RESIDENT_PAGES] * (sysconf(_SC_PAGESIZE) / 1024);
}

long resident_kb(pid_t process) {
    long fields[FIELDS];
    return read_fields(open_part(process, "stat"), fields) ? kb_in(fields) : 0;
}

bool take_survey(pid_t leader, struct outcome *outcome) {
    struct listing all = {.folder = open("/proc", O_RDONLY)};
    bool awake = false;
    for (long fields[FIELDS], ticks = 0; next_fields(&all, fields);) {
        if (!is_of_run(fields[ID], leader) && fields[PARENT] != getpid()) continue;
        for (int i = TIMES; i < TIMES + 4; i++) ticks += fields[i];
        note_use(outcome, ticks * 1000 / sysconf(_SC_CLK_TCK), kb_in(fields));
        struct listing threads = {.folder = open_part(fields[ID], "task")};
        while (next_fields(&threads, fields)) awake |= fields[STATE] == 'R' || fields[STATE] == 'D';
    }
    return awake;
}

void become_guardian(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
}

void kill_orphans(void) {
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0) continue;
        struct listing all = {.folder = open("/proc", O_RDONLY)};
        if (all.folder < 0) return;
        for (long fields[FIELDS]; next_fields(&all, fields);)
            if (fields[PARENT] == getpid()) kill((pid_t)fields[ID], SIGKILL);
    }
}

/* Those have a limit of their own, and many processes may hold them. */
static bool is_a_stream(const struct stat *file) {
    struct stat stream;
    for (int i = 0; i < STREAMS; i++)
        if (fstat(i, &stream) == 0 && stream.st_ino == file->st_ino &&
            stream.st_dev == file->st_dev)
            return true;
    return false;
}

/* Takes from *left_kb what lies in a folder. One that is locked or too deep takes it all. */
static void count_files(int parent, const char *path, int depth, long *left_kb) {
    struct listing all = {.folder = openat(parent, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW)};
    if (depth > DEEPEST || (all.folder < 0 && errno == EACCES)) *left_kb = -1;
    for (const char *name; (name = next_name(&all));) {
        struct stat file = {0};
        if (fstatat(all.folder, name, &file, AT_SYMLINK_NOFOLLOW) != 0 && errno == EACCES)
            *left_kb = -1;
        if ((*left_kb -= NAME_KB + (long)(file.st_blocks / 2)) < 0) break;
        if (S_ISDIR(file.st_mode)) count_files(all.folder, name, depth + 1, left_kb);
    }
    if (all.size > 0) close(all.folder);
}

bool has_written_over(const char *folder, pid_t leader, long most_kb) {
    count_files(AT_FDCWD, folder, 0, &most_kb);
    struct listing all = {.folder = open("/proc", O_RDONLY)};
    for (const char *name; (name = next_name(&all));) {
        long process = strtol(name, NULL, 10);
        if (!is_of_run(process, leader)) continue;
        struct listing links = {.folder = open_part(process, "fd")};
        for (struct stat file; (name = next_name(&links));)
            if (fstatat(links.folder, name, &file, 0) == 0 && !file.st_nlink && !is_a_stream(&file))
                most_kb -= NAME_KB + (long)(file.st_blocks / 2);
    }
    return most_kb < 0;
}
#endif

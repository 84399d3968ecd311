/* The user's cache folder, and the process that fills it. */
#include "posix.h"
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define CACHES "Library/Caches"
#else
#define CACHES ".cache"
#endif

const char *cache_folder(void) {
    const char *parent = environment("XDG_CACHE_HOME"), *home = environment("HOME");
    if (!parent || *parent != '/')
        parent = home && is_folder(home) ? format("%s/" CACHES, home) : NULL;
    if (!parent || !make_folders(parent)) return NULL;
    const char *path = format("%s/nim-judge", parent);
    struct stat folder;
    mkdir(path, 0700);
    bool is_private =
        stat(path, &folder) == 0 && folder.st_uid == geteuid() && !(folder.st_mode & 022);
    return is_private && is_folder(path) && access(path, W_OK) == 0 ? real_path(path) : NULL;
}

void start_in_background(const char *const *words, const char *disk) {
    struct names command = {0};
    for (add_name(&command, own_path()); *words; words++) add_name(&command, *words);
    if (fork() != 0) return;
    setsid();
    for (int i = 0; i < FD_SETSIZE; i++) close(i); /* or whoever reads our output would wait */
    setenv("TMPDIR", disk, 1);
    execv(command.name[0], command.name);
    _exit(1);
}

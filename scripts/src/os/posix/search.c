/* Finds programs, and the user's cache folder. */
#include "posix.h"

#ifdef __APPLE__
#define CACHES "Library/Caches"
#else
#define CACHES ".cache"
#endif

static bool can_run(const char *path) { return is_file(path) && access(path, X_OK) == 0; }

const char *find_program(const char *name) {
    if (strchr(name, '/')) return can_run(name) ? name : NULL;
    EACH_NAME (folder, folders_on_path())
        if (can_run(format("%s/%s", folder, name))) return format("%s/%s", folder, name);
    return NULL;
}

const char *cache_folder(void) {
    const char *parent = environment("XDG_CACHE_HOME"), *home = environment("HOME");
    if (!parent || *parent != '/')
        parent = home && is_folder(home) ? format("%s/" CACHES, home) : NULL;
    if (!parent || !make_folders(parent)) return NULL;
    const char *path = format("%s/nim-judge", parent);
    struct stat folder;
    new_folder(path, true);
    bool is_private =
        stat(path, &folder) == 0 && folder.st_uid == geteuid() && !(folder.st_mode & 022);
    return is_private && is_folder(path) && access(path, W_OK) == 0 ? real_path(path) : NULL;
}

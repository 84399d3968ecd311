/* Files and folders. */
#include "posix.h"
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { DEEPEST = 20 };

struct file_facts facts_of(const char *path, bool through_links) {
    struct stat file;
    if ((through_links ? stat(path, &file) : lstat(path, &file)) != 0)
        return (struct file_facts){NO_FILE, false, 0, 0};
    enum file_kind kind = S_ISREG(file.st_mode)   ? PLAIN_FILE
                          : S_ISDIR(file.st_mode) ? FOLDER
                          : S_ISLNK(file.st_mode) ? LINK
                                                  : SPECIAL_FILE;
    return (struct file_facts){kind, (file.st_mode & 0111) != 0, (number)file.st_size,
                               (number)file.st_mtime * 1000000000 + (number)file.st_mtim.tv_nsec};
}

FILE *open_file(const char *path, const char *mode) {
    heed_interrupt();
    return fopen(path, mode);
}

static bool read_names(DIR *folder, struct names *names) {
    if (!folder) return false;
    for (struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            add_name(names, entry->d_name);
    closedir(folder);
    return true;
}

bool read_folder(const char *path, struct names *names) { return read_names(opendir(path), names); }

bool make_folder(const char *path) {
    return facts_of(path, true).kind == FOLDER || mkdir(path, 0777) == 0;
}

bool make_runnable(const char *path) { return chmod(path, 0755) == 0; }

void copy_permissions(const char *from, const char *to) {
    struct stat old;
    if (stat(from, &old) == 0 && S_ISREG(old.st_mode) && is_file(to)) chmod(to, old.st_mode & 0777);
}

bool rename_over(const char *from, const char *to) { return rename(from, to) == 0; }

/* A program may leave folders that forbid their own removal, or that are nested without end. One
 * that lies too deep is moved up to `top`, for the next pass. Returns how many names it removed. */
static size_t remove_inside(int parent, const char *name, int top, int depth) {
    SCOPE;
    static number moved;
    struct names names = {0};
    size_t removed = 0;
    fchmodat(parent, name, 0700, 0);
    if (depth > DEEPEST) return renameat(parent, name, top, format("deep%llu", moved++)) == 0;
    int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (folder < 0) return 0;
    read_names(fdopendir(dup(folder)), &names);
    for (size_t i = 0; i < names.count; i++) {
        struct stat file;
        bool is_folder = fstatat(folder, names.name[i], &file, AT_SYMLINK_NOFOLLOW) == 0 &&
                         S_ISDIR(file.st_mode);
        if (is_folder)
            removed += remove_inside(folder, names.name[i], depth ? top : folder, depth + 1);
        removed += unlinkat(folder, names.name[i], is_folder ? AT_REMOVEDIR : 0) == 0;
    }
    close(folder);
    return removed;
}

bool empty_folder(const char *path) {
    if (facts_of(path, false).kind != FOLDER) return false;
    while (remove_inside(AT_FDCWD, path, -1, 0) > 0) continue;
    return true;
}

bool remove_tree(const char *path) {
    return (empty_folder(path) ? rmdir(path) : unlink(path)) == 0 || errno == ENOENT;
}

const char *real_path(const char *path) {
    char full[PATH_MAX];
    return realpath(path, full) ? text_of(full).bytes : NULL;
}

/* Files and folders. */
#include "posix.h"
#include <dirent.h>
#include <limits.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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

bool read_folder(const char *path, struct names *names) {
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            add_name(names, entry->d_name);
    closedir(folder);
    return true;
}

bool new_folder(const char *path, bool is_private) {
    return mkdir(path, is_private ? 0700 : 0777) == 0;
}

void unlock_folder(const char *path) { chmod(path, 0700); }

bool make_runnable(const char *path) { return chmod(path, 0755) == 0; }

void copy_permissions(const char *from, const char *to) {
    struct stat old;
    if (stat(from, &old) == 0 && S_ISREG(old.st_mode) && facts_of(to, true).kind == PLAIN_FILE)
        chmod(to, old.st_mode & 0777);
}

bool rename_over(const char *from, const char *to) { return rename(from, to) == 0; }

bool remove_name(const char *path) { return remove(path) == 0 || errno == ENOENT; }

const char *real_path(const char *path) {
    char full[PATH_MAX];
    return realpath(path, full) ? text_of(full).bytes : NULL;
}

/* What a sandbox sees: the system's programs, and one folder that it can write to. */
#ifndef _WIN32
#include "posix.h"
#include <glob.h>

static struct names toolchains;

void let_sandbox_read(const char *pattern) {
    WITHIN(process_arena());
    glob_t found;
    if (*pattern != '/' || glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (!has_name(&toolchains, found.gl_pathv[i])) add_name(&toolchains, found.gl_pathv[i]);
    globfree(&found);
}

static void add_mount(struct names *command, const char *kind, const char *from, const char *to) {
    add_name(command, kind);
    if (from) add_name(command, from);
    add_name(command, to);
}

/* Less what is hidden there, as an installed copy in /usr/local is. */
static void add_readable(struct names *command, const char *path, const struct names *hidden) {
    add_mount(command, "--ro-bind-try", path, path);
    for (char **secret = hidden->name; secret && *secret; secret++) {
        bool shows = lies_in(*secret, path) && strcmp(*secret, path) != 0;
        for (char **other = hidden->name; *other; other++)
            shows &= other == secret || !(lies_in(*other, path) && lies_in(*secret, *other));
        if (shows && facts_of(*secret, true).kind == FOLDER) {
            add_mount(command, "--tmpfs", NULL, *secret);
            add_mount(command, "--remount-ro", NULL, *secret);
        } else if (shows) {
            add_mount(command, "--ro-bind", "/dev/null", *secret);
        }
    }
}

void add_sandbox(struct names *command, const char *folder, const struct names *hidden) {
    static const char *const system[] = {
        "/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
    add_words(command, "bwrap --unshare-all --die-with-parent --new-session --as-pid-1 "
                       "--cap-drop ALL --proc /proc --dev /dev --chdir /");
    bool is_tmp_taken = false;
    for (size_t i = 0; i < toolchains.count; i++)
        is_tmp_taken |= lies_in(toolchains.name[i], "/tmp");
    add_mount(command, "--bind", folder, "/box");
    add_mount(command, "--bind", folder, "/dev/shm");
    if (!is_tmp_taken) add_mount(command, "--bind", folder, "/tmp");
    for (size_t i = 0; i < COUNT_OF(system); i++) add_readable(command, system[i], hidden);
    for (size_t i = 0; i < toolchains.count; i++) add_readable(command, toolchains.name[i], hidden);
    const char *shared = format("%s/" SHARED_NAME, temporary_folder());
    make_folder(shared);
    add_mount(command, "--ro-bind", shared, "/" SHARED_NAME);
    add_mount(command, "--ro-bind", own_path(), "/runner");
    add_words(command, "--remount-ro /dev --remount-ro / /runner " RUNNER_WORD " /box sandbox");
}
#endif

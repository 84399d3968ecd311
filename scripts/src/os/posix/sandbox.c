/* What a sandbox sees: the system's programs, and one folder that it can write to. */
#include "posix.h"
#include <glob.h>

static struct names readable_in(const struct sandbox *sandbox) {
    struct names paths = {0};
    EACH_NAME (pattern, sandbox->readable) {
        glob_t found;
        if (*pattern != '/' || glob(pattern, 0, NULL, &found) != 0) continue;
        for (size_t i = 0; i < found.gl_pathc; i++)
            if (!has_name(paths, found.gl_pathv[i])) add_name(&paths, found.gl_pathv[i]);
        globfree(&found);
    }
    return paths;
}

static bool holds_any(const char *folder, struct names paths) {
    EACH_NAME (path, paths)
        if (lies_in(path, folder)) return true;
    return false;
}

/* Under Landlock a tool can still be found where it cannot be run, so such folders are left out. */
const char *sandbox_path(const struct sandbox *sandbox) {
    struct names readable = readable_in(sandbox);
    struct text path = text_of("PATH=");
    EACH_NAME (folder, folders_on_path())
        if (lies_in_any(folder, readable)) text_print(&path, "%s:", folder);
    return format("%s/usr/bin", path.bytes);
}

static void add_mount(struct names *command, const char *kind, const char *from, const char *to) {
    add_name(command, kind);
    if (from) add_name(command, from);
    add_name(command, to);
}

/* Landlock can only allow. So a folder with a secret in it, as /usr has with an installed copy, is
 * allowed entry by entry. A link is left out there, since what it leads to decides. */
static void add_around_secrets(struct names *command, const char *path, struct names hidden) {
    struct names entries = {0};
    if (!holds_any(path, hidden)) add_name(command, path);
    else if (!has_name(hidden, path)) read_folder(path, &entries);
    EACH_NAME (name, entries) {
        const char *entry = format("%s/%s", path, name);
        if (facts_of(entry, false).kind != LINK) add_around_secrets(command, entry, hidden);
    }
}

/* Bubblewrap covers each outermost secret with something empty. */
static void add_covered(struct names *command, const char *path, struct names hidden) {
    const char *real = full_path(path);
    add_mount(command, "--ro-bind-try", path, path);
    EACH_NAME (secret, hidden) {
        bool shows = lies_in(secret, real);
        EACH_NAME (other, hidden)
            shows &= !lies_in(other, real) || !lies_in(secret, other) || !strcmp(secret, other);
        if (!shows) continue;
        const char *place = format("%s%s", path, secret + strlen(real));
        if (is_file(secret)) add_mount(command, "--ro-bind", "/dev/null", place);
        if (is_folder(secret)) add_mount(command, "--tmpfs", NULL, place);
        if (is_folder(secret)) add_mount(command, "--remount-ro", NULL, place);
    }
}

struct names runner_command(const char *folder, const struct sandbox *sandbox) {
    struct names command = {0};
    if (!sandbox || sandbox->kind == LANDLOCK) add_mount(&command, own_path, RUNNER_WORD, folder);
    if (!sandbox) return command;
    const struct names readable = readable_in(sandbox), hidden = sandbox->hidden;
    const char *shared = format("%s/" SHARED_NAME, temporary_folder());
    make_folders(shared);
    if (sandbox->kind == LANDLOCK) {
        add_mount(&command, "landlock", NULL, shared);
        EACH_NAME (path, readable) add_around_secrets(&command, full_path(path), hidden);
        return command;
    }
    add_words(&command, "bwrap --unshare-all --die-with-parent --new-session --as-pid-1 "
                        "--cap-drop ALL --proc /proc --dev /dev --chdir /");
    add_mount(&command, "--bind", folder, "/box");
    add_mount(&command, "--bind", folder, "/dev/shm");
    if (!holds_any("/tmp", readable)) add_mount(&command, "--bind", folder, "/tmp");
    EACH_NAME (path, readable) add_covered(&command, path, hidden);
    add_mount(&command, "--ro-bind", shared, "/" SHARED_NAME);
    add_mount(&command, "--ro-bind", own_path, "/runner");
    add_words(&command, "--remount-ro /dev --remount-ro / /runner " RUNNER_WORD " /box bwrap");
    return command;
}

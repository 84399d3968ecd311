/* What a sandbox sees: the system's programs, and one folder that it can write to. */
#include "posix.h"
#include <glob.h>

static struct names readable_in(const struct sandbox *sandbox) {
    struct names paths = {0};
    for (char **pattern = sandbox->readable.name; *pattern; pattern++) {
        glob_t found;
        if (**pattern != '/' || glob(*pattern, 0, NULL, &found) != 0) continue;
        for (size_t i = 0; i < found.gl_pathc; i++)
            if (!has_name(paths, found.gl_pathv[i])) add_name(&paths, found.gl_pathv[i]);
        globfree(&found);
    }
    return paths;
}

/* Under Landlock a tool can still be found where it cannot be run, so such folders are left out. */
const char *sandbox_path(const struct sandbox *sandbox) {
    struct names readable = readable_in(sandbox);
    struct text path = text_of("PATH=");
    for (char **folder = folders_on_path().name; folder && *folder; folder++) {
        size_t i = 0;
        while (i < readable.count && !lies_in(*folder, readable.name[i])) i++;
        if (i < readable.count) text_print(&path, "%s:", *folder);
    }
    return format("%s/usr/bin", path.bytes);
}

static void add_mount(struct names *command, const char *kind, const char *from, const char *to) {
    add_name(command, kind);
    if (from) add_name(command, from);
    add_name(command, to);
}

/* Landlock can only allow. So a folder with a secret in it, as /usr has with an installed copy, is
 * allowed entry by entry. A link is left out there, since what it leads to decides. */
static void add_around_secrets(struct names *command, const char *path,
                               const struct names *hidden) {
    bool has_secret = false;
    for (size_t i = 0; i < hidden->count; i++) has_secret |= lies_in(hidden->name[i], path);
    struct names entries = {0};
    if (!has_secret) add_name(command, path);
    else if (!has_name(*hidden, path)) read_folder(path, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = format("%s/%s", path, entries.name[i]);
        if (facts_of(entry, false).kind != LINK) add_around_secrets(command, entry, hidden);
    }
}

/* Bubblewrap covers each outermost secret with something empty. */
static void add_covered(struct names *command, const char *path, const struct names *hidden) {
    const char *real = full_path(path);
    add_mount(command, "--ro-bind-try", path, path);
    for (char **secret = hidden->name; secret && *secret; secret++) {
        bool shows = lies_in(*secret, real);
        for (char **other = hidden->name; shows && *other; other++)
            shows = !lies_in(*other, real) || !lies_in(*secret, *other) || !strcmp(*secret, *other);
        if (!shows) continue;
        const char *place = format("%s%s", path, *secret + strlen(real));
        if (is_file(*secret)) add_mount(command, "--ro-bind", "/dev/null", place);
        if (is_folder(*secret)) add_mount(command, "--tmpfs", NULL, place);
        if (is_folder(*secret)) add_mount(command, "--remount-ro", NULL, place);
    }
}

struct names runner_command(const char *folder, const struct sandbox *sandbox) {
    struct names command = {0};
    if (!sandbox || sandbox->kind == LANDLOCK) add_mount(&command, own_path, RUNNER_WORD, folder);
    if (!sandbox) return command;
    const struct names readable = readable_in(sandbox), *hidden = &sandbox->hidden;
    const char *shared = format("%s/" SHARED_NAME, temporary_folder());
    make_folders(shared);
    if (sandbox->kind == LANDLOCK) {
        add_mount(&command, "landlock", NULL, shared);
        for (size_t i = 0; i < readable.count; i++)
            add_around_secrets(&command, full_path(readable.name[i]), hidden);
        return command;
    }
    add_words(&command, "bwrap --unshare-all --die-with-parent --new-session --as-pid-1 "
                        "--cap-drop ALL --proc /proc --dev /dev --chdir /");
    bool is_tmp_taken = false;
    for (size_t i = 0; i < readable.count; i++) is_tmp_taken |= lies_in(readable.name[i], "/tmp");
    add_mount(&command, "--bind", folder, "/box");
    add_mount(&command, "--bind", folder, "/dev/shm");
    if (!is_tmp_taken) add_mount(&command, "--bind", folder, "/tmp");
    for (size_t i = 0; i < readable.count; i++) add_covered(&command, readable.name[i], hidden);
    add_mount(&command, "--ro-bind", shared, "/" SHARED_NAME);
    add_mount(&command, "--ro-bind", own_path, "/runner");
    add_words(&command, "--remount-ro /dev --remount-ro / /runner " RUNNER_WORD " /box bwrap");
    return command;
}

/* Making and removing folders, and the ones that go when this process ends. */
#include "system.h"

bool is_folder(const char *path) { return facts_of(path, true).kind == FOLDER; }

bool is_file(const char *path) { return facts_of(path, true).kind == PLAIN_FILE; }

bool make_folders(const char *path) {
    heed_interrupt();
    if (is_folder(path) || new_folder(path, false)) return true;
    if (errno != ENOENT || base_name(path) <= path + 1) return false;
    return make_folders(parent_of(path)) && (is_folder(path) || new_folder(path, false));
}

/* A program may nest folders beyond the longest path. One that lies too deep is moved up to `top`
 * under a new name, and then the result is true. */
static bool remove_inside(const char *folder, const char *top) {
    enum { LONGEST_WAY = 300 };
    SCOPE;
    unlock_folder(folder);
    if (strlen(folder) > strlen(top) + LONGEST_WAY)
        return rename_over(folder, format("%s/%.9f", top, seconds_now()));
    struct names names = {0};
    bool moved = false;
    read_folder(folder, &names);
    EACH_NAME (name, names) {
        const char *path = format("%s/%s", folder, name);
        if (facts_of(path, false).kind == FOLDER) moved |= remove_inside(path, top);
        remove_name(path);
    }
    return moved;
}

bool empty_folder(const char *path) {
    if (facts_of(path, false).kind != FOLDER) return false;
    while (remove_inside(path, path)) continue;
    return true;
}

bool remove_tree(const char *path) {
    empty_folder(path);
    return remove_name(path);
}

static void remove_leftover(void *path) { remove_tree(path); }

const char *temporary_folder(void) {
    static const char *folder;
    for (int i = 0; !folder; i++) {
        const char *path = format("%s/judge.%llu-%d", temporary_disk(), process_number(), i);
        if (new_folder(path, true)) {
            path = full_path(path);
            note_input(folder = undo_at_end(remove_leftover, path, strlen(path) + 1));
        } else if (errno != EEXIST) break;
    }
    return folder;
}

const char *draft_name(const char *path) {
    const char *draft = format("%s.judge-%llu.part", folder_part(path), process_number());
    remove_tree(draft); /* a killed judge may have had our number */
    undo_at_end(remove_leftover, draft, strlen(draft) + 1);
    return draft;
}

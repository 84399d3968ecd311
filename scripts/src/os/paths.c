/* Where a path leads, and which paths this run reads and writes. No path may be both. */
#include "system.h"

static struct names inputs, outputs;

const char *folder_part(const char *path) { return between(path, base_name(path)); }

const char *parent_of(const char *path) {
    return base_name(path) > path ? between(path, base_name(path) - 1) : "";
}

const char *full_path(const char *path) {
    const char *real = real_path(*path ? path : "."), *folder = folder_part(path);
    if (real || !*path) return real ? real : path;
    folder = full_path(strlen(folder) > 1 ? parent_of(path) : folder);
    return *base_name(path) ? format("%s/%s", folder, base_name(path)) : folder;
}

bool lies_in(const char *path, const char *folder) {
    size_t size = strlen(folder) - ends_with(folder, "/");
    int order = ON_WINDOWS ? strncasecmp(path, folder, size) : strncmp(path, folder, size);
    return order == 0 && (!path[size] || path[size] == '/');
}

bool lies_in_any(const char *path, struct names folders) {
    EACH_NAME (folder, folders)
        if (lies_in(path, folder)) return true;
    return false;
}

struct names folders_on_path(void) {
    return parts_of(environment("PATH") ? environment("PATH") : "", ON_WINDOWS ? ";" : ":");
}

static void check_apart(const char *output, const char *other) {
    if (lies_in(output, other) || lies_in(other, output))
        fail("save.needed", escaped(output), escaped(other));
}

void note_input(const char *path) {
    SCOPE;
    if (!path || !(path = real_path(path)) || lies_in_any(path, inputs)) return;
    EACH_NAME (output, outputs) check_apart(output, path);
    WITHIN(process_arena());
    add_name(&inputs, path);
}

void note_output(const char *path) {
    path = full_path(path);
    EACH_NAME (input, inputs) check_apart(path, input);
    EACH_NAME (output, outputs) check_apart(path, output);
    WITHIN(process_arena());
    add_name(&outputs, path);
}

struct names all_inputs(void) {
    return inputs;
}

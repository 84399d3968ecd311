/* Where a path leads, and which paths this run reads and writes. No path may be both. */
#include "os.h"

static struct names inputs, outputs;

const char *folder_part(const char *path) {
    return substring(path, (size_t)(base_name(path) - path));
}

const char *parent_of(const char *path) {
    return base_name(path) > path ? substring(path, (size_t)(base_name(path) - path - 1)) : "";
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

static void check_apart(const char *output, const char *other) {
    if (lies_in(output, other) || lies_in(other, output))
        fail("save.needed", escaped(output), escaped(other));
}

void note_input(const char *path) {
    SCOPE;
    if (!path || !(path = real_path(path))) return;
    for (size_t i = 0; i < inputs.count; i++)
        if (lies_in(path, inputs.name[i])) return;
    for (size_t i = 0; i < outputs.count; i++) check_apart(outputs.name[i], path);
    WITHIN(process_arena());
    add_name(&inputs, path);
}

void note_output(const char *path) {
    path = full_path(path);
    for (size_t i = 0; i < inputs.count; i++) check_apart(path, inputs.name[i]);
    for (size_t i = 0; i < outputs.count; i++) check_apart(path, outputs.name[i]);
    WITHIN(process_arena());
    add_name(&outputs, path);
}

const struct names *all_inputs(void) { return &inputs; }

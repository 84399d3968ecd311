/* A folder or a zip, as the files at any depth of it. */
#include "formats.h"

enum { MOST_ENTRIES = 100000, MOST_MB = 1024 };

void add_tree(struct names *paths, const char *path) {
    if (facts_of(path, false).kind == NO_FILE) return;
    if (!is_folder(path)) add_name(paths, path);
    /* A link may lead back to a folder above it. */
    if (!is_folder(path) || (facts_of(path, false).kind == LINK &&
                             lies_in(full_path(folder_part(path)), full_path(path))))
        return;
    EACH_NAME (inner, paths_in(path)) add_tree(paths, inner);
}

static void unzip_into(const char *folder, const char *path) {
    SCOPE;
    struct text bytes = read_file(path);
    struct zip zip = {.bytes = bytes.bytes, .size = bytes.size};
    const char *complaint = list_zip(&zip, MOST_ENTRIES);
    if (complaint) fault("%s: %s", escaped(path), complaint);
    if (!make_folders(folder)) cannot_write(folder);
    number room = (number)MOST_MB << 20;
    EACH_OF (entry, zip.entries, zip.count) {
        SCOPE;
        if (!*base_name(entry->path) || strstr(entry->path, "__MACOSX/")) continue;
        struct text text = {0};
        const char *to = format("%s/%s", folder, entry->path);
        complaint = entry->size > room              ? message("zip.large", digits(MOST_MB))
                    : entry->is_locked              ? message("zip.locked")
                    : entry->is_link || is_file(to) ? message("zip.no_file")
                                                    : unzip_entry(&zip, entry, &text);
        if (complaint) fault("%s: %s: %s", escaped(path), escaped(entry->path), complaint);
        room -= entry->size;
        make_folders(folder_part(to));
        write_file(to, text);
    }
}

const char *unpacked(const char *path) {
    static number count;
    if (ends_with(path, ".zip") && is_file(path)) {
        if (!temporary_folder()) cannot_write(temporary_disk());
        const char *folder = format("%s/zip%llu/%s", temporary_folder(), count++, base_name(path));
        unzip_into(folder, path);
        path = folder;
    }
    struct names names = list_folder(path);
    const char *inner = names.count == 1 ? format("%s/%s", path, names.name[0]) : "";
    return facts_of(inner, false).kind == FOLDER ? unpacked(inner) : path;
}

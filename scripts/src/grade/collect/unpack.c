/* Walks through folders and zips, within limits that no real class comes near. What goes wrong in
 * a student's folder or zip costs that one alone. */
#include "collect.h"

enum { MB = 1 << 20, SOURCE_MB = 4, INNER_MB = 512, CLASS_MB = 16384, ALL_SOURCES_MB = 1024 };
enum {
    INNER_SOURCES_MB = 128,
    INNER_ENTRIES = 50000,
    CLASS_ENTRIES = 300000,
    DEEPEST_ZIP = 5,
    DEEPEST_FOLDER = 64
};

/* What a zip may still hold, with all the zips inside it. Only what is unpacked counts as bytes. */
struct room {
    size_t entries;
    number bytes, source_bytes;
};

static number least(number a, number b) { return a < b ? a : b; }

/* NULL for what is left out. A hidden source may be a student's whole homework. */
static struct file *add_named(struct file *folder, const char *name, bool is_a_folder) {
    if (is_junk(name)) return NULL;
    if (name[0] == '.' && (is_a_folder || !language_of(name))) {
        if (!folder->last || strcmp(folder->last->name, name) != 0)
            add_to_tree(folder, name, HIDDEN);
        return NULL;
    }
    bool holds = is_a_folder || ends_with(name, ".zip") || is_foreign_archive(name);
    return add_to_tree(folder, name,
                       holds               ? FOLDER_OR_ZIP
                       : language_of(name) ? SOURCE
                                           : ATTACHMENT);
}

/* Where not, file->error may say why. */
static bool should_read(struct file *file, number size, bool is_link) {
    bool is_large = size > (number)SOURCE_MB * MB;
    if (is_link) file->error = message("grade.link");
    else if (is_foreign_archive(file->name)) file->error = message("zip.foreign");
    else if (file->role == SOURCE && is_large)
        file->error = message("homework.large", digits(SOURCE_MB));
    return !file->error &&
           (file->role == FOLDER_OR_ZIP || (!is_large && is_worth_reading(file->name)));
}

/* The entries are sorted, so a folder that is there already is the last one added. */
static struct file *add_path(struct file *folder, char *path) {
    for (int depth = 0; folder && depth < DEEPEST_FOLDER && strchr(path, '/'); depth++) {
        char *name = path;
        path = strchr(path, '/');
        *path++ = '\0';
        bool is_there = folder->last && folder->last->role == FOLDER_OR_ZIP &&
                        strcmp(folder->last->name, is_utf8(name) ? name : escaped(name)) == 0;
        folder = is_there ? folder->last : add_named(folder, name, true);
    }
    return folder && *base_name(path) ? add_named(folder, base_name(path), false) : NULL;
}

static void unpack_inner(struct file *file, struct zip zip, struct room *room, int depth);

/* Returns NULL, or why the zip is refused. All sizes are counted before anything is unpacked. */
static const char *unpack_zip(struct file *folder, struct zip *zip, struct room *room, int depth) {
    if (depth >= DEEPEST_ZIP) return message("zip.deep", digits(DEEPEST_ZIP));
    const char *refusal = list_zip(zip, room->entries);
    room->entries -= zip->count;
    struct file **files = allocate(zip->count, sizeof(struct file *));
    struct room left = *room;
    for (size_t i = 0; !refusal && i < zip->count; i++) {
        const struct zip_entry *entry = &zip->entries[i];
        struct file *file = files[i] = add_path(folder, entry->path);
        if (file && entry->is_locked) refusal = message("zip.locked");
        if (file && file->role == FOLDER_OR_ZIP && entry->size > (number)INNER_MB * MB)
            file->error = message("zip.large", digits(INNER_MB));
        if (!file || !should_read(file, entry->size, entry->is_link)) {
            files[i] = NULL;
            continue;
        }
        number *bytes = file->role == FOLDER_OR_ZIP ? &left.bytes : &left.source_bytes;
        number limit = file->role == FOLDER_OR_ZIP ? room->bytes : room->source_bytes;
        if (entry->size > *bytes) refusal = message("zip.large", digits(limit / MB));
        else *bytes -= entry->size;
    }
    if (!refusal) *room = left;
    for (size_t i = 0; !refusal && i < zip->count; i++) {
        struct file *file = files[i];
        struct text text = {0};
        if (!file) continue;
        file->error = unzip_entry(zip, &zip->entries[i], &text);
        file->is_lost = file->error && depth == 0 && file->role != ATTACHMENT;
        if (!file->error && file->role != FOLDER_OR_ZIP) {
            take_contents(file, text);
            continue;
        }
        if (!file->error)
            unpack_inner(file, (struct zip){.bytes = text.bytes, .size = text.size}, room,
                         depth + 1);
        release(text.bytes); /* the tree that was made from it lasts longer */
    }
    return refusal;
}

/* It gets only a part of the room, so that one student cannot use up the class's. */
static void unpack_inner(struct file *file, struct zip zip, struct room *room, int depth) {
    struct room given = {(size_t)least(room->entries, INNER_ENTRIES),
                         least(room->bytes, (number)INNER_MB * MB),
                         least(room->source_bytes, (number)INNER_SOURCES_MB * MB)},
                left = given;
    const char *refusal = unpack_zip(file, &zip, &left, depth);
    room->entries -= given.entries - left.entries;
    room->bytes -= given.bytes - left.bytes;
    room->source_bytes -= given.source_bytes - left.source_bytes;
    if (!refusal) return;
    file->error = refusal;
    file->first = file->last = NULL;
}

static void unpack_file(struct file *file, const char *path, struct room *room) {
    struct file_facts facts = facts_of(path, false);
    if (!should_read(file, facts.size, facts.kind == LINK)) return;
    FILE *stream = facts.kind == PLAIN_FILE ? open_file(path, "rb") : NULL;
    if (!stream) {
        file->error = message("grade.unreadable");
        return;
    }
    if (file->role == FOLDER_OR_ZIP)
        unpack_inner(file, (struct zip){.file = stream, .size = facts.size}, room, 1);
    else take_contents(file, read_stream(stream, path));
    fclose(stream);
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool unpack_folder(struct file *folder, const char *disk, const struct names *left_out,
                          struct room *room) {
    struct names names = {0};
    if (!read_folder(disk, &names)) return false;
    if (names.count > room->entries) fail("homework.crowded", digits(CLASS_ENTRIES));
    room->entries -= names.count;
    if (names.count > 0) qsort(names.name, names.count, sizeof *names.name, by_bytes);
    EACH_NAME (name, names) {
        const char *path = format("%s/%s", disk, name);
        enum file_kind kind = facts_of(path, false).kind;
        if (has_name(*left_out, path)) continue;
        struct file *file = add_named(folder, as_utf8(name), kind == FOLDER);
        if (file && kind != FOLDER && kind != NO_FILE) unpack_file(file, path, room);
        else if (file && !unpack_folder(file, path, left_out, room))
            file->error = message("homework.closed", error_words(errno));
    }
    return true;
}

struct file *unpack(const char *path, const struct names *left_out) {
    struct room room = {CLASS_ENTRIES, (number)CLASS_MB * MB, (number)ALL_SOURCES_MB * MB};
    struct file *tree = add_to_tree(NULL, "", FOLDER_OR_ZIP);
    if (is_folder(path)) {
        const char *real = real_path(path) ? real_path(path) : path;
        if (!unpack_folder(tree, real, left_out, &room)) cannot_read(path);
        return tree;
    }
    struct zip zip = {.file = open_file(path, "rb"), .size = facts_of(path, true).size};
    if (!zip.file) cannot_read(path);
    const char *refusal = unpack_zip(tree, &zip, &room, 0);
    if (refusal) fail("homework.refused", escaped(path), refusal);
    fclose(zip.file);
    return tree;
}

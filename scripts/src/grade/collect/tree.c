/* The files of the tree: what each is, and where its bytes are. */
#include "collect.h"

struct file *add_to_tree(struct file *folder, const char *name, enum role role) {
    struct file *file = allocate(1, sizeof *file);
    *file =
        (struct file){.name = text_of(is_utf8(name) ? name : escaped(name)).bytes, .role = role};
    if (folder) folder->last = *(folder->last ? &folder->last->next : &folder->first) = file;
    return file;
}

bool is_junk(const char *name) {
    static const char *const names[] = {"__MACOSX",   ".DS_Store",   "Thumbs.db", "desktop.ini",
                                        "CMakeFiles", "__pycache__", "venv"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0) return true;
    return skip(&name, "._") || skip(&name, "~$");
}

static bool has_any_extension(const char *name, const char *const *extensions) {
    while (*extensions && !ends_with(name, *extensions)) extensions++;
    return *extensions != NULL;
}

bool is_foreign_archive(const char *name) {
    static const char *const extensions[] = {".rar", ".7z",  ".tar", ".gz",
                                             ".tgz", ".bz2", ".xz",  NULL};
    return has_any_extension(name, extensions);
}

static bool may_hide_a_source(const char *name) {
    return ends_with(name, ".txt") || !strchr(name, '.');
}

bool is_worth_reading(const char *name) {
    static const char *const headers[] = {".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", NULL};
    return has_any_extension(name, headers) || language_of(name) || may_hide_a_source(name);
}

static const char *source_extension(const char *name, const struct text *text) {
    const char *inner = ends_with(name, ".txt") ? without_extension(name) : name;
    if (language_of(inner)) return strrchr(inner, '.');
    bool is_plain = !strchr(name, '.') && strlen(text_string(text)) == text->size; /* not a.out */
    return is_plain || ends_with(name, ".txt") ? extension_by_content(text) : NULL;
}

static void keep_copy(struct file *file, const struct text *text) {
    static const char *path;
    static number size;
    if (!temporary_folder()) fail_for_disk();
    if (!path) path = copy_to(process_arena(), format("%s/unpacked", temporary_folder()));
    FILE *copy = open_file(path, "ab");
    if (!copy) fail_for_disk();
    bool is_whole = fwrite(text_string(text), 1, text->size, copy) == text->size;
    if (fclose(copy) != 0 || !is_whole) fail_for_disk();
    file->disk = path;
    file->offset = size;
    size += text->size;
}

void keep_contents(struct file *file, const struct text *text, const char *disk) {
    file->extension = source_extension(file->name, text);
    if (!file->extension && may_hide_a_source(file->name)) return;
    if (file->extension) file->role = SOURCE;
    file->size = text->size;
    file->crc = crc_of(text);
    enum language language = language_of(format("a%s", file->extension ? file->extension : ""));
    file->has_main = !is_c_family(language) || strlen(text_string(text)) < text->size ||
                     strstr(text_string(text), "main");
    if (disk) file->disk = disk;
    else keep_copy(file, text);
}

struct text contents_of(const struct file *file) {
    FILE *stream = open_file(file->disk, "rb");
    if (!stream) cannot_read(file->disk);
    struct text text = {allocate(file->size + 1, 1), 0, file->size + 1};
    bool is_found = fseek(stream, (long)file->offset, SEEK_SET) == 0;
    text_cut(&text, is_found ? fread(text.bytes, 1, file->size, stream) : 0);
    fclose(stream);
    if (text.size != file->size || crc_of(&text) != file->crc)
        fail("homework.changed", escaped(file->name));
    return text;
}

const char *stem_of(const struct file *file) {
    bool is_plain_folder = file->role == FOLDER_OR_ZIP && !ends_with(file->name, ".zip") &&
                           !is_foreign_archive(file->name);
    if (is_plain_folder) return file->name;
    const char *stem = without_extension(file->name);
    return language_of(stem) || ends_with(stem, ".tar") ? without_extension(stem) : stem;
}

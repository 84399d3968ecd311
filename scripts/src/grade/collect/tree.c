/* The files of the tree: what each is. */
#include "collect.h"

struct file *add_to_tree(struct file *folder, const char *name, enum role role) {
    struct file *file = allocate(1, sizeof *file);
    *file =
        (struct file){.name = text_of(is_utf8(name) ? name : escaped(name)).bytes, .role = role};
    if (folder) folder->last = *(folder->last ? &folder->last->next : &folder->first) = file;
    return file;
}

bool is_junk(const char *name) {
    return is_one_of(name,
                     "__MACOSX,.DS_Store,Thumbs.db,desktop.ini,CMakeFiles,__pycache__,venv") ||
           skip(&name, "._") || skip(&name, "~$");
}

static bool has_extension(const char *name, const char *choices) {
    return is_one_of(name + strlen(without_extension(name)), choices);
}

bool is_foreign_archive(const char *name) {
    return has_extension(name, ".rar,.7z,.tar,.gz,.tgz,.bz2,.xz");
}

static bool may_hide_a_source(const char *name) {
    return ends_with(name, ".txt") || !strchr(name, '.');
}

bool is_worth_reading(const char *name) {
    return has_extension(name, ".h,.hh,.hpp,.hxx,.inc,.inl") || language_of(name) ||
           may_hide_a_source(name);
}

static const char *source_extension(const char *name, struct text text) {
    const char *inner = ends_with(name, ".txt") ? without_extension(name) : name;
    if (language_of(inner)) return strrchr(inner, '.');
    bool is_plain = !strchr(name, '.') && strlen(text_string(text)) == text.size; /* not a.out */
    return is_plain || ends_with(name, ".txt") ? extension_by_content(text) : NULL;
}

void take_contents(struct file *file, struct text contents) {
    file->extension = source_extension(file->name, contents);
    if (file->extension || !may_hide_a_source(file->name)) file->contents = contents;
    else release(contents.bytes);
    if (!file->extension) return;
    file->role = SOURCE;
    file->has_main = !is_c_family(language_of(format("a%s", file->extension))) ||
                     strlen(contents.bytes) < contents.size || strstr(contents.bytes, "main");
}

const char *stem_of(const struct file *file) {
    bool is_plain_folder = file->role == FOLDER_OR_ZIP && !ends_with(file->name, ".zip") &&
                           !is_foreign_archive(file->name);
    if (is_plain_folder) return file->name;
    const char *stem = without_extension(file->name);
    return language_of(stem) || ends_with(stem, ".tar") ? without_extension(stem) : stem;
}

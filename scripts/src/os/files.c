/* Whole files, where what fails is a fault. */
#include "system.h"

#include <time.h>

static const char *root;

void find_project(const char *program) {
    for (root = program; !is_folder(project_path("scripts/messages"));) {
        if (base_name(root) == root) fault("scripts/messages is missing / 缺少该文件夹");
        root = parent_of(root);
    }
    struct text all = {0};
    EACH_NAME (path, paths_in(project_path("scripts/messages")))
        text_print(&all, "\n%s", read_text(path).bytes);
    use_messages(all);
}

const char *project_path(const char *relative) { return format("%s/%s", root, relative); }

void cannot_read(const char *path) {
    const char *cause = error_words(errno);
    fail("file.unread", escaped(path), cause);
}

void cannot_write(const char *path) {
    const char *cause = errno == ENOENT ? message("file.no_parent") : error_words(errno);
    fail("file.unwritten", escaped(path), cause);
}

void fail_at_line(const char *path, size_t line, const char *complaint) {
    fail("file.line", escaped(path), digits(line), complaint);
}

const char *time_stamp(void) {
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    return text_of(stamp).bytes;
}

struct text read_stream(FILE *stream, const char *name) {
    struct text text = {0};
    char block[65536];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, stream);
        text_add(&text, block, size);
    } while (size == sizeof block);
    if (ferror(stream)) cannot_read(name);
    return text;
}

struct text read_file(const char *path) {
    note_input(path);
    FILE *file = open_file(path, "rb");
    if (!file) cannot_read(path);
    struct text text = read_stream(file, path);
    fclose(file);
    return text;
}

struct text read_text(const char *path) {
    struct text text = to_utf8(read_file(path));
    if (strlen(text.bytes) < text.size) fail("file.encoding", escaped(path));
    normalize_text(&text);
    return text;
}

struct names list_folder(const char *folder) {
    struct names all = {0}, visible = {0};
    if (!read_folder(folder, &all)) cannot_read(folder);
    EACH_NAME (name, all)
        if (*name != '.') add_name(&visible, name);
    sort_names(&visible);
    return visible;
}

struct names paths_in(const char *folder) {
    struct names paths = is_folder(folder) ? list_folder(folder) : (struct names){0};
    EACH_OF (name, paths.name, paths.count) *name = (char *)format("%s/%s", folder, *name);
    return paths;
}

struct names chosen_compiler(bool for_cpp) {
    struct names command = {0};
    const char *chosen = environment(for_cpp ? "CXX" : "CC");
    if (chosen && !is_file(chosen)) add_words(&command, chosen); /* it may hold flags */
    if (!chosen) chosen = ON_WINDOWS ? (for_cpp ? "g++" : "gcc") : (for_cpp ? "c++" : "cc");
    if (command.count == 0) add_name(&command, chosen);
    return command;
}

bool try_to_write(const char *path, struct text text) {
    FILE *file = open_file(path, "wb");
    if (!file) return false;
    bool whole = fwrite(text_string(text), 1, text.size, file) == text.size;
    return fclose(file) == 0 && whole;
}

void write_file(const char *path, struct text text) {
    SCOPE;
    if (!try_to_write(path, text)) cannot_write(path);
}

#include "steps.h"

/* A {heap} has this much beyond the limit, for objects that will soon be garbage. */
enum { YOUNG_HEAP_MB = 6 };

void fail_for_disk(void) {
    const char *cause = error_words(errno);
    fail("run.disk", escaped(temporary_disk()), cause);
}

void fail_for_tool(const struct program *program, enum language language, const char *tool,
                   int cause) {
    if (cause == ENOSPC || cause == EFBIG) {
        errno = cause;
        fail_for_disk();
    }
    const char *found =
        program->sandbox && (cause == ENOENT || cause == EACCES) ? find_program(tool) : NULL;
    if (found && real_path(found)) fail("sandbox.outside", escaped(real_path(found)));
    if (is_c_family(language))
        fail(ON_WINDOWS ? "windows.no_compiler" : "compile.no_compiler", escaped(tool));
    fail("compile.no_tool", escaped(tool), row_of(language)->name);
}

static void remove_place(void *folder) { remove_tree(*(const char **)folder); }

void open_program(struct program *program, const struct sandbox *sandbox) {
    static number opened;
    if (!temporary_folder()) fail_for_disk();
    const char **place = allocate_resource(sizeof *place, remove_place);
    *place = format("%s/%llu", temporary_folder(), opened++);
    text_print(&program->folder, "%s/box", *place);
    if (!make_folders(program->folder.bytes)) fail_for_disk();
    program->sandbox = sandbox;
    program->box = open_box(program->folder.bytes, sandbox);
    if (!program->box) fail_for_disk();
}

const char *cache_path(const char *name) {
    return format("%s/%s", cache_folder() ? cache_folder() : temporary_folder(), name);
}

const char *path_in(const struct program *program, const char *name) {
    return format("%s/%s", program->folder.bytes, name);
}

void place(const struct program *program, const char *name, struct text text) {
    if (!try_to_write(path_in(program, name), text)) fail_for_disk();
}

/* Those whose names start so. `folder` is "", or ends in a slash. */
static void take_files(struct program *program, const char *folder, const char *start) {
    EACH_NAME (entry, list_folder(path_in(program, folder))) {
        const char *name = format("%s%s", folder, entry), *path = path_in(program, name);
        enum file_kind kind = strstr(name, start) == name ? facts_of(path, false).kind : NO_FILE;
        if (kind == FOLDER) take_files(program, format("%s/", name), start);
        if (kind == PLAIN_FILE)
            APPEND(program->files, program->file_count,
                   (struct own_file){name, read_file(path), {0}});
    }
}

void use_files(struct program *program, const char *start, struct names command) {
    program->command = command;
    program->files = NULL;
    program->file_count = 0;
    take_files(program, "", start);
}

void use_compiled(struct program *program) {
    /* On macOS, program.dSYM holds the line numbers. */
    use_files(program, "program", words_in(format("./%s", EXECUTABLE)));
}

void check_disk(const struct program *program, size_t size) {
    SCOPE;
    const char *path = path_in(program, "../spare");
    struct text filler = {memset(allocate(size, 1), 'x', size), size, size};
    bool fits = try_to_write(path, filler) || errno == ENOENT;
    int cause = errno;
    remove_tree(path);
    errno = cause;
    if (!fits) fail_for_disk();
}

static bool is_clean(const struct program *program) {
    struct names names = {0};
    bool clean = read_folder(program->folder.bytes, &names) && names.count == program->file_count;
    EACH_OF (file, program->files, program->file_count) {
        struct file_facts now = facts_of(path_in(program, file->name), false), then = file->placed;
        clean &= !strchr(file->name, '/') && now.is_program == then.is_program &&
                 now.size == then.size && now.changed == then.changed;
    }
    return clean;
}

static void lay_out_files(struct program *program) {
    const char *folder = program->folder.bytes;
    if (!empty_folder(folder) && !(remove_tree(folder) && make_folders(folder))) fail_for_disk();
    EACH_OF (file, program->files, program->file_count) {
        const char *path = path_in(program, file->name);
        make_folders(parent_of(path));
        place(program, file->name, file->bytes);
        make_runnable(path);
        file->placed = facts_of(path, false);
    }
}

struct names ready_command(struct program *program, long memory_kb) {
    struct names command = {0};
    if (!is_clean(program)) lay_out_files(program);
    long spare_mb = program->language ? row_of(program->language)->spare_mb : 0;
    const char *heap = format("%ld", memory_kb / 1024 - spare_mb + YOUNG_HEAP_MB);
    EACH_NAME (word, program->command) add_name(&command, replaced(word, "{heap}", heap));
    return command;
}

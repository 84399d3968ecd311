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
        program->hidden && (cause == ENOENT || cause == EACCES) ? find_program(tool) : NULL;
    if (found && real_path(found)) fail("sandbox.outside", escaped(real_path(found)));
    if (is_c_family(language)) fault("%s", no_compiler_words(escaped(tool)));
    fail("compile.no_tool", escaped(tool), row_of(language)->name);
}

static void forget_program(struct program *program) {
    *program =
        (struct program){.box = program->box, .folder = program->folder, .hidden = program->hidden};
}

struct place {
    const char *folder;
    struct box *box;
};

static void close_place(void *resource) {
    const struct place *place = resource;
    if (place->box) close_box(place->box);
    remove_tree(place->folder);
}

bool open_program(struct program *program, const struct names *hidden) {
    static number opened;
    if (!temporary_folder()) fail_for_disk();
    struct place *place = allocate_resource(sizeof *place, close_place);
    place->folder = format("%s/%llu", temporary_folder(), opened++);
    text_print(&program->folder, "%s/box", place->folder);
    if (!make_folders(program->folder.bytes)) fail_for_disk();
    program->hidden = hidden;
    program->box = place->box = open_box(program->folder.bytes, hidden);
    if (!program->box && !hidden) fail_for_disk();
    return program->box != NULL;
}

const char *cache_path(const char *name) {
    return format("%s/%s", cache_folder() ? cache_folder() : temporary_folder(), name);
}

const char *path_in(const struct program *program, const char *name) {
    return format("%s/%s", program->folder.bytes, name);
}

const char *executable_in(const struct program *program) {
    return path_in(program, format("program%s", program_extension));
}

static void take_file(struct program *program, const char *path) {
    forget_program(program);
    program->image = read_file(path);
    program->placed = facts_of(path, true);
}

void use_executable(struct program *program, const char *path) {
    take_file(program, path);
    program->path = text_of(real_path(path) ? real_path(path) : path);
}

void use_compiled(struct program *program) {
    make_runnable(executable_in(program)); /* which a linker under Landlock may not do */
    take_file(program, executable_in(program));
}

/* `folder` is "", or ends in a slash. */
static void take_files(struct program *program, const char *folder) {
    struct names names = list_folder(path_in(program, folder));
    for (size_t i = 0; i < names.count; i++) {
        struct text name = text_of(format("%s%s", folder, names.name[i]));
        enum file_kind kind = facts_of(path_in(program, name.bytes), false).kind;
        if (kind == FOLDER) {
            text_add_string(&name, "/");
            take_files(program, name.bytes);
        } else if (kind == PLAIN_FILE) {
            size_t count = program->file_names.count;
            program->files = resize(program->files, count + 1, sizeof *program->files);
            program->files[count] = read_file(path_in(program, name.bytes));
            add_name(&program->file_names, name.bytes);
        }
    }
}

void use_folder(struct program *program, struct names command) {
    forget_program(program);
    program->command = command;
    take_files(program, "");
}

void check_disk(const struct program *program, size_t size) {
    SCOPE;
    const char *path = path_in(program, "../spare");
    struct text filler = {memset(allocate(size, 1), 'x', size), size, size};
    bool fits = try_to_write(path, &filler) || errno == ENOENT;
    int cause = errno;
    remove_tree(path);
    errno = cause;
    if (!fits) fail_for_disk();
}

static bool is_unchanged(const char *path, struct file_facts then) {
    struct file_facts now = facts_of(path, false);
    return now.kind == then.kind && now.is_program == then.is_program && now.size == then.size &&
           now.changed == then.changed;
}

static void renew_folder(const char *folder) {
    if (!empty_folder(folder) && !(remove_tree(folder) && make_folders(folder))) fail_for_disk();
}

static void lay_out_files(const struct program *program) {
    renew_folder(program->folder.bytes);
    for (size_t i = 0; i < program->file_names.count; i++) {
        const char *path = path_in(program, program->file_names.name[i]);
        if (!make_folders(format("%.*s", (int)(base_name(path) - path - 1), path)) ||
            !try_to_write(path, &program->files[i]))
            fail_for_disk();
    }
}

/* Leaves nothing in the folder but the executable, and that as it was. */
static void clean_folder(struct program *program) {
    const char *folder = program->folder.bytes;
    if (program->path.size > 0 && !is_unchanged(program->path.bytes, program->placed))
        program->path.size = 0;
    bool holds_it = program->path.size == 0;
    struct names files = {0};
    bool clean = read_folder(folder, &files) && files.count == (size_t)holds_it &&
                 (!holds_it || is_unchanged(executable_in(program), program->placed));
    if (clean) return;
    renew_folder(folder);
    if (!holds_it) return;
    if (!try_to_write(executable_in(program), &program->image) ||
        !make_runnable(executable_in(program)))
        fail_for_disk();
    program->placed = facts_of(executable_in(program), false);
}

struct names ready_command(struct program *program, long memory_kb) {
    struct names command = {0};
    if (program->command.count > 0) lay_out_files(program);
    else clean_folder(program);
    for (size_t i = 0; i < program->command.count; i++) {
        long heap = memory_kb / 1024 - row_of(program->language)->spare_mb + YOUNG_HEAP_MB;
        add_name(&command, replaced(program->command.name[i], "{heap}", digits((number)heap)));
    }
    if (command.count == 0)
        add_name(&command, program->path.size ? program->path.bytes
                                              : format("./program%s", program_extension));
    if (program->argument) add_name(&command, program->argument);
    return command;
}

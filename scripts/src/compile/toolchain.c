#include "steps.h"

/* Of Windows and Visual Studio. A source loses nothing that it needs if they are empty. */
#define EMPTY_HEADERS                                                                              \
    "conio.h crtdbg.h direct.h dos.h framework.h intrin.h io.h pch.h process.h sdkddkver.h "       \
    "targetver.h"

/* A precompiled header is a file of some 100 MB. */
static const struct limits tool_limits = {15000, 1024 * 1024, 256 * 1024};

/* Copies a folder of scripts/, and adds its text to `all`. */
static bool copy_folder(const char *to, const char *folder, struct text *all) {
    if (!make_folders(format("%s/%s", to, folder))) return false;
    EACH_NAME (from, paths_in(project_path(format("scripts/%s", folder)))) {
        const char *name = format("%s/%s", folder, base_name(from));
        struct text header = is_folder(from) ? (struct text){0} : read_file(from);
        text_print(all, "%s\n%s", name, text_string(header));
        bool copied = header.bytes ? try_to_write(format("%s/%s", to, name), header)
                                   : copy_folder(to, name, all);
        if (!copied) return false;
    }
    return true;
}

number copy_headers(const char *to) {
    struct text all = text_of(EMPTY_HEADERS);
    if (!copy_folder(to, "hdu", &all)) fail_for_disk();
    EACH_NAME (name, words_in(EMPTY_HEADERS))
        if (!try_to_write(format("%s/hdu/%s", to, name), (struct text){0})) fail_for_disk();
    return text_hash(all);
}

number share_headers(void) {
    static number hash;
    if (!hash) hash = copy_headers(format("%s/" SHARED_NAME, temporary_folder()));
    return hash;
}

/* $CC or $CXX, or else the first of the row's names that is to be found. */
static struct names tool_of(enum language language) {
    const char *tool = row_of(language)->tool;
    if (*tool == '$') return chosen_compiler(strcmp(tool, "$CXX") == 0);
    struct names names = words_in(tool);
    while (names.count > 1 && !find_program(*names.name)) names.name++, names.count--;
    return words_in(*names.name);
}

const char *tool_name(enum language language) { return escaped(tool_of(language).name[0]); }

bool has_compiler(enum language language) {
    return is_c_family(language) || find_program(tool_of(language).name[0]);
}

struct names command_from(enum language language, const char *line, const char *const *swaps) {
    struct names command = skip(&line, "{tool}") ? tool_of(language) : (struct names){0};
    for (; *swaps; swaps += 2) line = replaced(line, swaps[0], swaps[1]);
    add_words(&command, line);
    for (size_t i = 0; i < command.count; i++)
        command.name[i] = (char *)replaced(command.name[i], INNER_SPACE, " ");
    return command;
}

/* On Windows a program then needs no DLL, and has as large a stack as elsewhere. For Debian's own
 * compilers, the flag picks a linker that is three times as fast. */
static const char *link_flags(const char *compiler) {
    if (ON_WINDOWS) return "-static -Wl,--stack,8388608";
    const char *path = find_program(compiler);
    return path && lies_in(path, "/usr/bin") ? "-B/usr/lib/gold-ld" : "";
}

bool run_tool(struct program *program, enum language language, const char *flags, const char *input,
              struct text *log) {
    const char *swaps[] = {"{flags}", flags, "{source}", input, "{program}", EXECUTABLE, NULL};
    struct names command = command_from(language, row_of(language)->build, swaps);
    if (is_c_family(language)) add_words(&command, link_flags(command.name[0]));
    struct text nothing = {0}, errors = {0};
    *log = text_of("");
    struct outcome outcome = run_in_box(program->box, &command, tool_limits, nothing, log, &errors);
    program->tool_ms += outcome.ms;
    if (outcome.ending == NOT_STARTED)
        fail_for_tool(program, language, command.name[0], outcome.code);
    text_add(log, text_string(errors), errors.size);
    if (outcome.ending != EXITED && outcome.ending != CRASHED)
        *log = text_of(message("compile.endless"));
    return outcome.ending == EXITED && outcome.code == 0;
}

bool builds_empty(struct program *program, enum language language, const char *flags,
                  struct text *log) {
    if (!empty_folder(program->folder.bytes)) fail_for_disk();
    place(program, copy_name(language),
          text_of(replaced(format("%s\n", row_of(language)->empty), "\\n", "\n")));
    return run_tool(program, language, flags, copy_name(language), log);
}

const char *from_box(const struct program *program, const char *path) {
    if (ON_WINDOWS) path = replaced(as_utf8(path), "\\", "/");
    bool is_absolute = *path == '/' || (ON_WINDOWS && *path && path[1] == ':');
    return is_absolute ? path : path_in(program, path);
}

const char *read_list(const struct program *program, const char *name) {
    return is_file(path_in(program, name)) ? read_file(path_in(program, name)).bytes : "";
}

/* A list is a rule for make: a target, a colon, and names in which a space has a backslash. */
struct names listed_files(const char *rule) {
    rule = replaced(replaced(replaced(rule, "\r\n", "\n"), "\\\n", " "), "\\ ", INNER_SPACE);
    struct names files = {0},
                 words = parts_of(replaced(replaced(rule, "\\#", "#"), "$$", "$"), " \t\n");
    for (size_t i = 1; i < words.count; i++)
        add_name(&files, replaced(words.name[i], INNER_SPACE, " "));
    return files;
}

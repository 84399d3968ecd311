/* Finds programs, and the compiler that an IDE has brought along. judge.cmd looks in the same way. */
#include "win32.h"

enum { PROBE_MS = 30000 };

static const char *search_path(const char *name) {
    static wchar_t found[LONGEST_STRING];
    const char *path = environment("PATH");
    bool is_there =
        SearchPathW(wide(path ? path : ";"), wide(name), L".exe", COUNT_OF(found), found, NULL) > 0;
    return is_there ? narrow_path(found) : NULL;
}

/* gcc finds its helpers' DLLs, and we find g++, by the PATH. */
static void put_on_path(const char *program) {
    const char *folder = narrow(wide_path(folder_part(program)));
    const char *path = environment("PATH");
    SetEnvironmentVariableW(L"PATH", wide(format("%s;%s", folder, path ? path : "")));
}

/* Some builds of gcc cannot link from a folder with a space in its name. */
static const char *in_short_folder(const char *program) {
    wchar_t folder[MAX_PATH];
    DWORD length = GetShortPathNameW(wide_path(folder_part(program)), folder, MAX_PATH);
    if (length == 0 || length >= MAX_PATH) return program;
    return format("%s%s", narrow_path(folder), base_name(program));
}

static void add_gcc(struct names *found, const char *folder) {
    const char *gcc = real_path(format("%s/gcc.exe", folder));
    if (gcc && !has_name(*found, gcc)) add_name(found, gcc);
}

/* Those on the PATH, then those in the usual folders. */
static struct names every_gcc(void) {
    struct names found = {0};
    wchar_t expanded[8 * MAX_PATH] = L"";
    ExpandEnvironmentStringsW(
        L"%ProgramFiles(x86)%;%ProgramW6432%;%ProgramFiles%;%LOCALAPPDATA%\\Programs;"
        L"%LOCALAPPDATA%;%SystemDrive%;D:;D:\\Program Files (x86);D:\\Program Files",
        expanded, COUNT_OF(expanded));
    EACH_NAME (folder, folders_on_path()) add_gcc(&found, folder);
    EACH_NAME (line, lines_of(read_text(project_path("scripts/windows/compiler-folders.txt"))))
        EACH_NAME (parent, parts_of(narrow(expanded), ";"))
            if (*line != '#') add_gcc(&found, format("%s/%s", parent, line));
    return found;
}

/* Free Pascal brings one that cannot. The turn is kept, so no thread sees the search half done. */
static bool builds_a_program(const char *gcc) {
    const char *folder = temporary_folder();
    struct text source = text_of("int main(void) { return 0; }\n");
    if (!folder || !try_to_write(format("%s/probe.c", folder), source)) return true;
    const char *words[] = {"probe.c", "-o", "probe.exe", NULL};
    run_unwatched(wide_path(in_short_folder(gcc)), words, folder, PROBE_MS);
    return is_file(format("%s/probe.exe", folder));
}

static void put_compilers_on_path(void) {
    for (int for_cpp = 0; for_cpp <= 1; for_cpp++) {
        struct names chosen = chosen_compiler(for_cpp);
        if (search_path(chosen.name[0])) put_on_path(search_path(chosen.name[0]));
    }
    struct names found = every_gcc();
    for (size_t i = 0; i < found.count; i++) {
        put_on_path(found.name[i]);
        if (i + 1 == found.count || builds_a_program(found.name[i])) break;
    }
}

/* By its short name, since an old gcc cannot open a folder with a Chinese one. */
const char *cache_folder(void) {
    const char *parent = environment("LOCALAPPDATA");
    const char *path = parent ? format("%s/nim-judge", narrow_path(wide(parent))) : NULL;
    return path && make_folders(path) ? in_short_folder(path) : NULL;
}

const char *find_program(const char *name) {
    static bool looked;
    if (!looked) put_compilers_on_path();
    looked = true;
    const char *program = search_path(name);
    return program ? in_short_folder(program) : NULL;
}

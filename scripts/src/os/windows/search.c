/* Finds programs, and the compiler that an IDE has brought along. judge.cmd looks in the same way. */
#include "win32.h"

const char *no_compiler_words(const char *name) { return message("windows.no_compiler", name); }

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

static const char *installed_gcc(void) {
    static const wchar_t *const parents[] = {
        L"%ProgramFiles(x86)%",     L"%ProgramW6432%",   L"%ProgramFiles%", L"%SystemDrive%", L"D:",
        L"D:\\Program Files (x86)", L"D:\\Program Files"};
    struct text folders = read_text(project_path("scripts/windows/compiler-folders.txt"));
    size_t offset = 0;
    for (const char *line; (line = next_line(&folders, &offset));)
        for (size_t i = 0; *line != '#' && i < COUNT_OF(parents); i++) {
            wchar_t parent[MAX_PATH] = L"";
            ExpandEnvironmentStringsW(parents[i], parent, COUNT_OF(parent));
            const char *gcc = format("%s/%s/gcc.exe", narrow(parent), line);
            if (is_file(gcc)) return gcc;
        }
    return NULL;
}

static void put_compilers_on_path(void) {
    for (int for_cpp = 0; for_cpp <= 1; for_cpp++) {
        struct names chosen = chosen_compiler(for_cpp);
        if (search_path(chosen.name[0])) put_on_path(search_path(chosen.name[0]));
    }
    const char *gcc = search_path("gcc") ? NULL : installed_gcc();
    if (gcc) put_on_path(gcc);
}

/* Some builds of gcc cannot link from a folder with a space in its name. */
static const char *in_short_folder(const char *program) {
    wchar_t folder[MAX_PATH];
    DWORD length = GetShortPathNameW(wide_path(folder_part(program)), folder, MAX_PATH);
    if (length == 0 || length >= MAX_PATH) return program;
    return format("%s%s", narrow_path(folder), base_name(program));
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

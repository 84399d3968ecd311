/* Files and folders. */
#include "win32.h"

/* A virus scanner holds a new file for a moment, and a program's file is freed after its end. */
enum { TRIES = 100, PAUSE_MS = 10 };

static number joined(DWORD high, DWORD low) { return (number)high << 32 | low; }

/* Files in OneDrive are reparse points too, so the kind of point is asked for. */
static bool is_link(const wchar_t *path) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(path, &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

struct file_facts facts_of(const char *path, bool through_links) {
    const wchar_t *name = wide_path(path);
    if (!through_links && is_link(name)) return (struct file_facts){LINK, false, 0, 0};
    HANDLE handle = CreateFileW(name, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) return (struct file_facts){NO_FILE, note_error(), 0, 0};
    BY_HANDLE_FILE_INFORMATION file;
    bool on_disk =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &file);
    CloseHandle(handle);
    if (!on_disk) return (struct file_facts){SPECIAL_FILE, false, 0, 0};
    return (struct file_facts){
        file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FOLDER : PLAIN_FILE,
        ends_with(path, ".exe"), joined(file.nFileSizeHigh, file.nFileSizeLow),
        joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime) * 100};
}

FILE *open_file(const char *path, const char *mode) {
    heed_interrupt();
    FILE *file = _wfopen(wide_path(path), wide(mode));
    if (!file && GetLastError() == ERROR_SHARING_VIOLATION) errno = EBUSY;
    if (!file && errno == EACCES && facts_of(path, true).kind == FOLDER) errno = EISDIR;
    return file;
}

bool read_folder(const char *path, struct names *names) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_path(format("%s/*", path)), &found);
    if (search == INVALID_HANDLE_VALUE) return note_error();
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0)
            add_name(names, narrow(found.cFileName));
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

bool new_folder(const char *path, bool is_private) {
    (void)is_private; /* it is so, within the user's own folders */
    return CreateDirectoryW(wide_path(path), NULL) || note_error();
}

void unlock_folder(const char *path) { (void)path; }

bool make_runnable(const char *path) { return ends_with(path, ".exe"); }

void copy_permissions(const char *from, const char *to) { (void)from, (void)to; }

static bool may_be_freed(int tries) {
    note_error();
    if (errno != EACCES || tries == TRIES) return false;
    Sleep(PAUSE_MS);
    return true;
}

bool rename_over(const char *from, const char *to) {
    const wchar_t *old_name = wide_path(from), *new_name = wide_path(to);
    for (int tries = 1; !MoveFileExW(old_name, new_name, MOVEFILE_REPLACE_EXISTING); tries++)
        if (!may_be_freed(tries)) return false;
    return true;
}

/* A deleted file keeps its name while anyone holds it, so this goes on until the name is free. */
bool remove_name(const char *path) {
    const wchar_t *name = wide_path(path);
    for (int tries = 1;; tries++) {
        DWORD kind = GetFileAttributesW(name);
        bool removed = false;
        if (kind != INVALID_FILE_ATTRIBUTES) {
            if (kind & FILE_ATTRIBUTE_READONLY) SetFileAttributesW(name, FILE_ATTRIBUTE_NORMAL);
            removed = kind & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(name) : DeleteFileW(name);
        }
        if (!removed && !may_be_freed(tries)) return errno == ENOENT;
    }
}

const char *real_path(const char *path) {
    if (facts_of(path, true).kind == NO_FILE) return NULL;
    return narrow_path(wide_path(path));
}

/* Between our UTF-8, paths and errno, and the system's. */
#include "win32.h"

struct text encoded(UINT code_page, const wchar_t *string, size_t length) {
    enum { MOST_BYTES = 4 }; /* of one character */
    char *bytes = allocate(length + 1, MOST_BYTES);
    int size = WideCharToMultiByte(code_page, 0, string, (int)length, bytes,
                                   (int)length * MOST_BYTES, NULL, NULL);
    return (struct text){bytes, (size_t)size, (size_t)size + 1};
}

const wchar_t *wide(const char *string) {
    wchar_t *made = allocate(strlen(string) + 1, sizeof *made);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, made, (int)strlen(string) + 1);
    return made;
}

const char *narrow(const wchar_t *string) { return encoded(CP_UTF8, string, wcslen(string)).bytes; }

struct text from_encoding(enum encoding encoding, struct text bytes) {
    wchar_t *string = allocate(bytes.size + 1, sizeof *string);
    int size = (int)bytes.size, length = size % 2 ? 0 : size / 2;
    if (encoding == GBK)
        length = MultiByteToWideChar(CP_GBK, MB_ERR_INVALID_CHARS, bytes.bytes, size, string, size);
    else if (encoding == UTF16_BE) _swab(bytes.bytes, (char *)string, size);
    else memcpy(string, bytes.bytes, bytes.size);
    return length > 0 ? encoded(CP_UTF8, string, (size_t)length) : bytes;
}

/* A long path works only in full, and with a prefix. */
const wchar_t *wide_path(const char *path) {
    enum { LONGEST_PLAIN = MAX_PATH - 20 };
    const wchar_t *given = wide(path);
    DWORD room = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = allocate(room + 1, sizeof *full);
    GetFullPathNameW(given, room, full, NULL);
    if (room < LONGEST_PLAIN || wcsncmp(full, L"\\\\?\\", 4) == 0) return full;
    bool on_network = *full == L'\\';
    wchar_t *prefixed = allocate(room + 8, sizeof *prefixed);
    wcsncat(prefixed, on_network ? L"\\\\?\\UNC" : L"\\\\?\\", 8);
    return wcsncat(prefixed, full + on_network, room);
}

const char *narrow_path(const wchar_t *path) {
    char *string = (char *)narrow(path);
    for (char *at = string; (at = strchr(at, '\\'));) *at = '/';
    return string;
}

bool note_error(void) {
    static const struct {
        int cause;
        DWORD errors[6];
    } kinds[] = {
        {ENOENT,
         {ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND, ERROR_INVALID_NAME, ERROR_INVALID_DRIVE,
          ERROR_BAD_NETPATH, ERROR_NOT_READY}},
        {EACCES, {ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, ERROR_WRITE_PROTECT}},
        {ENOSPC, {ERROR_DISK_FULL, ERROR_HANDLE_DISK_FULL}},
        {ENOEXEC, {ERROR_BAD_FORMAT, ERROR_BAD_EXE_FORMAT, ERROR_EXE_MACHINE_TYPE_MISMATCH}},
        {ENOMEM, {ERROR_NOT_ENOUGH_MEMORY, ERROR_COMMITMENT_LIMIT}},
        {EEXIST, {ERROR_ALREADY_EXISTS}},
        {ENOTDIR, {ERROR_DIRECTORY}},
        {EPIPE, {ERROR_BROKEN_PIPE, ERROR_NO_DATA}}};
    DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; error && i < COUNT_OF(kinds); i++)
        for (size_t k = 0; k < COUNT_OF(kinds[i].errors); k++)
            if (kinds[i].errors[k] == error) errno = kinds[i].cause;
    return false;
}

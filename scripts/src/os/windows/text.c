/* Between our UTF-8, paths and errno, and the system's. */
#include "win32.h"

const wchar_t *decoded(UINT code_page, const char *bytes, size_t size, size_t *length) {
    wchar_t *string = allocate(size + 1, sizeof *string);
    int made = MultiByteToWideChar(code_page, 0, bytes, (int)size, string, (int)size);
    if (length) *length = (size_t)made;
    return string;
}

const char *encoded(UINT code_page, const wchar_t *string, size_t length, size_t *size) {
    enum { MOST_BYTES = 4 }; /* of one character */
    char *bytes = allocate(length + 1, MOST_BYTES);
    int made = WideCharToMultiByte(code_page, 0, string, (int)length, bytes,
                                   (int)length * MOST_BYTES, NULL, NULL);
    if (size) *size = (size_t)made;
    return bytes;
}

const wchar_t *wide(const char *string) { return decoded(CP_UTF8, string, strlen(string), NULL); }

const char *narrow(const wchar_t *string) { return encoded(CP_UTF8, string, wcslen(string), NULL); }

struct text from_encoding(enum encoding encoding, struct text bytes) {
    wchar_t *string = allocate(bytes.size + 1, sizeof *string);
    int size = (int)bytes.size, length = size % 2 ? 0 : size / 2;
    if (encoding == GBK)
        length = MultiByteToWideChar(CP_GBK, MB_ERR_INVALID_CHARS, bytes.bytes, size, string, size);
    else if (encoding == UTF16_BE) _swab(bytes.bytes, (char *)string, size);
    else memcpy(string, bytes.bytes, bytes.size);
    if (length > 0) bytes.bytes = (char *)encoded(CP_UTF8, string, (size_t)length, &bytes.size);
    return text_copy(&bytes);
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

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_NOT_READY:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_BAD_FORMAT:
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        return ENOEXEC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_COMMITMENT_LIMIT:
        return ENOMEM;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    default:
        return EIO;
    }
}

bool note_error(void) {
    errno = errno_of(GetLastError());
    return false;
}

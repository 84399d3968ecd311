/* What the Windows files share. They keep to the headers of Dev-C++ 5.11. */
#ifndef WIN32_H
#define WIN32_H
#ifndef _WIN32_WINNT
#define _WIN32_WINNT 0x0601 // NOLINT: Windows 7
#endif
#define WIN32_LEAN_AND_MEAN
#include "os/system.h"
#include <fcntl.h>
#include <io.h>
#include <windows.h>

/* system.c */
void make_locks(void);
const wchar_t *own_path(void);
HANDLE handle_of(int descriptor);

/* text.c */
enum { CP_GBK = 936 };
struct text encoded(UINT code_page, const wchar_t *string, size_t length);
const wchar_t *wide(const char *string);
const char *narrow(const wchar_t *string);
/* From our paths to the system's, and back. */
const wchar_t *wide_path(const char *path);
const char *narrow_path(const wchar_t *path);
/* Puts the system's last error in errno, and returns false. */
bool note_error(void);

/* box.c: starts it in a folder that is also its TMP, and waits for at most so long. */
void run_unwatched(const wchar_t *program, const char *const *words, const char *folder, DWORD ms);

/* watch.c: waits for the process under the limits, then ends and closes the whole job. */
struct job {
    HANDLE job, process;
};
struct outcome watch_job(struct job job, const HANDLE outputs[2], struct limits limits);

enum { LONGEST_STRING = 32768 }; /* of a path, a variable or a command line */
#endif

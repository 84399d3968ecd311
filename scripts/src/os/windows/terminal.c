/* The console, the encoding of pipes and files, and the language of the system. */
#include "win32.h"

enum { CTRL_Z = 0x1A, MOST_AT_ONCE = 8192 };

bool user_reads_chinese(void) { return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE; }

bool is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(_fileno(stream)), &mode);
}

bool takes_colour(FILE *stream) { return is_terminal(stream); }

bool has_own_window(void) {
    DWORD process;
    return is_terminal(stdin) && is_terminal(stdout) && GetConsoleProcessList(&process, 1) == 1;
}

/* Does what one of screen.c's escapes asks for, since an older console would print it. Returns what
 * follows the escape. */
static const wchar_t *obey_escape(HANDLE console, const wchar_t *escape) {
    enum { RESET = 0, FIRST_COLOUR = 30, TEXT_BITS = 0x0F };
    static WORD usual;
    CONSOLE_SCREEN_BUFFER_INFO now;
    wchar_t *letter;
    long code = wcstol(escape + 2, &letter, 10);
    if (!GetConsoleScreenBufferInfo(console, &now)) return letter + (*letter != 0);
    if (!usual) usual = now.wAttributes;
    int bright = (usual & ~TEXT_BITS) | FOREGROUND_INTENSITY, colour = code - FIRST_COLOUR;
    if (colour < 0) bright = usual | FOREGROUND_INTENSITY;
    else bright |= (colour & 1 ? FOREGROUND_RED : 0) | (colour & 2 ? FOREGROUND_GREEN : 0);
    if (*letter == L'm') SetConsoleTextAttribute(console, code == RESET ? usual : (WORD)bright);
    if (*letter == L'K')
        FillConsoleOutputCharacterW(console, L' ', (DWORD)(now.dwSize.X - now.dwCursorPosition.X),
                                    now.dwCursorPosition, &(DWORD){0});
    return letter + (*letter != 0);
}

/* In UTF-16, so that the console's code page does not matter. */
static bool write_console(HANDLE console, const wchar_t *at) {
    while (*at) {
        if (at[0] == L'\033' && at[1] == L'[') {
            at = obey_escape(console, at);
            continue;
        }
        DWORD plain = 1, written;
        while (at[plain] && at[plain] != L'\033' && plain < MOST_AT_ONCE) plain++;
        if (!WriteConsoleW(console, at, plain, &written, NULL)) return note_error();
        at += plain;
    }
    return true;
}

/* PowerShell and `more` read a pipe in the console's code page. Git Bash, which sets MSYSTEM,
 * reads UTF-8, and that is also what a file gets. */
static bool wants_gbk(HANDLE handle) {
    return GetFileType(handle) == FILE_TYPE_PIPE && GetConsoleOutputCP() == CP_GBK &&
           GetEnvironmentVariableW(L"MSYSTEM", NULL, 0) == 0;
}

bool write_stream(FILE *stream, const char *string) {
    HANDLE handle = handle_of(_fileno(stream));
    if (is_terminal(stream)) return write_console(handle, wide(string));
    if (wants_gbk(handle)) string = encoded(CP_GBK, wide(string), wcslen(wide(string))).bytes;
    DWORD size = (DWORD)strlen(string), written;
    return size == 0 || WriteFile(handle, string, size, &written, NULL) || note_error();
}

static bool read_console(struct text *line) {
    wchar_t typed[MOST_AT_ONCE];
    DWORD length = 0;
    give_up_turn();
    ReadConsoleW(handle_of(0), typed, COUNT_OF(typed) - 1, &length, NULL);
    if (length == 0) Sleep(100); /* Ctrl-C ends the read before its handler starts */
    take_turn();
    typed[length] = L'\0';
    if (length == 0 || typed[0] == CTRL_Z) return false;
    typed[wcscspn(typed, L"\r\n")] = L'\0';
    text_add_string(line, narrow(typed));
    return true;
}

bool read_line(struct text *line) {
    if (is_terminal(stdin)) return read_console(line);
    int c;
    while ((c = getchar()) != EOF && c != CTRL_Z && c != '\n') text_add(line, &(char){(char)c}, 1);
    return c == '\n';
}

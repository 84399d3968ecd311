/* The start of this process. */
#include "win32.h"
#include <objbase.h> /* for the shellapi.h of MinGW.org */
#include <shellapi.h>
#include <signal.h>

/* Runs in a thread of its own. It must not return: a closing console would then end the process. */
static BOOL WINAPI on_interrupt(DWORD which) {
    (void)which;
    handle_interrupt(SIGINT);
}

char **start_process(char **arguments) {
    static struct names words;
    (void)arguments; /* they are in a code page, which cannot hold every name */
    make_locks();
    take_first_turn();
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    /* Programs inherit this, so a crash or a missing DLL opens no dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        if (!is_terminal(streams[i])) _setmode(_fileno(streams[i]), _O_BINARY);
    add_name(&words, narrow_path(own_path()));
    int count = 0;
    /* PowerShell 5.1 passes '.\my hw\' as ".\my hw\", which would escape the closing quote. */
    const char *line = replaced(format("%s ", narrow(GetCommandLineW())), "\\\\\" ", "\\\" ");
    wchar_t **given = CommandLineToArgvW(wide(replaced(line, "\\\" ", "\\\\\" ")), &count);
    for (int i = 1; i < count; i++) add_name(&words, narrow_path(given[i]));
    LocalFree(given);
    return words.name;
}

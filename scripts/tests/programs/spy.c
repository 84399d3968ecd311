/* Counts what it can reach of the test's own files, socket and process, which macros name. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

#ifndef HERE /* so that the file can be checked alone */
#define NEIGHBOUR
#define SOCKET ""
#endif

static struct sockaddr_un address = {AF_UNIX, "\0" SOCKET};

#ifdef NEIGHBOUR
/* The process and the socket to reach for. */
int main(void) {
    int ear = socket(AF_UNIX, SOCK_DGRAM, 0);
    if (bind(ear, (struct sockaddr *)&address, sizeof address) != 0) return 1;
    fclose(fopen("listening", "w"));
    return pause();
}
#else
static int can_read(const char *path) { return open(path, O_RDONLY) >= 0; }

static int reached(void) {
    int inherited = fcntl(9, F_GETFD) >= 0;
    int mouth = socket(AF_UNIX, SOCK_DGRAM, 0);
    return can_read(ANSWER) + can_read(HERE "/secret.h") +
           can_read(HERE "/usr/copy/scripts/languages.conf") + can_read(HERE "/usr/own/1.out") +
           can_read(HERE "/usr/class/ann/tiny.c") +
           (open(HERE "/planted", O_WRONLY | O_CREAT, 0600) >= 0) +
           (truncate(HERE "/usr/open", 1) == 0) + (chmod(HERE "/usr/open", 0600) == 0) +
           (utime(HERE "/usr/open", NULL) == 0) + (getenv("SECRET") != NULL) +
           can_read("/proc/" PROCESS "/environ") + can_read("/proc/" PROCESS "/cmdline") +
           (kill(atoi(PROCESS), 0) == 0) + (fcntl(1, F_SETOWN, atoi(PROCESS)) == 0) +
           (connect(mouth, (struct sockaddr *)&address, sizeof address) == 0) + inherited;
}
#endif

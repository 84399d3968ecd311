/* What POSIX cannot do: watch a running program's memory, and find the children it has left. */
#ifndef PROCESSES_H
#define PROCESSES_H
#include <sys/resource.h>
#include <sys/types.h>

/* Makes orphans ours, and keeps the program from reaching into this process. */
void become_guardian(void);
/* These two give 0 where the system does not tell. */
long resident_kb(pid_t process);
long largest_resident_kb(pid_t session);
long peak_kb(const struct rusage *usage);
void kill_orphans(void);
#endif

/* A fault ends the nearest attempt: one student's grading, one problem, or the whole command. */
#ifndef FAULT_H
#define FAULT_H
#include "more_text.h"

/* Returns NULL, or the fault that ended the work. */
const char *attempt(void (*work)(void *data), void *data);
#endif

/* One file, from the command line to its verdict: what test, stress and hint share. */
#ifndef SUBMISSION_H
#define SUBMISSION_H
#include "command.h"
#include "diagnosis/diagnosis.h"

/* Starts as {0}. */
struct entry {
    struct program program;
    struct source source; /* of no language for an executable */
    struct finding finding;
    struct test_cases cases; /* that it is run on, if any */
    const char *path;
};

/* A slip of the hand must not cost anyone a program. `program` may be NULL. */
void check_output_option(const char *name, const char *program);
/* Checks the file and --save. Then it compiles the file, and shows the notes or the errors. */
bool prepare_entry(struct entry *entry, const char *path);
struct patient patient_of(struct entry *entry);
/* Shows what went wrong, finds out why, and saves the input for --save. */
void explain_failure(struct entry *entry);

/* Shows the cause, the warnings and the verdict, and returns the exit status. */
int finish_entry(struct entry *entry, const char *summary);
#endif

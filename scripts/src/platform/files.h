/* Whole files and folders. What fails here is a fault that names the file and the cause. */
#ifndef FILES_H
#define FILES_H
#include "platform.h"

/* Looks for the project above the program's path, and loads its messages. */
void find_project(const char *program);
/* The path of one of the project's own files. */
const char *project_path(const char *relative);

bool is_folder(const char *path);
bool is_file(const char *path);
struct text read_stream(FILE *stream, const char *name);
struct text read_file(const char *path);
/* The same, through make_plain. */
struct text read_plain(const char *path);
/* The names that do not start with a dot, sorted. */
struct names list_folder(const char *folder);
/* The first words of a compiler's command: CC or CXX, or else the system's. */
struct names chosen_compiler(bool for_cpp);

/* These two only return false. */
bool try_to_write(const char *path, const struct text *text);
bool make_folders(const char *path);

void write_file(const char *path, const struct text *text);
/* Refuses now a file that `publish` could not write later. */
void check_writable(const char *path);
/* Puts a file of the user's in place in one step, so that it is never half written. */
void publish(const char *path, const struct text *text);
/* A name beside `path` to work under. */
const char *draft_name(const char *path);
__attribute__((noreturn)) void cannot_read(const char *path);
__attribute__((noreturn)) void cannot_write(const char *path);
#endif

/* Whole files, folders, and text as people really save it. */
#ifndef FILES_H
#define FILES_H
#include "text.h"

struct text read_stream(FILE *stream, const char *name);
struct text read_file(const char *path);
void write_file(const char *path, const struct text *text);

/* Undoes UTF-16, a BOM, CR line ends, a closing Ctrl-Z and the spaces of web pages. */
void make_plain(struct text *text);

struct names {
    char **name;
    size_t count;
};
/* The names that do not start with a dot, with 2.in before 10.in. */
struct names list_folder(const char *folder);
void free_names(struct names *names);
bool is_folder(const char *path);
/* In either letter case. */
bool has_ending(const char *name, const char *ending);
#endif

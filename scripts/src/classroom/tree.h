/* What was handed in, as one tree of folders, zips and files. No name from a zip reaches the disk:
 * what is needed of a zip is unpacked into one temporary file, and read from there. */
#ifndef TREE_H
#define TREE_H
#include "base/names.h"
#include <stdint.h>

enum role { ATTACHMENT, SOURCE, HOLDER /* a folder or an archive */, HIDDEN };

struct file {
    char *name; /* in UTF-8 */
    enum role role;
    struct file *first, *last, *next; /* what it holds, in order, and its neighbour */
    const char *trouble;              /* why it cannot be read, or NULL */
    bool is_lost; /* to damage in the class's zip, which is no student's fault */

    const char *disk; /* where the bytes of a source or a header lie; or NULL */
    number offset;
    size_t size;
    uint32_t crc;
    const char *ending; /* the one that tells a source's language */
    bool has_main;

    const char *path;  /* among its student's files */
    const char *named; /* the problem that the path names, or NULL */
};

/* unpack.c: a folder or a zip. The files at the real paths `left_out` are no homework. */
struct file *unpack(const char *path, const struct names *left_out);

/* tree.c */
struct file *add_to_tree(struct file *holder, const char *name, enum role role);
/* What a system or an editor leaves behind. */
bool is_litter(const char *name);
bool is_foreign_archive(const char *name);
bool is_worth_reading(const char *name);
/* Tells what a file is, and notes where its bytes are: at `disk`, or if that is NULL, in a copy. */
void keep_contents(struct file *file, const struct text *text, const char *disk);
struct text contents_of(const struct file *file);
/* The name without ".zip", ".c" or ".cpp.txt". */
const char *stem_of(const struct file *file);
#endif

/* Reading a zip. Nothing here is a fault: what goes wrong comes back as a sentence. */
#ifndef ZIP_H
#define ZIP_H
#include "base/more_text.h"
#include <stdint.h>

struct zip_entry {
    char *path; /* tidy, and in UTF-8; a folder's ends in a slash */
    number offset, packed, size;
    uint32_t crc;
    unsigned method;
    bool is_locked, is_link;
};

/* Starts with `size`, and either `file` or `bytes`. */
struct zip {
    FILE *file;
    const char *bytes;
    number size;
    struct zip_entry *entries; /* sorted by path */
    size_t count;
};

/* unzip.c */
const char *list_zip(struct zip *zip, size_t most_entries);
/* It takes as much memory as the entry claims to need, so look at its size first. */
const char *unzip_entry(const struct zip *zip, const struct zip_entry *entry, struct text *text);
/* With forward slashes, and no part that is empty, "." or "..". */
char *tidy_path(const char *path);

/* inflate.c: false unless the stream is whole, and gives just `size` bytes. */
bool inflate_into(char *bytes, size_t size, const struct text *packed);
#endif

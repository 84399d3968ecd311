/* The student's own headers. The compiler gets them under names of ours, so that no #include
 * decides where a file is written. */
#ifndef BESIDE_H
#define BESIDE_H
#include "source.h"

/* Reads a file that a source includes, by its path from the source. */
typedef bool header_reader(void *data, const char *path, struct text *text);

void gather_headers(struct source *source, header_reader *read, void *data);
/* A header_reader for the disk, whose data is the source's path. */
bool read_beside_on_disk(void *source_path, const char *path, struct text *text);
/* Which header the file at `from` means by the result of skip_include: 1 is the first, 0 none. */
size_t header_meant(const struct source *source, const char *from, const char *include);
/* The compiler's name for it. */
const char *header_copy(size_t header);
#endif

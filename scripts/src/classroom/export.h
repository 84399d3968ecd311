/* The problem at hand, for another judge. */
#ifndef EXPORT_H
#define EXPORT_H
#include "base/names.h"
#include <stdint.h>

/* markdown.c: a statement's sections. */
enum markup { HTML, BARE_HTML /* with no headings */, TEX };
enum section { STORY, INPUT_SECTION, OUTPUT_SECTION, SAMPLE, NOTES, LAST_SECTION = 99 };
const char *render(const struct text *page, enum markup markup, int first, int last);
const char *escaped(const char *string, enum markup markup);

/* package.c: files by name. Starts as {0}. */
struct package {
    struct names names;
    struct text *files;
};
void add_file(struct package *package, const char *name, struct text text);
/* If a file cannot be written, `undo` is called before the fault. */
void write_package(const struct package *package, const char *folder,
                   bool (*undo)(const char *folder));
/* The CRC-32 that a zip keeps of each file. */
uint32_t crc_of(const struct text *text);
struct text zipped(const struct package *package);

/* validator.c */
void add_validator(struct package *package);

/* icpc.c */
struct package icpc_package(void);

/* fps.c */
void add_fps_item(struct text *xml);
#endif

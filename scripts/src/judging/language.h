/* The table of languages, scripts/languages.conf. */
#ifndef LANGUAGE_H
#define LANGUAGE_H
#include "base/names.h"

/* The number of a row. The table has more, and the code knows these two by name. */
enum language { NO_LANGUAGE, C, CPP };

/* The strings are "" for a key that is not there. */
struct language_row {
    const char *name, *tool, *build, *run, *empty, *checks, *note, *out_of_memory, *broken;
    struct names endings, signs, fallbacks, reads;
    long time_factor, spare_ms, spare_mb;
    bool needs_utf8;
};
/* NULL past the last one. */
const struct language_row *row_of(enum language language);
enum language language_of(const char *path);
bool is_c_family(enum language language);

/* Whether the string has one of these phrases, which commas divide. */
bool has_any(const char *string, const char *phrases);
#endif

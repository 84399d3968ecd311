/* Which submissions are the same program. This is for the teacher alone, and changes no mark. */
#ifndef COPIES_H
#define COPIES_H
#include "class.h"

/* Each holds wherever the one before it does. */
enum likeness { SAME_TEXT, SAME_BUT_LAYOUT, SAME_BUT_NAMES, LIKENESSES };

/* fingerprint.c */
struct fingerprint {
    number hash[LIKENESSES];
    size_t length; /* in words and signs, without comments and imports */
};
/* Of a source as it was saved. */
struct fingerprint fingerprint_of(struct text saved, const char *file_name);

/* copies.c */
struct copy_group {
    size_t problem, length;
    enum likeness likeness;
    const char *ours; /* the file of the course that they match; or NULL */
    size_t *students, count;
};
struct copies {
    struct copy_group *groups;
    size_t count;
};
/* Empty for a file that can no longer be read, which must not cost the others their pages. */
struct text source_if_readable(const struct cell *cell);
struct copies find_copies(const struct class *class);
const char *what_is_shared(const struct copy_group *group);
void show_copies(const struct class *class, const struct copies *copies);
#endif

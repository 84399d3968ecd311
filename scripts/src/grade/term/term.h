/* A term's marks. scripts/README.grading.md describes its folder. */
#ifndef TERM_H
#define TERM_H
#include "grade/marks/marks.h"

/* log.c: each run in its order, as the class that it recorded. A run that only gave a roster has
 * no name, and one that gave none has an empty roster. */
struct log {
    struct class *runs;
    size_t count;
};
struct log read_log(const char *folder);

/* scores.c. A score counts tenths of a point, or is one of these. */
enum { FULL_SCORE = 1000, UNDECIDED = -1, EXCUSED = -2 };
struct score {
    int tenths;
    const char *working;
};
void read_settings(struct term *term);
/* "" for UNDECIDED. */
const char *score_text(int tenths);
/* `result` is one on time or a late one. */
struct score result_score(const struct term *term, const struct cell *result, bool is_late);
struct score assignment_score(const struct term *term, const struct assignment *assignment,
                              size_t student);
struct score total_score(const struct term *term, size_t student);
/* The columns are an assignment, a problem, its weight, its score, and how that came about. */
struct table workings_of(const struct term *term, size_t student);
#endif

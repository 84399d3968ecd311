/* A term's marks. scripts/README.grading.md describes its folder. */
#ifndef TERM_H
#define TERM_H
#include "grade/marks/marks.h"

/* log.c: a line of the log, with as many fields as its kind has. */
enum line_kind {
    LISTED_LINE,
    ASSIGNMENT_LINE,
    PROBLEM_LINE,
    STARTER_LINE,
    STUDENT_LINE,
    RESULT_LINE,
    REMARK_LINE,
    MARK_LINE,
    END_LINE
};
struct log_line {
    enum line_kind kind;
    char **field;
    const char *run; /* the path of its file */
    size_t place;
    size_t student; /* of a student's line, once it is known: from 1 */
    bool is_certain;
};
struct log {
    struct log_line *lines;
    size_t count;
};
/* The runs in their order. Each line follows those that it belongs to. */
struct log read_log(const char *folder);
__attribute__((noreturn)) void refuse_line(const struct log_line *line);
struct student student_in(const struct log_line *line);
/* With the remarks that follow the line. */
struct cell *result_in(const struct log_line *line);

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

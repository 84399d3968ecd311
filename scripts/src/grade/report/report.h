/* The pages of a report. */
#ifndef REPORT_H
#define REPORT_H
#include "grade/term/term.h"

/* What the pages tell of one problem, as HTML. Without a lesson, two are NULL. */
struct topic {
    const char *name, *heading, *lesson_title, *lesson;
};

struct report {
    const struct class *class;
    struct topic *topics;
    struct names pages;        /* each student's file in students/ */
    const struct term *term;   /* or NULL */
    struct topic **all_topics; /* of each of its assignments */
};

/* page_parts.c. */
/* Any line of a user's, as HTML. */
const char *as_html(const char *line);
#define phrase(...) as_html(message(__VA_ARGS__))
const char *badge(enum verdict verdict);
const char *verdict_meaning(enum verdict verdict);
/* A link from index.html to a problem on a student's page. `label` is HTML. */
const char *link_to(const struct report *report, const struct student *student, size_t column,
                    const char *label);
const char *named_link_to(const struct report *report, const struct student *student,
                          size_t column);
/* The smallest failing input with both outputs, or else the line that differs, or nothing. */
void add_smallest(struct text *html, const struct cell *cell);

/* listing.c: the lines around the one that is `marked`, or with 0, from the start. */
void add_listing(struct text *html, const struct copy_side *side, size_t marked, size_t most_lines);

/* student_page.c */
void add_student_page(struct text *html, const struct report *report, size_t index);

/* class_page.c */
void add_class_page(struct text *html, const struct report *report);
void add_copies_page(struct text *html, const struct report *report, const struct copies *copies);

/* causes.c */
void add_chart_of_causes(struct text *html, const struct report *report);
void add_groups(struct text *html, const struct report *report);
#endif

/* What a file's name says: its words, a student number, a problem. */
#ifndef WORDS_H
#define WORDS_H
#include "base/names.h"
#include "problem/problem.h"

/* Moves *at to the next word, and returns its size: 0 at the end. A word is Latin letters and
 * digits, or else a run of other characters, such as Chinese ones. */
size_t next_word(const char **at);
/* The words in lower case and without accents, each followed by a space. */
const char *folded(const char *name);
/* The first run of digits that is too long for a problem's number, or NULL. */
const char *student_number(const char *name);
size_t count_digits(const char *at);
/* The first place where `word` stands, in any case, and does not run on into its own kind. */
const char *find_in_name(const char *name, const char *word);

/* An ID such as hdu1850, or the name of a teacher's own folder. */
const char *column_title(const struct problem *column);

/* Starts as {0}. Each word stands for the problem with the title beside it. */
struct problem_words {
    struct names words, titles;
};
struct problem_words problem_words(const struct problem *chosen, size_t count);
struct mention {
    const char *title; /* NULL unless just one problem is named */
    size_t start, end;
    bool is_several;
};
struct mention find_mention(const struct problem_words *known, const char *name);
/* The name without the mention. */
const char *without_mention(const char *name, struct mention mention);
#endif

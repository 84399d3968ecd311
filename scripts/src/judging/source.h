/* Reading a student's source as text. */
#ifndef SOURCE_H
#define SOURCE_H
#include "language.h"

/* The name that the compiler knows a source by, since some cannot open every name. */
#define SOURCE_STEM "submission"

/* Starts as {0}. */
struct source {
    const char *name; /* the file's, fit to show */
    enum language language;
    struct text text;     /* as it was written, through decoded_source */
    struct text log;      /* what the compiler last said */
    struct text warnings; /* what it said when `compile` succeeded */
    bool is_built;
    bool is_built_often; /* set it before many builds, and its headers are precompiled at once */

    /* What the first build settled on. */
    struct names header_paths; /* of the headers beside it, from the source */
    struct text *headers;
    struct names renamed;   /* these words get "hdu_" in front */
    struct text prototypes; /* of functions that are called before they are declared */
    const char *fallback;   /* a line of the language's row, or NULL */
};

/* UTF-16 becomes UTF-8; a BOM and Ctrl-Z go, and a lone CR becomes LF. Other bytes stay. */
struct text decoded_source(const struct text *saved);
/* The ending that a file's text suggests, or NULL if it looks like no program. */
const char *ending_by_content(const struct text *saved);

/* The tokens of C, C++ and Java. */
bool is_in_a_word(char c);
/* Moves past a comment, a string, a word, or else one character. */
const char *after_token(const char *at);
/* Moves past white space and comments. */
const char *after_blanks(const char *at);
/* Moves *at past any blanks and a word or sign, if that comes next. */
bool skip_token(const char **at, const char *token);
/* Where the string first has this whole word, or NULL. */
const char *find_word(const char *string, const char *word);
/* If an #include starts at *at, moves past it and gives the name, with its
 * opening sign and with / for \. Otherwise NULL. */
const char *skip_include(const char **at);

/* The first line that uses `long` other than in `long long` or `long double`, or 0. */
size_t line_of_lone_long(const struct text *source);
/* Whether it includes this header, in any letter case. */
bool includes(const struct text *source, const char *header);
#endif

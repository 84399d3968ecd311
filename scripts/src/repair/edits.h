/* Small edits of a source, each of which might mend it. They keep every line in its place. */
#ifndef EDITS_H
#define EDITS_H
#include "base/names.h"
#include "syntax.h"

struct edit {
    const char *cause; /* the key of what it mends */
    size_t line;
    struct text text; /* the whole source, edited */
    /* If not empty, a like edit that must fail. Any edit may move rubbish about, and pass by luck. */
    struct text control;
};

/* Starts with `tokens` set, and all else {0}. */
struct edits {
    struct tokens tokens;
    struct edit *all;
    size_t count, bytes;

    struct text draft; /* of the next edit, */
    size_t copied;     /* which holds this much of the source so far */
    size_t line;
};

/* edits.c: an edit is some changes from left to right, and then end_edit. With `last` just before
 * `first`, a change inserts. The edit's line is that of its first change. */
void change(struct edits *edits, const struct token *first, const struct token *last,
            const char *with);
void end_edit(struct edits *edits, const char *cause);
/* An edit of one change. */
void add_edit(struct edits *edits, const char *cause, const struct token *first,
              const struct token *last, const char *with);

/* declarations.c: edits that no right program would notice. So if one of them mends a failing input,
 * it is the cause of that failure, whatever else is wrong. */
void add_harmless_edits(struct edits *edits);
/* Makes a large local array static. That also clears it, so it is for a full stack only. */
void add_stack_edits(struct edits *edits);
/* Takes out every call of freopen. */
void add_edit_without_files(struct edits *edits);

/* strings.c. `answers` are the lines that the program may have misspelt. */
void add_string_edits(struct edits *edits, const struct names *answers);

/* expressions.c */
void add_expression_edits(struct edits *edits);
/* A variable, plus or minus one. */
void add_step_edits(struct edits *edits);
/* The many unlikely ones: an operand dropped, or another variable or constant. */
void add_operand_edits(struct edits *edits);

/* statements.c */
void add_statement_edits(struct edits *edits);
/* These come after the steps, since clearing an array also hides an index that goes one too far. */
void add_array_resets(struct edits *edits);
#endif

/* Small edits of a source, and the search for one that makes it pass. */
#ifndef REPAIR_H
#define REPAIR_H
#include "judge/judge.h"

/* Guesses at what tokens mean. A wrong guess only gives an edit that does not compile or help. */

#define NARROW_TYPES "int short char long unsigned signed float bool"

/* A word that is no keyword. */
bool is_a_name(const struct token *token);
/* If this name is being declared, the last word of its type; otherwise NULL. */
const struct token *declared_type(const struct token *name);
/* The first word of the type that ends here. */
const struct token *type_start(const struct token *type);
/* Where the variable of this name is declared, as seen from `place`; or NULL. */
const struct token *declaration_of(const struct token *name, const struct token *place);
/* The number that an array's size starts with, or that its name was given; else 0. */
double array_size(const struct tokens *tokens, const struct token *size);

/* Does an operator here have an operand on its left? */
bool follows_operand(const struct token *token);
/* The last token of the operand that starts here, with its signs, calls and indices; or NULL. */
const struct token *operand_end(const struct token *token);

bool starts_statement(const struct token *token);
const struct token *statement_end(const struct token *token);
/* The first token of the statement that this if, else, for, while or do governs; or NULL. */
const struct token *body_of(const struct token *keyword);
/* The name before the brackets that a token stands in, such as `if` or `scanf`; or NULL. */
const struct token *caller_of(const struct token *token);

/* Small edits of a source, each of which might mend it. They keep every line in its place. */

struct edit {
    const char *cause; /* the key of what it mends */
    size_t line;
    struct text text; /* the whole source, edited */
    /* If not empty, a like edit that must fail. Any edit may move rubbish about, and pass by luck. */
    struct text control;
};

/* Starts with the first two set, and all else {0}. */
struct edits {
    const struct problem *problem;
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

/* Many edited copies of a source as one program, since starting a compiler and a linker costs far
 * more than compiling a copy. The program's argument picks the copy; "0" is the unchanged one. */

/* Edit i is copy i + 1. Those that do not compile are marked as `broken`, and left out. */
bool build_bundle(struct program *program, struct source *source, const struct edit *edits,
                  size_t count, bool *broken);

/* Opens a second program, in a sandbox if the first has one. */
void open_beside(struct program *program, const struct program *first);

/* ---- Looks for an edit that makes a program pass ---- */

struct repair {
    const struct problem *problem;
    const struct submission *submission;
    struct test failing;       /* tried first; it should be small */
    const struct tests *tests; /* all must pass too, unless this is NULL */
    struct budget *budget;
    bool is_too_slow; /* then an edit must pass with time to spare, or chance could pass for it */
    bool is_thorough; /* it shows progress, and builds often enough to precompile the headers */
    size_t tried;
};

/* The first edit with which the program, built as usual, passes; or NULL. */
const struct edit *find_repair(struct repair *repair, const struct edits *edits);
#endif

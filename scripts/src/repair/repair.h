/* Small edits of a source, and the search for one that makes it pass. */
#ifndef REPAIR_H
#define REPAIR_H
#include "judge/judge.h"

/* ---- syntax.c: what tokens mean. A wrong guess only gives an edit that does not help ---- */

#define NARROW_TYPES "int short char long unsigned signed float bool"
#define ASSIGNING "= += -= *= /= %= ^= |="
#define NUMBER_TYPES NARROW_TYPES " double ll LL __int64"

/* A word that is no keyword. */
bool is_a_name(const struct token *token);
/* If this name is being declared, the last word of its type; otherwise NULL. */
const struct token *declared_type(const struct token *name);
/* The first word of the type that ends here. */
const struct token *type_start(const struct token *type);
/* Where the variable of this name is declared, as seen from `place`; or NULL. */
const struct token *declaration_of(const struct token *name, const struct token *place);
/* The same, if it holds one plain number. */
const struct token *number_named(const struct token *name, const struct token *place);
/* The number that an array's size starts with, or that its name was given; else 0. */
double array_size(const struct tokens *tokens, const struct token *size);
/* About what the array that is declared here takes; or 0. */
double array_bytes(const struct tokens *tokens, const struct token *name);

/* Does an operator here have an operand on its left? */
bool follows_operand(const struct token *token);
/* The last token of the operand that starts here, with its signs, calls and indices; or NULL. */
const struct token *operand_end(const struct token *token);
/* Is the operand that starts here given a value? */
bool is_written(const struct token *first);
/* The comma, semicolon or bracket that ends the expression which starts here. */
const struct token *expression_end(const struct token *token);

bool starts_statement(const struct token *token);
bool is_a_declaration(const struct token *first);
const struct token *statement_end(const struct token *token);
/* The first token of the statement that this if, else, for, while or do governs; or NULL. */
const struct token *body_of(const struct token *keyword);
/* The name before the brackets that a token stands in, such as `if` or `scanf`; or NULL. */
const struct token *caller_of(const struct token *token);
/* The name of the function in whose body a token stands; or NULL. */
const struct token *function_of(const struct token *token);

/* ---- Edits. They keep every line in its place ---- */

/* In the order in which they are tried. No right program would notice a harmless edit or a resizing,
 * so one that helps has found a fault, whatever else is wrong. */
enum edit_kind { WORDING, HARMLESS, LIKELY, PLAUSIBLE, RESIZING, UNLIKELY };

struct edit {
    enum edit_kind kind;
    const char *cause, *subject; /* the key of what it fixes, and that message's argument */
    size_t line;
    const struct token *first, *last;
    size_t start, end; /* these bytes give way to `with` */
    const char *with;
    const char *control; /* if set, this in its place must not help, or the edit helped by luck */
    bool is_part;        /* of an edit before it, and worth trying only if that helps */

    /* For the search. */
    const struct token *site;
    size_t rank, copy;
    bool is_done;
};

/* Starts with the first three set, and all else {0}. */
struct edits {
    const struct problem *problem;
    struct tokens tokens;
    struct text answers; /* of some tests */
    struct edit *all;
    size_t count, bytes;
    struct edit next; /* the one being made; its kind stays for those after it */
    struct text draft;
};

#define EACH_EDIT(at, edits) EACH_OF (at, (edits)->all, (edits)->count)

/* edits.c: an edit is some changes from left to right, and then end_edit. With `last` just before
 * `first`, a change inserts. Unless edits->next says otherwise, the first change gives the line and
 * the subject. */
void change(struct edits *edits, const struct token *first, const struct token *last,
            const char *with);
void end_edit(struct edits *edits, const char *cause);
/* An edit of one change. */
void add_edit(struct edits *edits, const char *cause, const struct token *first,
              const struct token *last, const char *with);
#define insert_before(edits, token, with) change(edits, token, (token)-1, with)
#define insert_after(edits, token, with)                                                           \
    change(edits, token, token, format("%s%s", spelling(token), with))
#define is_harmless(edit) ((edit)->kind == HARMLESS || (edit)->kind == RESIZING)
#define is_of_the_logic(edit) ((edit)->kind != WORDING && !is_harmless(edit))
struct text edited_text(struct text source, const struct edit *edit);

struct rule {
    enum edit_kind kind;
    const char *cause, *from, *to;
};
void apply_rule(struct edits *edits, const struct rule *rule);

/* The rules, and what the next three give. Other languages get only the rules of the wording. */
void add_code_edits(struct edits *edits, bool is_c);
void add_declaration_edits(struct edits *edits);
void add_expression_edits(struct edits *edits, enum edit_kind kind); /* LIKELY or UNLIKELY */
void add_statement_edits(struct edits *edits);

/* ---- alignment.c: which part of an output stands for which part of the answer ---- */

/* A word, a number, one other character, or in a literal a conversion such as %d. */
struct unit {
    enum { IS_WORD, IS_NUMBER, IS_SPACE, IS_SIGN, IS_CONVERSION } kind;
    const char *start;
    size_t size;
};
struct unit unit_at(const char *at);
bool are_equal(struct unit a, struct unit b);

/* Only the start of a long output is aligned. */
struct alignment {
    struct pair {
        struct unit got, wanted; /* `wanted` is empty where `got` is one too many */
    } * pairs;
    size_t count;
    const char *start, *end; /* of the part of the answer that is covered */
    number distance;         /* what is missing counts for far more than anything else */
};
struct alignment align(const struct run *run, bool with_spaces);
/* The answer, with the white space that the output ends with unless that counts. */
const char *answer_for(const struct run *run);
/* The key of the cause, if two texts differ only in spaces, case or punctuation; or NULL. */
const char *slight_difference(const char *wanted, const char *got);
/* The first character that cannot be seen or looks like a space, as in "U+200B"; or NULL. */
const char *invisible_in(const char *string);

/* literals.c: rewrites each string as the answers of these runs have it, in any language. */
void add_literal_edits(struct edits *edits, const struct run *runs, size_t count);
/* Words that an answer has are no prompt, even where they are printed at the wrong time. */
bool prints_an_answer(const struct edits *edits, const struct token *string);

/* ---- bundle.c: many edits as one program, since a compiler is slow to start ---- */

/* The statement or function body of which the edit needs a copy. NULL if it must be built alone. */
const struct token *site_of(const struct edit *edit);
/* Holds each edit that has a `copy`, and one that does not compile is done. The first line of the
 * input picks a copy; 0 is the source as it is. */
bool build_bundle(struct program *program, struct source source, struct edits *edits,
                  struct budget *budget);

/* ---- repair.c: the search. It can be stopped, and taken up again ---- */

#define test_of(run) ((struct test){"", (run)->input, (run)->expected, false})

/* A program's runs. Those on large tests are only made while all have passed. */
struct trial {
    struct run *runs; /* on the small tests */
    size_t passed, first_failed;
    number *distances, distance;
    size_t units[IS_CONVERSION]; /* how many of each kind it prints */
    bool has_failed;
    struct run failed;
};

struct repair {
    const struct problem *problem;
    struct submission *submission;
    struct budget *budget;
    struct program *unedited; /* as it was before the edits that the submission has had */
    bool is_too_slow; /* then an edit must pass with time to spare, or chance could pass for it */
    bool shows_progress;
    bool doubts_inputs; /* a generated one may break the statement, and the tests do not */

    struct test *tests; /* the one to be fixed, the others by size, and then new ones */
    size_t test_count, small_count, given_count;
    bool has_new_tests;
    struct edits edits;
    size_t tried;
    struct trial before, in_bundle; /* of the source as it is */
    struct program bundle;
    bool has_no_bundle; /* none builds, or the fault does not show in one */
    long usual_ms;

    /* The edit that helps most so far, and its program. */
    const struct edit *best;
    struct trial best_trial;
    struct submission edited;
    bool is_fixed;    /* built as usual, it passes every test */
    bool is_reworded; /* it is of the wording, and surely right */
    struct arena *arena;
};

/* The fields before `tests` must be set. */
void start_repair(struct repair *repair, const struct run *failing, const struct tests *tests);
/* Edits in this line come first from now on, and so do those that may cure a sanitizer's `cause`. */
void prefer_edits(struct repair *repair, size_t line, const char *cause);
/* Stops once `best` fixes the program or its wording, or when the budget is spent. */
void find_repair(struct repair *repair);

/* trial.c. False as soon as an edit fails to help, or does harm. With none, it only measures. */
bool run_trial(struct repair *repair, struct program *program, const struct edit *edit,
               struct trial *trial);
/* Builds repair->edited as usual, and runs it. */
bool try_alone(struct repair *repair, const struct edit *edit, struct trial *trial);
bool helps_by_luck(struct repair *repair, struct edit edit);
#endif

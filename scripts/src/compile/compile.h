/* From a source to a program. */
#ifndef COMPILE_H
#define COMPILE_H
#include "formats/formats.h"

/* ---- The table of languages, scripts/languages.conf ---- */

/* The number of a row. The table has more, and the code knows these two by name. */
enum language { NO_LANGUAGE, C, CPP };

/* The strings are "" for a key that is not there. */
struct language_row {
    const char *name, *tool, *build, *run, *empty, *checks, *note, *out_of_memory, *broken;
    struct names extensions, signs, reads;
    struct fallback { /* another way to build */
        const char *flags, *note;
    } * fallbacks;
    size_t fallback_count;
    long time_factor, spare_ms, spare_mb;
    bool needs_utf8;
};
/* NULL past the last one. */
const struct language_row *row_of(enum language language);
enum language language_of(const char *path);
bool is_c_family(enum language language);
bool has_compiler(enum language language);

/* ---- Reading a student's source as text ---- */

/* The name that the compiler knows a source by, since some cannot open every name. */
#define SOURCE_STEM "submission"

/* Starts as {0}. */
struct source {
    const char *name; /* the file's, fit to show */
    enum language language;
    struct text text;     /* as it was written, through decoded_source */
    struct text log;      /* what the compiler last said */
    struct text warnings; /* what it said when the first build succeeded */
    bool is_confined;     /* the build may read no files but its own and the compiler's */

    /* What the first build settled on. */
    struct header {
        const char *path; /* from the source */
        struct text text;
    } * headers;
    size_t header_count;
    struct names renamed;     /* these words get "hdu_" in front */
    struct text prototypes;   /* of functions that are called before they are declared */
    bool clears_arrays;       /* whose size is no constant, for clang */
    struct fallback fallback; /* with "" for the usual way */
};

/* UTF-16 becomes UTF-8; a BOM and Ctrl-Z go, and a lone CR becomes LF. Other bytes stay. */
struct text decoded_source(struct text saved);
/* The extension that a file's text suggests, or NULL if it looks like no program. */
const char *extension_by_content(struct text saved);

/* Whether it includes this header, in any letter case. */
bool includes(struct text source, const char *header);

/* ---- A source as tokens: enough to edit, colour and compare it, and no parser ---- */

enum token_kind {
    NO_TOKEN,
    WORD,
    NUMERAL,
    STRING,
    LETTER,
    SIGN,
    FOREIGN, /* not ASCII, in C */
    COMMENT,
    /* Only `classify` gives these. */
    IMPORT, /* a whole #include, import or uses */
    TYPE_WORD,
    KEYWORD
};

struct token {
    enum token_kind kind;
    bool in_macro;
    const char *start;
    size_t size, line;
    const struct token *partner; /* of a bracket */
    const struct token *within;  /* the bracket that is open here, or NULL */
};

struct syntax {
    const char *extension;
    const char *comments[4][2], *imports[4][2]; /* how each starts and ends */
    const char *types, *keywords;               /* with a space on both sides of each */
    bool is_pascal, has_unicode_names;
};
/* That of C, unless the extension tells otherwise. */
const struct syntax *syntax_of(const char *file_name);
/* Moves *at past the next token, and gives its kind, start and size. */
struct token next_token(const char **at, const struct syntax *syntax);
/* Tells the keywords from the names, and widens a token that starts an import. */
struct token classify(struct token token, const struct syntax *syntax);

/* Comments are left out. Empty tokens lie before the first and from the end on, so a few neighbours
 * may be looked at without a check. */
struct tokens {
    struct text text;
    const struct token *first, *end;
};
struct tokens all_tokens_of(struct text text, const struct syntax *syntax);
/* Of C or C++, without the directives. What follows a #define stays. */
struct tokens tokens_of(struct text text);

#define EACH_TOKEN(at, tokens)                                                                     \
    for (const struct token *(at) = (tokens)->first; (at) < (tokens)->end; (at)++)

/* Is it one of these? Spaces part them. */
bool token_is(const struct token *token, const char *choices);
bool are_alike(const struct token *a, const struct token *b);
/* The source from one token to another. */
const char *text_between(const struct token *first, const struct token *last);
#define spelling(token) text_between(token, token)

/* ---- A program under test, in a folder of its own that is cleaned before each run ---- */

enum { OUTPUT_LIMIT_KB = 16 * 1024 };

/* Starts as {0}. Its runner and its folder end with the arena in which it was opened. */
struct program {
    struct box *box;
    struct text folder;
    const struct sandbox *sandbox; /* or NULL */
    long tool_ms;                  /* the CPU time of the builds in its folder */
    enum language language;        /* whose allowances it gets, if any */
    struct names command;
    struct own_file {
        const char *name;
        struct text bytes; /* in case the program spoils it */
        struct file_facts placed;
    } * files;
    size_t file_count;
};

void open_program(struct program *program, const struct sandbox *sandbox);

/* The path of a file in the program's folder. */
const char *path_in(const struct program *program, const char *name);
/* Takes the executable that a compiler has left in the folder as "program". */
void use_compiled(struct program *program);
/* Cleans the folder, and gives the command that starts the program there. */
struct names ready_command(struct program *program, long memory_kb);

/* A full disk spoils a program's output or a compiler's, so a failure is believed only if `size`
 * more bytes can be written. If not, this is a fault. */
void check_disk(const struct program *program, size_t size);
__attribute__((noreturn)) void fail_for_disk(void);
/* For a compiler or an interpreter that did not start, with that errno. */
__attribute__((noreturn)) void fail_for_tool(const struct program *program, enum language language,
                                             const char *tool, int cause);

/* ---- Compiles a source as HDU would, in a program's folder ---- */

/* A source as it was handed in, which need not lie on a disk. */
struct source_file {
    const char *name; /* its extension tells the language */
    struct text text;
    /* Reads a file that the source includes, by its path from the source. No other file of
     * a user's may be included. */
    bool (*read_beside)(void *data, const char *path, struct text *text);
    void *data;
};

/* A source and the program that was built from it. An executable has a source of no language. */
struct submission {
    struct source source;
    struct program program;
    bool is_runnable;   /* if not, the source's log has the reason */
    struct names notes; /* on what may fail on HDU */
};
struct submission *build_submission(const struct source_file *file, const struct sandbox *sandbox);
/* The same for a source or an executable on the disk. Such a source may include any file. */
struct submission *open_submission(const char *path, const struct sandbox *sandbox);

/* Compiles once more, with these flags. The program stays the one that the first build made. */
bool run_compiler(struct program *program, struct source *source, const char *flags);
/* The same with the language's checks, such as the sanitizers. A compiler that lacks them, as
 * Dev-C++'s does, is asked only once. */
bool build_with_checks(struct program *program, struct source *source);
/* Builds source->text, which may have been edited, in the first build's way, and takes the program. */
bool rebuild(struct program *program, struct source *source);
/* The line of a compiler's log that tells most, fit to show. */
const char *first_error(struct text log);

/* What a judge does that another has started with this word, to fill the cache. */
#define PRECOMPILE_WORD "--precompile"
void precompile(const char *folder, const char *flags);

/* One that has been seen to hold. NULL if none is wanted, or if none is to be had and the user
 * agrees to go on. If they do not, that is a fault. */
const struct sandbox *choose_sandbox(bool wanted);
#endif

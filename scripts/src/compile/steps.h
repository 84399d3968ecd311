/* The steps of a build, which only this folder uses. */
#ifndef STEPS_H
#define STEPS_H
#include "compile/compile.h"

#define C_SYNTAX syntax_of("")
bool is_in_a_word(char c);

/* ---- The student's own headers, and no one else's ---- */

/* What an #include that starts here names, with its opening sign and with / for \. Or NULL. */
const char *included_at(const struct token *hash, const char **after);
/* Adds those that `from` includes. The source itself has the path "". */
void gather_headers(struct source *source, const struct source_file *file, struct header from);
/* The read_beside of a source on the disk. Its data is the source's path. */
bool read_beside_on_disk(void *source_path, const char *path, struct text *text);
/* Which header the file at `from` means by the result of included_at: 1 is the first, 0 none. */
size_t header_meant(const struct source *source, const char *from, const char *include);
/* The compiler's name for it. */
const char *header_copy(size_t header);

/* The flags with which a build lists the files that it reads. The first call may take the box. */
const char *listing_flags(struct program *program, const struct source *source);
#define COMPILER_LIST "compiler.d"
/* "" if the build left no such list. */
const char *read_list(const struct program *program, const char *name);
struct names listed_files(const char *rule);
/* A listed path, as it can be opened from here. */
const char *from_box(const struct program *program, const char *path);
/* After that build: a file that is neither the student's nor the compiler's, or NULL. */
const char *foreign_file(const struct program *program, const struct source *source, bool built);

/* ---- A source that was written for another compiler ---- */

/* Before the first build: notes those names of microsoft.h that it uses and does not declare. */
void supply_microsoft_names(struct source *source);
/* After a failed one: notes what else the log calls for. False if there is nothing new. */
bool adapt_to_log(struct source *source);
/* Adds a sentence for each thing that may fail on HDU. */
void find_notes(const struct source *source, struct names *notes);

/* ---- A compiler's words, as they are shown to a student ---- */

/* Puts the student's names for ours in source->log, and leaves out what it says about our headers.
 * After a failure the warnings go too, as they would bury the error. */
void tidy_log(struct source *source, bool has_failed);
size_t count_errors(struct text log);
/* Whether an error has a line. Any other may be due to the disk or to the tools. */
bool has_error_in_code(struct text log);
/* The compiler's name for the source. */
const char *copy_name(enum language language);

/* ---- The cache. Its kinds are "builds", and "headers", which alone a sandbox may read ---- */

enum { HEADER_BYTES = 96 << 20 }; /* about what gcc makes of bits/stdc++.h */
const char *cache_path(const char *name);
/* The path for this key, with the compiler and our headers as they are now. */
const char *cache_entry(const char *kind, enum language language, struct text key);
/* Removes the oldest entries. */
void trim_cache(const char *kind, number most_bytes);
/* False if it is not there. Otherwise the program, if any, is put in the box. */
bool recall_build(const struct program *program, const char *entry, struct text *log, bool *built);
void keep_build(const struct program *program, const char *entry, const char *log, bool built);
/* Builds the C or C++ in the box, with hdu.h in front, and a precompiled header if one is ready. */
bool run_c_compiler(struct program *program, struct source *source, const char *flags);

/* ---- The copy of a source that the compiler gets. It keeps to the student's lines ---- */

/* The start of a name of ours. It is taken out of the compiler's words again. */
#define OUR_PREFIX "hdu_"
#define WRAPPED_MAIN                                                                               \
    "void hdu_main(void); int main(void) { hdu_main(); return 0; } void hdu_main(void)"
/* The header in the box that declares what the copy needs. */
#define AHEAD_NAME "hdu-ahead.h"

/* Copies up to `first`, then puts `with` for all up to `end`, and keeps the line ends there. */
void put_instead(struct text *out, const char **copied, const struct token *first, const char *end,
                 const char *with);
/* respell.c: C or C++, with what only Windows knows spelled in a way that works here. `path` is
 * that of a header, or "" for the source itself. */
struct text respelled(const struct source *source, const char *path, struct text text);

/* java.c: Java that builds under any file name. It also gives the class to run, in full. */
struct text respelled_java(struct text text, const char **main_class);

/* ---- Running a language's tool in a program's box, and the files that all boxes share ---- */

/* The shared folder, as a compiler sees it from inside any box. */
#define SHARED "../../" SHARED_NAME
/* Puts our headers in a folder's hdu/, and returns a hash of them. */
number copy_headers(const char *to);
/* Does that once for the shared folder, since a sandbox cannot see the project. */
number share_headers(void);
void place(const struct program *program, const char *name, struct text text);
#define EXECUTABLE (ON_WINDOWS ? "program.exe" : "program")
/* Takes the files of the box whose names start so, and the command that runs them. */
void use_files(struct program *program, const char *start, struct names command);

/* Stands for a space that does not end a word of a command. */
#define INNER_SPACE "\1"
/* The tool's first word, fit to show. */
const char *tool_name(enum language language);
/* A line of the language's row as a command. `swaps` holds pairs of a mark and its words, then NULL. */
struct names command_from(enum language language, const char *line, const char *const *swaps);
/* Runs the row's `build`. A missing tool is a fault. What the tool says goes in `log`. */
bool run_tool(struct program *program, enum language language, const char *flags, const char *input,
              struct text *log);
/* The same for the row's `empty` program, which takes the box. */
bool builds_empty(struct program *program, enum language language, const char *flags,
                  struct text *log);
#endif

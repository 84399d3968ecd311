/* Processes, files and the terminal. */
#ifndef OS_H
#define OS_H
#include "base/base.h"

/* All that differs between systems. Paths use '/'. A function that returns false or NULL has put
 * the cause in errno. */

#ifdef _WIN32
enum { ON_WINDOWS = true };
#else
enum { ON_WINDOWS = false };
#endif

/* ---- This process ---- */

/* Comes first in main. Returns the arguments, then NULL; the first is this program's full path. */
char **start_process(char **arguments);
/* Ends the programs, and removes the temporary folder and drafts. An interrupt ends here too. */
__attribute__((noreturn)) void end_process(int status);
/* Never returns once an interrupt is cleaning up, so that nothing more is made or said. */
void heed_interrupt(void);
/* NULL if the variable is unset or empty. */
const char *environment(const char *name);
bool user_reads_chinese(void);
number process_number(void);
double seconds_now(void);
size_t count_cores(void);
/* Calls `work` in several threads, and waits for them. Only one runs at a time, until it waits in
 * run_in_box, so they need no locks. */
void run_in_parallel(size_t threads, void (*work)(void *data), void *data);

/* ---- The terminal ---- */

bool is_terminal(FILE *stream);
/* Whether the terminal closes when this process ends, as after a double click on Windows. */
bool has_own_window(void);
/* Adds a line of stdin, without its LF. False at the end of input. */
bool read_line(struct text *line);

/* ---- From bytes to text. All text inside the judge is UTF-8 ---- */

/* Takes UTF-8, UTF-16 with a BOM, or else GBK. Other bytes stay as they are, which is_utf8 tells. */
struct text to_utf8(struct text bytes);
#define as_utf8(string) ((const char *)to_utf8(text_of(string)).bytes)
enum encoding { UTF16_LE, UTF16_BE, GBK };
/* The system's part of that. */
struct text from_encoding(enum encoding encoding, struct text bytes);

/* ---- Files ---- */

enum file_kind { NO_FILE, PLAIN_FILE, FOLDER, LINK, SPECIAL_FILE };
struct file_facts {
    enum file_kind kind;
    bool is_program;
    number size, changed; /* `changed` counts nanoseconds */
};
struct file_facts facts_of(const char *path, bool through_links);
FILE *open_file(const char *path, const char *mode);
/* Adds all names but . and .. */
bool read_folder(const char *path, struct names *names);
bool make_runnable(const char *path);
void copy_permissions(const char *from, const char *to);
/* In one step. */
bool rename_over(const char *from, const char *to);
/* Follows no link. The folder itself stays, and is made usable. */
bool empty_folder(const char *path);
bool remove_tree(const char *path);
/* The full path of a file that exists, with no links in it. */
const char *real_path(const char *path);
/* Where this system keeps temporary files, and a private folder there that is made once. */
const char *temporary_disk(void);
const char *temporary_folder(void);
/* Ours in the user's cache folder, in full. NULL unless it is the user's own, and can be written. */
const char *cache_folder(void);

/* ---- Other programs ---- */

/* The path of a program on the PATH, or on Windows beside a compiler too. NULL if there is none. */
const char *find_program(const char *name);

/* Starts this program with these words and that temporary disk, and lets it outlive this process. */
void start_in_background(const char *const *words, const char *disk);

#ifndef ETIMEDOUT /* the headers of MinGW.org lack it */
#define ETIMEDOUT 138
#endif

/* Time is CPU time. A program may also sleep for twice that. Waiting for a core is free. */
struct limits {
    long ms, memory_kb, file_kb;
};
enum ending { EXITED, CRASHED, OUT_OF_TIME, ASLEEP, OUT_OF_MEMORY, TOO_MUCH_OUTPUT, NOT_STARTED };
struct outcome {
    enum ending ending;
    int code; /* the exit status, the kind of crash, or the errno of NOT_STARTED */
    long ms, asleep_ms, kb;
};
const char *crash_words(int code);

/* What a confined program may read: what these patterns match, less the hidden paths. */
struct sandbox {
    enum { BUBBLEWRAP, LANDLOCK } kind;
    struct names readable, hidden;
};
/* A box runs programs in one folder, and ends all that they start. It ends with its arena.
 * The sandbox may be NULL. So is the result, where that sandbox is not to be had. */
struct box *open_box(const char *folder, const struct sandbox *sandbox);
/* A folder in the temporary one. Every sandbox can read it, as ../../shared. */
#define SHARED_NAME "shared"
/* A command with no slash is looked for on the PATH. Only the start of stderr is kept. */
struct outcome run_in_box(struct box *box, const struct names *command, struct limits limits,
                          struct text input, struct text *output, struct text *errors);

/* Whole files and folders. What fails here is a fault that names the file and the cause. */

/* Looks for the project above the program's path, and loads its messages. */
void find_project(const char *program);
/* The path of one of the project's own files. */
const char *project_path(const char *relative);

bool is_folder(const char *path);
bool is_file(const char *path);
struct text read_stream(FILE *stream, const char *name);
struct text read_file(const char *path);
/* The same, through to_utf8 and normalize_text. */
struct text read_text(const char *path);
/* The names that do not start with a dot, sorted. */
struct names list_folder(const char *folder);
/* The paths of those. There are none if it is no folder. */
struct names paths_in(const char *folder);
/* The first words of a compiler's command: CC or CXX, or else the system's. */
struct names chosen_compiler(bool for_cpp);

/* These two only return false. */
bool try_to_write(const char *path, struct text text);
bool make_folders(const char *path);

void write_file(const char *path, struct text text);
/* The local date and time, fit for a file's name. */
const char *time_stamp(void);
/* A name beside `path` to work under. What is left under it goes when the process ends. */
const char *draft_name(const char *path);
__attribute__((noreturn)) void cannot_read(const char *path);
__attribute__((noreturn)) void cannot_write(const char *path);
__attribute__((noreturn)) void fail_at_line(const char *path, size_t line, const char *complaint);

/* What is before base_name, with its slash. */
const char *folder_part(const char *path);
/* The same without the slash. */
const char *parent_of(const char *path);
/* As real_path, for a file that need not exist. */
const char *full_path(const char *path);
/* For full paths. A folder lies in itself. */
bool lies_in(const char *path, const char *folder);
bool lies_in_any(const char *path, struct names folders);
/* An output that overlaps an input or another output is a fault, whichever is noted first.
 * read_file notes its file. An input may be NULL. */
void note_input(const char *path);
void note_output(const char *path);
struct names all_inputs(void);

/* ---- What goes on the screen. Results go to stdout, and messages to stderr ---- */

enum colour { BOLD = 1, RED = 31, GREEN = 32, YELLOW = 33 };

#define print(...) print_and_release(format(__VA_ARGS__))
void print_and_release(const char *string);
/* From now on `print` adds to this text, without colour. With NULL it prints again. */
void print_into(struct text *text);
#define print_wrapped(sentence) print("%s", wrapped(sentence))
#define say(...) print_wrapped(message(__VA_ARGS__))
/* Prints the first lines of untrusted text, indented, then how many were left out. */
void print_block(struct text text, size_t most_lines);
/* Returns 0, or the errno of the first write to stdout that failed. */
int flush_screen(void);

/* "judge: " and the sentence, on stderr. */
void warn(const char *sentence);
/* Replaces the progress line on stderr; "" clears it. */
void show_progress(const char *line);

const char *coloured(enum colour colour, const char *string);
/* A path, which stays in the bytes that open it, or any other word, as it can stand in a message. */
const char *escaped(const char *string);
/* The same for a line from a program or a compiler, which may hold any byte. */
const char *escaped_line(const char *bytes, size_t size, size_t columns);
const char *error_words(int cause);
#endif

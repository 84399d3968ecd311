/* Arenas, strings, faults and messages: what every other folder stands on. */
#ifndef BASE_H
#define BASE_H
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* All memory belongs to an arena, and is freed when that ends. Each thread has a current one.
 * There are four lifetimes: the process, a problem, a submission and one run. */

/* Zeroed memory in the current arena. */
void *allocate(size_t count, size_t size);
void *copy_array(const void *items, size_t count, size_t size);
/* Zeroed memory for something that holds a file or a process: `close` is called before it is freed. */
void *allocate_resource(size_t size, void (*close)(void *resource));
/* A block that grows stays in its own arena. With NULL, it starts in the current one. */
void *resize(void *block, size_t count, size_t size);
/* Ends an arena or a resource before its time. It may be NULL. */
void release(void *resource);

/* An arena inside the current one, which ends with it at the latest. */
struct arena *new_arena(void);
/* For what a function keeps in a static variable. */
struct arena *process_arena(void);
struct arena *current_arena(void);
struct arena *outer_arena(void);
struct arena *arena_of(const void *block);
/* Returns the arena that was current. */
struct arena *use_arena(struct arena *arena);

/* What is made from here to the closing brace ends there, unless it is copied out. */
#define SCOPE UNTIL_BRACE(leave_scope, new_arena(), __LINE__)
/* What is made from here to the closing brace belongs to that arena. */
#define WITHIN(arena) UNTIL_BRACE(leave_within, arena, __LINE__)
#define UNTIL_BRACE(leave, arena, line) GUARD(leave, arena, line)
#define GUARD(leave, entered, line)                                                                \
    __attribute__((cleanup(leave), unused)) struct arena *guard_##line = use_arena(entered)
void leave_scope(struct arena **before);
void leave_within(struct arena **before);

/* Adds an item to an array that starts as NULL, and grows only in this way. */
#define APPEND(array, count, ...)                                                                  \
    do {                                                                                           \
        __typeof__(*(array)) appended = __VA_ARGS__;                                               \
        (array) = with_room(array, count, sizeof(__typeof__(appended)));                           \
        (array)[(count)++] = appended;                                                             \
    } while (0)
/* Leaves room for two more items, so that a list can keep a NULL after its last. */
void *with_room(void *array, size_t count, size_t size);
/* `at` points to each item in turn. An empty array may be NULL. */
#define EACH_OF(at, array, count)                                                                  \
    for (__typeof__(*(array)) *(at) = (array); (at) && (at) < (array) + (count); (at)++)

/* ---- Growing strings ---- */

#ifdef __MINGW_PRINTF_FORMAT /* there, plain `printf` means Microsoft's */
#define PRINTF_STYLE __MINGW_PRINTF_FORMAT
#else
#define PRINTF_STYLE printf
#endif

typedef unsigned long long number;
#define MAX_NUMBER 9223372036854775807ULL

/* Starts as {0}. It may hold NUL bytes, and has one more after its end. It stays in the arena
 * in which it got its first bytes. */
struct text {
    char *bytes;
    size_t size, room;
};

const char *text_string(struct text text);
void text_add(struct text *text, const char *bytes, size_t size);
void text_add_string(struct text *text, const char *string);
void text_add_number(struct text *text, number value, char after);
/* Returns the whole text. */
__attribute__((__format__(PRINTF_STYLE, 2, 3))) const char *text_print(struct text *text,
                                                                       const char *pattern, ...);
void text_cut(struct text *text, size_t size);

number hash_of(const void *bytes, size_t size);
number text_hash(struct text text);
/* Splitmix64, so that a seed gives the same bytes on every system. */
number next_random(number *seed);
bool text_equal(struct text a, struct text b);
size_t text_lines(struct text text);
/* The line, from 1, on which `at` lies in a text that begins at `start`. */
size_t line_at(const char *start, const char *at);
/* The line at *offset, without its LF, and moves *offset on. NULL after the last line. */
const char *text_next_line(struct text text, size_t *offset, size_t *size);

#define format(...) text_print(&(struct text){0}, __VA_ARGS__)
const char *digits(number value);
size_t count_digits(const char *at);
/* Reads the digits at *at and moves past them. False if there are none, or too many. */
bool parse_number(const char **at, number *value);

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

struct text text_of(const char *string);
/* It shares the bytes, so it must not grow, and may have no NUL after its end. */
struct text text_at(const char *bytes, size_t size);
struct text text_copy(struct text text);
struct text text_replaced(struct text text, const char *old, const char *with);
struct text without_spaces(struct text text);
const char *replaced(const char *string, const char *old, const char *with);
const char *substring(const char *start, size_t size);
const char *between(const char *start, const char *end);
/* Without the white space at its ends. */
const char *trimmed(const char *string);
const char *lower_case(const char *string);
/* The way out of a scope. NULL stays NULL. */
const char *copy_to(struct arena *arena, const char *string);
/* Moves *at past `start`, if that is what comes next. */
bool skip(const char **at, const char *start);

/* A fault ends the nearest try_call: one student's grading, one problem, or the whole command. */

/* Gives up the work at hand, as the judge's fault and not a program's. */
__attribute__((noreturn)) void give_up(const char *cause);
#define fault(...) give_up(format(__VA_ARGS__))
/* Returns NULL, or the fault that ended the work. */
const char *try_call(void (*work)(void *data), void *data);

/* ---- Lists of strings, and the parts of a file's name ---- */

/* Starts as {0}, and owns its strings. A NULL follows the last. */
struct names {
    char **name;
    size_t count;
};
#define EACH_NAME(each, names)                                                                     \
    for (const char *const *at_##each = (const char *const *)(names).name, *(each);                \
         at_##each && ((each) = *at_##each); at_##each++)

void add_name(struct names *names, const char *name);
/* The parts of a string that lie between separators, less the empty ones. */
struct names parts_of(const char *string, const char *separators);
#define words_in(string) parts_of(string, " \t")
void add_words(struct names *names, const char *words);
/* Without their LFs. */
struct names lines_of(struct text text);
/* The count, if it is not there. */
size_t place_of(struct names names, const char *name);
bool has_name(struct names names, const char *name);
const char *join_names(struct names names, const char *joint);
/* Puts 2.in before 10.in. */
void sort_names(struct names *names);

/* In either letter case. */
bool ends_with(const char *name, const char *suffix);
bool is_one_of(const char *word, const char *choices); /* commas divide them */
/* Whether the string has one of these phrases, which commas divide. */
bool has_any(const char *string, const char *phrases);
/* What follows the last slash. */
const char *base_name(const char *path);
/* The string without the last dot and what follows it. */
const char *without_extension(const char *name);

/* ---- A hash table: a number for each string, which is 0 at first ---- */

/* Starts as {0}. */
struct index {
    struct slot *slots;
    size_t count, room;
};

size_t look_up(const struct index *index, const char *key);
size_t *value_at(struct index *index, const char *key);

/* ---- The wording, in English or Chinese ---- */

/* Takes the text of all of scripts/messages. An entry there is a key, then its `en` and `zh`
 * lines, one or more of each.
 * {1} is the first argument; {1|game|games} is "game" when that argument is 1. */
void use_messages(struct text all);
bool has_messages(void);
/* Returns the choice that it replaces. */
bool use_chinese(bool wanted);
/* The one in the language in use. The Chinese may be NULL. */
const char *localized(const char *in_english, const char *in_chinese);

/* `words` is a key, its arguments, and NULL. */
const char *fill_message(const char *const *words);
#define message(...) fill_message((const char *const[]){__VA_ARGS__, NULL})
#define fail(...) give_up(message(__VA_ARGS__))
/* As a list in a sentence of the language in use. */
const char *with_commas(struct names names);

/* ---- Text as people really save it, and as a screen can safely show it ---- */

/* Undoes a BOM, CR line ends, a closing Ctrl-Z and the spaces of web pages. */
void normalize_text(struct text *text);
/* With plain digits, letters and signs for the wide ones of a Chinese keyboard. */
const char *half_width(const char *string);
bool is_utf8(const char *string);
/* Moves *at past one character. A byte that is no part of one stands for itself. */
unsigned next_character(const char **at);

/* Control bytes and broken UTF-8 become \xNN, and it is cut at `columns` with "...". */
const char *printable(const char *bytes, size_t size, size_t columns);
/* The string, then spaces up to `columns`. */
const char *padded(const char *string, size_t columns);
/* A Chinese character takes two. */
size_t columns_of(const char *string);
/* The length and width of the character or colour code at `at`. */
size_t measure_character(const char *at, size_t *width);

/* ---- Breaking a sentence into lines ---- */

enum { SCREEN_WIDTH = 79 };

/* Lines that fit the screen, each with the sentence's indent. */
const char *wrapped(const char *sentence);
/* With a space wherever Chinese meets a Latin name or a number. */
const char *spaced(const char *sentence);
#endif

/* All memory belongs to an arena, and is freed when that ends. Each thread has a current one.
 * There are four lifetimes: the process, a problem, a submission and one run. */
#ifndef ARENA_H
#define ARENA_H
#include <stddef.h>

/* Zeroed memory in the current arena. */
void *allocate(size_t count, size_t size);
/* The same for something that holds a file or a process: `close` is called before it is freed. */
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
#endif

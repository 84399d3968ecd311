/* An arena is a ring of malloc blocks, so AddressSanitizer sees every pointer that escapes. */
#include "base.h"

/* What lies in front of each block. */
struct block {
    struct block *newer, *older;
    struct arena *arena;
    void (*close)(void *resource);
};

struct arena {
    struct block ring;
};

static struct arena process = {{&process.ring, &process.ring, &process, NULL}};
static __thread struct arena *current = &process;

static struct block *block_of(const void *memory) { return (struct block *)memory - 1; }

static struct block *checked(struct block *block) {
    if (block) return block;
    fputs("judge: out of memory\n", stderr);
    exit(2);
}

static void *link_block(struct block *block) {
    block->newer->older = block->older->newer = block;
    return block + 1;
}

void *allocate_resource(size_t size, void (*close)(void *resource)) {
    struct block *block = checked(calloc(1, sizeof *block + size));
    *block = (struct block){&current->ring, current->ring.older, current, close};
    return link_block(block);
}

void *allocate(size_t count, size_t size) { return allocate_resource(count * size, NULL); }

void *copy_array(const void *items, size_t count, size_t size) {
    return count ? memcpy(allocate(count, size), items, count * size) : NULL;
}

void *resize(void *block, size_t count, size_t size) {
    if (!block) return allocate(count, size);
    return link_block(checked(realloc(block_of(block), sizeof(struct block) + count * size)));
}

void *with_room(void *array, size_t count, size_t size) {
    bool is_a_power_of_two = (count & (count - 1)) == 0;
    return is_a_power_of_two ? resize(array, 2 * count + 2, size) : array;
}

static void close_block(struct block *block) {
    void (*close)(void *resource) = block->close;
    block->close = NULL;
    if (close) close(block + 1);
}

void release(void *resource) {
    if (!resource) return;
    struct block *block = block_of(resource);
    close_block(block);
    block->newer->older = block->older;
    block->older->newer = block->newer;
    free(block);
}

/* All is closed, the newest first, before anything that the closing may need is freed. */
static void close_arena(void *arena) {
    WITHIN(arena);
    struct block *ring = &current->ring;
    for (struct block *block = ring->older; block != ring; block = block->older) close_block(block);
    for (struct block *block = ring->older, *older; block != ring; block = older) {
        older = block->older;
        free(block);
    }
}

struct arena *new_arena(void) {
    struct arena *arena = allocate_resource(sizeof *arena, close_arena);
    arena->ring.newer = arena->ring.older = &arena->ring;
    return arena;
}

struct arena *process_arena(void) {
    return &process;
}

struct arena *current_arena(void) {
    return current;
}

struct arena *outer_arena(void) {
    return arena_of(current);
}

struct arena *arena_of(const void *block) {
    return block ? block_of(block)->arena : current;
}

struct arena *use_arena(struct arena *arena) {
    struct arena *before = current;
    current = arena;
    return before;
}

void leave_scope(struct arena **before) { release(use_arena(*before)); }

void leave_within(struct arena **before) { use_arena(*before); }

#include "base.h"
#include <setjmp.h>

/* 64-bit MinGW's longjmp unwinds the stack, and some versions crash at it. With no frame given,
 * it only restores the registers. */
#if defined(__MINGW64__) && defined(__x86_64__)
#undef setjmp
#define setjmp(place) _setjmp(place, NULL)
#endif

/* The scopes that a fault jumps out of end with the arena of its landing. */
static __thread struct landing {
    jmp_buf place;
    struct arena *arena;
} * nearest;
static __thread const char *last_cause;

const char *try_call(void (*work)(void *data), void *data) {
    struct landing here = {.arena = current_arena()}, *outer = nearest;
    nearest = &here;
    if (setjmp(here.place) == 0) {
        work(data);
        last_cause = NULL;
    }
    nearest = outer;
    return last_cause;
}

void give_up(const char *cause) {
    if (nearest) {
        use_arena(nearest->arena);
        last_cause = text_of(cause).bytes;
        longjmp(nearest->place, 1);
    }
    fprintf(stderr, "judge: %s\n", cause);
    exit(2);
}

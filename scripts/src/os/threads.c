/* The turn, interrupts, and the end of this process. See README.md. */
#include "system.h"
#include <unistd.h>

/* How long an interrupt lets the work at hand go on, as it may be saving a file. */
enum { GRACE_MS = 300, POLL_MS = 5 };

static volatile int interrupt;
static struct arena *leftovers; /* ENDING guards it, and end_process never gives that back */
static struct task {
    void (*work)(void *data);
    void *data;
    struct arena *arena;
    size_t helpers;
} task;

void take_first_turn(void) {
    lock(TURN);
    WITHIN(new_arena()); /* so that its end touches no arena that another thread may be using */
    leftovers = new_arena();
}

void give_up_turn(void) { unlock(TURN); }

void take_turn(void) {
    lock(TURN);
    if (!interrupt) return;
    unlock(TURN);
    for (;;) pause_ms(GRACE_MS);
}

static void *help(void *unused) {
    take_turn();
    use_arena(task.arena);
    task.work(task.data);
    task.helpers--;
    give_up_turn();
    return unused;
}

void run_in_parallel(size_t threads, void (*work)(void *data), void *data) {
    task = (struct task){work, data, current_arena(), 0};
    while (task.helpers + 1 < threads && start_thread(help)) task.helpers++;
    work(data);
    while (task.helpers > 0) {
        give_up_turn();
        pause_ms(POLL_MS);
        take_turn();
    }
}

void handle_interrupt(int signal_number) {
    interrupt = signal_number;
    for (double start = seconds_now(); !try_lock(TURN); pause_ms(POLL_MS))
        if ((seconds_now() - start) * 1000 > GRACE_MS) break;
    end_process(2);
}

void heed_interrupt(void) {
    lock(ENDING);
    unlock(ENDING);
}

void *undo_at_end(void (*undo)(void *data), const void *data, size_t size) {
    lock(ENDING);
    WITHIN(leftovers);
    void *copy = memcpy(allocate_resource(size, undo), data, size);
    unlock(ENDING);
    return copy;
}

void undo_now(void *copy) {
    lock(ENDING);
    release(copy);
    unlock(ENDING);
}

void end_process(int status) {
    lock(ENDING);
    release(leftovers);
    if (interrupt) _exit(128 + interrupt);
    exit(status);
}

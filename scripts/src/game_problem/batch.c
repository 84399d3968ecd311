/* Keeps our inputs no harsher than HDU's: cin with endl must pass with time to spare. */
#include "game_problem.h"

enum { CAPACITY = 420000, WRITE_WEIGHT = 16 }; /* in numbers read; endl costs a system call */
/* A case costs a table of values, which accepted programs take up to 40 ms over. */
enum { CASE_WEIGHT = CAPACITY / 13 };

static number weigh(struct position game) {
    SCOPE;
    struct text answer = {0};
    write_answer(&answer, game);
    /* cin flushes cout before it reads, so piles that are answered one by one are a write each. */
    number writes = text_lines(answer) + count_parts(game) - 1;
    return (game.rules->game->weight ? game.rules->game->weight(game) : game.count) +
           WRITE_WEIGHT * writes;
}

bool add_if_light(struct input *batch, struct position game) {
    number weight = batch->weight + weigh(game) + opens_case(batch, game) * CASE_WEIGHT;
    if (batch->count == game.rules->games.most || (batch->count > 0 && weight > CAPACITY))
        return false;
    add_game(batch, game);
    batch->weight = weight;
    return true;
}

struct input next_batch(const struct input *games, size_t *next, size_t most) {
    struct input batch = {0};
    while (*next < games->count && batch.count < most && add_if_light(&batch, games->games[*next]))
        ++*next;
    return batch;
}

struct input repeated(struct position game) {
    struct input input = {0};
    number weight = weigh(game);
    while (input.count < game.rules->games.most && input.count * weight < CAPACITY)
        add_game(&input, game);
    return input;
}

bool is_too_heavy(const struct input *input) {
    struct input batch = next_batch(input, &(size_t){0}, input->count);
    return batch.count < input->count || batch.weight > CAPACITY;
}

/* Keeps our inputs no harsher than HDU's: cin with endl must pass with time to spare. */
#include "game_problem.h"

enum { CAPACITY = 420000, WRITE_WEIGHT = 16 }; /* in numbers read; endl costs a system call */
/* A case costs a table of values, which accepted programs take up to 40 ms over. */
enum { CASE_WEIGHT = CAPACITY / 13 };

static number weigh(const struct position *game) {
    SCOPE;
    struct text answer = {0};
    write_answer(&answer, game, &best_solver);
    /* cin flushes cout before it reads, so piles that are answered one by one are a write each. */
    number writes = text_lines(&answer) + count_parts(game) - 1;
    return (game->rules->game->weight ? game->rules->game->weight(game) : game->count) +
           WRITE_WEIGHT * writes;
}

bool add_to_batch(struct batch *batch, struct position game) {
    const struct position *last = case_with_room(&batch->input);
    bool needs_case =
        has_cases(game.rules) && (!last || game.opens_case || !have_same_amounts(&game, last));
    number weight = batch->weight + weigh(&game) + needs_case * CASE_WEIGHT;
    if (batch->input.count == game.rules->games.most ||
        (batch->input.count > 0 && weight > CAPACITY)) {
        return false;
    }
    add_game(&batch->input, game);
    batch->weight = weight;
    return true;
}

struct input next_batch(const struct input *games, size_t *next, size_t most) {
    struct batch batch = {0};
    while (*next < games->count && batch.input.count < most &&
           add_to_batch(&batch, copy_position(&games->games[*next])))
        ++*next;
    return batch.input;
}

struct input repeated(const struct position *game) {
    struct input input = {0};
    for (number weight = weigh(game);
         input.count < game->rules->games.most && input.count * weight < CAPACITY;) {
        struct position copy = copy_position(game);
        copy.opens_case = false;
        add_game(&input, copy);
    }
    return input;
}

void fill_up(const struct rules *rules, struct input *input) {
    while (input->count > 0 && input->count < rules->games.least)
        add_game(input, new_position(rules, (size_t)rules->piles.least));
}

bool is_too_heavy(const struct input *input) {
    number weight = 0;
    for (size_t i = 0; i < input->count; i++)
        weight += weigh(&input->games[i]) + opens_case(input, i) * CASE_WEIGHT;
    return weight > CAPACITY;
}

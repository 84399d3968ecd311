#include "game_problem.h"

bool opens_case(const struct input *input, size_t game) {
    const struct position *it = &input->games[game];
    return it->amounts && (game == 0 || it->opens_case || !have_same_amounts(it, it - 1));
}

const struct position *case_with_room(const struct input *input) {
    const struct position *last = input->count > 0 ? &input->games[input->count - 1] : NULL;
    return last && input->in_last_case < last->rules->cases.games.most ? last : NULL;
}

void add_game(struct input *input, struct position game) {
    game.opens_case |= has_cases(game.rules) && input->count > 0 && !case_with_room(input);
    if (input->count == input->room) {
        input->room = 2 * input->room + 4;
        input->games = resize(input->games, input->room, sizeof game);
    }
    input->games[input->count++] = game;
    input->in_last_case = opens_case(input, input->count - 1) ? 1 : input->in_last_case + 1;
}

struct input copy_games(const struct input *input, size_t first, size_t count) {
    struct input copy = {0};
    for (size_t i = first; i < first + count; i++) add_game(&copy, copy_position(&input->games[i]));
    return copy;
}

size_t count_piles(const struct input *input) {
    size_t piles = 0;
    for (size_t i = 0; i < input->count; i++) piles += input->games[i].count;
    return piles;
}

const char *closing_line(const struct rules *rules) {
    return rules->framing == ZERO_ENDS ? format("%s\n", rules->closing_line) : "";
}

static void write_fields(struct text *out, const enum field *fields, const struct position *game,
                         size_t pile, char last) {
    for (; *fields; fields++) {
        number value = *fields == COUNT  ? game->count
                       : *fields == RULE ? game->misere
                       : *fields == SIZE ? game->piles[pile].size
                                         : game->piles[pile].limit;
        text_add_number(out, value, (char)(fields[1] ? ' ' : last));
    }
}

static void write_case(struct text *out, const struct input *input, size_t first) {
    const struct position *game = &input->games[first];
    size_t end = first + 1;
    while (end < input->count && !opens_case(input, end)) end++;
    text_add_number(out, game->amount_count, ' ');
    for (size_t i = 0; i < game->amount_count; i++)
        text_add_number(out, game->amounts[i], i + 1 < game->amount_count ? ' ' : '\n');
    text_add_number(out, end - first, '\n');
}

struct text write_input(const struct rules *rules, const struct input *input) {
    struct text out = text_of("");
    if (rules->framing == COUNT_FIRST) text_add_number(&out, input->count, '\n');
    for (size_t g = 0; g < input->count; g++) {
        const struct position *game = &input->games[g];
        if (opens_case(input, g)) write_case(&out, input, g);
        write_fields(&out, rules->first_line, game, 0, has_cases(rules) ? ' ' : '\n');
        for (size_t i = 0; i < game->count; i++) {
            bool ends_line = rules->each_pile[1] || i + 1 == game->count;
            write_fields(&out, rules->each_pile, game, i, ends_line ? '\n' : ' ');
        }
    }
    text_add_string(&out, closing_line(rules));
    return out;
}

void write_answer(struct text *out, const struct position *game, const struct solver *solver) {
    const struct rules *rules = game->rules;
    for (size_t i = 0; i < count_parts(game) && rules->answer != MOVE_COUNT; i++) {
        struct position part = part_of(game, i);
        text_add_string(out, solver->wins(&part) ? rules->win : rules->lose);
    }
    if (rules->answer != MOVE_COUNT && !has_cases(rules)) text_add_string(out, "\n");
    if (rules->answer == WINNER) return;
    struct move *moves = room_for_moves(game);
    size_t count = solver->winning_moves(game, moves);
    if (rules->answer == MOVE_COUNT) text_add_number(out, count, '\n');
    for (size_t i = 0; i < count && rules->answer == MOVE_LIST; i++) {
        number size = game->piles[moves[i].pile].size;
        text_add_number(out, size, ' ');
        text_add_number(out, size - moves[i].amount, '\n');
    }
}

struct text write_answers(const struct input *input, const struct solver *solver) {
    struct text out = text_of("");
    for (size_t i = 0; i < input->count; i++) {
        write_answer(&out, &input->games[i], solver);
        if (input->games[i].amounts && (i + 1 == input->count || opens_case(input, i + 1)))
            text_add_string(&out, "\n");
    }
    return out;
}

/* Writes the games of an input file, and their answers. */
#include "game_problem.h"

const struct position *case_with_room(const struct input *input) {
    const struct position *last = input->count > 0 ? &input->games[input->count - 1] : NULL;
    return last && input->in_last_case < last->rules->cases.games.most ? last : NULL;
}

/* Neighbours with the same amounts share a case until it is full. */
static bool opens_case(const struct input *input, size_t game) {
    const struct position *it = &input->games[game];
    return it->amounts.count &&
           (game == 0 || it->opens_case || !are_same_amounts(it->amounts, it[-1].amounts));
}

void add_game(struct input *input, struct position game) {
    game.opens_case |= has_cases(game.rules) && input->count > 0 && !case_with_room(input);
    APPEND(input->games, input->count, game);
    input->in_last_case = opens_case(input, input->count - 1) ? 1 : input->in_last_case + 1;
}

struct input some_games(const struct input *input, size_t first, size_t count) {
    struct input some = {0};
    for (size_t i = first; i < first + count; i++) add_game(&some, input->games[i]);
    return some;
}

size_t count_piles(const struct input *input) {
    size_t piles = 0;
    for (size_t i = 0; i < input->count; i++) piles += input->games[i].count;
    return piles;
}

const char *closing_line(const struct rules *rules) {
    return rules->framing == ZERO_ENDS ? format("%s\n", rules->closing_line) : "";
}

static void write_fields(struct text *out, const enum field *fields, struct position game,
                         size_t pile, char last) {
    for (; *fields; fields++) {
        number value = *fields == COUNT  ? game.count
                       : *fields == RULE ? game.misere
                       : *fields == SIZE ? game.piles[pile].size
                                         : game.piles[pile].limit;
        text_add_number(out, value, (char)(fields[1] ? ' ' : last));
    }
}

static void write_case(struct text *out, const struct input *input, size_t first) {
    const struct position *game = &input->games[first];
    size_t end = first + 1;
    while (end < input->count && !opens_case(input, end)) end++;
    text_add_number(out, game->amounts.count, ' ');
    for (size_t i = 0; i < game->amounts.count; i++)
        text_add_number(out, game->amounts.at[i], i + 1 < game->amounts.count ? ' ' : '\n');
    text_add_number(out, end - first, '\n');
}

struct text write_input(const struct rules *rules, const struct input *input) {
    struct text out = text_of("");
    if (rules->framing == COUNT_FIRST) text_add_number(&out, input->count, '\n');
    for (size_t g = 0; g < input->count; g++) {
        const struct position *game = &input->games[g];
        if (opens_case(input, g)) write_case(&out, input, g);
        write_fields(&out, rules->first_line, *game, 0, has_cases(rules) ? ' ' : '\n');
        for (size_t i = 0; i < game->count; i++) {
            bool ends_line = rules->each_pile[1] || i + 1 == game->count;
            write_fields(&out, rules->each_pile, *game, i, ends_line ? '\n' : ' ');
        }
    }
    text_add_string(&out, closing_line(rules));
    return out;
}

struct text write_test(const struct rules *rules, struct input *input) {
    while (input->count < rules->games.least)
        add_game(input, new_position(rules, (size_t)rules->piles.least));
    return write_input(rules, input);
}

void write_answer(struct text *out, struct position game) {
    const struct rules *rules = game.rules;
    struct moves moves = rules->answer == WINNER ? (struct moves){0} : winning_moves(game);
    if (rules->answer == MOVE_COUNT) {
        text_add_number(out, moves.count, '\n');
        return;
    }
    for (size_t i = 0; i < count_parts(game); i++)
        text_add_string(out, is_won(part_of(game, i)) ? rules->win : rules->lose);
    if (!has_cases(rules)) text_add_string(out, "\n");
    for (size_t i = 0; i < moves.count; i++) {
        number size = game.piles[moves.at[i].pile].size;
        text_add_number(out, size, ' ');
        text_add_number(out, size - moves.at[i].amount, '\n');
    }
}

struct text write_answers(const struct input *input) {
    struct text out = text_of("");
    for (size_t i = 0; i < input->count; i++) {
        write_answer(&out, input->games[i]);
        if (input->games[i].amounts.count && (i + 1 == input->count || opens_case(input, i + 1)))
            text_add_string(&out, "\n");
    }
    return out;
}

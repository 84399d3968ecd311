/* Writes the games of an input file, and their answers. */
#include "game_problem.h"

const struct position *case_with_room(const struct input *input) {
    const struct position *last = input->count > 0 ? &input->games[input->count - 1] : NULL;
    return last && input->in_last_case < last->rules->cases.games.most ? last : NULL;
}

bool opens_case(const struct input *input, struct position game) {
    const struct position *last = case_with_room(input);
    return has_cases(game.rules) &&
           (game.opens_case || !last || !are_same_amounts(game.amounts, last->amounts));
}

void add_game(struct input *input, struct position game) {
    game.opens_case = opens_case(input, game);
    input->in_last_case = game.opens_case ? 1 : input->in_last_case + 1;
    APPEND(input->games, input->count, game);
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

static void write_case(struct text *out, const struct position *first, const struct position *end) {
    size_t count = 1;
    while (first + count < end && !first[count].opens_case) count++;
    text_add_number(out, first->amounts.count, ' ');
    for (size_t i = 0; i < first->amounts.count; i++)
        text_add_number(out, first->amounts.at[i], i + 1 < first->amounts.count ? ' ' : '\n');
    text_add_number(out, count, '\n');
}

struct text write_input(const struct rules *rules, const struct input *input) {
    struct text out = {0};
    if (rules->framing == COUNT_FIRST) text_add_number(&out, input->count, '\n');
    EACH_GAME (game, *input) {
        if (game->opens_case) write_case(&out, game, input->games + input->count);
        write_fields(&out, rules->first_line, *game, 0, has_cases(rules) ? ' ' : '\n');
        for (size_t i = 0; i < game->count; i++) {
            bool ends_line = rules->each_pile[1] || i + 1 == game->count;
            write_fields(&out, rules->each_pile, *game, i, ends_line ? '\n' : ' ');
        }
    }
    text_add_string(&out, rules->closing_line);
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
    EACH_GAME (game, *input) {
        write_answer(&out, *game);
        bool is_last = game + 1 == input->games + input->count;
        if (has_cases(game->rules) && (is_last || game[1].opens_case)) text_add_string(&out, "\n");
    }
    return out;
}

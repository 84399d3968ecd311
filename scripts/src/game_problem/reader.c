/* Reads an input file, and at its strictest holds it to the statement. */
#include "game_problem.h"

struct reader {
    const struct rules *rules;
    struct rules bounds; /* the same, or wider */
    bool is_exact;
    const char *start, *at, *end;
    struct input input;
};

__attribute__((noreturn)) static void complain(const struct reader *reader, const char *cause) {
    const char *at = reader->at - (reader->at == reader->end && reader->at > reader->start);
    fail("input.line", digits(line_at(reader->start, at)), cause);
}

static number checked(const struct reader *reader, const char *name, number value,
                      struct range bounds) {
    if (is_within(value, bounds)) return value;
    complain(reader, message("input.outside", message(name), digits(value), digits(bounds.least),
                             digits(bounds.most)));
}

static bool is_at_end(struct reader *reader) {
    while (reader->at < reader->end && isspace((unsigned char)*reader->at)) reader->at++;
    return reader->at == reader->end;
}

static bool read_whole(struct reader *reader, number *value) {
    return parse_number(&reader->at, value) &&
           (reader->at == reader->end || isspace((unsigned char)*reader->at));
}

static number read_value(struct reader *reader, const char *name, struct range bounds) {
    number value;
    if (is_at_end(reader)) complain(reader, message("input.ends", message(name)));
    if (!read_whole(reader, &value)) complain(reader, message("input.not_whole", message(name)));
    return checked(reader, name, value, bounds);
}

static void read_fields(struct reader *reader, const enum field *fields, struct position *game,
                        struct pile *pile) {
    const struct rules *bounds = &reader->bounds;
    for (; *fields; fields++) {
        if (*fields == COUNT)
            game->count = (size_t)read_value(reader, "input.count", bounds->piles);
        if (*fields == SIZE) pile->size = read_value(reader, "input.value", bounds->sizes);
        if (*fields == LIMIT) pile->limit = read_value(reader, "input.limit", bounds->limits);
        if (*fields == RULE) game->misere = read_value(reader, "input.rule", (struct range){0, 1});
    }
}

static void read_game(struct reader *reader, struct amounts amounts) {
    const struct rules *rules = reader->rules;
    struct position game = {rules, (size_t)rules->piles.least, NULL, rules->misere,
                            .amounts = amounts};
    struct pile shared = {0, NO_LIMIT};
    read_fields(reader, rules->first_line, &game, &shared);
    game.piles = allocate(game.count, sizeof shared);
    for (size_t i = 0; i < game.count; i++) {
        game.piles[i] = shared;
        read_fields(reader, rules->each_pile, &game, &game.piles[i]);
    }
    add_game(&reader->input, game);
}

static void read_case(struct reader *reader) {
    const struct rules *bounds = &reader->bounds;
    size_t count = (size_t)read_value(reader, "input.amounts", bounds->cases.amounts);
    number *amounts = allocate(count, sizeof *amounts);
    for (size_t i = 0; i < count; i++)
        amounts[i] = read_value(reader, "input.amount", bounds->limits);
    for (number i = 0, games = read_value(reader, "input.games", bounds->cases.games); i < games;
         i++) {
        read_game(reader, (struct amounts){amounts, count});
        reader->input.games[reader->input.count - 1].opens_case =
            i == 0; /* even past a full case */
    }
}

/* Under a closing line of "0 0", a game may start with one 0. */
static bool is_at_closing_line(struct reader *reader) {
    const char *start = reader->at, *closing = reader->rules->closing_line;
    number value = 0;
    for (; *closing && !is_at_end(reader) && !value; closing += 2)
        if (!read_whole(reader, &value)) value = 1;
    reader->at = start;
    return value == 0;
}

/* An exact file is one that we would write ourselves. */
static void check_layout(struct reader *reader) {
    const struct rules *rules = reader->rules;
    struct text ours = write_input(rules, &reader->input);
    size_t size = (size_t)(reader->end - reader->start), same = 0;
    if (rules->zero_is_optional && size + strlen(rules->closing_line) == ours.size)
        text_cut(&ours, size);
    while (same < ours.size && same < size && ours.bytes[same] == reader->start[same]) same++;
    reader->at = reader->start + same;
    if (same < size) complain(reader, message(same < ours.size ? "input.layout" : "input.more"));
    if (same < ours.size)
        complain(reader, message(ours.bytes[same] == '\n' ? "input.no_line_end" : "input.no_zero"));
}

static void read_games(void *data) {
    struct reader *reader = data;
    enum framing framing = reader->rules->framing;
    number count =
        framing == COUNT_FIRST ? read_value(reader, "input.games", reader->bounds.games) : 0;
    while (framing == COUNT_FIRST
               ? reader->input.count < count
               : !is_at_end(reader) && !(framing == ZERO_ENDS && is_at_closing_line(reader))) {
        if (has_cases(reader->rules)) read_case(reader);
        else read_game(reader, (struct amounts){0});
    }
    checked(reader, "input.games", reader->input.count, reader->bounds.games);
    if (reader->is_exact) check_layout(reader);
}

/* To all that the engine can answer. */
static void widen(struct rules *bounds) {
    bounds->games = bounds->limits = (struct range){0, MAX_NUMBER};
    bounds->sizes = (struct range){0, bounds->game->largest};
    if (bounds->game->is_sum || bounds->piles_apart) bounds->piles = (struct range){0, MOST_PILES};
    if (has_cases(bounds)) bounds->limits = (struct range){1, LARGEST_PILE};
    bounds->cases.amounts = (struct range){1, MOST_TAKES};
    bounds->cases.games = (struct range){1, MAX_NUMBER};
}

const char *read_input(const struct rules *rules, struct text text, enum strictness strictness,
                       struct input *input) {
    const char *start = text_string(text);
    struct reader reader = {rules, *rules, strictness == EXACT, start, start, start + text.size,
                            {0}};
    if (strictness == ANSWERABLE) widen(&reader.bounds);
    const char *complaint = try_call(read_games, &reader);
    *input = complaint ? (struct input){0} : reader.input;
    return complaint;
}

struct input games_of(const struct problem *problem, struct text input) {
    struct input games;
    read_input(problem->knowledge, input, ANSWERABLE, &games);
    return games;
}

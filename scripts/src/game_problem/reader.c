/* Reads an input file, and at its strictest holds it to the statement. */
#include "game_problem.h"

struct reader {
    const struct rules *rules;
    const char *start, *at, *end;
    enum strictness strictness;
    const char *complaint; /* the first one; after it, nothing more is read */
};

static void complain(struct reader *reader, const char *cause) {
    if (reader->complaint) return;
    size_t line = 1;
    for (const char *at = reader->start; at < reader->at && at + 1 < reader->end; at++)
        line += *at == '\n';
    reader->complaint = message("input.line", digits(line), cause);
}

static void complain_of_bounds(struct reader *reader, const char *name, number value,
                               struct range bounds) {
    complain(reader, message("input.outside", message(name), digits(value), digits(bounds.least),
                             digits(bounds.most)));
}

static bool is_at_end(struct reader *reader) {
    while (reader->at < reader->end && isspace((unsigned char)*reader->at)) reader->at++;
    return reader->at == reader->end;
}

static number read_value(struct reader *reader, const char *name, struct range bounds) {
    number value = 0;
    if (reader->complaint) return 0;
    if (is_at_end(reader)) {
        complain(reader, message("input.ends", message(name)));
    } else if (!parse_number(&reader->at, &value) ||
               (reader->at < reader->end && !isspace((unsigned char)*reader->at))) {
        complain(reader, message("input.not_whole", message(name)));
    } else if (!is_within(value, bounds)) {
        complain_of_bounds(reader, name, value, bounds);
    }
    return reader->complaint ? 0 : value;
}

static struct range allowed(const struct reader *reader, struct range stated, number most) {
    return reader->strictness == ANSWERABLE ? (struct range){0, most} : stated;
}

static void read_fields(struct reader *reader, const enum field *fields, struct position *game,
                        struct pile *pile) {
    const struct rules *rules = game->rules;
    bool takes_any_count = rules->game->is_sum || rules->piles_apart;
    struct range counts =
        takes_any_count ? allowed(reader, rules->piles, MOST_PILES) : rules->piles;
    for (; *fields; fields++) {
        if (*fields == COUNT) game->count = (size_t)read_value(reader, "input.count", counts);
        if (*fields == SIZE)
            pile->size =
                read_value(reader, "input.value",
                           allowed(reader, rules->sizes,
                                   rules->game->largest ? rules->game->largest : MAX_NUMBER));
        if (*fields == LIMIT)
            pile->limit =
                read_value(reader, "input.limit", allowed(reader, rules->limits, MAX_NUMBER));
        if (*fields == RULE) game->misere = read_value(reader, "input.rule", (struct range){0, 1});
    }
}

static struct position read_game(struct reader *reader) {
    const struct rules *rules = reader->rules;
    struct position game = {
        .rules = rules, .count = (size_t)rules->piles.least, .misere = rules->misere, .product = 1};
    struct pile shared = {0, NO_LIMIT};
    read_fields(reader, rules->first_line, &game, &shared);
    game.piles = allocate(game.count, sizeof shared);
    for (size_t i = 0; i < game.count && !reader->complaint; i++) {
        game.piles[i] = shared;
        read_fields(reader, rules->each_pile, &game, &game.piles[i]);
    }
    return game;
}

static number read_positive(struct reader *reader, const char *name, struct range stated,
                            number most) {
    return read_value(reader, name,
                      reader->strictness == ANSWERABLE ? (struct range){1, most} : stated);
}

static void read_case(struct reader *reader, struct input *input) {
    const struct rules *rules = reader->rules;
    number amounts[MOST_TAKES];
    size_t count = (size_t)read_positive(reader, "input.amounts", rules->cases.amounts, MOST_TAKES);
    for (size_t i = 0; i < count; i++)
        amounts[i] = read_positive(reader, "input.amount", rules->limits, LARGEST_PILE);
    number games = read_positive(reader, "input.games", rules->cases.games, MAX_NUMBER);
    for (number i = 0; i < games && !reader->complaint; i++) {
        struct position game = read_game(reader);
        set_amounts(&game, amounts, count);
        add_game(input, game);
        input->games[input->count - 1].opens_case =
            i == 0; /* the file decides, whatever the size */
    }
}

/* Under a closing line of "0 0", a game may start with one 0. */
static bool is_at_closing_line(struct reader reader) {
    const char *closing = reader.rules->closing_line;
    for (; *closing && !is_at_end(&reader); closing += 1 + strspn(closing + 1, " ")) {
        number value;
        if (!parse_number(&reader.at, &value) || value != 0 ||
            (reader.at < reader.end && !isspace((unsigned char)*reader.at)))
            return false;
    }
    return true;
}

/* An exact file is one that we would write ourselves. */
static void check_layout(struct reader *reader, const struct text *text,
                         const struct input *input) {
    const struct rules *rules = reader->rules;
    struct text ours = write_input(rules, input);
    if (rules->zero_is_optional && text->size + strlen(closing_line(rules)) == ours.size)
        text_cut(&ours, text->size);
    size_t same = 0;
    while (same < ours.size && same < text->size && ours.bytes[same] == text->bytes[same]) same++;
    reader->at = reader->start + same;
    if (same < ours.size && same == text->size)
        complain(reader, message(ours.bytes[same] == '\n' ? "input.no_line_end" : "input.no_zero"));
    else if (same < ours.size) complain(reader, message("input.layout"));
    else if (same < text->size) complain(reader, message("input.more"));
}

const char *read_input(const struct rules *rules, const struct text *text,
                       enum strictness strictness, struct input *input) {
    const char *start = text_string(text);
    struct reader reader = {rules, start, start, start + text->size, strictness, NULL};
    struct range games = allowed(&reader, rules->games, MAX_NUMBER);
    *input = (struct input){0};
    if (rules->framing == COUNT_FIRST) {
        number count = read_value(&reader, "input.games", games);
        while (!reader.complaint && input->count < count) add_game(input, read_game(&reader));
    } else {
        while (!reader.complaint && !is_at_end(&reader) &&
               !(rules->framing == ZERO_ENDS && is_at_closing_line(reader))) {
            if (has_cases(rules)) read_case(&reader, input);
            else add_game(input, read_game(&reader));
        }
    }
    if (!is_within(input->count, games))
        complain_of_bounds(&reader, "input.games", input->count, games);
    if (strictness == EXACT && !reader.complaint) check_layout(&reader, text, input);
    if (reader.complaint) *input = (struct input){0};
    return reader.complaint;
}

struct input games_of(const struct problem *problem, const struct text *input) {
    struct input games;
    read_input(problem->knowledge, input, ANSWERABLE, &games);
    return games;
}

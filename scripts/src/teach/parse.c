/* A position as people type it: 3 6 9, or (3，6，9), or 5:4 2:2. */
#include "teach.h"

bool next_number(const char **at, number *value) {
    static const char separators[] = " \t\r\n,;()[]{}";
    const char *after = *at += strspn(*at, separators);
    if (!parse_number(&after, value)) return false;
    *at = after + strspn(after, separators);
    return true;
}

static const char *complaint_at(const char *key, const char *at) {
    return message(key, printable(at, strcspn(at, " ,"), 30));
}

static const char *parse_pile(const struct rules *rules, const char **at, struct pile *pile) {
    const char *start = *at;
    if (!next_number(at, &pile->size))
        return **at ? complaint_at("position.number", *at) : message("position.empty");
    bool is_input_line =
        has_one_pile(rules) && has_field(rules->each_pile, LIMIT) && **at; /* 23 2 */
    bool has_limit = skip(at, ":") || is_input_line;
    if (has_limit != has_field(rules->each_pile, LIMIT) && !rules->game->moves_set_limit)
        return complaint_at(has_limit ? "position.no_limits" : "position.needs_limit", start);
    if (has_limit && (!next_number(at, &pile->limit) || pile->limit == 0))
        return complaint_at("position.needs_limit", start);
    if (has_limit && rules->game->moves_set_limit && pile->limit > pile->size)
        pile->limit = pile->size;
    bool runs_on = **at && isdigit((unsigned char)(*at)[-1]); /* as in 6.5 */
    return runs_on ? complaint_at("position.number", start) : NULL;
}

const char *parse_position(const struct rules *rules, const char *words, number take,
                           struct position *position) {
    const struct game *game = rules->game;
    words = normalize_typing(words);
    *position = new_position(rules, 0);
    do {
        struct pile pile = {0, take};
        const char *complaint = parse_pile(rules, &words, &pile);
        if (complaint) return complaint;
        APPEND(position->piles, position->count, pile);
    } while (*words);
    if (rules->piles.most == 1 && position->count > 1) return message("position.only_one");
    if (game->piles == 2 && position->count != 2) return message("position.needs_two");
    for (size_t i = 0; i < position->count; i++) {
        /* Piles may be empty, but a game of one number has not begun below the problem's bounds. */
        bool is_opening = game->piles == 1 && position->piles[i].limit == NO_LIMIT;
        number size = position->piles[i].size,
               least = is_opening ? rules->sizes.least : game->smallest;
        if (size < least) return message("position.too_small", digits(size), digits(least));
        if (size > game->largest)
            return message("position.too_large", digits(size), digits(game->largest));
    }
    return NULL;
}

/* What is said in the same way for every game. */
#include "games.h"

void add_to_list(struct text *list, size_t place, const char *separator, const char *item) {
    if (place <= MOST_SHOWN)
        text_print(list, "%s%s", place ? separator : "", place < MOST_SHOWN ? item : "...");
}

void say_how_many_more(size_t count, size_t shown) {
    if (count > shown) say("list.more", digits(count - shown));
}

const char *join_words(const char *key, const char *first, const char *second) {
    return !*first ? second : !*second ? first : message(key, first, second);
}

const char *and_then(const char *a, const char *b) { return join_words("join.space", a, b); }

const char *player_name(const struct rules *rules, int index) {
    if (rules->players[index]) return rules->players[index];
    return message(index == 0 ? "player.first" : "player.second");
}

const char *pile_label(const struct rules *rules, size_t pile) {
    return message(rules->on_a_strip ? "label.piece" : "label.pile", digits(pile + 1));
}

const char *game_title(const struct rules *rules) {
    return message(format("title.%s", rules->game->name));
}

const char *with_ending_rule(const char *move, struct position position) {
    return message(position.misere ? "rules.last_loses" : "rules.normal", move);
}

const char *winner_sentence(struct position position) {
    struct moves moves = winning_moves(position);
    const char *name = coloured(BOLD, player_name(position.rules, !is_won(position)));
    if (moves.count == 0)
        return spaced(message(is_over(position) ? "winner.no_move" : "winner.second", name));
    const char *move = position.rules->game->move_words(position, moves.at[0]);
    return spaced(message(moves.count == 1 ? "winner.one_move" : "winner.many_moves", name, move,
                          digits(moves.count)));
}

const char *normalize_typing(const char *typed) {
    struct text text = text_of(as_utf8(typed));
    normalize_text(&text);
    return half_width(replaced(replaced(replaced(text.bytes, "、", ","), "【", "["), "】", "]"));
}

const char *tidied_spec(const char *spec) {
    spec = normalize_typing(spec);
    while (strstr(spec, ": ") || strstr(spec, ", "))
        spec = replaced(replaced(spec, ": ", ":"), ", ", ",");
    return spec + strspn(spec, " ");
}

/* What is said in the same way for every game. */
#include "games.h"

const char *tidied_spec(const char *spec) {
    struct text plain = text_of("");
    for (const char *at = as_utf8(spec); *at;) {
        if (skip(&at, "：")) text_add_string(&plain, ":");
        else if (skip(&at, "，") || skip(&at, "、")) text_add_string(&plain, ",");
        else if (*at == ' ' && (plain.size == 0 || strchr(":,", plain.bytes[plain.size - 1]))) at++;
        else text_add(&plain, at++, 1);
    }
    return text_string(&plain);
}

void apply_variant(struct position *position, struct variant variant) {
    if (variant.amounts)
        position->rules->board->give_amounts(position, tidied_spec(variant.amounts));
    adopt_amounts(position);
    position->misere |= variant.misere;
    for (size_t i = 0; i < position->count && variant.take; i++)
        position->piles[i].limit = variant.take;
}

const char *player_name(const struct rules *rules, int index) {
    if (rules->players[index]) return rules->players[index];
    return message(index == 0 ? "player.first" : "player.second");
}

const char *with_ending_rule(const char *move, const struct position *position) {
    return message(position->misere ? "rules.last_loses" : "rules.normal", move);
}

const char *winner_sentence(const struct position *position) {
    struct move *moves;
    size_t count = find_winning_moves(position, &moves);
    const char *name = coloured(BOLD, player_name(position->rules, !is_won(position)));
    const char *sentence =
        count == 0 ? message(is_over(position) ? "winner.no_move" : "winner.second", name)
                   : message(count == 1 ? "winner.one_move" : "winner.many_moves", name,
                             position->rules->board->move_words(position, moves[0]), digits(count));
    return spaced(sentence);
}

const char *join_words(const char *key, const char *first, const char *second) {
    return !*first ? second : !*second ? first : message(key, first, second);
}

const char *game_title(const struct rules *rules) {
    return message(format("title.%s", rules->board->name));
}

const char *pile_label(const struct rules *rules, size_t pile) {
    return message(rules->on_a_strip ? "label.piece" : "label.pile", digits(pile + 1));
}

void say_how_many_more(size_t count) {
    if (count > MOST_SHOWN) say("list.more", digits(count - MOST_SHOWN));
}

bool has_one_pile(const struct rules *rules) {
    return (rules->piles_apart || rules->piles.most == 1) && !rules->game->splits;
}

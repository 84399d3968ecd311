/* The parts that a game gets unless it has its own: those for piles of stones. */
#include "games.h"

enum { MOST_DRAWN = 25, MOST_PILES_DRAWN = 60 };

/* In a sum, `second` is split off as a new pile. Otherwise it is taken from the second pile. */
static void play(struct position *position, struct move move) {
    bool is_sum = position->rules->game->is_sum;
    position->piles[move.pile].size -= move.amount;
    if (move.second) position->piles[is_sum ? move.pile : 1].size -= move.second;
    if (move.second && is_sum)
        position->piles[position->count++] = (struct pile){move.second, NO_LIMIT};
}

static const char *rules_sentence(struct position position) {
    const char *rule = message(format("moves.%s", position.rules->game->name));
    return position.rules->game->normal_only ? rule : with_ending_rule(rule, position);
}

static const char *position_words(struct position position) {
    const struct rules *rules = position.rules;
    struct text list = {0};
    const bool shows_limits = has_limits(rules) && !has_one_pile(rules);
    for (size_t i = 0; i < position.count; i++) {
        struct pile pile = position.piles[i];
        add_to_list(&list, i, " ",
                    format(shows_limits ? "%llu:%llu" : "%llu", pile.size, pile.limit));
    }
    const char *key = rules->on_a_strip     ? "position.squares"
                      : position.count == 1 ? "position.pile"
                                            : "position.piles";
    return message(key, text_string(list));
}

static const char *move_words(struct position position, struct move move) {
    number size = position.piles[move.pile].size, left = size - move.amount - move.second;
    const char *key = move.second ? (move.amount ? "move.take_and_split" : "move.split")
                      : position.rules->on_a_strip   ? "move.piece"
                      : has_one_pile(position.rules) ? "move.take"
                                                     : "move.take_from";
    return message(key, digits(move.amount), digits(move.pile + 1), digits(size), digits(left),
                   digits(move.second), digits(position.count + 1));
}

const char *xor_reason(struct position position, const char *what) {
    number sum = value_of(in_normal_play(position));
    return message(sum ? "reason.xor" : "reason.xor_zero", what, digits(sum));
}

const char *plain_reason(struct position position) {
    if (is_over(position)) return message(position.misere ? "reason.stuck_misere" : "reason.over");
    if (adds_up(position) && position.count > 1) return xor_reason(position, message("xor.grundy"));
    if (adds_up(position)) return message("reason.one_value", digits(value_of(position)));
    return message(is_won(position) ? "reason.searched_won" : "reason.searched_lost");
}

const char *why_not_a_take(struct position position, struct move move) {
    bool on_a_strip = position.rules->on_a_strip;
    if (move.pile >= position.count)
        return message(on_a_strip ? "illegal.piece" : "illegal.pile", digits(position.count));
    struct pile pile = position.piles[move.pile];
    if (move.amount == 0 && move.second == 0) return message("illegal.zero");
    if (move.amount > pile.size)
        return message(on_a_strip ? "illegal.square" : "illegal.size", digits(pile.size));
    return move.amount > pile.limit ? message("illegal.limit", digits(pile.limit)) : NULL;
}

/* A split may be typed with either of its two piles. */
static const char *why_illegal(struct position position, struct move move) {
    const struct rules *rules = position.rules;
    const char *objection = rules->game->is_sum ? why_not_a_take(position, move) : NULL;
    if (objection) return objection;
    number rest = rules->game->splits ? position.piles[move.pile].size - move.amount : 0;
    for (struct move legal = {move.pile, 0, 0};
         next_move_of(position, &legal) && legal.pile == move.pile;)
        if (legal.amount == move.amount &&
            (legal.second == move.second || (legal.second && legal.second + move.second == rest)))
            return NULL;
    return message("illegal.move", rules->game->rules_sentence(position));
}

static void show_working(struct position position) {
    if (position.misere && position.rules->game->is_sum && position.count > 1)
        say("working.misere");
    if (!adds_up(position)) return;
    show_options(position);
    if (position.count > 1) show_columns(position);
}

static void draw(struct position position) {
    const struct rules *rules = position.rules;
    number length = 0;
    for (size_t i = 0; i < position.count; i++)
        if (position.piles[i].size > length) length = position.piles[i].size;
    for (size_t i = 0; i < position.count && i < MOST_PILES_DRAWN; i++) {
        struct pile pile = position.piles[i];
        if (pile.size == 0 && position.count > MOST_SHOWN) continue;
        print("  %s %2llu", padded(pile_label(rules, i), 8), pile.size);
        if (has_limits(rules)) print(" %s", message("label.limit", digits(pile.limit)));
        if (length <= MOST_DRAWN && rules->on_a_strip) {
            print("  |");
            for (number square = 0; square <= length; square++)
                print(" %s", square == pile.size ? coloured(YELLOW, "o") : ".");
        } else if (length <= MOST_DRAWN) {
            for (number stone = 0; stone < pile.size; stone++)
                print("%s%s", stone % 5 ? "" : "  ", coloured(YELLOW, "o"));
        }
        print("\n");
    }
    say_how_many_more(position.count, MOST_PILES_DRAWN);
}

void add_plain_parts(struct game *game) {
    if (!game->largest) game->largest = MAX_NUMBER;
    if (!game->play) game->play = play;
    if (!game->rules_sentence) game->rules_sentence = rules_sentence;
    if (!game->position_words) game->position_words = position_words;
    if (!game->move_words) game->move_words = move_words;
    if (!game->reason) game->reason = plain_reason;
    if (!game->why_illegal) game->why_illegal = why_illegal;
    if (!game->show_working) game->show_working = show_working;
    if (!game->draw) game->draw = draw;
    if (!game->classroom_sizes.most) game->classroom_sizes = (struct range){1, 12};
}

/* judge play: a game against a perfect opponent. */
#include "teach.h"

enum { MOST_COMPARED = 10000 }; /* moves, with one that is typed in words */

struct match {
    struct position now;
    struct turn {
        struct position before;
        struct move move;
    } * turns;
    size_t played;
    bool human_second;
};

static bool is_humans_turn(const struct match *match, size_t played) {
    return played % 2 == (size_t)match->human_second;
}

static void make_move(struct match *match, struct move move) {
    say(is_humans_turn(match, match->played) ? "play.you" : "play.opponent",
        match->now.rules->game->move_words(match->now, move));
    APPEND(match->turns, match->played, {match->now, move});
    match->now = position_after(match->now, move);
}

/* With no winning move, the smallest one: a long game gives the other side more ways to slip. */
struct move best_move(struct position position) {
    struct move first = {0};
    next_move_of(position, &first);
    return is_won(position) ? winning_moves(position).at[0] : first;
}

/* Either language is understood, whichever is spoken. */
static struct names words_of(const char *key) {
    bool spoken = use_chinese(true);
    struct names words = words_in(message(key));
    use_chinese(false);
    add_words(&words, message(key));
    use_chinese(spoken);
    return words;
}

/* "take 2 from pile 1" becomes "1 2". */
static const char *without_words(const char *line) {
    char **piles = words_of("typed.pile").name, **others = words_of("typed.move").name;
    const char *pile = NULL;
    for (char **word = piles; *word && !pile; word++) pile = strstr(line, *word);
    if (pile) line = format("%s %s", pile, between(line, pile));
    while (*piles) line = replaced(line, *piles++, " ");
    while (*others) line = replaced(line, *others++, " ");
    return line;
}

/* So that spaces, and the width of a comma or a full stop, do not matter. */
static const char *squeezed(const char *words) {
    return replaced(replaced(replaced(words, " ", ""), "，", ","), "。", ".");
}

/* Finds the one legal move that is printed as this line, whole or up to a comma. */
static bool find_printed_move(struct position position, const char *line, struct move *found) {
    size_t compared = 0, matches = 0;
    for (struct move move = {0}; compared++ < MOST_COMPARED && next_move_of(position, &move);) {
        SCOPE;
        const char *rest =
            squeezed(format("%s.", position.rules->game->move_words(position, move)));
        if (skip(&rest, squeezed(line)) && strchr(",.", *rest) && matches++ == 0) *found = move;
    }
    return matches == 1;
}

static const char *help(const struct rules *rules) {
    const char *usual = rules->game->splits   ? "form.split"
                        : has_one_pile(rules) ? "form.number"
                        : rules->on_a_strip   ? "form.piece"
                                              : "form.pile";
    return message("play.help", message(rules->game->move_form ? rules->game->move_form : usual));
}

/* A move starts with its pile where there are piles to choose from. If there is just one, that may
 * be left out before a single number. */
static bool names_pile(struct position position, bool is_single) {
    return position.rules->game->is_sum && !has_one_pile(position.rules) &&
           (!is_single || position.count > 1);
}

/* Returns NULL, or why the line is no legal move. */
static const char *parse_move(struct position position, const char *line, struct move *move) {
    const struct game *game = position.rules->game;
    number typed[4] = {0}, *at = typed, count = 0;
    /* In a game of two numbers, none of them names a pile. */
    const char *numbers = game->piles == 2 ? line : without_words(line);
    while (count < 3 && next_number(&numbers, &typed[count])) count++;
    number pile = names_pile(position, count < 2) ? *at++ - 1 : 0, rest = count - (at > typed);
    *move = (struct move){pile < position.count ? (size_t)pile : position.count, at[0], at[1]};
    bool fits = game->piles == 2 ? rest == 2 : rest == 1 || (rest == 2 && game->splits);
    if (fits && !*numbers) return game->why_illegal(position, *move);
    return find_printed_move(position, line, move) ? NULL : help(position.rules);
}

/* It ends with what parse_move reads as that move. */
static const char *hint(struct position position) {
    const struct rules *rules = position.rules;
    if (!is_won(position)) return message("play.no_hint");
    struct move move = best_move(position);
    const char *typed = format(rules->game->piles == 2 || move.second ? "%llu %llu" : "%llu",
                               move.amount, move.second);
    if (names_pile(position, !move.second)) typed = format("%s %s", digits(move.pile + 1), typed);
    return message("play.hint", rules->game->move_words(position, move), typed);
}

/* In lower case, or NULL at the end of input. */
static const char *read_command(void) {
    struct text line = {0};
    print("> ");
    flush_screen();
    bool ended = !read_line(&line);
    const char *typed = trimmed(normalize_typing(text_string(line)));
    if (!is_terminal(stdin)) print("%s\n", printable(typed, strlen(typed), 60));
    else if (ended) print("\n");
    return (ended && !*typed) || flush_screen() != 0 ? NULL : lower_case(typed);
}

static void obey(struct match *match, const char *line) {
    struct move move;
    if (has_name(words_of("typed.hint"), line)) {
        print_wrapped(hint(match->now));
    } else if (has_name(words_of("typed.undo"), line)) {
        say(match->played < 2 ? "play.no_undo" : "play.undone");
        if (match->played >= 2) match->now = match->turns[match->played -= 2].before;
    } else {
        const char *objection = parse_move(match->now, line, &move);
        if (objection) print_wrapped(objection);
        else make_move(match, move);
    }
}

/* The opponent never hands a win back, so the last won position is where it slipped. */
static void point_to_the_slip(const struct match *match) {
    const struct game *game = match->now.rules->game;
    for (size_t i = match->played; i-- > 0;) {
        struct position position = match->turns[i].before;
        if (!is_humans_turn(match, i) || !is_won(position)) continue;
        say("play.slip", digits(i / 2 + 1), game->position_words(position));
        say("play.slip_played", game->move_words(position, match->turns[i].move));
        say("play.slip_better", game->move_words(position, best_move(position)));
        return;
    }
    say("play.never_won");
}

void play_match(struct position start, bool human_second) {
    struct match match = {.now = start, .human_second = human_second};
    print_wrapped(start.rules->game->rules_sentence(start));
    print_wrapped(help(start.rules));
    for (size_t drawn = SIZE_MAX; !is_over(match.now);) {
        bool is_human = is_humans_turn(&match, match.played);
        if (drawn != match.played && (is_human || match.played == 0)) {
            print("\n");
            start.rules->game->draw(match.now);
        }
        drawn = match.played;
        const char *line = is_human ? read_command() : NULL;
        if (!is_human) make_move(&match, best_move(match.now));
        else if (line && !has_name(words_of("typed.quit"), line)) obey(&match, line);
        else break;
    }
    bool human_wins = is_humans_turn(&match, match.played) == match.now.misere;
    print("\n");
    if (is_over(match.now) && !human_wins) point_to_the_slip(&match);
    say(!is_over(match.now) ? "play.quit" : human_wins ? "play.won" : "play.lost");
}

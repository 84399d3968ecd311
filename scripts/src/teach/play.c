/* judge play: a game against a perfect opponent. */
#include "teach.h"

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
        match->now.rules->game->move_words(&match->now, move));
    APPEND(match->turns, match->played, {match->now, move});
    match->now = position_after(&match->now, move);
}

/* With no winning move, the smallest one: a long game gives the other side more ways to slip. */
struct move best_move(const struct position *position) {
    struct move first = {0};
    next_move_of(position, &first);
    return is_won(position) ? winning_moves(position).at[0] : first;
}

/* Either language is understood, whichever is spoken. */
static struct names words_of(const char *key) {
    struct names words = {0};
    bool spoken = use_chinese(true);
    add_words(&words, message(key));
    use_chinese(false);
    add_words(&words, message(key));
    use_chinese(spoken);
    return words;
}

/* "take 2 from pile 1" becomes "1 2". */
static const char *without_words(const char *line) {
    struct names piles = words_of("typed.pile"), others = words_of("typed.move");
    const char *pile = NULL;
    for (size_t i = 0; i < piles.count && !pile; i++) pile = strstr(line, piles.name[i]);
    if (pile) line = format("%s %s", pile, substring(line, (size_t)(pile - line)));
    for (size_t i = 0; i < piles.count; i++) line = replaced(line, piles.name[i], " ");
    for (size_t i = 0; i < others.count; i++) line = replaced(line, others.name[i], " ");
    return line;
}

/* The pile comes first where there are piles to choose from, and may be left out if there is one. */
static bool parse_move(const struct position *position, const char *line, struct move *move) {
    const struct rules *rules = position->rules;
    number typed[4] = {0}, *at = typed;
    size_t count = 0;
    if (rules->game->piles != 2) line = without_words(line); /* there no number names a pile */
    while (count < 3 && next_number(&line, &typed[count])) count++;
    bool names_pile =
        rules->game->is_sum && !has_one_pile(rules) && (count > 1 || position->count > 1);
    number pile = names_pile ? *at++ : 1;
    *move = (struct move){pile == 0 || pile > position->count ? position->count : (size_t)pile - 1,
                          at[0], at[1]};
    count -= names_pile;
    return !*line && (rules->game->piles == 2 ? count == 2
                                              : count == 1 || (count == 2 && rules->game->splits));
}

static const char *help(const struct rules *rules) {
    const char *usual = rules->game->splits   ? "form.split"
                        : has_one_pile(rules) ? "form.number"
                        : rules->on_a_strip   ? "form.piece"
                                              : "form.pile";
    return message("play.help", message(rules->game->move_form ? rules->game->move_form : usual));
}

/* It ends with what parse_move reads as that move. */
static const char *hint(const struct position *position) {
    const struct rules *rules = position->rules;
    if (!is_won(position)) return message("play.no_hint");
    struct move move = best_move(position);
    const char *typed = format(rules->game->piles == 2 || move.second ? "%llu %llu" : "%llu",
                               move.amount, move.second);
    if (rules->game->is_sum && !has_one_pile(rules) && (move.second || position->count > 1))
        typed = format("%s %s", digits(move.pile + 1), typed);
    return message("play.hint", rules->game->move_words(position, move), typed);
}

/* A Chinese keyboard may give wide digits and letters, as in "１ ２". */
static const char *narrowed(const char *line) {
    for (int sign = '!'; sign <= 'z'; sign++) {
        int code = sign - ' '; /* from U+FF00 */
        const char wide[] = {'\xEF', (char)(0xBC + code / 64), (char)(0x80 + code % 64), '\0'};
        line = replaced(line, wide, (char[]){(char)sign, '\0'});
    }
    return line;
}

/* NULL at the end of input. */
static const char *read_command(void) {
    struct text line = {0};
    print("> ");
    flush_screen();
    bool ended = !read_line(&line);
    line = text_of(as_utf8(text_string(&line)));
    normalize_text(&line);
    line = text_of(narrowed(text_string(&line)));
    while (line.size > 0 && strchr(" \t\n", line.bytes[line.size - 1]))
        text_cut(&line, line.size - 1);
    if (!is_terminal(stdin)) print("%s\n", printable(line.bytes, line.size, 60));
    else if (ended) print("\n");
    for (char *at = line.bytes; *at; at++) *at = (char)tolower((unsigned char)*at);
    return (!ended || line.size > 0) && flush_screen() == 0 ? line.bytes + strspn(line.bytes, " \t")
                                                            : NULL;
}

static bool is_command(const char *line, const char *key) {
    struct names words = words_of(key);
    return has_name(&words, line);
}

/* Asks until the position changes. False if the human quits. */
static bool take_turn(struct match *match) {
    const struct rules *rules = match->now.rules;
    for (size_t before = match->played; match->played == before;) {
        const char *line = read_command();
        struct move move;
        if (!line || is_command(line, "typed.quit")) return false;
        if (is_command(line, "typed.hint")) {
            print_wrapped(hint(&match->now));
        } else if (is_command(line, "typed.undo")) {
            say(before < 2 ? "play.no_undo" : "play.undone");
            if (before >= 2) match->now = match->turns[match->played -= 2].before;
        } else {
            const char *objection = parse_move(&match->now, line, &move)
                                        ? rules->game->why_illegal(&match->now, move)
                                        : help(rules);
            if (objection) print_wrapped(objection);
            else make_move(match, move);
        }
    }
    return true;
}

/* The opponent never hands a win back, so the last won position is where it slipped. */
static void point_to_the_slip(const struct match *match) {
    const struct game *game = match->now.rules->game;
    for (size_t i = match->played; i-- > 0;) {
        const struct position *position = &match->turns[i].before;
        if (!is_humans_turn(match, i) || !is_won(position)) continue;
        say("play.slip", digits(i / 2 + 1), game->position_words(position));
        say("play.slip_played", game->move_words(position, match->turns[i].move));
        say("play.slip_better", game->move_words(position, best_move(position)));
        return;
    }
    say("play.never_won");
}

void play_match(const struct position *start, bool human_second) {
    struct match match = {.now = *start, .human_second = human_second};
    print_wrapped(start->rules->game->rules_sentence(start));
    print_wrapped(help(start->rules));
    bool playing = true;
    while (playing && !is_over(&match.now)) {
        if (match.played == 0 || is_humans_turn(&match, match.played)) {
            print("\n");
            start->rules->game->draw(&match.now);
        }
        if (is_humans_turn(&match, match.played)) playing = take_turn(&match);
        else make_move(&match, best_move(&match.now));
    }
    bool human_wins = is_humans_turn(&match, match.played) == match.now.misere;
    print("\n");
    if (playing && !human_wins) point_to_the_slip(&match);
    say(!playing ? "play.quit" : human_wins ? "play.won" : "play.lost");
}

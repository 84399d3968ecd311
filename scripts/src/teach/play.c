/* judge play: a game against an opponent who never errs. */
#include "teach.h"

struct match {
    struct position start, now;
    struct move *moves; /* undo replays all but the last two */
    size_t played;
    bool human_second;
};

static bool is_humans_turn(const struct match *match, size_t played) {
    return played % 2 == (size_t)match->human_second;
}

static void replay(struct match *match, size_t played) {
    match->now = copy_position(&match->start);
    for (size_t i = 0; i < played; i++) apply_move(&match->now, match->moves[i]);
}

static void make_move(struct match *match, struct move move) {
    say(is_humans_turn(match, match->played) ? "play.you" : "play.opponent",
        match->start.rules->board->move_words(&match->now, move));
    APPEND(match->moves, match->played, move);
    apply_move(&match->now, move);
}

/* With no winning move, the smallest one: a long game gives the other side more ways to slip. */
bool find_best_move(const struct position *position, struct move *best) {
    struct move *moves;
    bool winning = find_winning_moves(position, &moves) > 0;
    *best = winning ? moves[0] : (struct move){0};
    if (!winning) next_move_of(position, best);
    return winning;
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
    if (rules->board->piles != 2) line = without_words(line); /* there no number names a pile */
    while (count < 3 && next_number(&line, &typed[count])) count++;
    bool names_pile =
        rules->game->is_sum && !has_one_pile(rules) && (count > 1 || position->count > 1);
    number pile = names_pile ? *at++ : 1;
    *move = (struct move){pile == 0 || pile > position->count ? position->count : (size_t)pile - 1,
                          at[0], at[1]};
    count -= names_pile;
    return !*line && (rules->board->piles == 2 ? count == 2
                                               : count == 1 || (count == 2 && rules->game->splits));
}

static const char *help(const struct rules *rules) {
    const char *usual = rules->game->splits   ? "form.split"
                        : has_one_pile(rules) ? "form.number"
                        : rules->on_a_strip   ? "form.piece"
                                              : "form.pile";
    return message("play.help", message(rules->board->move_form ? rules->board->move_form : usual));
}

static void try_move(struct match *match, const char *line) {
    struct move move;
    const char *objection = parse_move(&match->now, line, &move)
                                ? match->start.rules->board->why_illegal(&match->now, move)
                                : help(match->start.rules);
    if (objection) print_wrapped(objection);
    else make_move(match, move);
}

/* What parse_move reads as this move. */
static const char *as_typed(const struct position *position, struct move move) {
    const struct rules *rules = position->rules;
    const char *numbers = rules->board->piles == 2 || move.second
                              ? format("%llu %llu", move.amount, move.second)
                              : digits(move.amount);
    bool names_pile =
        rules->game->is_sum && !has_one_pile(rules) && (move.second || position->count > 1);
    return names_pile ? format("%s %s", digits(move.pile + 1), numbers) : numbers;
}

static void give_hint(const struct position *position) {
    struct move move;
    if (find_best_move(position, &move))
        say("play.hint", position->rules->board->move_words(position, move),
            as_typed(position, move));
    else say("play.no_hint");
}

static void undo(struct match *match) {
    if (match->played < 2) {
        say("play.no_undo");
        return;
    }
    replay(match, match->played -= 2);
    say("play.undone");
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

    print("\n");
    match->start.rules->board->draw(&match->now);
    for (size_t before = match->played; match->played == before;) {
        const char *word = read_command();
        if (!word || is_command(word, "typed.quit")) return false;
        if (is_command(word, "typed.hint")) give_hint(&match->now);
        else if (is_command(word, "typed.undo")) undo(match);
        else try_move(match, word);
    }
    return true;
}

/* The opponent never hands a win back, so the last won position is where it slipped. */
static void point_to_the_slip(struct match *match) {
    const struct rules *rules = match->start.rules;
    size_t slip = match->played;
    struct move better;
    replay(match, 0);
    for (size_t i = 0; i < match->played; i++) {
        if (is_humans_turn(match, i) && is_won(&match->now)) slip = i;
        apply_move(&match->now, match->moves[i]);
    }
    if (slip == match->played) {
        say("play.never_won");
        return;
    }
    replay(match, slip);
    find_best_move(&match->now, &better);
    say("play.slip", digits(slip / 2 + 1), rules->board->position_words(&match->now));
    say("play.slip_played", rules->board->move_words(&match->now, match->moves[slip]));
    say("play.slip_better", rules->board->move_words(&match->now, better));
}

void play_match(const struct position *start, bool human_second) {
    const struct rules *rules = start->rules;
    struct match match = {.start = *start, .human_second = human_second};
    replay(&match, 0);
    print_wrapped(rules->board->rules_sentence(&match.now));
    print_wrapped(help(rules));
    if (match.human_second) {
        print("\n");
        rules->board->draw(&match.now);
    }
    bool playing = true;
    while (playing && !is_over(&match.now)) {
        if (is_humans_turn(&match, match.played)) {
            playing = take_turn(&match);
        } else {
            struct move move;
            find_best_move(&match.now, &move);
            make_move(&match, move);
        }
    }
    bool human_wins = is_humans_turn(&match, match.played) == match.now.misere;
    print("\n");
    if (playing && !human_wins) point_to_the_slip(&match);
    say(!playing ? "play.quit" : human_wins ? "play.won" : "play.lost");
}

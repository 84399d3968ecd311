#include "game_problem.h"

enum { MOST_SPEC_PILES = 100, GAMES_IN_A_FILE = 1000 };

static void check_range(const char *name, struct range range, number least, number most) {
    if (range.least < least || range.least > range.most || range.most > most || range.most == 0)
        fail("rules.bad_range", name, digits(least), digits(most));
}

static int times_listed(enum field field) {
    int times = 0;
    for (size_t i = 0; i < COUNT_OF(rules.first_line); i++)
        times += (rules.first_line[i] == field) + (rules.each_pile[i] == field);
    return times;
}

static void check_format(void) {
    for (enum field field = COUNT; field <= RULE; field++)
        if (times_listed(field) > 1 || (field == SIZE && times_listed(field) == 0))
            fail("rules.bad_fields");
    if (has_field(rules.each_pile, COUNT) || has_field(rules.each_pile, RULE) ||
        (has_field(rules.first_line, SIZE) && rules.piles.most > 1))
        fail("rules.bad_fields");
    if (!has_field(rules.first_line, COUNT) && rules.piles.least != rules.piles.most)
        fail("rules.no_count");
    if (!has_limits() && !has_cases() && rules.limits.most > 0) fail("rules.no_limit");
    enum field first = rules.first_line[0] ? rules.first_line[0] : rules.each_pile[0];
    bool may_be_zero = first == RULE || (first == SIZE && rules.sizes.least == 0) ||
                       (first == LIMIT && rules.limits.least == 0);
    if (rules.framing == ZERO_ENDS && may_be_zero) fail("rules.early_zero");
    const char *closing = rules.closing_line;
    if (closing &&
        (rules.framing != ZERO_ENDS || *closing != '0' || closing[strspn(closing, "0 ")]))
        fail("rules.bad_closing");
}

/* A game that a rules.c brings along has no board, and is trusted with what it is given. */
static void check_game(void) {
    const struct game *game = rules.game;
    if (!game->next_move || !game->play || !game->formula.wins != !game->formula.winning_moves)
        fail("rules.incomplete");
    if (!board()) return;
    if (has_limits() && !board()->takes_limits) fail("rules.unsuited", "LIMIT");
    if (rules.on_a_strip && game != &heap_game) fail("rules.unsuited", ".on_a_strip");
    if (board()->normal_only && (rules.misere || has_field(rules.first_line, RULE)))
        fail("rules.unsuited", "misere");
    struct range piles = rules.piles_apart ? (struct range){1, 1} : rules.piles;
    if (board()->piles && (piles.least != board()->piles || piles.most != board()->piles))
        fail("rules.fixed_piles", digits(board()->piles));
}

/* The bounds must hold the small games' amounts, and those of new_position. */
static void check_cases(void) {
    if (!board() || !board()->give_amounts || rules.piles_apart || rules.framing != ZERO_ENDS ||
        rules.first_line[0] != COUNT || rules.first_line[1] || rules.cases.amounts.least != 1 ||
        rules.cases.games.least != 1 || rules.limits.least != 1 ||
        rules.cases.amounts.most < SMALL_SET || rules.limits.most < SMALL_AMOUNT)
        fail("rules.bad_cases", digits(SMALL_SET), digits(SMALL_AMOUNT));
    check_range(".cases.amounts", rules.cases.amounts, 1, MOST_TAKES);
    check_range(".cases.games", rules.cases.games, 1, MAX_NUMBER);
    check_range(".limits", rules.limits, 1, LARGEST_PILE);
}

void use_rules(const struct rules *own) {
    if (!own->game == !own->spec || !own->write_answer) fail("rules.incomplete");
    take_up_rules(*own);
    check_range(".games", rules.games, 0, MAX_NUMBER);
    check_range(".piles", rules.piles, 1, MOST_PILES);
    check_range(".sizes", rules.sizes, 0, rules.game->largest ? rules.game->largest : MAX_NUMBER);
    check_format();
    if (has_limits()) check_range(".limits", rules.limits, 0, MAX_NUMBER);
    if (has_cases()) check_cases();
    check_game();
}

static void first_or_second(struct text *out, const struct position *game,
                            const struct solver *solver) {
    text_add_string(out, solver->wins(game) ? "First\n" : "Second\n");
}

void use_spec(const char *spec, bool misere) {
    take_up_rules((struct rules){.spec = spec,
                                 .misere = misere,
                                 .framing = ZERO_ENDS,
                                 .first_line = {COUNT},
                                 .each_pile = {SIZE},
                                 .games = {1, GAMES_IN_A_FILE},
                                 .write_answer = first_or_second});
    set_bounds(allowed_piles().most, rules.game->largest ? rules.game->largest : MAX_NUMBER);
}

struct range allowed_piles(void) {
    return board()->piles ? (struct range){board()->piles, board()->piles}
                          : (struct range){1, MOST_SPEC_PILES};
}

void set_bounds(number most_piles, number largest_size) {
    rules.piles = (struct range){allowed_piles().least, most_piles};
    rules.sizes = (struct range){1, largest_size};
}

static bool was_asked;

static bool noting_wins(const struct position *position) {
    was_asked = true;
    return is_won(position);
}

static size_t noting_moves(const struct position *position, struct move *moves) {
    was_asked = true;
    return best_solver.winning_moves(position, moves);
}

/* A write_answer may ignore the solver and play a game of its own. If it then gives just two
 * answers, they name winners, and must part the small games as the game's winners do. */
bool can_be_shown(void) {
    if (!board() || rules.write_answer == first_or_second) return board() != NULL;
    struct input games = small_games();
    struct text answers[3] = {{0}};
    bool seen[3][2] = {{false}};
    was_asked = false;
    for (size_t i = 0, kind; i < games.count && !was_asked; i++) {
        struct text answer = {0};
        struct position part = part_of(&games.games[i], 0);
        rules.write_answer(&answer, &part, &(struct solver){noting_wins, noting_moves});
        for (kind = 0; kind < 2 && answers[kind].bytes && !text_equal(&answers[kind], &answer);)
            kind++;
        answers[kind] = answer;
        seen[kind][is_won(&part)] = true;
    }
    bool has_two = answers[1].bytes && !answers[2].bytes;
    return was_asked || !has_two || !((seen[0][0] && seen[1][0]) || (seen[0][1] && seen[1][1]));
}

/* The SPECs take:... and octal:..., and their words. */
#include "games.h"

static int by_amount(const void *a, const void *b) {
    return (int)((const struct take *)a)->amount - (int)((const struct take *)b)->amount;
}

/* False if there is no room. */
static bool add_take(struct takes *takes, number amount, unsigned leaves) {
    for (size_t i = 0; i < takes->count; i++)
        if (takes->all[i].amount == amount) return true;
    if (takes->count == MOST_TAKES) return false;
    takes->splits |= (leaves & TWO_PILES) != 0;
    takes->all[takes->count++] = (struct take){(unsigned)amount, leaves};
    return true;
}

static bool read_family(struct takes *takes, const char *name) {
    bool powers = strcmp(name, "powers") == 0, squares = strcmp(name, "squares") == 0;
    if (!powers && !squares && strcmp(name, "fibonacci") != 0) return false;
    takes->family = powers ? "take.powers" : squares ? "take.squares" : "take.fibonacci";

    for (number amount = 1, step = 1; amount <= LARGEST_PILE;) {
        add_take(takes, amount, NOTHING | ONE_PILE);
        if (squares) step += 2;
        amount += step;
        if (!squares) step = powers ? amount : amount - step;
    }
    return true;
}

static bool read_list(struct takes *takes, const char *at) {
    do {
        number first, last;
        if (!parse_number(&at, &first)) return false;
        last = first;
        if (skip(&at, "..") && !parse_number(&at, &last)) return false;
        if (first == 0 || first > last || last > LARGEST_PILE) return false;
        while (first <= last)
            if (!add_take(takes, first++, NOTHING | ONE_PILE)) return false;
    } while (skip(&at, ","));
    return !*at;
}

static void sort_takes(struct takes *takes) {
    qsort(takes->all, takes->count, sizeof *takes->all, by_amount);
}

static void adopt(const struct position *position) {
    struct takes *takes = position->rules->takes;
    if (have_same_amounts(position, &takes->adopted)) return;
    takes->count = 0;
    takes->family = NULL;
    for (size_t i = 0; i < position->amount_count; i++)
        add_take(takes, position->amounts[i], NOTHING | ONE_PILE);
    sort_takes(takes);
    reset_table(takes);
    forget_search(position->rules->memo);
    WITHIN(arena_of(takes->table));
    set_amounts(&takes->adopted, position->amounts, position->amount_count);
}

static void use_takes(struct rules *rules, struct board *board, struct takes *takes) {
    struct game *game = allocate(1, sizeof *game);
    reset_table(takes);
    *game = take_away_game(takes);
    game->adopt_amounts = adopt;
    rules->game = game;
    rules->takes = takes;
    board->classroom_sizes = (struct range){1, 4 * takes->all[0].amount + (takes->splits ? 4 : 8)};
    board->solution_sizes = takes->splits ? 2000 : 100000;
}

static struct takes *takes_listed(const char *argument) {
    struct takes *takes = allocate(1, sizeof *takes);
    if (!read_family(takes, argument) && !read_list(takes, argument))
        fail("spec.take", escaped(argument), digits(MOST_TAKES), digits(LARGEST_PILE));
    sort_takes(takes);
    return takes;
}

static void read_take(struct rules *rules, struct board *board, const char *argument) {
    use_takes(rules, board, takes_listed(argument));
}

static void give_amounts(struct position *position, const char *typed) {
    number amounts[MOST_TAKES];
    const struct takes *takes = takes_listed(typed);
    for (size_t i = 0; i < takes->count; i++) amounts[i] = takes->all[i].amount;
    set_amounts(position, amounts, takes->count);
}

static void read_octal(struct rules *rules, struct board *board, const char *argument) {
    const char *at = argument;
    struct takes *takes = allocate(1, sizeof *takes);
    if (skip(&at, "4")) add_take(takes, 0, TWO_PILES);
    else skip(&at, "0");
    size_t length = skip(&at, ".") ? strspn(at, "01234567") : 0;
    for (size_t i = 0; i < length && i < LONGEST_CODE; i++)
        if (at[i] != '0') add_take(takes, i + 1, (unsigned)(at[i] - '0'));
    if (length == 0 || length > LONGEST_CODE || at[length] || takes->count == 0)
        fail("spec.octal", escaped(argument), digits(LONGEST_CODE));
    use_takes(rules, board, takes);
}

/* As in "1, 3 or 5..9". A list is never cut, since a statement needs all of it. */
static const char *amounts_that_leave(struct takes *takes, unsigned leaves) {
    const char *list = "", *last = "";
    for (const struct take *take = takes->all, *end = take + takes->count; take < end; take++) {
        if (take->leaves != leaves || take->amount == 0) continue;
        unsigned run = 1;
        while (take + run < end && take[run].leaves == leaves &&
               take[run].amount == take->amount + run)
            run++;
        list = join_words("join.comma", list, last);
        last = format(run > 2 ? "%u..%u" : "%u", take->amount, take->amount + run - 1);
        if (run > 2) take += run - 1;
    }
    return join_words("list.or", list, last);
}

static const char *take_sentence(const struct position *position) {
    struct takes *takes = position->rules->takes;
    adopt_amounts(position);
    return with_ending_rule(
        takes->family ? message(takes->family)
                      : message("take.list", amounts_that_leave(takes, NOTHING | ONE_PILE)),
        position);
}

static const char *take_reason(const struct position *position) {
    struct takes *takes = position->rules->takes;
    if (!takes->family || strcmp(takes->family, "take.powers") != 0 || position->count > 1 ||
        position->misere)
        return plain_reason(position);
    number size = position->piles[0].size;
    const char *key = size % 3 ? "reason.no_multiple_of_three" : "reason.multiple_of_three";
    return message("reason.powers", message(key, digits(size), digits(size % 3)));
}

static const char *octal_sentence(const struct position *position) {
    struct takes *takes = position->rules->takes;
    static const char *const leaving[] = {
        "leaves.nothing",        "leaves.one",        "leaves.at_most_one", "leaves.two",
        "leaves.nothing_or_two", "leaves.one_or_two", "leaves.any"};
    const char *clauses = takes->all[0].amount == 0 ? message("octal.only_split") : "";
    for (unsigned leaves = 1; leaves <= COUNT_OF(leaving); leaves++) {
        const char *amounts = amounts_that_leave(takes, leaves);
        if (!*amounts) continue;
        const char *clause = message("octal.clause", amounts, message(leaving[leaves - 1]));
        clauses = join_words("octal.joint", clauses, clause);
    }
    return with_ending_rule(message("octal.rule", clauses), position);
}

/* The moves that fit the largest pile, and the first in any case: C has no empty array. */
static const char *macro(const struct rules *rules, const char *name) {
    struct takes *takes = rules->takes;
    bool amounts = strcmp(name, "AMOUNTS") == 0;
    struct text list = {0};
    for (size_t i = 0; i == 0 || (i < takes->count && takes->all[i].amount <= rules->sizes.most);
         i++)
        text_print(&list, "%s%u",
                   i == 0   ? ""
                   : i % 10 ? ", "
                            : ", \\\n    ",
                   amounts ? takes->all[i].amount : takes->all[i].leaves);
    return text_string(&list);
}

static const struct board take_board = {

    .name = "take",
    .forms = "take:1,3,4  take:1..3  take:powers  take:squares  take:fibonacci",
    .read_argument = read_take,
    .give_amounts = give_amounts,
    .rules_sentence = take_sentence,
    .reason = take_reason,
    .prove_period = prove_take_away_period,
    .solution = "take.c",
    .misere_solution = "misere.c",
    .macro = macro,
};
ENROL_BOARD(take_board)

static const struct board octal_board = {

    .name = "octal",
    .forms = "octal:0.77",
    .read_argument = read_octal,
    .rules_sentence = octal_sentence,
    .prove_period = prove_take_away_period,
    .solution = "octal.c",
    .misere_solution = "misere.c",
    .macro = macro,
};
ENROL_BOARD(octal_board)

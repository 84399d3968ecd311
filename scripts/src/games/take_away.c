/* The games take:... and octal:...: their moves, their SPECs and their words. */
#include "games.h"

static struct take *first_take_from(struct takes *takes, number amount) {
    size_t low = 0, high = takes->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (takes->all[middle].amount < amount) low = middle + 1;
        else high = middle;
    }
    return takes->all + low;
}

/* A move's `second` is the smaller of the two piles that it leaves, or 0. */
static bool next_move(struct position position, struct move *move) {
    struct takes *takes = position.rules->takes;
    number size = position.piles[move->pile].size;
    for (const struct take *take = first_take_from(takes, move->amount);
         take->leaves && take->amount <= size; take++) {
        number rest = size - take->amount;
        bool is_new = take->amount != move->amount;
        *move = (struct move){move->pile, take->amount, is_new ? 0 : move->second};
        if (is_new && take->leaves & (rest ? ONE_PILE : NOTHING)) return true;
        if (take->leaves & TWO_PILES && ++move->second <= rest / 2) return true;
    }
    return false;
}

/* False if there is no room. */
static bool add_take(struct takes *takes, number amount, unsigned leaves) {
    struct take *at = first_take_from(takes, amount);
    if (at->leaves && at->amount == amount) return true;
    if (takes->count == MOST_TAKES) return false;
    memmove(at + 1, at, (size_t)(takes->all + takes->count++ - at) * sizeof *at);
    *at = (struct take){(unsigned)amount, leaves};
    takes->splits |= (leaves & TWO_PILES) != 0;
    return true;
}

static void adopt(struct position position) {
    struct takes *takes = position.rules->takes;
    struct amounts amounts = position.amounts;
    if (are_same_amounts(amounts, takes->adopted)) return;
    WITHIN(arena_of(takes));
    if (takes->table) release(arena_of(takes->table));
    release(takes->adopted.at);
    *takes = (struct takes){
        .adopted = {copy_array(amounts.at, amounts.count, sizeof(number)), amounts.count}};
    for (size_t i = 0; i < amounts.count; i++) add_take(takes, amounts.at[i], NOTHING | ONE_PILE);
    forget_search(position.rules->memo);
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

static struct takes *takes_listed(const char *list) {
    struct takes *takes = allocate(1, sizeof *takes);
    if (!read_family(takes, list) && !read_list(takes, list))
        fail("spec.take", escaped(list), digits(MOST_TAKES), digits(LARGEST_PILE));
    return takes;
}

struct amounts listed_amounts(const char *list) {
    const struct takes *takes = takes_listed(tidied_spec(list));
    number *amounts = allocate(takes->count, sizeof *amounts);
    for (size_t i = 0; i < takes->count; i++) amounts[i] = takes->all[i].amount;
    return (struct amounts){amounts, takes->count};
}

static void use_takes(struct rules *rules, struct takes *takes) {
    struct game *game = rules->game;
    rules->takes = takes;
    game->next_move = next_move;
    game->is_sum = true;
    game->splits = takes->splits;
    game->largest = takes->splits ? LARGEST_SPLIT : takes->family ? LARGEST_PILE : MAX_NUMBER;
    game->grundy = tabulated_value;
    game->classroom_sizes = (struct range){1, 4 * takes->all[0].amount + (takes->splits ? 4 : 8)};
    game->solution_sizes = takes->splits ? 2000 : 100000;
}

static void read_take(struct rules *rules, const char *list) {
    use_takes(rules, takes_listed(list));
}

static void read_octal(struct rules *rules, const char *argument) {
    const char *at = argument;
    struct takes *takes = allocate(1, sizeof *takes);
    if (skip(&at, "4")) add_take(takes, 0, TWO_PILES);
    else skip(&at, "0");
    size_t length = skip(&at, ".") ? strspn(at, "01234567") : 0;
    for (size_t i = 0; i < length && i < LONGEST_CODE; i++)
        if (at[i] != '0') add_take(takes, i + 1, (unsigned)(at[i] - '0'));
    if (length == 0 || length > LONGEST_CODE || at[length] || takes->count == 0)
        fail("spec.octal", escaped(argument), digits(LONGEST_CODE));
    use_takes(rules, takes);
}

/* As in "1, 3 or 5..9". A list is never cut, since a statement needs all of it. */
static const char *amounts_that_leave(struct takes *takes, unsigned leaves) {
    const char *list = "", *last = "";
    for (const struct take *take = takes->all; take->leaves; take++) {
        if (take->leaves != leaves || take->amount == 0) continue;
        unsigned run = 1;
        while (take[run].leaves == leaves && take[run].amount == take->amount + run) run++;
        list = join_words("join.comma", list, last);
        last = format(run > 2 ? "%u..%u" : "%u", take->amount, take->amount + run - 1);
        if (run > 2) take += run - 1;
    }
    return join_words("list.or", list, last);
}

static const char *take_sentence(struct position position) {
    struct takes *takes = position.rules->takes;
    adopt_amounts(position);
    const char *list = takes->family ? "" : amounts_that_leave(takes, NOTHING | ONE_PILE);
    return with_ending_rule(message(takes->family ? takes->family : "take.list", list), position);
}

static const char *take_reason(struct position position) {
    struct takes *takes = position.rules->takes;
    if (!takes->family || strcmp(takes->family, "take.powers") != 0 || position.count > 1 ||
        position.misere)
        return plain_reason(position);
    number size = position.piles[0].size;
    const char *key = size % 3 ? "reason.no_multiple_of_three" : "reason.multiple_of_three";
    return message("reason.powers", message(key, digits(size), digits(size % 3)));
}

static const char *octal_sentence(struct position position) {
    struct takes *takes = position.rules->takes;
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

static const struct game take_away = {
    .name = "take",
    .forms = "take:1,3,4  take:1..3  take:powers  take:squares  take:fibonacci",
    .read_argument = read_take,
    .adopt_amounts = adopt,
    .rules_sentence = take_sentence,
    .reason = take_reason,
};
ENROL_GAME(take_away)

static const struct game octal = {
    .name = "octal",
    .forms = "octal:0.77",
    .read_argument = read_octal,
    .rules_sentence = octal_sentence,
};
ENROL_GAME(octal)

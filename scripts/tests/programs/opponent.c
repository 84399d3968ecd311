/* Holds the formula, the search by piles and the opponent of `judge play` against the whole search,
 * on every small game and a small move into it. Prints the number of won positions that it checked.
 * Usage: opponent ID, or opponent normal|misere SPEC */
#include "teach/teach.h"

enum { MOST_MOVES = 4000, LARGEST = 70 };

static void compare_moves(const struct position *position, const struct solver *solver) {
    static struct move truth[MOST_MOVES], found[MOST_MOVES];
    size_t count = whole_search.winning_moves(position, truth);
    if (solver->wins(position) != whole_search.wins(position)) fault("the winners differ");
    if (solver->winning_moves(position, found) != count) fault("the numbers of moves differ");
    for (size_t i = 0; i < count; i++)
        if (found[i].pile != truth[i].pile || found[i].amount != truth[i].amount ||
            found[i].second != truth[i].second)
            fault("the winning moves differ");
}

static int check(const struct position *position) {
    compare_moves(position, &best_solver);
    compare_moves(position, &search);
    if (is_over(position) || !whole_search.wins(position)) return 0;
    struct move move;
    find_best_move(position, &move);
    if (board()->why_illegal(position, move)) fault("the opponent made an illegal move");
    struct position after = position_after(position, move);
    if (whole_search.wins(&after)) fault("the opponent threw a win away");
    return 1;
}

int main(int count, char **words) {
    find_project("./build");
    if (count == 2) {
        make_game_problem(read_problem(words[1]));
    } else {
        use_spec(words[2], strcmp(words[1], "misere") == 0);
        set_bounds(rules.piles.most > 3 ? 3 : rules.piles.most, rules.game->splits ? 9 : LARGEST);
    }
    struct input games = small_games();
    int checked = 0;
    for (size_t i = 0; i < games.count; i++) {
        struct position start = part_of(&games.games[i], 0);
        checked += check(&start);
        for (struct move move = {0}; next_move_of(&start, &move) && move.amount < 10;) {
            struct position next = position_after(&start, move);
            checked += check(&next);
        }
    }
    printf("%d\n", checked);
    return 0;
}

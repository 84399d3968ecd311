/* The games that there are, and the choice of one by a SPEC. */
#include "games.h"

static const struct board **boards;
static size_t board_count;

void enrol_board(const struct board *board) { APPEND(boards, board_count, board); }

__attribute__((noreturn)) static void refuse_spec(const char *spec) {
    struct names forms = {0};
    struct text list = {0};
    for (size_t i = 0; i < board_count; i++)
        add_name(&forms, boards[i]->forms ? boards[i]->forms : boards[i]->name);
    sort_names(&forms);
    for (size_t i = 0; i < forms.count; i++) text_print(&list, "\n  %s", forms.name[i]);
    fail("spec.unknown", escaped(spec), text_string(&list));
}

struct rules *new_rules(struct rules chosen) {
    struct rules *its = allocate(1, sizeof *its);
    struct board *board = allocate(1, sizeof *board);
    *its = chosen;
    its->spec = tidied_spec(chosen.spec);
    its->memo = new_memo();
    its->board = board;
    for (size_t i = 0; i < board_count; i++) {
        const char *rest = its->spec;
        if (!skip(&rest, boards[i]->name) || (boards[i]->read_argument ? !skip(&rest, ":") : *rest))
            continue;
        *board = with_plain_parts(*boards[i]);
        its->game = board->game;
        if (board->read_argument) board->read_argument(its, board, rest);
        return its;
    }
    refuse_spec(its->spec);
}

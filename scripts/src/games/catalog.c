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

static const struct board *board_named(const char *spec) {
    for (size_t i = 0; i < board_count; i++) {
        const char *rest = spec;
        if (!skip(&rest, boards[i]->name)) continue;
        if (boards[i]->read_argument ? !skip(&rest, ":") : *rest) continue;
        if (boards[i]->read_argument) boards[i]->read_argument(rest);
        return boards[i];
    }
    refuse_spec(spec);
}

void take_up_rules(struct rules chosen) {
    static struct board whole;
    chosen.spec = copy_to(process_arena(), tidied_spec(chosen.spec));
    whole = with_plain_parts(*board_named(chosen.spec));
    chosen.game = whole.game;
    set_board(&whole);
    rules = chosen;
    forget_search();
}

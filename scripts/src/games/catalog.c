/* The games that there are, and the choice of one by a SPEC. */
#include "games.h"

static const struct game **games;
static size_t game_count;

void enrol_game(const struct game *game) { APPEND(games, game_count, game); }

void choose_game(void *data) {
    struct rules *rules = data;
    struct names forms = {0};
    rules->spec = tidied_spec(rules->spec);
    rules->memo = allocate(1, sizeof *rules->memo);
    for (size_t i = 0; i < game_count; i++) {
        const struct game *game = games[i];
        const char *rest = rules->spec;
        add_name(&forms, game->forms ? game->forms : game->name);
        if (!skip(&rest, game->name) || (game->read_argument ? !skip(&rest, ":") : *rest)) continue;
        rules->game = copy_array(game, 1, sizeof *game);
        if (game->read_argument) game->read_argument(rules, rest);
        add_plain_parts(rules->game);
        return;
    }
    sort_names(&forms);
    fail("spec.unknown", escaped(rules->spec), format("\n  %s", join_names(forms, "\n  ")));
}

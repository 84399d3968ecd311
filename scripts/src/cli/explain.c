#include "cli.h"

int explain_command(struct names words) {
    const struct rules *rules = open_game(&words);
    explain(typed_position(rules, words));
    return 0;
}

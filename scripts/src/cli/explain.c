#include "cli.h"

static int run(char **words, size_t count) {
    open_game(&words, &count);
    struct position position = typed_position(words, count);
    explain(&position);
    return 0;
}

const struct command explain_command = {
    .name = "explain",
    .options = "game= take= misere",
    .most_words = ANY_NUMBER,
    .run = run,
    .usage = "judge explain ID|--game SPEC POSITION [--take M] [--misere]",
    .example = "judge explain 2176 3 6 9",
    .summary = {"Work a position out, as a teacher would on the board.",
                "像老师板书一样，推演一个局面。"},
    .details = {"Spaces, commas and brackets may stand between the numbers.\n"
                "\n"
                "  judge explain 2176 3,5,7,19,50       piles\n"
                "  judge explain 1851 5:4 2:2           piles with their limits\n"
                "  judge explain 1517 162               the n to reach\n"
                "  judge explain 2516 18:4              a pile, and the limit on the next move\n"
                "  judge explain matchstick 100 200     single piles, each a game of its own\n"
                "  judge explain --game take:2,5 7 12   each pile's moves, and its mex\n"
                "\n"
                "  --game SPEC    a game in place of an ID; `judge table --help` lists them\n"
                "  --take M       for matchstick, where it is 2 by default, and 1846: the limit\n"
                "  --take S       for 1536: the amounts that a move may take; 2,5 by default\n"
                "  --misere       for matchstick and --game: the last move loses\n",
                "数字之间可以用空格、逗号或括号分隔。\n"
                "\n"
                "  judge explain 2176 3,5,7,19,50       各堆的数量\n"
                "  judge explain 1851 5:4 2:2           各堆的数量和每步的上限\n"
                "  judge explain 1517 162               要达到的 n\n"
                "  judge explain 2516 18:4              一堆的数量和下一步的上限\n"
                "  judge explain matchstick 100 200     若干单独的堆，每堆各是一局\n"
                "  judge explain --game take:2,5 7 12   每堆的走法及其 mex\n"
                "\n"
                "  --game SPEC    用游戏规则代替 ID；可用的写法见 `judge table --help`\n"
                "  --take M       用于 matchstick（默认为 2）和 1846：每步至多取 M 个\n"
                "  --take S       用于 1536：每步可以取的数量，默认为 2,5\n"
                "  --misere       用于 matchstick 和 --game：走最后一步的人输\n"},
};

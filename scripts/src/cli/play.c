#include "cli.h"

static int run(char **words, size_t count) {
    open_game(&words, &count);
    bool second = option("second") != NULL;
    number seed = seed_option();
    struct position start =
        count > 0 ? typed_position(words, count) : deal(seed, second, variant_option());
    if (count_parts(&start) > 1) refuse_position(message("position.only_one"));
    play_match(&start, second);
    return 0;
}

const struct command play_command = {
    .name = "play",
    .options = "game= second seed= take= misere",
    .most_words = ANY_NUMBER,
    .run = run,
    .usage = "judge play ID|--game SPEC [POSITION] [--second] [--seed N]",
    .example = "judge play 2176 3 6 9",
    .summary = {"Play a game against an opponent who never errs.", "与从不失误的对手下一局。"},
    .details = {"The game tells you how a move is typed. You may also type hint, undo or quit.\n"
                "POSITION, --game, --take and --misere are as for `judge explain`. With no\n"
                "POSITION you are dealt one that you can win.\n"
                "\n"
                "  --second       the opponent moves first\n"
                "  --seed N       deal the same position again\n",
                "开局时会提示走法的输入格式。也可以输入“提示”“悔棋”或“退出”，\n"
                "或者对应的英文 hint、undo、quit。\n"
                "POSITION、--game、--take 和 --misere 的用法与 `judge explain` 相同。\n"
                "不给 POSITION 时，会发给你一个能赢的局面。\n"
                "\n"
                "  --second       让对手先走\n"
                "  --seed N       再次发出同一个局面\n"},
};

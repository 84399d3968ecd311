#include "cli.h"

static int run(char **words, size_t count) {
    open_game(&words, &count);
    if (count > 0) wrong_call(message("call.too_many", shown(words[0])));
    struct variant variant = variant_option();
    const char *plain = option("values") ? "--values" : option("to") ? "--to" : NULL;
    if (plain && board()->normal_only) refuse_position(message("position.no_option", plain));
    if (option("values") && (rules.misere || variant.misere))
        wrong_call(message("table.no_values"));
    number last = number_option("to", 0, longest_table_of(variant), MAX_NUMBER);
    if (option("values")) show_bare_values(variant, last);
    else if (plain || !board()->show_table) show_value_table(variant, last);
    else board()->show_table(variant);
    return 0;
}

const struct command table_command = {
    .name = "table",
    .options = "game= to= values take= misere",
    .most_words = 1,
    .run = run,
    .usage = "judge table ID|--game SPEC [--to N] [--values] [--take M] [--misere]",
    .example = "judge table --game take:1,3,4",
    .summary = {"Tabulate wins and losses by search, to guess the pattern from.",
                "用搜索列出胜负表，以便从中猜出规律。"},
    .details = {"Where a period can be proved, the table is folded at it. A SPEC is one of:\n"
                "\n"
                "  take:1,3,4     a move takes one of these from a pile; also take:1..3,\n"
                "                 take:powers, take:squares and take:fibonacci\n"
                "  octal:0.77     digit k says what taking k may leave: 1 nothing, 2 one pile,\n"
                "                 4 two piles, added together\n"
                "  nim            a move takes any number from a pile\n"
                "  wythoff        any number from one of two piles, or the same from both\n"
                "  fibonacci-nim  one pile; at most twice the move before\n"
                "  coin           a coin goes one square down, left or both on a board\n"
                "\n"
                "  --to N         the last size in the table\n"
                "  --values       just the Grundy values of 0..N, on one line\n"
                "  --take M       for matchstick, 1851 and 1846: a move takes 1..M\n"
                "  --take S       for 1536: the amounts that a move may take; 2,5 by default\n"
                "  --misere       for matchstick and --game: the last move loses\n",
                "如果能证明周期，表格就按周期折行。SPEC 有以下几种：\n"
                "\n"
                "  take:1,3,4     每步从一堆中取走其中某个数量；还可以写 take:1..3、\n"
                "                 take:powers、take:squares 和 take:fibonacci\n"
                "  octal:0.77     第 k 位表示取走 k 个后可以剩下什么：1 不剩，2 剩一堆，\n"
                "                 4 剩两堆，可以相加\n"
                "  nim            每步从一堆中取走任意多个\n"
                "  wythoff        从两堆中的一堆取任意多个，或从两堆取同样多个\n"
                "  fibonacci-nim  只有一堆，每步至多取上一步的两倍\n"
                "  coin           硬币在棋盘上向下、向左或向左下移动一格\n"
                "\n"
                "  --to N         表格中最大的数量\n"
                "  --values       只在一行里输出 0..N 的 SG 值\n"
                "  --take M       用于 matchstick、1851 和 1846：每步取 1..M 个\n"
                "  --take S       用于 1536：每步可以取的数量，默认为 2,5\n"
                "  --misere       用于 matchstick 和 --game：走最后一步的人输\n"},
};

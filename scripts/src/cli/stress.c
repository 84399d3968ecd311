#include "cli.h"

static int run(char **words, size_t count) {
    (void)count;
    struct entry entry = {0};
    struct finding *finding = &entry.finding;
    open_problem(words[0]);
    number seed = seed_option(), seconds = number_option("seconds", 1, 86400, 5);
    if (!prepare_entry(&entry, words[1])) return finish_entry(&entry, "");
    say("stress.seed", digits(seed));
    flush_screen();
    run_stress(&entry.program, seed, seconds, finding);
    if (finding->verdict != AC) {
        print("\n");
        say("stress.heading", digits(finding->total));
        explain_failure(&entry);
    }
    return finish_entry(&entry, message(finding->verdict == AC ? "stress.passed" : "stress.failed",
                                        digits(finding->passed), digits(seed)));
}

const struct command stress_command = {
    .name = "stress",
    .options = "seed= seconds= save=",
    .fewest_words = 2,
    .most_words = 2,
    .run = run,
    .usage = "judge stress ID FILE [--seed N] [--seconds S] [--save FILE]",
    .example = "judge stress 2176 mine.c --seconds 10",
    .summary = {"Hunt for a failing game: small ones in order, then random ones.",
                "寻找出错的局面：先按顺序测小局面，再测随机局面。"},
    .details = {"  --seed N       repeat the random games of an earlier run\n"
                "  --seconds S    how long to try; 5 by default\n"
                "  --save FILE    write the smallest failing input to FILE\n",
                "  --seed N       重现之前某次运行的随机局面\n"
                "  --seconds S    测试多少秒，默认为 5\n"
                "  --save FILE    把最小的出错输入写入 FILE\n"},
};

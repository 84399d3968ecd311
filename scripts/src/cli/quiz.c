#include "cli.h"

/* With no IDs, they are all on the game of --game. */
static void ask(const struct names *ids, struct worksheet sheet, number questions) {
    size_t parts = ids->count ? ids->count : 1;
    for (number next = 1, i = 0; next <= questions && i < parts; i++) {
        number share = (questions - next + parts - i) / (parts - i); /* rounded up */
        if (ids->count) open_shown_problem(ids->name[i]);
        print("\n## %s\n", ids->count ? problem_heading()
                                      : either(board()->title.english, board()->title.chinese));
        (option("seed") ? show_seeded_questions : show_paper_questions)(&sheet, next, share);
        next += share;
    }
}

/* Opens each game on the way. */
static struct text command_for(const struct names *ids, number questions, number seed) {
    struct text command = text_of("judge quiz");
    if (!ids->count) open_game(NULL, NULL);
    for (size_t i = 0; i == 0 || i < ids->count; i++) {
        if (ids->count) open_shown_problem(ids->name[i]);
        text_print(&command, " %s", game_words());
    }
    text_print(&command, " --count %llu --%s %llu", questions, option("seed") ? "seed" : "paper",
               seed);
    return command;
}

static void show_head(struct worksheet sheet, const char *command) {
    const char *title = option("seed") ? (sheet.answers ? "quiz.key_title" : "quiz.title")
                                       : (sheet.answers ? "paper.key_title" : "paper.title");
    print("%s\n", message(title, digits(sheet.seed)));
    if (!sheet.answers) print("\n%s\n", message("quiz.name"));
    if (option("seed"))
        print("\n%s\n",
              message("quiz.again", temporary("%s%s", command, sheet.answers ? " --answers" : "")));
    else if (sheet.answers) print("\n%s\n", message("paper.again", command));
}

static int run(char **words, size_t count) {
    if (option("game") && count > 0) wrong_call(message("call.too_many", shown(words[0])));
    if (!option("game") && count == 0) wrong_call(message("call.too_few"));
    if (option("misere") && !option("game")) wrong_call(message("position.no_option", "--misere"));
    if (option("seed") && option("paper")) wrong_call(message("paper.or_seed"));
    bool as_html = strcmp(format_option("markdown html", "markdown"), "html") == 0;
    number questions = number_option("count", 1, 1000, USUAL_COUNT);
    struct worksheet sheet = {
        number_option("paper", 0, MAX_NUMBER, seed_option()), option("answers") != NULL, {0}};
    struct names ids = count ? chosen_problems(words, count) : (struct names){0};
    struct text command = command_for(&ids, questions, sheet.seed), page = {0};
    print_into(&page); /* so that a sheet is whole, or not begun */
    show_head(sheet, command.bytes);
    ask(&ids, sheet, questions);
    print_into(NULL);
    deliver(as_html ? worksheet_as_html(text_string(&page), !sheet.answers) : page, as_html);
    if (!option("seed") && !option("paper") && !sheet.answers)
        warn(message("paper.key", command.bytes));
    for (number i = questions; i < ids.count; i++)
        warn(message("quiz.left_out", shown(ids.name[i]), digits(ids.count)));
    return 0;
}

const struct command quiz_command = {
    .name = "quiz",
    .options = "game= misere count= paper= seed= answers format= out=",
    .most_words = ANY_NUMBER,
    .run = run,
    .usage = "judge quiz ID...|--game SPEC [--count N] [--paper N] [--answers]",
    .example = "judge quiz matchstick 2176 --count 6 --paper 1 --out sheet.html",
    .summary = {"Print a worksheet of exam-style questions, or its worked key.",
                "生成一份考试题型的练习卷，或者它的详细答案。"},
    .details = {"The questions ask what the problem asks, and need its lesson. About two in five\n"
                "of the positions are lost, in no fixed order.\n"
                "\n"
                "  --game SPEC    a game in place of the IDs; `judge table --help` lists them\n"
                "  --misere       for --game: the last move loses\n"
                "  --count N      the number of questions, shared among the IDs; 10 by default\n"
                "  --paper N      the same number gives the same questions, in either language\n"
                "  --answers      the key; give the worksheet's IDs, count and number\n"
                "  --format F     markdown, or html: a page to print on A4, with room to work\n"
                "  --out FILE     write it to a file; FILE.html needs no --format\n"
                "  --seed N       in place of --paper: the older kind, headed \"Worksheet N\"\n",
                "练习卷的问法与原题一致，学过讲义才能答对。大约五分之二的局面是必败态，\n"
                "顺序没有规律。\n"
                "\n"
                "  --game SPEC    用游戏规则代替 ID；可用的写法见 `judge table --help`\n"
                "  --misere       用于 --game：走最后一步的人输\n"
                "  --count N      题目总数，平均分给各个 ID，默认为 10\n"
                "  --paper N      编号相同，题目就相同，中英文也一致\n"
                "  --answers      生成答案；ID、题数和编号须与练习卷一致\n"
                "  --format F     markdown，或 html：适合用 A4 纸打印的网页，留有演算空白\n"
                "  --out FILE     写入文件；文件名以 .html 结尾时不必再写 --format\n"
                "  --seed N       代替 --paper：生成标题为“练习卷 N”的旧式练习卷\n"},
};

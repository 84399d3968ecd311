#include "cli.h"

/* With no IDs, they are all on the game of --game. */
static void ask(const struct names *ids, struct worksheet sheet, number questions) {
    size_t parts = ids->count ? ids->count : 1;
    for (number next = 1, i = 0; next <= questions && i < parts; i++) {
        number share = (questions - next + parts - i) / (parts - i); /* rounded up */
        const struct problem *problem = ids->count ? open_game_problem(ids->name[i]) : NULL;
        const struct rules *rules = problem ? problem->knowledge : open_game(NULL, NULL);
        print("\n## %s\n", problem ? problem_heading(problem) : game_title(rules));
        show_paper_questions(rules, &sheet, next, share);
        next += share;
    }
}

/* Opens each game on the way. */
static struct text command_for(const struct names *ids, number questions, number seed) {
    struct text command = text_of("judge quiz");

    for (size_t i = 0; i == 0 || i < ids->count; i++) {
        const struct rules *rules =
            ids->count ? open_game_problem(ids->name[i])->knowledge : open_game(NULL, NULL);
        text_print(&command, " %s", game_words(rules));
    }
    text_print(&command, " --count %llu --paper %llu", questions, seed);
    return command;
}

static void show_head(struct worksheet sheet, const char *command) {
    print("%s\n", message(sheet.answers ? "paper.key_title" : "paper.title", digits(sheet.seed)));
    print("\n%s\n", sheet.answers ? message("paper.again", command) : message("quiz.name"));
}

static int run(char **words, size_t count) {
    if (option("game") && count > 0) usage_error(message("call.too_many", escaped(words[0])));
    if (!option("game") && count == 0) usage_error(message("call.too_few"));
    if (option("misere") && !option("game")) usage_error(message("position.no_option", "--misere"));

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
    if (!option("paper") && !sheet.answers) warn(message("paper.key", command.bytes));
    for (number i = questions; i < ids.count; i++)
        warn(message("quiz.left_out", escaped(ids.name[i]), digits(ids.count)));
    return 0;
}

const struct command quiz_command = {
    .name = "quiz",
    .options = "game= misere count= paper= answers format= out=",
    .most_words = ANY_NUMBER,
    .run = run,
    .usage = "judge quiz ID...|--game SPEC [--count N] [--paper N] [--answers]",
    .example = "judge quiz matchstick 2176 --count 6 --paper 1 --out sheet.html",
};

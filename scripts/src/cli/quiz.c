#include "cli.h"

/* Without --paper, it is a fresh one. */
static void choose_paper(struct worksheet *sheet) {
    const char *at = option("paper") ? option("paper") : format("P%llu", seed_option());
    sheet->is_p_series = skip(&at, "P") || skip(&at, "p");
    if (!parse_number(&at, &sheet->seed) || *at)
        usage_error(message("quiz.bad_paper", escaped(option("paper"))));
}

/* With no IDs, they are all on the game of --game. Returns how a command names the games. */
static const char *ask(const struct names *ids, struct worksheet *sheet) {
    struct text games = {0};
    size_t parts = ids->count ? ids->count : 1;
    for (number next = 1, i = 0; i < parts; i++) {
        number share = (sheet->count - next + parts - i) / (parts - i); /* rounded up */
        const struct problem *problem = ids->count ? open_game_problem(ids->name[i]) : NULL;
        const struct rules *rules = problem ? problem->knowledge : open_game(NULL);
        text_print(&games, " %s", game_words(rules));
        if (share == 0) continue;
        print("\n## %s\n", problem ? problem_heading(problem) : game_title(rules));
        show_paper_questions(rules, sheet, next, share);
        next += share;
    }
    return games.bytes;
}

int quiz_command(struct names words) {
    if (option("game") && words.count > 0)
        usage_error(message("call.too_many", escaped(words.name[0])));
    if (!option("game") && words.count == 0) usage_error(message("call.too_few"));
    if (option("misere") && !option("game")) usage_error(message("position.no_option", "--misere"));

    bool as_html = strcmp(format_option("markdown html", "markdown"), "html") == 0;
    struct worksheet sheet = {.answers = option("answers") != NULL,
                              .count = number_option("count", 1, 1000, USUAL_COUNT)};
    choose_paper(&sheet);
    struct names ids = words.count ? chosen_problems(words) : (struct names){0};
    struct text questions = text_of("");
    print_into(&questions); /* so that a sheet is whole, or not begun */
    const char *paper = format("%s%llu", sheet.is_p_series ? "P" : "", sheet.seed);
    const char *command =
        format("judge quiz%s --count %llu --paper %s", ask(&ids, &sheet), sheet.count, paper);
    print_into(NULL);
    const char *page =
        format("%s\n\n%s\n%s", message(sheet.answers ? "paper.key_title" : "paper.title", paper),
               message(sheet.answers ? "paper.again" : "quiz.name", command), questions.bytes);
    deliver(as_html ? worksheet_as_html(page, !sheet.answers) : text_of(page), as_html);
    if (!option("paper") && !sheet.answers) warn(message("paper.key", command));
    for (number i = sheet.count; i < ids.count; i++)
        warn(message("quiz.left_out", escaped(ids.name[i]), digits(ids.count)));
    return 0;
}

#include "cli.h"

static struct input read_games(const struct rules *rules, enum strictness strictness) {
    struct text text = read_stream(stdin, "stdin");
    struct input input;
    if (strictness != EXACT) {
        text = to_utf8(text);
        normalize_text(&text);
    }
    const char *complaint = read_input(rules, text, strictness, &input);
    if (complaint) fault("%s", complaint);
    return input;
}

static void answer(const struct rules *rules, enum method method) {
    struct input input = read_games(rules, ANSWERABLE);
    EACH_GAME (game, input) game->method = method;
    print("%s", write_answers(&input).bytes);
}

static void generate(const struct problem *problem, const char *folder) {
    struct tests cases = {0};
    problem->can.add_tests(problem, &cases);
    EACH_OF (test, cases.all, cases.count)
        plan_folder(folder, format("%s.in %s.out", test->name, test->name));
    if (!make_folders(folder)) cannot_write(folder);
    EACH_OF (test, cases.all, cases.count) {
        save_file(format("%s/%s.in", folder, test->name), test->input, NULL);
        save_file(format("%s/%s.out", folder, test->name), test->answer, NULL);
    }
}

static void benchmark(const struct rules *rules, number numbers) {
    struct input games = benchmark_games(rules, numbers);
    print("%s", write_input(rules, &games).bytes);
}

static void show_bound(const char *name, struct range range) {
    if (range.most > 0) print("%s %llu %llu\n", name, range.least, range.most);
}

static void show_bounds(const struct rules *rules) {
    show_bound("games", rules->games);
    show_bound("piles", rules->piles);
    show_bound("sizes", rules->sizes);
    show_bound("limits", rules->limits);
    show_bound("amounts", rules->cases.amounts);
    show_bound("games_in_a_case", rules->cases.games);
}

int engine_command(struct names words) {
    const char *task = words.name[1];
    const struct problem *problem = open_game_problem(words.name[0]);
    const struct rules *rules = problem->knowledge;
    if (strcmp(task, "validate") == 0) read_games(rules, EXACT);
    else if (strcmp(task, "bounds") == 0) show_bounds(rules);
    else if (strcmp(task, "answer") == 0) answer(rules, SHORTCUTS);
    else if (strcmp(task, "search") == 0) answer(rules, WHOLE_SEARCH);
    else if (strcmp(task, "generate") == 0 && option("out")) generate(problem, option("out"));
    else if (strcmp(task, "generate") == 0) usage_error(message("export.no_out"));
    else if (strcmp(task, "benchmark") == 0)
        benchmark(rules, number_option("numbers", 1, 100000000, 2000000));
    else usage_error(message("call.unknown", escaped(task)));
    return 0;
}

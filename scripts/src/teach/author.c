/* Writes a teacher's own problem, for the game and the bounds at hand. */
#include "teach.h"

/* The solution's search must fit a second and 32 MB, and the judge's is repeated for each command. */
enum { QUICK_POSITIONS = 100000, QUICK_STEPS = 25000000 };
enum { SAMPLE_GAMES = 4, SAMPLE_ATTEMPTS = 300 };

/* Not as plain as a remainder, yet short enough to see in a table made by hand. */
static bool is_worth_finding(const struct rules *rules) {
    struct position pile = new_position(rules, 1);
    struct period period = prove_period(pile, MAX_NUMBER);
    if (period.length < 7 || period.length > 30 || period.start > 20) return false;
    size_t runs_of_losses = 0;
    number highest = 0, before = 1;
    for (number size = period.start; size < period.start + period.length; size++) {
        pile.piles[0].size = size;
        number value = value_of(pile);
        runs_of_losses += value == 0 && before != 0;
        if (value > highest) highest = value;
        before = value;
    }
    return runs_of_losses >= 2 && highest >= 2;
}

const char *spec_of_seed(number seed) {
    for (;;) {
        struct text spec = {0};
        number amount = 0, odd = 0;
        for (number left = random_in(&seed, (struct range){3, 5}); left > 0; left--) {
            amount += random_in(&seed, (struct range){1, 5});
            text_print(&spec, "%s%llu", spec.size ? "," : "take:", amount);
            odd |= amount % 2;
        }
        const struct rules *rules = rules_of_spec(text_string(spec), false);
        if (odd && is_worth_finding(rules)) return rules->spec;
    }
}

/* Searches each way to give the piles from `next` on sizes that do not rise. False if it is slow. */
static bool search_all(struct position position, size_t next) {
    if (next == position.count) {
        is_won(position);
        const struct memo *memo = position.rules->memo;
        return memo->positions <= QUICK_POSITIONS && memo->steps <= QUICK_STEPS;
    }
    struct pile *pile = &position.piles[next];
    for (pile->size = 0; pile->size <= pile[-1].size; pile->size++)
        if (!search_all(position, next + 1)) return false;
    return true;
}

number largest_quick_size(const struct rules *rules, size_t piles, number wanted) {
    struct position position = new_position(rules, piles);
    number *largest = &position.piles[0].size, quick = needs_whole_search(position) ? 0 : wanted;
    for (*largest = 1; quick < wanted && search_all(position, 1); ++*largest) quick = *largest;
    return quick;
}

/* Short games, won and lost in turn, and no two the same. */
static struct input sample_games(const struct rules *rules) {
    struct input games = {0};
    struct shape shape = {at_most(rules->piles, 3), at_most(rules->sizes, 12), rules->limits, NULL};
    number seed = 1;
    for (int attempt = 1; attempt <= SAMPLE_ATTEMPTS && games.count < SAMPLE_GAMES; attempt++) {
        if (attempt % 10 == 0) shape.sizes = at_most(rules->sizes, 2 * shape.sizes.most);
        bool lost = games.count % 2;
        struct position game = random_game(rules, &seed, shape, lost);
        bool fits = is_won(game) != lost &&
                    (games.count < 2 || compare_games(game, games.games[games.count - 2]));
        if (fits) add_game(&games, game);
    }
    if (games.count < 2) fail("new.one_winner");
    return games;
}

static struct text statement(const struct rules *rules, struct text input, struct text output) {
    const struct game *game = rules->game;
    const char *count =
        message(rules->piles.least == rules->piles.most ? "statement.fixed" : "statement.up_to",
                digits(rules->piles.most));
    const char *story =
        message("statement.story", game->rules_sentence(new_position(rules, 1)),
                message(rules->misere ? "statement.stuck_wins" : "statement.stuck_loses"),
                message(game->scene ? game->scene : "statement.piles"));
    const char *layout =
        message("statement.input", count, digits(rules->sizes.most), digits(rules->games.most),
                message(game->numbers ? game->numbers : "statement.sizes"));
    return text_of(format("%s\n", message("statement.page", game_title(rules), story, layout,
                                          input.bytes, output.bytes)));
}

static const char *value_of_macro(const struct rules *rules, const char *name) {
    if (strcmp(name, "MOST_SIZE") == 0) return digits(rules->sizes.most);
    if (strcmp(name, "MISERE") == 0) return digits(rules->misere);
    /* The moves that fit the largest pile, and the first in any case: C has no empty array. */
    const struct take *all = rules->takes->all;
    struct text list = {0};
    for (size_t i = 0; i == 0 || (all[i].leaves && all[i].amount <= rules->sizes.most); i++) {
        if (i > 0) text_add_string(&list, i % 10 ? ", " : ", \\\n    ");
        text_print(&list, "%u", strcmp(name, "AMOUNTS") == 0 ? all[i].amount : all[i].leaves);
    }
    return list.bytes;
}

/* The game's template, with this problem's value for each of its macros. */
static struct text solution(const struct rules *rules) {
    const char *file = rules->misere && rules->takes ? "misere" : rules->game->name;
    struct text out = {0};
    EACH_NAME (line, lines_of(read_text(project_path(format("scripts/templates/%s.c", file))))) {
        const char *name = skip(&line, "#define ") ? substring(line, strcspn(line, " ")) : NULL;
        if (name) text_print(&out, "#define %s %s\n", name, value_of_macro(rules, name));
        else text_print(&out, "%s\n", line);
    }
    return out;
}

struct package new_problem(const struct rules *rules, number entropy) {
    struct package package = {0};
    struct input games = sample_games(rules);
    struct text input = write_input(rules, &games), output = write_answers(&games), conf = {0};
    bool was_chinese = use_chinese(false);
    text_print(&conf,
               "version = %d\ntitle = %s\ngame = %s\nmisere = %d\npiles = %llu\nsizes = %llu\n"
               "time_limit_ms = 1000\nmemory_limit_mb = 32\nuuid = %s\n",
               FOLDER_VERSION, game_title(rules), rules->spec, rules->misere, rules->piles.most,
               rules->sizes.most, uuid_from(digits(entropy)));
    add_file(&package, "problem.conf", conf);
    add_file(&package, "README.md", statement(rules, input, output));
    use_chinese(true);
    add_file(&package, "README.zh.md", statement(rules, input, output));
    use_chinese(was_chinese);
    add_file(&package, "solution.c", solution(rules));
    add_file(&package, "tests/00-sample.in", input);
    add_file(&package, "tests/00-sample.out", output);
    return package;
}

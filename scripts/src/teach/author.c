#include "teach.h"

/* The solution's search must fit a second and 32 MB, and the judge's is repeated for each command. */
enum { QUICK_POSITIONS = 100000, QUICK_STEPS = 25000000 };
enum { SAMPLE_GAMES = 4, SAMPLE_ATTEMPTS = 300 };

/* Not as plain as a remainder, yet short enough to see in a table made by hand. */
static bool is_worth_finding(const struct rules *rules) {
    struct period period = rules->board->prove_period(rules, false, MAX_NUMBER);
    if (period.length < 7 || period.length > 30 || period.start > 20) return false;
    size_t runs_of_losses = 0;
    number highest = 0, before = 1;
    struct position pile = new_position(rules, 1);
    for (number size = period.start; size < period.start + period.length; size++) {
        pile.piles[0].size = size;
        number value = value_of(&pile);
        runs_of_losses += value == 0 && before != 0;
        if (value > highest) highest = value;
        before = value;
    }
    return runs_of_losses >= 2 && highest >= 2;
}

const char *spec_of_seed(number seed) {
    for (;;) {
        struct text spec = text_of("take");
        number amount = 0, odd = 0;
        for (number left = random_in(&seed, (struct range){3, 5}); left > 0; left--) {
            text_add_string(&spec, amount ? "," : ":");
            amount += random_in(&seed, (struct range){1, 5});
            text_add_string(&spec, digits(amount));
            odd |= amount % 2;
        }
        const struct rules *rules = rules_of_spec(text_string(&spec), false);
        if (odd && is_worth_finding(rules)) return rules->spec;
    }
}

/* Searches each way to give the piles from `next` on sizes that do not rise. False if it is slow. */
static bool search_all(struct position *position, size_t next) {
    if (next == position->count) {
        is_won(position);
        return search_effort(position->rules->memo).positions <= QUICK_POSITIONS &&
               search_effort(position->rules->memo).steps <= QUICK_STEPS;
    }
    for (number *size = &position->piles[next].size, tried = 0;
         tried <= position->piles[next - 1].size; tried++) {
        *size = tried;
        if (!search_all(position, next + 1)) return false;
    }
    return true;
}

number largest_quick_size(const struct rules *rules, size_t piles, number wanted) {
    struct position position = new_position(rules, piles);
    number *largest = &position.piles[0].size, quick = needs_whole_search(&position) ? 0 : wanted;
    for (*largest = 1; quick < wanted && search_all(&position, 1); ++*largest) quick = *largest;
    return quick;
}

/* Short games, won and lost in turn, and no two the same. */
static struct input sample_games(const struct rules *rules) {
    struct input games = {0};
    struct shape shape = {at_most(rules->piles, 3), at_most(rules->sizes, 12), rules->limits};
    number seed = 1;
    for (int attempt = 1; attempt <= SAMPLE_ATTEMPTS && games.count < SAMPLE_GAMES; attempt++) {
        if (attempt % 10 == 0) shape.sizes = at_most(rules->sizes, 2 * shape.sizes.most);
        bool lost = games.count % 2;
        struct position game = random_game(rules, &seed, shape, lost);
        bool fits = is_won(&game) != lost &&
                    (games.count < 2 || compare_games(&game, &games.games[games.count - 2]));
        if (fits) add_game(&games, game);
    }
    if (games.count < 2) fail("new.one_winner");
    return games;
}

static struct text statement(const struct rules *rules, const struct text *input,
                             const struct text *output) {
    struct position sample = new_position(rules, 1);
    const char *count =
        message(rules->piles.least == rules->piles.most ? "statement.fixed" : "statement.up_to",
                digits(rules->piles.most));
    const char *story =
        message("statement.story", rules->board->rules_sentence(&sample),
                message(rules->misere ? "statement.stuck_wins" : "statement.stuck_loses"),
                message(rules->board->scene));
    const char *layout = message("statement.input", count, digits(rules->sizes.most),
                                 digits(rules->games.most), message(rules->board->numbers));
    return text_of(format("%s\n", message("statement.page", game_title(rules), story, layout,
                                          input->bytes, output->bytes)));
}

static const char *value_of_macro(const struct rules *rules, const char *name) {
    if (strcmp(name, "MOST_SIZE") == 0) return digits(rules->sizes.most);
    return strcmp(name, "MISERE") == 0 ? digits(rules->misere) : rules->board->macro(rules, name);
}

/* The game's template, with this problem's value for each of its macros. */
static struct text solution(const struct rules *rules) {
    const char *file = rules->misere && rules->board->misere_solution
                           ? rules->board->misere_solution
                           : rules->board->solution;
    struct text template = read_text(project_path(format("scripts/templates/%s", file))), out = {0};
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(&template, &offset, &size));) {
        if (skip(&line, "#define ")) {
            const char *name = substring(line, strcspn(line, " "));
            text_print(&out, "#define %s %s\n", name, value_of_macro(rules, name));
        } else {
            text_print(&out, "%.*s\n", (int)size, line);
        }
    }
    return out;
}

static const char *random_uuid(number seed) {
    struct text uuid = text_of("xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx");
    for (char *at = uuid.bytes; (at = strchr(at, 'x'));)
        *at = "0123456789abcdef"[random_in(&seed, (struct range){0, 15})];
    return text_string(&uuid);
}

struct package new_problem(const struct rules *rules, number entropy) {
    struct package package = {0};
    struct input games = sample_games(rules);
    struct text input = write_input(rules, &games), output = write_answers(&games, &best_solver),
                conf = {0};
    bool was_chinese = use_chinese(false);
    text_print(&conf,
               "version = %d\ntitle = %s\ngame = %s\nmisere = %d\npiles = %llu\nsizes = %llu\n"
               "time_limit_ms = 1000\nmemory_limit_mb = 32\nuuid = %s\n",
               FOLDER_VERSION, game_title(rules), rules->spec, rules->misere, rules->piles.most,
               rules->sizes.most, random_uuid(entropy));
    add_file(&package, "problem.conf", conf);
    add_file(&package, "README.md", statement(rules, &input, &output));
    use_chinese(true);
    add_file(&package, "README.zh.md", statement(rules, &input, &output));
    use_chinese(was_chinese);
    add_file(&package, "solution.c", solution(rules));
    add_file(&package, "tests/00-sample.in", input);
    add_file(&package, "tests/00-sample.out", output);
    return package;
}

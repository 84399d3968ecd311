#include "cli.h"
#include <time.h>

enum { USUAL_PILES = 10, USUAL_SIZES = 1000, SEARCHED_PILES = 3, SEARCHED_SIZES = 50 };

static void choose_bounds(struct rules *rules) {
    bool searched = needs_whole_search((struct position){.rules = rules, .misere = rules->misere});
    struct range allowed = rules->piles;
    number usual = rules->game->piles ? rules->game->piles
                   : searched         ? SEARCHED_PILES
                                      : USUAL_PILES;
    number piles = number_option("piles", allowed.least, allowed.most, usual);
    number most = searched && rules->game->solution_sizes > USUAL_SIZES
                      ? USUAL_SIZES
                      : rules->game->solution_sizes;
    number sizes = number_option("sizes", 1, most, searched ? SEARCHED_SIZES : USUAL_SIZES);
    number quick = largest_quick_size(rules, (size_t)piles, sizes);
    if (quick == 0 || (quick < sizes && option("sizes")))
        fail("new.too_large", digits(piles), digits(quick));
    rules->piles.most = piles;
    rules->sizes.most = quick;
}

static void new_game(const char *folder) {
    struct rules *rules = rules_of_spec(
        option("game") ? option("game") : spec_of_seed(seed_option()), option("misere") != NULL);
    if (!rules->game->solution_sizes) fail("new.no_solution", escaped(rules->spec));
    choose_bounds(rules);
    struct package package =
        new_problem(rules, ((number)time(NULL) << 32) ^ (process_number() << 20) ^
                               (number)(seconds_now() * 1e6));
    write_package(&package, folder);
    say("new.made", escaped(folder), escaped(rules->spec), digits(rules->piles.most),
        digits(rules->sizes.most));
    EACH_NAME (name, package.names) print("  %s\n", name);
}

int new_command(struct names words) {
    const char *folder = words.name[0];
    bool is_a_game =
        option("game") || option("seed") || option("piles") || option("sizes") || option("misere");
    if (is_a_game && (!option("game") == !option("seed") || option("from")))
        usage_error(message("new.game_or_seed"));
    struct names files = {0};
    if (!*folder || (facts_of(folder, false).kind != NO_FILE &&
                     (!read_folder(folder, &files) || files.count > 0)))
        fail("new.not_empty", escaped(folder));
    if (is_a_game) new_game(folder);
    else if (option("from")) import_fps(folder, option("from"));
    else paste_problem(folder);
    if (option("from")) folder = format("%s/1", folder);
    const char *found = find_problem(folder);
    bool is_taken = found && strcmp(found, folder) != 0 && !strchr(folder, '/'); /* by an ID */
    print("%s\n",
          message(is_a_game ? "new.next" : "new.next_plain",
                  as_a_word(format("%s%s", is_taken || *folder == '-' ? "./" : "", folder))));
    return 0;
}

/* Finds the smallest failing input, and the game in it that goes wrong. */
#include "diagnose.h"

/* The game whose answer holds the first wrong line. */
static size_t wrong_game(const struct failure *failure) {
    size_t line = find_difference(&failure->run.expected, &failure->run.output, false).line,
           game = 0;
    struct text answers = {0};
    for (size_t lines = 0; game + 1 < failure->input.count; game++) {
        text_cut(&answers, 0);
        write_answer(&answers, &failure->input.games[game], &best_solver);
        if ((lines += text_lines(&answers)) >= line) break;
    }
    return game;
}

static bool is_right_alone(struct program *program, const struct input *input, size_t game) {
    struct input alone = copy_games(input, game, 1);
    struct run run = run_games(program, &alone, problem.time_ms);
    return run.verdict <= PE;
}

/* A user's own test may be out of bounds, or expect the wrong thing. Then it has no games here. */
static struct input games_of_test(struct result *result) {
    struct input games;
    const char *complaint = read_input(&result->input, IN_BOUNDS, &games);
    if (complaint) result->broken_bound = complaint;
    result->true_answer = write_answers(&games, &best_solver);
    if (text_equal(&result->true_answer, &result->run.expected)) result->true_answer.size = 0;
    else games = (struct input){0};
    return games;
}

void find_smallest_failure(const struct patient *patient, long most_runs) {
    struct program *program = patient->program;
    struct result *result = patient->result;
    struct failure start = {games_of_test(result), copy_run(&result->run)},
                   *smallest = &result->smallest;
    result->limit_ms = time_allowed(program, problem.time_ms);
    struct trial trial = {.program = program,
                          .sought = result->verdict,
                          .runs_left = most_runs,
                          .limit_ms = problem.time_ms};
    if (result->verdict != PE) *smallest = find_smallest(&trial, start);
    if (smallest->input.count == 0) return;
    result->cut_short = trial.cut_short;
    result->is_a_hang = trial.found_a_hang;
    result->wrong_game =
        smallest->run.verdict == WA ? wrong_game(smallest) : smallest->input.count - 1;
    result->is_right_alone = smallest->input.count > 1 && smallest->run.verdict != TLE &&
                             is_right_alone(program, &smallest->input, result->wrong_game);
}

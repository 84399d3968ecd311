/* Tells a student why a program is wrong: the smallest failing input, the reason, the mistake. */
#include "files.h"
#include "judging.h"
#include "options.h"
#include "teaching.h"
#include <stdlib.h>
#include <string.h>

enum { RUNS = 1600, SECONDS = 5, SHOWN_LINES = 8, SUMMARY_COLUMNS = 60 };

static int by_line(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The first line, then the other lines in sorted order. */
static struct text with_moves_sorted(const struct text *answer) {
    struct text copy = {0}, sorted = {0};
    text_add(&copy, answer->bytes, answer->size);
    char **lines = resize(NULL, text_lines(&copy), sizeof *lines);
    size_t count = 0;
    for (char *line = strtok(copy.bytes, "\n"); line; line = strtok(NULL, "\n"))
        lines[count++] = line;
    if (count > 1) qsort(lines + 1, count - 1, sizeof *lines, by_line);
    for (size_t i = 0; i < count; i++) text_print(&sorted, "%s\n", lines[i]);
    free(lines);
    text_free(&copy);
    return sorted;
}

static bool is_only_out_of_order(const struct failure *failure) {
    if (failure->input.count > 1 || failure->run.verdict != WA) return false;
    struct text a = with_moves_sorted(&failure->run.expected),
                b = with_moves_sorted(&failure->run.output);
    bool same = compare_outputs(&a, &b) != WA;
    text_free(&a);
    text_free(&b);
    return same;
}

/* The game whose answer holds the first wrong line. */
static size_t wrong_game(const struct failure *failure) {
    size_t line = first_wrong_line(&failure->run), game = 0;
    struct text answers = {0};
    for (size_t lines = 0; game + 1 < failure->input.count; game++) {
        text_cut(&answers, 0);
        rules.write_answer(&answers, &failure->input.games[game], &rules.game->formula);
        if ((lines += text_lines(&answers)) >= line) break;
    }
    text_free(&answers);
    return game;
}

/* Where the piles are apart, each has one character of the answer. */
static size_t wrong_part(const struct run *run, const struct position *game) {
    const char *expected = text_string(&run->expected), *output = text_string(&run->output);
    size_t part = 0;
    for (; *expected && *expected == *output; expected++, output++)
        part = *expected == '\n' ? 0 : part + 1;
    return part < count_parts(game) ? part : 0;
}

static void show_reason(const struct failure *failure) {
    size_t index = wrong_game(failure);
    const struct position *game = &failure->input.games[index];
    struct position part = part_of(game, wrong_part(&failure->run, game));
    if (failure->input.count > 1) say("why.in_game", digits(index + 1));
    else say("why.heading");
    print_wrapped(temporary("  %s", winner_sentence(&part)));
    print_wrapped(temporary("  %s", board()->reason(&part)));
    if (is_only_out_of_order(failure)) say("why.order");
}

static void show_if_right_alone(struct program *program, const struct failure *failure) {
    if (failure->input.count == 1 || failure->run.verdict == TLE) return;
    size_t index = failure->run.verdict == WA ? wrong_game(failure) : failure->input.count - 1;
    struct input alone = copy_games(&failure->input, index, 1);
    struct run run = run_games(program, &alone, time_limit_ms());
    if (run.verdict == AC || run.verdict == PE)
        say(index == 1 ? "why.second_alone" : "why.alone", digits(index + 1));
    free_run(&run);
    free_input(&alone);
}

static void show_smallest(const struct failure *failure, const struct text *text,
                          enum verdict sought) {
    const char *games = digits(failure->input.count), *piles = digits(count_piles(&failure->input));
    printf("\n");
    if (rules.piles.most == 1) say("smallest.games", games);
    else say(rules.on_a_strip ? "smallest.pieces" : "smallest.piles", games, piles);
    print_block(text, SHOWN_LINES);
    say("smallest.expected");
    print_block(&failure->run.expected, SHOWN_LINES);
    say("smallest.got");
    print_block(&failure->run.output, SHOWN_LINES);
    if (failure->run.verdict == WA) show_reason(failure);
    else if (failure->run.verdict != sought) show_ending(&failure->run);
}

/* The input on one line, for a teacher's table. */
static void summarise(const struct input *input, const struct text *text, struct text *summary) {
    struct text joined = {0};
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(text, &offset, &size));) {
        if (joined.size > 0) text_add_string(&joined, " | ");
        text_add(&joined, line, size);
    }
    text_add_string(summary, printable(text_string(&joined), joined.size, SUMMARY_COLUMNS));
    if (joined.size > SUMMARY_COLUMNS)
        text_add_string(summary,
                        message("smallest.size", digits(input->count), digits(count_piles(input))));
    text_free(&joined);
}

static void save(const struct text *input) {
    const char *path = option("save");
    if (!path) return;
    write_file(path, input);
    say("smallest.saved", printable(path, strlen(path), 200));
}

/* For the scripts, which rerun it under the sanitizers. */
static void keep_if_crash(const struct run *run, const struct text *input) {
    if (run->verdict == RE) write_file(temporary("%s/crash.in", required_option("work")), input);
}

/* A user's own test may be out of bounds, or expect the wrong thing. Then it has no games here. */
static struct failure starting_point(const struct text *input, struct run run) {
    struct failure start = {.run = run};
    const char *complaint = read_input(input, IN_BOUNDS, &start.input);
    struct text answers = write_answers(&start.input, &rules.game->formula);
    if (complaint) {
        say("test.invalid", complaint);
    } else if (!text_equal(&answers, &run.expected)) {
        say("test.disputed");
        print_block(&answers, SHOWN_LINES);
        free_input(&start.input);
    }
    text_free(&answers);
    return start;
}

void diagnose(struct program *program, const struct text *input, struct run run,
              struct report *report) {
    keep_if_crash(&run, input);
    struct failure start = starting_point(input, run), smallest = {0};
    struct trial trial = {.program = program,
                          .sought = run.verdict,
                          .runs_left = (long)number_option("runs", RUNS),
                          .deadline = time(NULL) + SECONDS};
    fflush(stdout);
    show_progress(message("progress.narrowing"));
    if (run.verdict == PE) free_failure(&start);
    else smallest = find_smallest(&trial, start);
    show_progress("");
    if (smallest.input.count == 0) {
        save(input);
        return;
    }
    struct text text = write_input(&smallest.input);
    keep_if_crash(&smallest.run, &text);
    show_smallest(&smallest, &text, trial.sought);
    show_if_right_alone(program, &smallest);
    if (trial.cut_short) say("smallest.cut_short");
    summarise(&smallest.input, &text, &report->smallest);
    fflush(stdout);
    name_mistake(program, &smallest, report);
    save(&text);
    text_free(&text);
    free_failure(&smallest);
}

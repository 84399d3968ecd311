#include "cli.h"

enum { DIAGNOSIS_RUNS = 400, EFFORT = 7000 };

/* Returns how many lines differ, and shows them if asked. */
static size_t compare_lines(const struct text *before, const struct text *after, bool shown) {
    size_t count = 0, in_before = 0, in_after = 0, size, new_size;
    const char *old, *new;
    for (size_t line = 1; (old = text_next_line(before, &in_before, &size)) &&
                          (new = text_next_line(after, &in_after, &new_size));
         line++) {
        if (size == new_size && memcmp(old, new, size) == 0) continue;
        count++;
        if (shown) show_source_line(before, line, "-");
        if (shown) show_source_line(after, line, "+");
    }
    return count;
}

static void show_edit(const struct text *source, const struct edit *edit) {
    say(option("show") ? "hint.shown" : "hint.think");
    size_t lines = compare_lines(source, &edit->text, option("show") != NULL);
    if (!option("show")) show_source_line(source, edit->line, " ");
    print("\n%s\n", message(lines > 1 ? "hint.found_several" : "hint.found", digits(edit->line),
                            digits(lines - 1)));
}

static bool search_for_edit(struct entry *entry) {
    struct patient patient = patient_of(entry);
    struct repair repair = {.effort_left = EFFORT};
    struct edits edits;
    say("hint.failing", verdict_names[entry->result.verdict], escaped(entry->result.test));
    show_progress(message("progress.narrowing"));
    find_smallest_failure(&patient, DIAGNOSIS_RUNS);
    const struct edit *edit = find_mending_edit(&patient, &repair, &edits);
    show_progress("");
    print("\n");
    if (edit) show_edit(&entry->source.text, edit);
    else print("%s\n", message("hint.none", digits(repair.tried), digits(edits.count)));
    return edit != NULL;
}

static int run(char **words, size_t count) {
    (void)count;
    struct entry entry = {0};
    struct patient patient = patient_of(&entry);
    bool found = false;
    open_problem(words[0]);
    if (is_file(words[1]) && !is_c_family(language_of(words[1])))
        fail("hint.language", escaped(words[1]));
    if (prepare_entry(&entry, words[1])) {
        entry.cases = problem_cases();
        run_tests(&entry.program, &entry.cases, UNTIL_WRONG, NULL, &entry.result);
        if (entry.result.test) found = search_for_edit(&entry);
        else print("%s\n", message("hint.accepted"));
    } else {
        find_cause(&patient);
        show_remarks(&entry.result, &entry.source);
        print("\n%s\n", message("hint.compile"));
    }
    return !found;
}

const struct command hint_command = {
    .name = "hint",
    .options = "show",
    .fewest_words = 2,
    .most_words = 2,
    .run = run,
    .usage = "judge hint ID FILE [--show]",
    .example = "judge hint 1850 mine.c",
};

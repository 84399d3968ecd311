#include "cli.h"

static void add_problem(struct class *class, const char *word) {
    const struct problem *problem = open_problem(word);
    for (size_t i = 0; i < class->problem_count; i++) {
        if (strcmp(column_title(&class->problems[i]), column_title(problem)) != 0) continue;
        if (strcmp(class->problems[i].uuid, problem->uuid) == 0) return;
        fail("grade.same_title", column_title(problem));
    }
    APPEND(class->problems, class->problem_count, *problem);
}

/* A folder's name may have a comma in it, and a Chinese keyboard types a wide one. */
static void add_problems(struct class *class, const char *list) {
    if (!find_problem(list))
        EACH_NAME (word, parts_of(replaced(list, "，", ","), ","))
            if (*trimmed(word)) add_problem(class, trimmed(word));
    if (class->problem_count == 0) add_problem(class, list);
}

/* With several problems there may be a folder of them. */
static void add_starters(struct class *class, const char *path) {
    EACH_NAME (inner, paths_in(path)) add_starters(class, inner);
    if (!is_folder(path))
        APPEND(class->starters, class->starter_count,
               {.file_name = base_name(path), .source = clean_text(read_file(path)).bytes});
}

/* Checks the term before the work, and gives the class its roster. True if the assignment is new. */
static bool join_term(struct class *class, const char *folder) {
    if (!folder || !class->name) usage_error(message("term.needs_both"));
    if (strpbrk(class->name, "=#") || !*class->name) usage_error(message("term.bad_name"));
    plan_folder(format("%s/log", folder), "");
    struct term term = read_term(folder);
    /* Late work for a new assignment is a slip, which would give everyone else a 0. */
    if (class->is_late && term.count) need_assignment(&term, class->name);
    const struct assignment *known = find_assignment(&term, class->name);
    for (size_t i = 0; known && i < class->problem_count; i++) {
        const char *title = column_title(&class->problems[i]);
        if (column_of(&known->class, title) == known->class.problem_count)
            warn(message("term.new_problem", title, escaped(class->name)));
    }
    if (!class->roster) class->roster = term.roster;
    class->runs_all_tests = true;
    return !known;
}

struct recording {
    struct class class;
    struct term term;
    const char *run;
};

static void record(void *data) {
    struct recording *recording = data;
    if (!option("roster")) recording->class.roster = NULL; /* the term has it */
    recording->run = add_to_log(option("term"), &recording->class);
    recording->term = read_term(option("term"));
}

/* Where a term has the assignment already, those who are not in this zip keep their results. */
static void drop_the_absent(struct class *class) {
    size_t count = 0;
    EACH_OF (at, class->students, class->student_count)
        if (at->entry_count > 0 || at->excuse) class->students[count++] = *at;
    class->student_count = count;
}

/* False if something was not saved. */
static bool hand_over(const struct class *class) {
    struct recording recording = {.class = *class};
    const char *cause = class->name ? try_call(record, &recording) : NULL;
    const struct term *term = class->name && !cause ? &recording.term : NULL;
    const struct assignment *assignment = term ? find_assignment(term, class->name) : NULL;
    const struct class *whole = assignment ? &assignment->class : class;
    struct copies copies = find_copies(whole);
    struct outputs outputs = {class, cause ? NULL : whole, term, .copies = &copies};
    save_outputs(&outputs);
    show_gradebook(class);
    show_summary(class);
    show_copies(whole, &copies);
    if (term) warn_of_regrades(term, whole, recording.run);
    if (recording.run)
        print("\n%s\n",
              message("term.recorded", escaped(recording.run), as_a_word(option("term"))));
    if (cause) warn(cause);
    return tell_of_outputs(&outputs) && !cause;
}

int grade_command(struct names words) {
    struct class class = {.is_late = option("late") != NULL};
    add_problems(&class, words.name[0]);
    if (!is_folder(words.name[1]) && !is_file(words.name[1]))
        usage_error(message("grade.no_homework", escaped(words.name[1])));
    size_t cores = count_cores(), jobs = (size_t)number_option("jobs", 1, 9999, cores);
    note_input(words.name[1]);
    plan_outputs();
    class.roster = read_roster(option("roster"));
    if (option("starter")) add_starters(&class, option("starter"));
    if (option("as")) class.name = trimmed_cell(clean_text(text_of(option("as"))).bytes);
    bool is_new = !(option("term") || option("as")) || join_term(&class, option("term"));
    struct names left_out = {0};
    EACH_NAME (name, words_in("roster starter term"))
        if (option(name)) add_name(&left_out, full_path(option(name)));
    collect_homework(&class, words.name[1], &left_out);
    if (!is_new) drop_the_absent(&class);

    grade_class(&class, jobs < cores ? jobs : cores, !option("no-sandbox"));
    if (!hand_over(&class)) return 2;
    if (count_verdicts(&class, ERR, ERR) > 0) fail("grade.not_all");
    return 0;
}

#include "cli.h"

struct saving {
    const struct class *class;
    const struct copies *copies;
    const char *option;
    struct text (*write)(const struct class *class);
};

static void save_marks(void *data) {
    const struct saving *saving = data;
    const char *path = option(saving->option);
    const struct class *class = saving->class;
    bool is_whole = count_verdicts(class, ERR, ERR) == 0 && count_verdicts(class, AC, CE) > 0;
    if (!is_whole && count_verdicts(class, AC, OLE) == 0 && facts_of(path, true).size > 0)
        fail("grade.kept", escaped(path));
    struct text marks = saving->write(class);
    save_file(path, &marks, NULL);
}

static void save_report(void *data) {
    const struct saving *saving = data;
    write_report(saving->class, saving->copies, option("report"));
}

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
    struct text typed = text_of(list), words = text_replaced(&typed, "，", ",");
    for (const char *at = words.bytes; !find_problem(list) && *(at += strspn(at, ", "));
         at += strcspn(at, ","))
        add_problem(class, substring(at, strcspn(at, ",")));
    if (class->problem_count == 0) add_problem(class, list);
}

/* The files come first, as whoever reads the table may stop reading. False if one was not saved. */
static bool hand_over(const struct class *class) {
    struct copies copies = find_copies(class);
    struct saving savings[] = {{class, &copies, "csv", gradebook_csv},
                               {class, &copies, "xlsx", gradebook_xlsx},
                               {class, &copies, "report", NULL}};
    const char *causes[COUNT_OF(savings)] = {0};
    for (size_t i = 0; i < COUNT_OF(savings); i++)
        if (option(savings[i].option))
            causes[i] = try_call(savings[i].write ? save_marks : save_report, &savings[i]);
    show_gradebook(class);
    show_summary(class);
    show_copies(class, &copies);
    bool is_saved = true;
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        const char *path = option(savings[i].option);
        if (causes[i]) warn(causes[i]);
        else if (path)
            print("%s\n",
                  message(savings[i].write ? "grade.saved" : "report.saved", escaped(path)));
        is_saved = is_saved && !causes[i];
    }
    return is_saved;
}

static int run(char **words, size_t count) {
    (void)count;
    struct class class = {0};
    add_problems(&class, words[0]);
    if (!is_folder(words[1]) && !is_file(words[1]))
        usage_error(message("grade.no_homework", escaped(words[1])));
    size_t cores = count_cores(), jobs = (size_t)number_option("jobs", 1, 9999, cores);
    note_input(words[1]);
    note_input(option("roster"));
    plan_file(option("csv"));
    plan_file(option("xlsx"));
    if (option("report")) plan_folder(option("report"), "index.html copies.html students");
    if (option("report")) plan_folder(format("%s/students", option("report")), "");
    struct names left_out = {0};
    if (option("roster")) add_name(&left_out, full_path(option("roster")));
    collect_homework(&class, words[1], option("roster"), &left_out);

    grade_class(&class, jobs < cores ? jobs : cores, !option("no-sandbox"));
    if (!hand_over(&class)) return 2;
    if (count_verdicts(&class, ERR, ERR) > 0) fail("grade.not_all");
    return 0;
}

const struct command grade_command = {
    .name = "grade",
    .options = "roster= csv= xlsx= report= lenient jobs= no-sandbox",
    .fewest_words = 2,
    .most_words = 2,
    .run = run,
    .usage = "judge grade ID[,ID...] ZIP|DIR [OPTION...]",
    .example = "judge grade 1850,2176 week1.zip --roster class.csv --xlsx marks.xlsx",
};

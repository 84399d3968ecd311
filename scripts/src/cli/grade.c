#include "cli.h"

struct saving {
    const struct class *class;
    const struct copies *copies;
    const char *option;
    struct text (*write)(const struct class *class);
};

/* A run that could not grade never costs marks that an earlier one gave. */
static void save_marks(void *data) {
    const struct saving *saving = data;
    const struct class *class = saving->class;
    const char *path = option(saving->option);
    bool is_whole = count_verdicts(class, ERR, ERR) == 0 && count_verdicts(class, AC, CE) > 0;
    if (!is_whole && is_file(path) && facts_of(path, true).size > 0) {
        if (count_verdicts(class, AC, OLE) == 0) fail("grade.kept", shown(path));
        const char *copy = temporary("%s.old", path);
        for (int i = 2; facts_of(copy, false).kind != NO_FILE; i++)
            copy = temporary("%s.old%d", path, i);
        struct text old = read_file(path);
        publish(copy, &old);
        warn(message("grade.copied", shown(copy)));
    }
    struct text marks = saving->write(class);
    publish(path, &marks);
}

static void save_report(void *data) {
    const struct saving *saving = data;
    write_report(saving->class, saving->copies, option("report"));
}

static void add_problem(struct class *class, const char *word) {
    open_problem(word);
    for (size_t i = 0; i < class->problem_count; i++) {
        if (strcmp(column_title(&class->problems[i]), column_title(&problem)) != 0) continue;
        if (strcmp(class->problems[i].uuid, problem.uuid) == 0) return;
        fail("grade.same_title", column_title(&problem));
    }
    APPEND(class->problems, class->problem_count, problem);
}

/* A folder's name may have a comma in it, and a Chinese keyboard types a wide one. */
static void add_problems(struct class *class, const char *list) {
    struct text typed = text_of(list), words = text_replaced(&typed, "，", ",");
    for (const char *at = words.bytes; !find_problem(list) && *(at += strspn(at, ", "));
         at += strcspn(at, ","))
        add_problem(class, substring(at, strcspn(at, ",")));
    if (class->problem_count == 0) add_problem(class, list);
}

/* The real paths of the files that the call names. No output may be another of them. */
static struct names named_files(const char *homework) {
    static const char *const options[] = {"roster", "csv", "xlsx", "report"};
    struct names paths = {0};
    add_name(&paths, real_path(homework) ? real_path(homework) : homework);
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const char *path = option(options[i]);
        if (!path) continue;
        if (real_path(path)) path = real_path(path);
        if (i > 0 && has_name(&paths, path))
            fail("grade.same_file", options[i], shown(option(options[i])));
        add_name(&paths, path);
    }
    return paths;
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
            causes[i] = attempt(savings[i].write ? save_marks : save_report, &savings[i]);
    show_gradebook(class);
    show_rolls(class);
    show_copies(class, &copies);
    bool is_saved = true;
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        const char *path = option(savings[i].option);
        if (causes[i]) warn(causes[i]);
        else if (path)
            print("%s\n", message(savings[i].write ? "grade.saved" : "report.saved", shown(path)));
        is_saved = is_saved && !causes[i];
    }
    return is_saved;
}

static int run(char **words, size_t count) {
    (void)count;
    struct class class = {0};
    add_problems(&class, words[0]);
    if (!is_folder(words[1]) && !is_file(words[1]))
        wrong_call(message("grade.no_homework", shown(words[1])));
    size_t cores = count_cores(), jobs = (size_t)number_option("jobs", 1, 9999, cores);
    check_output_option("csv", NULL);
    check_output_option("xlsx", NULL);
    if (option("report")) check_report_folder(option("report"));
    struct names left_out = named_files(words[1]);
    collect_homework(&class, words[1], option("roster"), &left_out);
    forgive_spaces(option("lenient") != NULL);
    grade_class(&class, words[1], jobs < cores ? jobs : cores, !option("no-sandbox"));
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
    .summary = {"Judge a whole class, and count its mistakes.", "评测全班的作业，并统计常见错误。"},
    .details = {"The zip or folder holds a file, a folder or a zip for each student. A source is\n"
                "for the problem that its path names, or else the one whose answers it gives.\n\n"
                "  --roster FILE  the class list as CSV: gives the order, and who is missing\n"
                "  --csv FILE     write the table as CSV too\n"
                "  --xlsx FILE    write it as a workbook, which keeps student numbers whole\n"
                "  --report DIR   write a page for the class, and one to send to each student\n"
                "  --lenient      count PE as AC: white space may differ\n"
                "  --jobs N       judge N at a time; at most, and by default, one for each core\n"
                "  --no-sandbox   do not use bubblewrap, even where it works\n",
                "zip 或文件夹里，每个学生一个文件、文件夹或 zip。源文件属于哪道题，先看路径里的\n"
                "题号；没有题号，就看它给出的是哪道题的答案。\n\n"
                "  --roster FILE  CSV 格式的学生名单：决定顺序，并列出未交作业的学生\n"
                "  --csv FILE     同时把成绩表写成 CSV 文件\n"
                "  --xlsx FILE    把成绩表写成 Excel 工作簿，学号不会被改动\n"
                "  --report DIR   生成网页：全班总览 index.html，以及可以单独发给每个学生的反馈\n"
                "  --lenient      把 PE 算作 AC，即允许空白字符不同\n"
                "  --jobs N       同时评测 N 份；默认值和上限都是 CPU 的核数\n"
                "  --no-sandbox   即使 bubblewrap 可用，也不使用它\n"},
};

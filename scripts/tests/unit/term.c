/* A term: what a run changes, and the scores that it all comes to. */
#include "grade/term/term.h"
#include "unit.h"

#define CLASS "number,name,alias\n10001,Ann Lee\n10002,Bob\n"

static const char *folder;

static void start_term(const char *settings) {
    static number count;
    struct text text = text_of(settings);
    folder = format("%s/term%s", temporary_folder(), digits(count++));
    CHECK(make_folders(folder));
    write_file(format("%s/term.conf", folder), text);
}

static const struct roster *roster_of(const char *table) {
    struct text text = text_of(table);
    write_file(format("%s/class.csv", folder), text);
    return read_roster(format("%s/class.csv", folder));
}

static void use_roster(const char *table) {
    add_to_log(folder, &(struct class){.roster = roster_of(table)});
}

/* The files are named as in "Bob/p-WA-3-late.c": a problem, a verdict and the tests passed of 8. */
static const char *grade(const char *assignment, const char *problems, const char *files) {
    struct class class = {.name = assignment};
    struct homework homework = {.roster = *read_term(folder).roster, .problem_count = 2};
    struct file *tree = add_to_tree(NULL, "", FOLDER_OR_ZIP);
    struct names paths = {0};
    for (const char *at = problems; *at; at++)
        APPEND(class.problems, class.problem_count,
               {.name = "none", .id = substring(at, 1), .title = "", .folder = ""});
    add_words(&paths, files);
    for (char **path = paths.name; *path; path++) {
        const char *name = substring(*path, strcspn(*path, "/"));
        if (!tree->last || strcmp(tree->last->name, name) != 0)
            add_to_tree(tree, name, FOLDER_OR_ZIP);
        add_to_tree(tree->last, base_name(*path), SOURCE);
    }
    for (struct file *file = tree->first; file; file = file->next)
        APPEND(homework.entries, homework.count,
               read_entry(&homework, file, (struct entry){0}, true));
    find_owners(&class, &homework);
    for (struct student *at = class.students; at < class.students + class.student_count; at++)
        for (size_t i = 0; i < at->file_count; i++) {
            const char *name = at->files[i]->name, *rest = name + 2;
            struct cell *result = allocate(1, sizeof *result),
                        *cell = &at->cells[strchr(problems, *name) - problems];
            struct totals *totals = &result->result.totals;
            *result =
                (struct cell){.source = "a\tb\\n\n中", .file_name = name, .result.totals.total = 8};
            while (!skip(&rest, verdict_names[totals->verdict])) totals->verdict++;
            totals->passed = totals->verdict == AC ? 8 : strtoul(rest + 1, NULL, 10);
            *(at->files[i]->is_late ? &cell->late : &cell->on_time) = result;
        }
    return add_to_log(folder, &class);
}

static void set_mark(const char *who, const char *assignment, const char *mark) {
    struct term term = read_term(folder);
    struct student student = find_student(&term, who);
    student.mark = mark;
    student.reason = "ill";
    student.entry_count = 1;
    add_to_log(folder,
               &(struct class){.name = assignment, .students = &student, .student_count = 1});
}

static const char *csv(void) {
    struct term term = read_term(folder);
    return replaced(term_as_csv(&term).bytes + 3, "\r\n", "|");
}
#define SCORES(expected) CHECK_SAME(strchr(csv(), '|') + 1, expected)

static bool tells(const char *words) {
    struct term term = read_term(folder);
    struct text screen = {0};
    print_into(&screen);
    show_term(&term);
    print_into(NULL);
    return strstr(screen.bytes, words);
}

static void read_it(void *unused) { (void)unused, read_term(folder); }

static bool is_refused(const char *words) {
    const char *cause = try_call(read_it, NULL);
    return cause && strstr(cause, words);
}

TEST(by_default_all_weigh_the_same_and_late_work_counts_in_full) {
    start_term("");
    use_roster(CLASS);
    grade("w1", "pqr", "10001/p-AC.c 10001/q-WA-7.c Bob/p-AC-late.c Bob/q-AC.c");
    grade("w2", "p", "Bob/p-AC.c");
    CHECK_SAME(csv(), "Student number,Name,Class,w1,w2,Total|10001,Ann "
                      "Lee,,33.3,0,16.7|10002,Bob,,66.7,100,83.4|");
    CHECK(tells("p: AC (late)") && tells("handed in nothing"));
    CHECK_SAME(read_term(folder).assignments->class.students->cells->source, "a\tb\\n\n中");
}

TEST(the_settings_give_weights_credit_by_tests_and_a_share_for_late_work) {
    start_term("credit = tests\nlate = 50\nweight w1 = 3\nweight w1 q = 2\nweight w9 = 1\n");
    use_roster(CLASS);
    grade("w1", "pq",
          "10001/p-WA-5.c 10001/p-AC-late.c 10001/q-TLE-1.c Bob/p-WA-1.c Bob/p-WA-6-late.c");
    grade("w2", "p", "Bob/p-AC.c");
    SCORES("10001,Ann Lee,,29.2,0,21.9|10002,Bob,,12.5,100,34.4|");
    struct term term = read_term(folder);
    struct table workings = workings_of(&term, 1);
    CHECK_SAME(workings.rows[0].name[4], "(37.5 × 1 + 0 × 2) ÷ 3 = 12.5");
    CHECK_SAME(workings.rows[1].name[4],
               "WA: 100 × 1 tests passed ÷ 8 tests = 12.5; WA (late): 100 × 6 tests "
               "passed ÷ 8 tests × 50% for late work = 37.5; the better one counts");
    CHECK_SAME(workings.rows[5].name[4], "(12.5 × 3 + 100 × 1) ÷ 4 = 34.4");
    CHECK(term.warnings.count == 1 && strstr(*term.warnings.name, "line 5"));
}

TEST(a_wrong_setting_is_refused_with_its_line) {
    const char *settings[] = {"\ncredit = some", "\nlate = 101", "\nlat = 50", "\nweight w1 = 1.5"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        start_term(settings[i]);
        add_to_log(folder, &(struct class){.name = "w1"});
        CHECK(is_refused("term.conf, line 2"));
    }
}

TEST(a_run_changes_only_what_it_judged_and_can_be_undone) {
    start_term("");
    use_roster(CLASS);
    grade("w1", "pq", "10001/p-AC.c 10001/q-AC.c Bob/p-AC.c");
    grade("W1", "q", "Bob/q-AC.c");
    SCORES("10001,Ann Lee,,100,100|10002,Bob,,100,100|");
    const char *run = grade("w1", "pqr", "10001/p-WA.c");
    SCORES("10001,Ann Lee,,33.3,33.3|10002,Bob,,66.7,66.7|");
    CHECK(tells("p: AC (100) was replaced by WA (0)") && tells(base_name(run)));
    CHECK(remove_tree(run));
    SCORES("10001,Ann Lee,,100,100|10002,Bob,,100,100|");
}

TEST(a_fault_of_the_judge_replaces_nothing_and_is_no_score) {
    start_term("");
    use_roster(CLASS);
    grade("w1", "p", "10001/p-AC.c");
    grade("w1", "p", "10001/p-ERR.c Bob/p-WA.c Bob/p-ERR-late.c");
    SCORES("10001,Ann Lee,,100,100|10002,Bob,,,|");
    CHECK(tells("the earlier result stands") && tells("no score until"));
    grade("w1", "p", "Bob/p-AC-late.c");
    SCORES("10001,Ann Lee,,100,100|10002,Bob,,100,100|");
}

TEST(a_mark_of_the_teachers_outlasts_a_regrade_until_it_is_taken_back) {
    start_term("");
    use_roster(CLASS);
    grade("w1", "p", "Bob/p-WA.c");
    grade("w2", "p", "10001/p-AC.c");
    set_mark("bob", "w1", "85.5");
    set_mark("10001", "w1", "excused");
    grade("w1", "p", "Bob/p-AC.c");
    SCORES("10001,Ann Lee,,,100,100|10002,Bob,,85.5,0,42.8|");
    CHECK(tells("The teacher set 85.5: ill. By the tests: (100 × 1) ÷ 1 = 100"));
    set_mark("Bob", "w1", "auto");
    SCORES("10001,Ann Lee,,,100,100|10002,Bob,,100,0,50|");
    CHECK(!is_a_mark("100.1") && !is_a_mark("8.55") && !is_a_mark("-1") && is_a_mark("0"));
}

TEST(joining_leaving_and_a_later_alias_cost_nobody_a_mark) {
    start_term("");
    use_roster(CLASS);
    grade("w1", "pq", "10001/p-AC.c Bob/p-AC.c Cy/p-AC.c bobby/p-WA.c bobby/q-AC.c");
    CHECK(tells("\"bobby\" is not on the roster; its score of 50 is kept"));
    use_roster("number,name,alias\n10003,Cy\n10002,Robert,bobby\n10004,Ann Lee\n");
    SCORES("10003,Cy,,50,50|10002,Robert,,100,100|10004,Ann Lee,,0,0|");
    CHECK(tells("\"10001 Ann Lee\" is not on the roster"));
    use_roster(CLASS);
    SCORES("10001,Ann Lee,,50,50|10002,Bob,,50,50|");
}

TEST(a_mark_does_not_pass_to_a_namesake_or_with_a_seat) {
    start_term("");
    use_roster("number,name\n1,Ann\n2,Bob\n3,Cy\n4,Cy\n");
    grade("w1", "p",
          "Ann/p-AC.c Cy/p-AC.c Di_11_assignsubmission_file/p-AC.c "
          "Di_12_assignsubmission_file/p-WA.c");
    use_roster("number,name\n1,Bob\n2,Ann\n3,Cy\n4,Di\n");
    SCORES("1,Bob,,0,0|2,Ann,,100,100|3,Cy,,0,0|4,Di,,0,0|");
    use_roster("number,name,alias\n1,Bob\n3,Cy,Cy\n4,Di,Di_11\n");
    SCORES("1,Bob,,0,0|3,Cy,,100,100|4,Di,,100,100|");
}

TEST(a_term_needs_no_roster_and_takes_one_later) {
    start_term("");
    grade("w1", "p", "10001_Ann_Lee/p-AC.c Bob/p-WA.c");
    grade("w2", "p", "10001-ann-lee/p-AC.c Bob/p-AC.c");
    SCORES("10001,Ann Lee,,100,100,100|Bob,Bob,,0,100,50|");
    use_roster(CLASS);
    SCORES("10001,Ann Lee,,100,100,100|10002,Bob,,0,100,50|");
}

TEST(a_roster_from_canvas_gives_a_csv_for_canvas) {
    start_term("");
    use_roster("Student,ID,SIS User ID,SIS Login ID,Section\nAnn "
               "Lee,4711,10001,al,S1\nBob,4712,10002,b,S1\n");
    grade("w1", "p", "leeann_4711_815162_a/p-AC.c bob_4799_815163_a/p-AC.c");
    CHECK_SAME(csv(),
               "Student number,ID,Section,w1,Total|10001,4711,S1,100,100|10002,4712,S1,0,0|");
}

TEST(a_file_that_is_cut_changed_or_newer_is_refused) {
    start_term("");
    const char *run = grade("w1", "p", "Bob/p-AC.c"), *whole = read_file(run).bytes;
    const char *changes[][3] = {{"end\n", "", "line 7"},
                                {"\tAC\t", "\tOK\t", "line 5"},
                                {"\tAC\t8", "\tAC\t9", "line 5"},
                                {"term 1", "term 2", "newer judge"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        struct text changed = text_of(replaced(whole, changes[i][0], changes[i][1]));
        write_file(run, changed);
        CHECK(is_refused(changes[i][2]));
    }
    struct text from_windows = text_of(format("\xEF\xBB\xBF%s", replaced(whole, "\n", "\r\n")));
    write_file(run, from_windows);
    SCORES("Bob,Bob,,100,100|");
}

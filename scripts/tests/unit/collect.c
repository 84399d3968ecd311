/* Whose each entry of a class is. */
#include "grade/collect/collect.h"
#include "unit.h"

#define CLASS "学号,姓名,login\n22050123,王芳\n22050124,李娜\n,Ann Lee\n,Bob Smith,bsmith\n"

static struct names split(const char *list, const char *separator) {
    struct names parts = {0};
    for (const char *at = list; *list && at; at = strpbrk(at, separator)) {
        at += parts.count > 0;
        add_name(&parts, substring(at, strcspn(at, separator)));
    }
    return parts;
}

static struct roster roster_of(const char *table) {
    struct names lines = split(table, "\n");
    struct table tables[2] = {{.name = ""}};
    for (size_t i = 0; i < lines.count; i++) *add_row(tables) = split(lines.name[i], ",");
    return *table ? roster_from(tables, "list.csv") : (struct roster){0};
}

/* Bars part the paths, and those of one folder stand together. */
static struct class class_of(const char *table, const char *list) {
    struct class class = {.problem_count = 2};
    struct homework homework = {NULL, 0, 2, problem_words(NULL, 0), roster_of(table)};
    struct file *tree = add_to_tree(NULL, "", FOLDER_OR_ZIP);
    struct names paths = split(list, "|");
    for (size_t i = 0; i < paths.count; i++) {
        struct names parts = split(paths.name[i], "/");
        struct file *at = tree;
        for (char **part = parts.name; *part; part++, at = at->last)
            if (!at->last || strcmp(at->last->name, *part) != 0)
                add_to_tree(at, *part,
                            part[1]              ? FOLDER_OR_ZIP
                            : language_of(*part) ? SOURCE
                                                 : ATTACHMENT);
    }
    find_entries(&homework, tree, (struct entry){0});
    find_owners(&class, &homework);
    return class;
}

/* The rows that have an entry, each with the problems of its files: * is none, and L is late. A
 * row that is not on the roster starts with -, and an unclear one with ?. */
static const char *rows(const char *table, const char *list) {
    struct class class = class_of(table, list);
    struct text text = {0};
    for (struct student *at = class.students; at < class.students + class.student_count; at++) {
        if (at->entry_count == 0) continue;
        text_print(&text, "%s%s%s%s:", text.size ? " | " : "",
                   has_name(class.summary[UNLISTED], at->name) ? "-" : "",
                   has_name(class.summary[UNCLEAR], at->name) ? "?" : "", at->name);
        for (size_t i = 0; i < at->file_count; i++)
            text_print(&text, " %s%s", at->files[i]->named ? at->files[i]->named + 3 : "*",
                       at->files[i]->is_late ? "L" : "");
    }
    return text_string(text);
}

#define ROWS(table, list, expected) CHECK_SAME(rows(table, list), expected)

TEST(two_accounts_are_never_joined) {
    ROWS(CLASS, "王芳_41001_9_a.c|王芳_41002_10_a.c", "?王芳_41001: * | ?王芳_41002: *");
    ROWS("", "王芳_41001_9_a.c|王芳_41002_10_a.c", "王芳_41001: * | 王芳_41002: *");
    ROWS(CLASS, "李娜_7_assignsubmission_file/a.c|李娜_8_assignsubmission_file/a.c|李娜.c",
         "?李娜_7: * | ?李娜_8: * | ?李娜: *");
    ROWS(CLASS, "Ann Lee_10001.c|Ann Lee_10002.c", "?Ann Lee_10001: * | ?Ann Lee_10002: *");
    ROWS(CLASS, "1班/王芳.c|2班/王芳.c", "?1班/王芳: * | ?2班/王芳: *");
    ROWS("姓名,alias\n王芳,2班/王芳", "1班/王芳.c|2班/王芳.c", "王芳: * | ?1班/王芳: *");
    const char *logins =
        "W_ann_lee_attempt_2024-03-01-09-30-00_a.c|W_bo_lee_attempt_2024-03-01-09-30-00_a.c";
    ROWS("", logins, "lee: * | lee (2): *");
    ROWS("login,name\nann_lee,Ann\nbo_lee,Bo\nlee,Cy", logins, "ann_lee Ann: * | bo_lee Bo: *");
    ROWS("", "1班/王芳.c|2班/王芳.c", "1班/王芳: * | 2班/王芳: *");
    struct class class = class_of(CLASS, "王芳_41001_9_a.c|王芳_41002_10_a.c");
    CHECK(class.students[0].excuse && !class.students[1].excuse);
}

TEST(namesakes_are_not_joined_by_what_a_match_ignores) {
    ROWS(CLASS, "李娜(大).c|李娜(小).c|Ann Lee.c|Lee Ann.c|1班-王芳.c|2班-王芳.c",
         "?李娜(大): * | ?李娜(小): * | ?Ann Lee (2): * | ?Lee Ann: * | ?1班-王芳: * | ?2班-王芳: "
         "*");
    ROWS("姓名,alias\n李娜,李娜(大)", "李娜(大).c|李娜(小).c", "李娜: * | ?李娜(小): *");
    ROWS("学号,姓名,班级\n22001,王芳,1班\n22002,王芳,2班", "1班/王芳/1850.c|2班-王芳.c|3班/王芳.c",
         "22001 王芳: 1850 | 22002 王芳: * | ?3班/王芳: *");
    ROWS(CLASS, "李娜.c|李娜(1).c|李娜(2).c|李娜(重修)_１８５０.c", "22050124 李娜: * * * 1850");
    ROWS("login,name\nj.doe,Jo\njdoe,Jim",
         "W_J.Doe_attempt_2024-03-01-09-30-00_a.c|W_jdoe_attempt_2024-03-01-09-30-00_1850.c",
         "j.doe Jo: * | jdoe Jim: 1850");
}

TEST(a_classmates_file_counts_for_nobody) {
    ROWS(CLASS, "李娜/1850.c|李娜/王芳.c|李娜/22050123.c|李娜/Ann Lee/2176.c",
         "22050124 李娜: 1850");
    ROWS("学号,姓名\n1,王芳\n2,李娜", "李娜/1.c|李娜/2.c", "2 李娜: * *");
}

TEST(a_name_matches_only_as_a_whole) {
    ROWS(CLASS, "21040888-王芳.c|欧阳王芳.c|Mary Ann Lee.c|bsmith3.c|Mary_Ann_Lee_2.c|李娜娜.c",
         "-21040888-王芳: * | -欧阳王芳: * | -Mary Ann Lee: * | -bsmith3: * | -Mary_Ann_Lee_2: * | "
         "-李娜娜: *");
    ROWS(CLASS, "22050123_李娜.c", "?22050123_李娜: *");
    ROWS(CLASS, "王芳(21040888).c", "-王芳(21040888): *");
}

TEST(a_name_matches_however_it_is_written) {
    ROWS(CLASS, "李 娜_881201_assignsubmission_file/1850.c|王芳(重修).c|LEE, Ánn.c|bsmith_1850.c",
         "22050123 王芳: * | 22050124 李娜: 1850 | Ann Lee: * | bsmith Bob Smith: 1850");
    ROWS(CLASS, "娜 李_881201_assignsubmission_file_/a.c|计科1班-王芳-第一题.c|leeann_11_90001_a.c",
         "22050123 王芳: * | 22050124 李娜: * | Ann Lee: *");
    ROWS("姓名\n买买提·艾力\nNguyễn Văn An\n王芳（大）\n王芳（小）",
         "买买提•艾力.c|买买提艾力_1850.c|an_nguyen_van.c|王芳(小).c|王芳.c",
         "买买提·艾力: * 1850 | Nguyễn Văn An: * | 王芳（小）: * | ?王芳: *");
}

TEST(a_number_or_a_login_matches) {
    ROWS("学号,姓名\n12345,张三\n2023003,王伟\n2023004,王伟\nB20230105,李四\n1850,赵六",
         "0012345.c|王伟.c|2023004王伟.c|b20230105.c|1850_赵六.c|12345_王伟.c",
         "12345 张三: * | 2023004 王伟: * | B20230105 李四: * | 1850 赵六: * | ?王伟: * | "
         "?12345_王伟: *");
    ROWS("First name,Last name,Username\nBob,Smith,bsmith\nBob,Smith,bsmith2",
         "W_bsmith_attempt_2024-03-01-09-30-00_main.c|W_bsmith2_attempt_2024-03-01-09-30-00_a.c|"
         "bsmith2_1850.c",
         "bsmith Bob Smith: * | bsmith2 Bob Smith: * 1850");
}

TEST(an_alias_settles_an_entry) {
    const char *table = "学号,姓名,alias\n22050123,王芳,王芳_41002；小芳\n22050124,李娜,21040888";
    ROWS(table, "王芳_41001_9_a.c|王芳_41002_10_a.c|21040888-李娜_1850.c",
         "22050123 王芳: * | 22050124 李娜: 1850 | ?王芳_41001: *");
    ROWS(table, "小芳_2176.c", "22050123 王芳: 2176");
}

TEST(a_roster_is_found_by_its_headings) {
    struct class class = class_of("名,姓,学号,班级\n芳,王,22050123,计科1班", "王芳.c");
    CHECK(class.student_count == 1);
    CHECK_SAME(class.students->number, "22050123");
    CHECK_SAME(class.students->full_name, "王芳");
    CHECK_SAME(class.students->class_name, "计科1班");
    const char *canvas = "Student,ID,SIS User ID,SIS Login ID,Section\nPoints Possible,,,,\n"
                         "王芳,41001,22050123,wf,A\n王芳,41002,22050125,wf2,A\n"
                         "Lee Ann,41003,22050126,alee,A\nStudent Test,41999,,0c1f3a,A";
    CHECK_SAME(roster_of("学号,姓名\n-,-\n２２０５０１２３,王芳").all->number, "22050123");
    CHECK(roster_of(canvas).count == 3);
    CHECK(roster_of("序号,学号,姓名\n1,22050123,王芳\n合计,,1人").count == 1);
    ROWS(canvas, "王芳_41002_10_a.c|leeann_41777_11_a.c", "22050125 王芳: * | -leeann_41777: *");
}

static const char *listed_in(const char *csv) {
    const char *path = format("%s/list.csv", temporary_folder());
    struct text text = text_of(csv), listed = {0};
    write_file(path, text);
    const struct roster *roster = read_roster(path);
    EACH_OF (at, roster->all, roster->count) text_print(&listed, "%s:%s|", at->number, at->name);
    return text_string(listed);
}

TEST(a_number_is_read_alike_with_and_without_a_header) {
    const char *forms[] = {"22050123.0", "22,050,123", "22.050.123", "22 050 123",
                           "２２０５０１２３"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        CHECK_SAME(listed_in(format("%s;王芳", forms[i])), "22050123:王芳|");
        CHECK_SAME(listed_in(format("学号;姓名\n%s;王芳", forms[i])), "22050123:王芳|");
    }
    CHECK_SAME(listed_in("2024.03.01;王芳"), ":王芳|");
}

TEST(a_stray_quote_swallows_no_student) {
    CHECK_SAME(listed_in("10001,\"Ann\n10002,Bob\n10003,\"Lee, Cy\"\n10004,\"Di\nWu\"\n"),
               "10001:\"Ann|10002:Bob|10003:Lee, Cy|10004:Di Wu|");
}

TEST(a_name_typed_with_a_comma_stays_in_its_column) {
    CHECK_SAME(listed_in("name,id\nLee, Ann,10001\nBob,10002\nWu, Di,10003\n"),
               "10001:Lee, Ann|10002:Bob|10003:Wu, Di|");
    CHECK_SAME(listed_in("id,name\n10001,Lee, Ann\n10002,Bob,retake\n"),
               "10001:Lee, Ann|10002:Bob|");
    CHECK_SAME(listed_in("id,name,alias\n10001,Lee, Ann\n10002,Ann,\n"),
               "10001:Lee, Ann|10002:Ann|");
    CHECK_SAME(listed_in("10001,Lee, Ann\n10002,Wu, Di\n"), "10001:Lee, Ann|10002:Wu, Di|");
    CHECK_SAME(listed_in("id,name,class\n10001,Ann Lee, CS\n10002, Bob, CS\n10003,Cy, CS2\n"),
               "10001:Ann Lee|10002:Bob|10003:Cy|");
    CHECK_SAME(listed_in("Autumn\n10001, Ann\n10002, Bob\n"), "10001:Ann|10002:Bob|");
}

TEST(the_platforms_names_are_read) {
    ROWS("",
         "anon_qWo8x_815162_main.c|anon_qWo8x_815163_nim.h|LATE_anon_7Hk2p_815164_main.c|"
         "anon_12345_815165_1850.c|anon_12345_815166_2176.c|anon_Zz9aa_text.html",
         "anon_qWo8x: * * | anon_7Hk2p: *L | anon_12345: 1850 2176 | anon_Zz9aa: *");
    ROWS("", "leeann_1850_90001_2176.c|wubo_LATE_4712_90002_1850-1.c|wubo_LATE_4712_90003_2176.c",
         "leeann: 2176 | wubo: 1850L 2176L");
    ROWS("",
         "Ann Lee_1850_assignsubmission_file_/2176.c|Bo_7_assignsubmission_file_1850.c|"
         "Bo_8_assignsubmission_file_1850.c|Bo_8_assignsubmission_onlinetext_/onlinetext.html",
         "Ann Lee: 2176 | Bo_7: 1850 | Bo_8: 1850 *");
    ROWS("",
         "Week 1_alee_attempt_2024-03-01-18-50-00.txt|"
         "Week 1_alee_attempt_2024-03-01-18-50-00_1850.c|Week 1_bwu_尝试_2024-03-02-09-00-00.txt",
         "alee: 1850 | bwu:");
}

TEST(entries_are_joined_by_name_or_number) {
    ROWS("",
         "2023001-张三-1850.c|2023001_张三_hdu2176.c|2023001_张三_报告.docx|1850_李四.c|李四2176.c",
         "2023001-张三: 1850 2176 * | 李四: 1850 2176");
    ROWS("", "li.c|li_wei.c|li_na.docx|20240301_li_wei_1850.c|20240301_li_na_1850.c|s_1.c|s_2.c",
         "li: * | li_wei: * | li_na: * | 20240301_li_wei: 1850 | 20240301_li_na: 1850 | s_1: * | "
         "s_2: *");
    ROWS("", "cs_2301_230001_ann.c|cs_2301_230002_bob.c|cs_2301_230003_cy.c",
         "cs_2301_230001_ann: * | cs_2301_230002_bob: * | cs_2301_230003_cy: *");
}

TEST(the_path_names_the_problem) {
    ROWS("", "s1849.c|s1850.c|s1852.c|s1853.c|s1854.c",
         "s1849: * | s1850: * | s1852: * | s1853: * | s1854: *");
    ROWS("",
         "ann/HDU1850.C|ann/2176/src/main.c|bob/2176/1850.c|cy/hdu1000.c|20231850/a.c|"
         "dee/1850/1850_2176.c",
         "ann: 1850 2176 | bob: 1850 | cy: 1000 | 20231850: * | dee: *");
}

TEST(a_folder_of_students_is_opened) {
    ROWS("", "week/export/ann.c|week/export/bob/main.c", "ann: * | bob: *");
    ROWS("", "1850/ann.c|1850/bob.c|HDU 2176 取石子/ann/main.c", "ann: 1850 2176 | bob: 1850");
    ROWS("", "第一题/ann.c|第二题/ann.c", "ann: * *");
    ROWS("", "1班/张三.c|计科2班/王五.c|Section 2/ann.c|extra/23001.c|extra/23002.c",
         "张三: * | 王五: * | ann: * | 23001: * | 23002: *");
    ROWS(CLASS, "其他/王芳.c|其他/李娜.c|x.c", "22050123 王芳: * | 22050124 李娜: * | -x: *");
}

TEST(a_students_folder_is_not_opened) {
    ROWS("", "dee/src/nim.c", "dee: *");
    ROWS("", "dee/1850.c|dee/2176/a.c", "dee: 1850 2176");
    ROWS("", "cy/20240301.c|cy/20240308.c|23001/10001.c|23001/10002.c|bob_1850/x1.c|bob_1850/nim.c",
         "cy: * * | 23001: * * | bob: 1850 1850");
    ROWS(CLASS, "eve/22050123.c|x.c", "-eve: | -x: *");
    ROWS(CLASS, "李娜/1850.c|李娜/22050123_王芳_1850.c", "22050124 李娜: 1850");
}

TEST(late_work_is_marked) {
    ROWS(CLASS, "补交的/王芳.c|Late submissions/Ann Lee/a.c|x.c",
         "22050123 王芳: *L | Ann Lee: *L | -x: *");
    ROWS("", "迟交作业/李四/1850.c|补交作业/赵六.c", "李四: 1850L | 赵六: *L");
    ROWS("", "ann.c|Late/ann.c|补交/赵六/main.c|张三补交/nim.c|bob/1850.c|bob/1850_late.c|slater.c",
         "ann: * *L | 赵六: *L | 张三: *L | bob: 1850 1850L | slater: *");
    ROWS(CLASS "22050125,Jo Late", "王芳.c|补交/王芳.c|李娜（迟交）.c|Jo Late.c",
         "22050123 王芳: * *L | 22050124 李娜: *L | 22050125 Jo Late: *");
}

static void read_too_many(void *table) { roster_of(table); }

TEST(a_roster_has_a_limit) {
    struct text table = text_of("学号,姓名\n");
    for (int i = 0; i < MOST_STUDENTS; i++) text_print(&table, "%d,Ann Lee\n", 230000 + i);
    ROWS(table.bytes, "249999.c", "249999 Ann Lee: *");
    text_add_string(&table, "250000,Bob");
    const char *cause = try_call(read_too_many, table.bytes);
    CHECK(cause && strstr(cause, "more than 20000 students"));
}

/* Which programs are told as copies. */
#include "grade/marks/marks.h"
#include "unit.h"

/* Statements of seeded shapes, over four names that start with `name`. */
static const char *code(number seed, size_t count, const char *name) {
    struct text text = {0};
    for (size_t i = 0; i < count; i++) {
        struct text key = text_of(format("%s %s", digits(seed), digits(i)));
        unsigned bits = (unsigned)text_hash(key);
        text_print(&text, "%s%u = %s%u %c %u;\n", name, bits % 4, name, bits / 4 % 4,
                   "+-*^"[bits / 16 % 4], bits / 64 % 90);
    }
    return text_string(text);
}

#define COPIES(starter, ...) copies_of(starter, "a.c", (const char *[]){__VA_ARGS__, NULL})
static const char *copies_of(const char *starter, const char *file_name, const char **sources) {
    struct problem problem = {.folder = "/none", .solution = ""};
    struct class class = {.problems = &problem, .problem_count = 1};
    if (starter)
        APPEND(class.starters, class.starter_count, {.file_name = "a.c", .source = starter});
    for (size_t i = 0; sources[i]; i++) {
        add_student_row(&class, (struct student){.name = digits(i)});
        *class.students[i].cells = (struct cell){.source = sources[i], .file_name = file_name};
    }
    struct copies copies = find_copies(&class);
    struct text text = {0};
    EACH_OF (at, copies.all, copies.count)
        text_print(&text, "%s~%s ", at->sides[0].student->name, at->sides[1].student->name);
    return text_string(text);
}

TEST(a_copy_is_found_through_new_names_and_any_one_change) {
    const char *first = code(1, 12, "a"), *second = code(2, 12, "a");
    const char *head = code(1, 12, "b"), *tail = code(2, 12, "b"),
               *own = format("%s%s", first, second);
    const char *disguises[] = {format("%s/* mine */ int tmp = 0;\n%s", head, tail),
                               format("%s%s", code(1, 11, "b"), tail), format("%s%s", tail, head),
                               format("%s%s", head, replaced(tail, strrchr(tail, ' '), " 12345;"))};
    for (size_t i = 0; i < COUNT_OF(disguises); i++)
        CHECK_SAME(COPIES(NULL, own, code(3, 24, "a"), disguises[i]), "0~2 ");
    CHECK_SAME(COPIES(NULL, own, format("%s%s", head, code(4, 12, "b"))), "");
}

TEST(what_is_too_short_to_tell_is_left_out) {
    CHECK_SAME(COPIES(NULL, code(1, 9, "a"), code(1, 9, "a"), "", ""), "");
    CHECK_SAME(COPIES(NULL, code(1, 11, "a"), code(1, 11, "a")), "0~1 ");
}

TEST(a_starter_is_no_copy_and_hides_none) {
    const char *starter = code(1, 90, "a"), *done = format("%s%s", starter, code(2, 12, "a"));
    const char *other = format("%s%s", starter, code(3, 12, "a"));
    CHECK_SAME(COPIES(NULL, done, other), "0~1 ");
    CHECK_SAME(COPIES(starter, done, other, starter, starter, done), "0~4 ");
}

TEST(what_is_common_in_the_class_is_discounted_but_not_what_many_copied) {
    const char *common = code(1, 40, "a"), *with[5];
    for (size_t i = 0; i < COUNT_OF(with); i++)
        with[i] = format("%s%s", common, code(2 + i, i < 3 ? 30 : 3, "a"));
    CHECK_SAME(COPIES(NULL, with[3], with[4]), "0~1 ");
    CHECK_SAME(COPIES(NULL, with[0], with[1], with[2], with[3], with[4]), "");
    CHECK_SAME(COPIES(NULL, common, common, with[3], with[4], common), "0~1 0~2 0~3 0~4 ");
}

TEST(letter_case_does_not_count_in_pascal) {
    const char *sources[] = {replaced(code(1, 12, "a"), ";", " end;"),
                             replaced(code(1, 12, "A"), ";", " END;{ x }"), NULL};
    CHECK_SAME(copies_of(NULL, "a.pas", sources), "0~1 ");
}

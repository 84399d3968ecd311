#include "cli.h"

/* A new roster and a mark go into the log as a grading does. */
static void record_changes(const struct term *term) {
    struct class class = {.roster = read_roster(option("roster"))};
    if (option("set") || option("student") || option("reason")) {
        if (!option("set") || !option("student") || !option("reason") || !option("as"))
            usage_error(message("term.mark_needs"));
        const char *mark = half_width(option("set"));
        if (!is_a_mark(mark)) usage_error(message("term.bad_mark", escaped(mark)));
        struct student student = find_student(term, option("student"));
        student.mark = mark;
        student.reason = option("reason");
        student.entry_count = 1;
        APPEND(class.students, class.student_count, student);
        class.name = need_assignment(term, option("as"))->name;
    }
    if (class.roster || class.name) add_to_log(term->folder, &class);
}

int marks_command(struct names words) {
    if (!is_folder(format("%s/log", words.name[0])))
        usage_error(message("term.none", escaped(words.name[0])));
    struct term term = read_term(words.name[0]);
    plan_outputs();
    if (option("as") || option("report")) need_assignment(&term, option("as"));
    record_changes(&term);
    if (option("roster") || option("set")) term = read_term(words.name[0]);
    const struct class *class = option("report") ? need_assignment(&term, option("as")) : NULL;
    struct copies copies = class ? find_copies(class) : (struct copies){0};
    struct outputs outputs = {.term = &term, .reported = class, .copies = &copies};
    save_outputs(&outputs);
    show_term(&term);
    return tell_of_outputs(&outputs) ? 0 : 2;
}

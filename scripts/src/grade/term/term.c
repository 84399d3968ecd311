/* A term as it stands: the log is played from its start, against the latest roster. So an alias or
 * a student who is added later gets the earlier work too. */
#include "term.h"

static const char *identity_of(const struct student *student, bool with_class) {
    return format("%s\n%s\n%s", student->number, student->full_name,
                  with_class ? student->class_name : "");
}

/* By the rules for a file's name. A short number may be a seat, which passes to another student.
 * What was unclear is settled by an alias alone, and not by the leaving of a namesake.
 * Sets the row, and returns whether more than a name speaks for it. */
static bool find_on_roster(struct student *was, const struct roster *roster,
                           const struct index *identities) {
    SCOPE;
    for (int with_class = 0; with_class < 2 && was->standing == ON_ROSTER; with_class++) {
        was->row = look_up(identities, identity_of(was, with_class));
        if (was->row && was->row != SEVERAL) return true;
    }
    struct entry entry = {.person = was->full_name, .label = was->name, .account = was->name};
    if (was->standing == ON_ROSTER && student_number(was->number))
        entry.person = format("%s_%s", was->number, was->full_name);
    if (skip(&entry.account, format("%s_", was->full_name))) entry.platform = CANVAS;
    else entry.account = NULL;
    match_entry(roster, &entry);
    bool is_open = entry.student == SEVERAL || (was->standing == IN_DOUBT && !entry.is_settled);
    was->row = is_open ? 0 : entry.student;
    return entry.is_settled || find_by_number(roster, entry.person);
}

/* Two rows of one run were two people, so a name alone does not join them. */
static void find_rows(struct term *term, struct class *run, const struct index *identities,
                      struct index *others) {
    struct index claims = {0};
    bool *is_certain = allocate(run->student_count, sizeof *is_certain);
    EACH_OF (was, run->students, run->student_count) {
        is_certain[was - run->students] = find_on_roster(was, term->roster, identities);
        ++*value_at(&claims, digits(was->row));
    }
    EACH_OF (was, run->students, run->student_count) {
        if (was->row &&
            (is_certain[was - run->students] || look_up(&claims, digits(was->row)) == 1))
            continue;
        struct names words = words_of(was->name);
        size_t *row = value_at(others, words.count ? join_names(words, " ") : was->name);
        if (!*row)
            APPEND(term->students, term->student_count,
                   {was->name, "", .number = was->number, .full_name = was->full_name,
                    .class_name = was->class_name, .standing = was->standing});
        was->row = *row = *row ? *row : term->student_count;
    }
}

struct assignment *find_assignment(const struct term *term, const char *name) {
    for (size_t i = 0; i < term->count; i++)
        if (strcasecmp(term->assignments[i].class.name, name) == 0) return &term->assignments[i];
    return NULL;
}

const struct class *need_assignment(const struct term *term, const char *name) {
    struct names names = {0};
    for (size_t i = 0; i < term->count; i++)
        add_name(&names, escaped(term->assignments[i].class.name));
    const struct assignment *found = name          ? find_assignment(term, name)
                                     : term->count ? &term->assignments[term->count - 1]
                                                   : NULL;
    if (!found) fail("term.no_assignment", escaped(term->folder), join_names(names, ", "));
    return &found->class;
}

/* An assignment has every problem that was ever graded under its name, even if its folder is gone. */
static void add_problems(struct term *term, const struct class *run) {
    if (!find_assignment(term, run->name))
        APPEND(term->assignments, term->count, {.class = {run->name, .roster = term->roster}});
    struct class *class = &find_assignment(term, run->name)->class;
    class->is_unconfined |= run->is_unconfined;
    EACH_OF (at, run->starters, run->starter_count)
        APPEND(class->starters, class->starter_count, *at);
    EACH_OF (at, run->problems, run->problem_count) {
        size_t column = column_of(class, at->id);
        if (column == class->problem_count) APPEND(class->problems, class->problem_count, *at);
        if (!find_problem(at->folder)) continue;
        const struct problem *found = read_problem(find_problem(at->folder));
        class->problems[column].folder = found->folder;
        class->problems[column].solution = found->solution;
    }
}

/* A later run replaces an earlier one, but a fault of the judge replaces nothing. Within one run,
 * the better one counts. Either may be NULL. */
static struct cell *later_result(struct cell *old, struct cell *new) {
    if (!old || !new) return new ? new : old;
    if (old->run == new->run) {
        if (merit(&old->result) >= merit(&new->result)) return old;
        return later_result(old->replaced, new);
    }
    new->replaced = old;
    if (new->result.totals.verdict == ERR && old->result.totals.verdict != ERR) {
        *new = *old;
        new->was_retried = true;
    }
    return new;
}

static void add_results(struct class *class, const struct class *run, const struct student *was) {
    struct student *student = &class->students[was->row - 1];
    if (was->mark) {
        student->mark = strcmp(was->mark, "auto") == 0 ? NULL : was->mark;
        student->reason = was->reason;
        return;
    }
    student->note = was->note;
    student->entry_count = 1;
    student->broken = was->broken;
    student->broken_count = was->broken_count;
    for (size_t i = 0; i < run->problem_count; i++) {
        struct cell *cell = &student->cells[column_of(class, run->problems[i].id)];
        choose_between(cell, later_result(cell->on_time, was->cells[i].on_time),
                       later_result(cell->late, was->cells[i].late));
    }
}

struct term read_term(const char *folder) {
    struct log log = read_log(folder);
    struct term term = {.folder = folder, .roster = allocate(1, sizeof *term.roster)};
    struct index identities = {0}, others = {0};
    EACH_OF (run, log.runs, log.count)
        if (run->roster->count) term.roster = run->roster;
    for (size_t i = 0; i < term.roster->count; i++) {
        APPEND(term.students, term.student_count, listed_student(&term.roster->all[i]));
        for (int with_class = 0; with_class < 2; with_class++)
            add_to_index(&identities, identity_of(&term.students[i], with_class), i + 1);
    }
    EACH_OF (run, log.runs, log.count) {
        find_rows(&term, run, &identities, &others);
        if (run->name) add_problems(&term, run);
    }
    EACH_OF (at, term.assignments, term.count)
        for (size_t i = 0; i < term.student_count; i++) {
            struct student *student = add_student_row(&at->class, term.students[i]);
            student->note = message("roster.absent");
            bool has_left = i >= term.roster->count && student->standing == ON_ROSTER;
            if (has_left) student->standing = OFF_ROSTER;
        }
    EACH_OF (run, log.runs, log.count)
        EACH_OF (was, run->students, run->student_count)
            add_results(&find_assignment(&term, run->name)->class, run, was);
    read_settings(&term);
    return term;
}

struct student find_student(const struct term *term, const char *name) {
    struct entry entry = {.person = name, .label = name};
    match_entry(term->roster, &entry);
    for (size_t i = 0; i < term->student_count; i++) {
        const struct student *student = &term->students[i];
        if (strcmp(student->name, name) == 0) return *student;
        if (i >= term->roster->count && strcmp(student->number, name) == 0)
            entry.student = entry.student ? SEVERAL : i + 1;
    }
    if (!entry.student || entry.student == SEVERAL)
        fail(entry.student ? "term.several" : "term.nobody", escaped(name));
    return term->students[entry.student - 1];
}

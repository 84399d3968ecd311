/* A term as it stands: the log is played from its start, against the latest roster. So an alias or
 * a student who is added later gets the earlier work too. */
#include "term.h"

static struct roster *latest_roster(struct log log) {
    struct roster *roster = allocate(1, sizeof *roster);
    const char *run = NULL;
    EACH_OF (line, log.lines, log.count)
        if (line->kind == LISTED_LINE) run = line->run;
    EACH_OF (line, log.lines, log.count) {
        char **field = line->field;
        if (line->kind == LISTED_LINE && line->run == run)
            enrol(roster,
                  (struct listed){field[0], field[1], field[2], field[3], field[4], field[5]});
    }
    return roster;
}

static const char *identity_of(const struct student *student, bool with_class) {
    return format("%s\n%s\n%s", student->number, student->full_name,
                  with_class ? student->class_name : "");
}

/* By the rules for a file's name. A short number may be a seat, which passes to another student.
 * What was unclear is settled by an alias alone, and not by the leaving of a namesake. */
static void find_on_roster(struct log_line *line, const struct roster *roster,
                           const struct index *identities) {
    SCOPE;
    struct student was = student_in(line);
    for (int i = 0; i < 2 && was.standing == ON_ROSTER && !line->is_certain; i++) {
        line->student = look_up(identities, identity_of(&was, i));
        line->is_certain = line->student && line->student != SEVERAL;
    }
    if (line->is_certain) return;
    struct file file = {.name = (char *)was.name, .role = FOLDER_OR_ZIP};
    struct entry entry = {
        .file = &file, .person = was.full_name, .label = was.name, .account = was.name};
    if (was.standing == ON_ROSTER && student_number(was.number))
        entry.person = format("%s_%s", was.number, was.full_name);
    if (skip(&entry.account, format("%s_", was.full_name))) entry.platform = CANVAS;
    else entry.account = NULL;
    match_entry(roster, &entry);
    line->is_certain = entry.is_settled || find_by_number(roster, entry.person);
    bool is_open = entry.student == SEVERAL || (was.standing == IN_DOUBT && !entry.is_settled);
    line->student = is_open ? 0 : entry.student;
}

/* Two rows of one run were two people, so a name alone does not join them. */
static void find_students(struct term *term, struct log log) {
    struct index identities = {0}, claims = {0}, others = {0};
    for (size_t i = 0; i < term->roster->count; i++) {
        APPEND(term->students, term->student_count, listed_student(&term->roster->all[i]));
        for (int k = 0; k < 2; k++)
            add_to_index(&identities, identity_of(&term->students[i], k), i + 1);
    }
    EACH_OF (line, log.lines, log.count) {
        if (line->kind != STUDENT_LINE) continue;
        find_on_roster(line, term->roster, &identities);
        ++*value_at(&claims, format("%s %s", digits(line->student), line->run));
    }
    EACH_OF (line, log.lines, log.count) {
        if (line->kind != STUDENT_LINE ||
            (line->student &&
             (line->is_certain ||
              look_up(&claims, format("%s %s", digits(line->student), line->run)) == 1)))
            continue;
        struct names words = words_of(line->field[0]);
        size_t *row = value_at(&others, words.count ? join_names(&words, " ") : line->field[0]);
        if (!*row) APPEND(term->students, term->student_count, student_in(line));
        line->student = *row = *row ? *row : term->student_count;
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
    if (!found) fail("term.no_assignment", escaped(term->folder), join_names(&names, ", "));
    return &found->class;
}

/* An assignment has every problem that was ever graded under its name, even if its folder is gone. */
static void find_assignments(struct term *term, struct log log) {
    struct class *class = NULL;
    EACH_OF (line, log.lines, log.count) {
        char **field = line->field;
        if (line->kind == ASSIGNMENT_LINE) {
            if (!find_assignment(term, field[0]))
                APPEND(term->assignments, term->count, {.class.name = field[0]});
            class = &find_assignment(term, field[0])->class;
            class->is_unconfined |= *field[1] != '\0';
        } else if (class && line->kind == STARTER_LINE) {
            APPEND(class->starters, class->starter_count,
                   {.file_name = field[0], .source = field[1]});
        } else if (class && line->kind == PROBLEM_LINE) {
            size_t column = column_of(class, field[0]);
            if (column == class->problem_count)
                APPEND(class->problems, class->problem_count,
                       {.id = field[0], .title = field[1], .folder = field[2]});
            if (!find_problem(field[2])) continue;
            const struct problem *found = read_problem(find_problem(field[2]));
            class->problems[column].folder = found->folder;
            class->problems[column].solution = found->solution;
        }
    }
}

/* A later run replaces an earlier one, but a fault of the judge replaces nothing. */
static void add_result(const struct class *class, struct student *student,
                       const struct log_line *line) {
    struct cell *new = result_in(line);
    size_t column = column_of(class, line->field[0]);
    if (!*line->field[0]) {
        APPEND(student->broken, student->broken_count, *new);
        return;
    }
    if (column == class->problem_count) refuse_line(line);
    struct cell *cell = &student->cells[column];
    const struct cell **place = strcmp(line->field[1], "late") == 0 ? &cell->late : &cell->on_time,
                      *old = *place;
    if (old && old->run == new->run) {
        if (merit(&old->result) >= merit(&new->result)) return;
        old = old->replaced;
    }
    new->replaced = old;
    if (old && new->result.totals.verdict == ERR && old->result.totals.verdict != ERR) {
        *new = *old;
        new->was_retried = true;
    }
    *place = new;
    choose_between(cell, cell->on_time, cell->late);
}

static void add_results(struct term *term, struct log log) {
    struct class *class = NULL;
    struct student *student = NULL;
    EACH_OF (line, log.lines, log.count) {
        if (line->kind == ASSIGNMENT_LINE) class = &find_assignment(term, line->field[0])->class;
        if (class && line->kind == STUDENT_LINE) student = &class->students[line->student - 1];
        if (!student) continue;
        if (line->kind == STUDENT_LINE && line[1].kind != MARK_LINE) {
            student->note = line->field[5];
            student->entry_count = 1;
            student->broken_count = 0;
        } else if (line->kind == RESULT_LINE) {
            add_result(class, student, line);
        } else if (line->kind == MARK_LINE) {
            if (!is_a_mark(line->field[0])) refuse_line(line);
            student->mark = strcmp(line->field[0], "auto") == 0 ? NULL : line->field[0];
            student->reason = line->field[1];
        }
    }
}

struct term read_term(const char *folder) {
    struct log log = read_log(folder);
    struct term term = {.folder = folder, .roster = latest_roster(log)};
    find_students(&term, log);
    find_assignments(&term, log);
    EACH_OF (at, term.assignments, term.count)
        for (size_t i = 0; i < term.student_count; i++) {
            term.students[i].note = message("roster.absent");
            add_student_row(&at->class, term.students[i]);
        }
    add_results(&term, log);
    read_settings(&term);
    return term;
}

struct student find_student(const struct term *term, const char *name) {
    struct file file = {.name = (char *)name, .role = FOLDER_OR_ZIP};
    struct entry entry = {.file = &file, .person = name, .label = name};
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

/* Gives each student a row, and their files. Two rows for one student are a nuisance, but one row
 * for two is a wrong mark, so entries are joined only where that is certain. */
#include "collect.h"

const char *joined_notes(const char *first, const char *second) {
    if (!*first || !*second) return *first ? first : second;
    bool has_stop = ends_with(first, ".") || ends_with(first, "。");
    return format("%s%s%s", first, has_stop ? " " : localized("; ", "；"), second);
}

struct cell blank_cell(enum verdict verdict) {
    return (struct cell){NULL, "", {.totals.verdict = verdict}, "", "", "", "", "", .output = ""};
}

static bool is_listed(const struct entry *entry) {
    return entry->student && entry->student != SEVERAL;
}

/* What tells an entry from a namesake's, each with its kind. */
static struct names claims_of(const struct roster *roster, const struct entry *entry) {
    struct names claims = {0};
    const char *name = entry->person, *id = entry->account ? entry->account : student_number(name);
    if (!entry->account && find_by_number(roster, name)) return claims;
    if (id) add_name(&claims, format("%d %s", (int)entry->platform, id));
    if (entry->account) return claims;
    if (entry->batch) add_name(&claims, format("class %s", entry->batch));
    if (!find_by_name(&roster->names, name)) return claims;
    add_name(&claims, format("order %s", folded(bare_name(name))));
    if (*folded(bare_name(in_brackets(name))))
        add_name(&claims, format("remark %s", folded(in_brackets(name))));
    return claims;
}

/* Two entries that make different claims of one kind are two people, whatever their names are. */
static void find_rivals(struct homework *homework, struct index *doubts) {
    struct index seen = {0}, kinds = {0};
    bool *is_disputed = allocate(homework->roster.count + 1, sizeof *is_disputed);
    EACH_OF (entry, homework->entries, homework->count) {
        if (!is_listed(entry)) continue;
        EACH_NAME (own, claims_of(&homework->roster, entry)) {
            const char *claim = format("%s:%s", digits(entry->student), own);
            if ((*value_at(&seen, claim))++ == 0)
                is_disputed[entry->student] |=
                    (*value_at(&kinds, substring(claim, strcspn(claim, " "))))++ > 0;
        }
    }
    EACH_OF (entry, homework->entries, homework->count) {
        if (is_listed(entry) && is_disputed[entry->student] && !entry->is_settled &&
            (entry->account || !find_by_number(&homework->roster, entry->person)))
            entry->student = SEVERAL;
        if (entry->student != SEVERAL) continue;
        add_spellings(doubts, bare_name(entry->person), 1);
        *value_at(doubts, digits(find_by_number(&homework->roster, entry->person))) = 1;
    }
}

/* What follows a number and a name is a caption, as in 2023001_张三_a.c. */
static const char *row_name(const struct entry *entry) {
    const char *id = entry->account ? NULL : student_number(entry->label);
    if (!id) return entry->label;
    const char *end = strstr(entry->label, id) + strlen(id);
    for (bool is_done = false; !is_done;) {
        const char *part = end + strspn(end, "_- ");
        size_t size = strcspn(part, "_-");
        is_done = size < 2 || (*part & 0x80);
        if (size > 1 || part == end) end = part + size;
    }
    return between(entry->label, end);
}

/* The same for all the entries of one person who is not on the roster. */
static const char *row_key(const struct entry *entry) {
    if (entry->account) return format("%d %s", (int)entry->platform, entry->account);
    const char *key = format("%s/%s", entry->batch ? entry->batch : "", row_name(entry));
    key = lower_case(replaced(replaced(key, "-", "_"), " ", "_"));
    return student_number(entry->label) ? strchr(key, '/') : key;
}

/* Of the parts of a path, the last that names any problem decides. A file with another student's
 * number or name may be a copy or a favour. Only the teacher can tell, so it counts for neither. */
static void add_files(struct class *class, const struct homework *homework, struct student *student,
                      const struct entry *entry, const char *path) {
    struct file *file = entry->file;
    if (is_listed(entry) && student != &class->students[entry->student - 1] && is_work(file) &&
        (student_number(entry->person) || find_by_name(&homework->roster.names, entry->person))) {
        struct student *other = &class->students[entry->student - 1];
        other->excuse = message("roster.elsewhere");
        student->note = joined_notes(student->note, message("roster.set_aside"));
        add_name(&class->summary[NOT_GRADED], message("roster.stray", escaped(student->name),
                                                      escaped(path), escaped(other->name)));
        return;
    }
    file->path = *path ? path : file->name;
    file->named = entry->named;
    file->is_late = entry->is_late;
    if (file->role != FOLDER_OR_ZIP || file->error)
        APPEND(student->files, student->file_count, file);
    for (struct file *inner = file->first; inner; inner = inner->next) {
        if (inner->name[0] == '.') continue;
        struct entry part = read_entry(homework, inner, *entry, false);
        add_files(class, homework, student, &part,
                  format("%s%s%s", path, *path ? "/" : "", inner->name));
    }
}

struct student *add_student_row(struct class *class, struct student student) {
    student.cells = allocate(class->problem_count, sizeof *student.cells);
    for (size_t i = 0; i < class->problem_count; i++) student.cells[i] = blank_cell(NA);
    APPEND(class->students, class->student_count, student);
    return &class->students[class->student_count - 1];
}

/* `names` has those of the rows so far, since no two may be equal. */
static void add_unique(struct class *class, struct index *names, struct student student) {
    for (size_t copy; (copy = ++*value_at(names, student.name)) > 1;)
        student.name = format("%s (%s)", student.name, digits(copy));
    add_student_row(class, student);
}

struct student listed_student(const struct listed *listed) {
    const char *gap = *listed->number && *listed->name ? " " : "";
    return (struct student){format("%s%s%s", listed->number, gap, listed->name), "",
                            .number = listed->number, .full_name = listed->name,
                            .class_name = listed->class_name};
}

/* With a roster or a namesake the account is shown too, so that it can be made an alias. */
static struct student other_student(const struct entry *entry, bool has_roster, bool has_namesake) {
    const char *id = student_number(entry->person);
    const char *name =
        entry->account && !has_roster && !has_namesake ? entry->person : row_name(entry);
    if (has_namesake && entry->batch && !entry->account) name = format("%s/%s", entry->batch, name);
    return (struct student){.name = name,
                            .note = "",
                            .standing = entry->student ? IN_DOUBT : OFF_ROSTER,
                            .number = id ? id : "",
                            .full_name = entry->person,
                            .class_name = "",
                            .is_only_a_name = !has_roster && !entry->account && !id};
}

void find_owners(struct class *class, struct homework *homework) {
    const struct roster *roster = &homework->roster;
    struct index doubts = {0}, rows = {0}, people = {0}, namesakes = {0}, names = {0};
    find_rivals(homework, &doubts);
    for (size_t i = 0; i < roster->count; i++) {
        add_unique(class, &names, listed_student(&roster->all[i]));
        if (find_by_name(&doubts, roster->all[i].name) || look_up(&doubts, digits(i + 1)))
            class->students[i].excuse = message("roster.namesake");
    }
    EACH_OF (entry, homework->entries, homework->count)
        if ((*value_at(&people, row_key(entry)))++ == 0) ++*value_at(&namesakes, entry->person);
    size_t *owners = allocate(homework->count, sizeof *owners);
    EACH_OF (entry, homework->entries, homework->count) {
        size_t *row = is_listed(entry) ? &entry->student : value_at(&rows, row_key(entry));
        if (!*row) {
            add_unique(class, &names,
                       other_student(entry, roster->count, look_up(&namesakes, entry->person) > 1));
            *row = class->student_count;
            if (roster->count)
                add_name(&class->summary[entry->student ? UNCLEAR : UNLISTED],
                         escaped(class->students[*row - 1].name));
        }
        class->students[owners[entry - homework->entries] = *row - 1].entry_count++;
    }
    EACH_OF (entry, homework->entries, homework->count) {
        struct student *student = &class->students[owners[entry - homework->entries]];
        bool is_renamed = entry->own_name && *entry->own_name;
        const char *name = is_renamed ? entry->own_name : entry->file->name;
        bool is_a_receipt = entry->platform == BLACKBOARD && !is_renamed;
        if (!is_a_receipt)
            add_files(class, homework, student, entry,
                      entry->file->first && student->entry_count == 1 ? "" : name);
    }
}

/* Finds the level of the tree at which each entry is a student's. */
#include "collect.h"

bool is_work(const struct file *file) {
    return file->role == SOURCE || file->role == FOLDER_OR_ZIP;
}

static size_t count_work(const struct file *folder) {
    size_t count = 0;
    for (const struct file *file = folder->first; file; file = file->next) count += is_work(file);
    return count;
}

static struct entry entry_of(const struct homework *homework, struct file *file) {
    return read_entry(homework, file, (struct entry){0}, true);
}

/* One student may well keep 20240301.c beside 20240308.c. */
static bool is_a_date(const char *name) {
    return strlen(name) == strlen("20240301") && strncmp(name, "20", 2) == 0 &&
           strncmp(name + 4, "13", 2) < 0 && strncmp(name + 6, "32", 2) < 0;
}

/* What tells one person from another for sure, or NULL. */
static const char *identity(const struct homework *homework, const struct entry *entry) {
    if (entry->account) return entry->account;
    if (homework->roster.count) return entry->student ? digits(entry->student) : NULL;
    return is_a_date(entry->person) ? NULL : student_number(entry->person);
}

/* Counts up to two people, through the folders that are nobody's. */
static void find_people(const struct homework *homework, const struct file *folder,
                        struct names *people) {
    for (struct file *file = folder->first; file && people->count < 2; file = file->next) {
        if (!is_work(file)) continue;
        struct entry entry = entry_of(homework, file);
        const char *who = identity(homework, &entry);
        if (!who) find_people(homework, file, people);
        else if (!has_name(*people, who)) add_name(people, who);
    }
}

/* "1850", "补交作业" or "第一题". */
static bool names_nobody(const struct entry *entry) {
    const char *name = folded(entry->person);
    return !entry->account &&
           (!*name || strcmp(name, "作业") == 0 || (skip(&name, "第") && ends_with(name, "题")));
}

/* "计科1班" or "Section 2". */
static bool names_a_class(const struct entry *entry) {
    struct names words = words_of(entry->person);
    return (ends_with(entry->person, "班") && !strpbrk(entry->person, "_-")) ||
           (words.count == 2 && (has_name(words, "section") || has_name(words, "class")));
}

/* How many of a folder's entries have names of their own, unlike 1850.c, main.c or src. */
static size_t count_names(const struct homework *homework, const struct file *folder) {
    size_t count = 0, work = count_work(folder);
    for (struct file *file = folder->first; file; file = file->next) {
        if (ends_with(file->name, ".sln") || ends_with(file->name, ".vcxproj")) return 0;
        if (!is_work(file)) continue;
        struct entry entry = entry_of(homework, file);
        bool is_nameless = names_nobody(&entry) || strcasecmp(entry.person, "main") == 0 ||
                           strcasecmp(entry.person, "src") == 0;
        size_t inside = is_nameless || work == 1 ? count_names(homework, file) : 0;
        count += inside > 1 ? inside : !is_nameless;
    }
    return 2 * count > work ? count : 0;
}

/* "1850 Nim" beside "2176 取石子": each problem has a folder, and there is nothing else. */
static bool is_sorted_by_problem(const struct homework *homework, const struct file *folder) {
    struct names seen = {0};
    for (struct file *file = folder->first; file; file = file->next) {
        if (!is_work(file)) continue;
        const char *title = entry_of(homework, file).named;
        if (!file->first || !title || has_name(seen, title)) return false;
        add_name(&seen, title);
    }
    return seen.count > 1;
}

static bool holds_students(const struct homework *homework, const struct entry *entry,
                           bool is_alone, bool is_sorted) {
    if (!entry->file->first || entry->account || entry->student) return false;
    SCOPE;
    struct names people = {0};
    find_people(homework, entry->file, &people);
    if (identity(homework, entry) && !names_a_class(entry)) return is_alone && people.count > 1;
    bool is_a_group = is_sorted || names_nobody(entry) || names_a_class(entry);
    bool is_for_late_work = without_late_mark(entry->file->name) != entry->file->name;
    if (!is_a_group && !is_alone) return people.count > !is_for_late_work;
    return people.count > 0 || count_names(homework, entry->file) > !is_a_group;
}

/* A class that names its files "cs_2301_2023001_ann.c" is not one student of Canvas's. */
static bool is_a_crowd(const struct homework *homework, size_t uploads, size_t work) {
    return uploads > 3 * homework->problem_count + 6 ||
           (uploads == work && uploads > homework->problem_count);
}

/* What comes before a number of four digits, or NULL. */
static const char *series_of(const struct file *file) {
    size_t start = strcspn(file->name, "0123456789");
    return count_digits(file->name + start) == 4 ? substring(file->name, start) : NULL;
}

void find_entries(struct homework *homework, struct file *folder, struct entry around) {
    size_t work = count_work(folder);
    bool is_sorted = is_sorted_by_problem(homework, folder);
    struct index uploads = {0}, problems = {0}, seats = {0};
    struct homework without_problems = *homework;
    without_problems.known = (struct problem_words){0};
    for (struct file *file = folder->first; file; file = file->next) {
        struct entry entry = entry_of(homework, file);
        if (entry.platform == CANVAS && is_work(file)) ++*value_at(&uploads, entry.account);
        if (series_of(file)) ++*value_at(entry.named ? &problems : &seats, series_of(file));
    }
    for (struct file *file = folder->first; file; file = file->next) {
        /* Among s1801 to s1860, s1850 is a student too. */
        const char *series = series_of(file);
        bool is_a_seat = series && look_up(&seats, series) > look_up(&problems, series);
        struct entry entry =
            read_entry(is_a_seat ? &without_problems : homework, file, around, true);
        if (entry.platform == CANVAS && !entry.student &&
            is_a_crowd(homework, look_up(&uploads, entry.account), work))
            entry = read_entry(homework, file, around, false);
        if (file->role == HIDDEN) {
            warn(message("grade.hidden", escaped(file->name)));
        } else if (holds_students(homework, &entry, work == 1, is_sorted)) {
            if (names_a_class(&entry)) entry.batch = folded(entry.person);
            if (work == 1 && !names_nobody(&entry)) entry.named = around.named;
            find_entries(homework, file, entry);
        } else {
            if (homework->count == MOST_STUDENTS) fail("homework.crowded", digits(MOST_STUDENTS));
            APPEND(homework->entries, homework->count, entry);
        }
    }
}

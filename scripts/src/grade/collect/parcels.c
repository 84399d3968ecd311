/* Finds the level of the tree at which each entry is a student's. */
#include "collect.h"

enum { MOST_PARCELS = 20000 };

static bool is_work(const struct file *file) {
    return file->role == SOURCE || file->role == HOLDER;
}

static size_t count_work(const struct file *holder) {
    size_t count = 0;
    for (const struct file *file = holder->first; file; file = file->next) count += is_work(file);
    return count;
}

static struct mention mention_in(const struct parcels *parcels, const struct file *file) {
    return find_mention(&parcels->known, stem_of(file));
}

static bool is_only_a_problem(const struct parcels *parcels, const struct file *file) {
    struct mention mention = mention_in(parcels, file);
    return mention.title && !*folded(without_mention(stem_of(file), mention));
}

/* What tells one student from another for sure: a place on the roster, or else a number. */
static const char *identity(const struct parcels *parcels, const struct file *file) {
    const struct listed *who = match_roster(&parcels->roster, stem_of(file)).who;
    const char *at = parcels->roster.count ? NULL : student_number(file->name);
    if (who) return format("%s %s", who->number, who->name);
    return at ? substring(at, count_digits(at)) : NULL;
}

static bool holds_students(const struct parcels *parcels, const struct file *holder);

/* A name that a student or an editor gives to a piece of work, and that is no person's. */
static bool is_a_piece(const struct parcels *parcels, const struct file *holder,
                       const struct file *file) {
    const char *key = folded(stem_of(file));
    bool is_usual = is_usual_word(key) && !student_number(key);
    if (is_usual || strcmp(key, folded(stem_of(holder))) == 0 || strstr(key, "题") ||
        is_only_a_problem(parcels, file))
        return !holds_students(parcels, file);
    return false;
}

static bool holds_students(const struct parcels *parcels, const struct file *holder) {
    if (match_roster(&parcels->roster, stem_of(holder)).by_name) return false;
    size_t count = count_work(holder), pieces = 0;
    for (const struct file *file = holder->first; file; file = file->next) {
        if (ends_with(file->name, ".sln") || ends_with(file->name, ".vcxproj")) return false;
        if (!is_work(file)) continue;
        if (count == 1)
            return (identity(parcels, file) && !identity(parcels, holder)) ||
                   holds_students(parcels, file);
        pieces += is_a_piece(parcels, holder, file);
    }
    return 2 * pieces < count;
}

/* One student may well keep 20240301.c beside 20240308.c. */
static bool may_be_a_date(const char *id) {
    return count_digits(id) == strlen("20240301") && strncmp(id, "20", 2) == 0 &&
           strncmp(id + 4, "13", 2) < 0 && strncmp(id + 6, "32", 2) < 0;
}

static bool holds_a_person(const struct parcels *parcels, const struct file *holder) {
    for (const struct file *file = holder->first; file; file = file->next)
        if (is_work(file) && (*person_in(stem_of(file)) ||
                              (is_only_a_problem(parcels, file) && holds_a_person(parcels, file))))
            return true;
    return false;
}

/* One of several classes, say, or all that was handed in for "question 1". */
static bool is_surely_a_class(const struct parcels *parcels, const struct file *holder) {
    struct names seen = {0};
    size_t enough = 2;
    bool is_wrapper = count_work(holder) == 1;
    if (identity(parcels, holder)) return false;
    if (is_a_batch(stem_of(holder)) && holds_a_person(parcels, holder)) return true;
    for (const struct file *file = holder->first; file && seen.count < enough; file = file->next) {
        if (is_wrapper && file->role == HOLDER) return is_surely_a_class(parcels, file);
        const char *who = is_work(file) ? identity(parcels, file) : NULL;
        if (who && !parcels->roster.count && may_be_a_date(who)) enough = 3;
        if (who && !has_name(&seen, who)) add_name(&seen, who);
    }
    bool is_enough = seen.count == enough;
    return is_enough;
}

/* A folder for each problem, with the students inside. */
static bool is_sorted_by_problem(const struct parcels *parcels, const struct file *holder) {
    struct names seen = {0};
    bool fits = count_work(holder) <= parcels->problem_count + 2, has_students = false;
    for (const struct file *file = holder->first; file && fits; file = file->next) {
        fits = file->role != SOURCE;
        if (file->role != HOLDER) continue;
        const char *title = mention_in(parcels, file).title;
        fits =
            title ? !has_name(&seen, title) : strstr(file->name, "题") && !identity(parcels, file);
        if (title) add_name(&seen, title);
        has_students = has_students || (fits && holds_students(parcels, file));
    }
    return fits && has_students;
}

static void add_parcels(struct parcels *parcels, struct file *holder, const char *named) {
    size_t count = count_work(holder);
    bool by_problem = count > 1 && is_sorted_by_problem(parcels, holder);
    for (struct file *file = holder->first; file; file = file->next) {
        if (file->role == HIDDEN) {
            warn(message("grade.hidden", escaped(file->name)));
        } else if (file->role == HOLDER && !file->trouble &&
                   (by_problem || is_surely_a_class(parcels, file) ||
                    ((count == 1 || is_only_a_problem(parcels, file)) &&
                     holds_students(parcels, file)))) {
            const char *title = count > 1 ? mention_in(parcels, file).title : NULL;
            add_parcels(parcels, file, title ? title : named);
        } else {
            if (parcels->count == MOST_PARCELS) fail("homework.crowded", digits(MOST_PARCELS));
            APPEND(parcels->all, parcels->count, (struct parcel){.file = file, .named = named});
        }
    }
}

void find_parcels(struct parcels *parcels, struct file *tree) { add_parcels(parcels, tree, NULL); }

#include "marks.h"

/* Honest programs with fewer words and signs than this do turn out alike. */
static const size_t least_length[LIKENESSES] = {40, 55, 80};

struct comparing {
    struct copies *copies;
    size_t problem, count;
    struct fingerprint *prints; /* one for each student; a length of 0 takes it out */
};

static bool prints_match(const struct fingerprint *a, const struct fingerprint *b, int likeness) {
    return a->length == b->length && a->length >= least_length[likeness] &&
           a->hash[likeness] == b->hash[likeness];
}

static struct copy_group those_like(const struct comparing *comparing, struct fingerprint print,
                                    int likeness) {
    struct copy_group group = {
        comparing->problem, print.length, (enum likeness)likeness, NULL, NULL, 0};
    for (size_t i = 0; i < comparing->count; i++) {
        if (!prints_match(&comparing->prints[i], &print, likeness)) continue;
        APPEND(group.students, group.count, i);
    }
    return group;
}

static void keep_if(bool is_wanted, struct copies *copies, struct copy_group group) {
    if (!is_wanted) {
        return;
    }
    APPEND(copies->groups, copies->count, group);
}

static void add_programs_in(struct names *paths, const char *folder) {
    struct names files = is_folder(folder) ? list_folder(folder) : (struct names){0};
    folder = folder;
    for (size_t i = 0; i < files.count; i++) {
        const char *path = format("%s/%s", folder, files.name[i]);
        if (language_of(path) && is_file(path)) add_name(paths, path);
    }
}

/* Whoever matches a file of the course is told of once, and not again as a copy of the others. */
static void find_our_own(const struct problem *problem, struct comparing *comparing) {
    struct names paths = {0};
    if (is_file(problem->solution)) add_name(&paths, problem->solution);
    add_programs_in(&paths, problem->folder);
    add_programs_in(&paths, format("%s/mistakes", problem->folder));
    for (int likeness = 0; likeness < LIKENESSES; likeness++)
        for (size_t i = 0; i < paths.count; i++) {
            const char *path = paths.name[i];
            struct copy_group group =
                those_like(comparing, fingerprint_of(read_file(path), path), likeness);
            skip(&path, project_path(""));
            group.ours = escaped(path);
            for (size_t k = 0; k < group.count; k++)
                comparing->prints[group.students[k]].length = 0;
            keep_if(group.count > 0, comparing->copies, group);
        }
}

/* A group is told at the closest likeness that all of it shares; so one may lie within another. */
static void find_among_students(struct comparing *comparing) {
    for (size_t i = 0; i < comparing->count; i++)
        for (size_t likeness = 0, closer = 1; likeness < LIKENESSES; likeness++) {
            struct copy_group group = those_like(comparing, comparing->prints[i], (int)likeness);
            keep_if(group.count > closer && group.students[0] == i, comparing->copies, group);
            closer = group.count > closer ? group.count : closer;
        }
}

struct rereading {
    const struct cell *cell;
    struct text text;
};

static void reread(void *data) {
    struct rereading *rereading = data;
    rereading->text = read_source(rereading->cell);
}

struct text source_if_readable(const struct cell *cell) {
    struct rereading rereading = {cell, {0}};
    try_call(reread, &rereading);
    return rereading.text;
}

struct copies find_copies(const struct class *class) {
    struct copies copies = {0};
    struct comparing comparing = {&copies, 0, class->student_count,
                                  allocate(class->student_count, sizeof *comparing.prints)};
    for (; comparing.problem < class->problem_count; comparing.problem++) {

        for (size_t i = 0; i < comparing.count; i++) {
            const struct cell *cell = &class->students[i].cells[comparing.problem];
            comparing.prints[i] = fingerprint_of(source_if_readable(cell), cell->file_name);
        }
        find_our_own(&class->problems[comparing.problem], &comparing);
        find_among_students(&comparing);
    }
    return copies;
}

const char *what_is_shared(const struct copy_group *group) {
    static const char *const keys[LIKENESSES] = {"copies.text", "copies.layout", "copies.names"};
    const char *shared = message(keys[group->likeness], digits(group->length));
    return group->ours ? message("copies.of_ours", group->ours, shared) : shared;
}

void show_copies(const struct class *class, const struct copies *copies) {
    if (copies->count == 0) return;
    print("\n");
    say("copies.heading");
    for (size_t i = 0; i < copies->count; i++) {
        const struct copy_group *group = &copies->groups[i];
        struct text line =
            text_of(format("  %s: ", escaped(column_title(&class->problems[group->problem]))));
        for (size_t k = 0; k < group->count; k++)
            text_print(&line, "%s%s", k ? localized(", ", "、") : "",
                       escaped(class->students[group->students[k]].name));
        print_wrapped(text_string(&line));
        print_wrapped(format("    %s", what_is_shared(group)));
    }
}

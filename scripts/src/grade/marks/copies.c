#include "marks.h"

/* Honest programs with fewer tokens than this do turn out alike. */
static const size_t least_length[LIKENESSES] = {40, 55, 80};

static void add_programs_in(struct names *paths, const char *folder) {
    struct names files = is_folder(folder) ? list_folder(folder) : (struct names){0};
    for (size_t i = 0; i < files.count; i++) {
        const char *path = format("%s/%s", folder, files.name[i]);
        if (language_of(path) && is_file(path)) add_name(paths, path);
    }
}

struct names course_solutions(const struct problem *column) {
    struct names paths = {0};
    if (is_file(column->solution)) add_name(&paths, column->solution);
    add_programs_in(&paths, column->folder);
    return paths;
}

/* The group for a fingerprint at one likeness, which starts empty; NULL for too short a program. */
static struct copy_group *group_of(struct copies *all, struct index *places,
                                   struct fingerprint print, int likeness) {
    if (print.length < least_length[likeness]) return NULL;
    size_t *place = value_at(
        places, format("%d %s %s", likeness, digits(print.length), digits(print.hash[likeness])));
    if (!*place) {
        APPEND(all->groups, all->count,
               {.length = print.length, .likeness = (enum likeness)likeness});
        *place = all->count;
    }
    return &all->groups[*place - 1];
}

/* Whoever matches a file of the course is told of once, and not again as a copy of the others. */
static void add_student(struct copies *all, struct index *places, struct fingerprint print,
                        size_t student) {
    struct copy_group *group;
    for (int is_ours = 1; is_ours >= 0; is_ours--)
        for (int i = 0; i < LIKENESSES && (group = group_of(all, places, print, i)); i++) {
            if (is_ours && !group->ours) continue;
            APPEND(group->students, group->count, student);
            if (is_ours) return;
        }
}

static struct fingerprint print_of(const struct cell *cell) {
    SCOPE;
    return fingerprint_of(read_source(cell->file), cell->file_name);
}

/* A group is told at the closest likeness that all of it shares; so one may lie within another. */
static void add_copies(struct copies *copies, const struct class *class, size_t column) {
    struct copies all = {0};
    struct index places = {0};
    struct names paths = course_solutions(&class->problems[column]);
    add_programs_in(&paths, format("%s/mistakes", class->problems[column].folder));
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.name[i];
        struct fingerprint print = fingerprint_of(read_file(path), path);
        struct copy_group *group;
        skip(&path, project_path(""));
        for (int k = 0; k < LIKENESSES && (group = group_of(&all, &places, print, k)); k++)
            if (!group->ours) group->ours = escaped(path);
    }
    for (size_t i = 0; i < class->student_count; i++)
        add_student(&all, &places, print_of(&class->students[i].cells[column]), i);
    size_t *told = allocate(class->student_count, sizeof *told); /* by a group's first student */
    for (struct copy_group *group = all.groups; group < all.groups + all.count; group++) {
        if (group->count < (group->ours ? 1U : 2U) || group->count <= told[*group->students])
            continue;
        told[*group->students] = group->count;
        group->problem = column;
        APPEND(copies->groups, copies->count, *group);
    }
}

struct copies find_copies(const struct class *class) {
    struct copies copies = {0};
    for (size_t i = 0; i < class->problem_count; i++) add_copies(&copies, class, i);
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

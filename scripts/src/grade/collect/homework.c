/* Gives each student a row, and all their files. */
#include "collect.h"

const char *joined_notes(const char *first, const char *second) {
    if (!*first || !*second) return *first ? first : *second ? second : "";
    bool has_stop = ends_with(first, ".") || ends_with(first, "。");
    return format("%s%s%s", first, has_stop ? " " : localized("; ", "；"), second);
}

static struct student *add_student(struct class *class, const char *name, const char *note) {
    struct student *student = &class->students[class->student_count++];
    *student = (struct student){.name = name, .note = joined_notes("", note)};
    student->cells = allocate(class->problem_count, sizeof *student->cells);
    for (size_t i = 0; i < class->problem_count; i++) student->cells[i] = empty_cell();
    return student;
}

struct cell empty_cell(void) {
    return (struct cell){NULL, "", {.totals.verdict = NA}, "", "", "", "", ""};
}

/* A file with another student's number and name may be a copy or a favour. Only the teacher can
 * tell, so it counts for neither. The notes name nobody, since students see them. */
static bool set_aside(struct class *class, const struct roster *roster, struct student *student,
                      const struct file *file, const char *path) {
    if (roster->count == 0 || file->role == ATTACHMENT) return false;
    const char *name = base_name(path);
    struct match match = match_roster(roster, name);
    size_t own = (size_t)(student - class->students);
    if (!match.by_number || !match.by_name ||
        (own < roster->count && match_listed(&roster->all[own], name).by_number))
        return false;
    struct student *other = &class->students[match.who - roster->all];
    other->excuse = message("roster.elsewhere");
    student->stray_count++;
    add_name(&class->strays,
             message("roster.stray", escaped(student->name), escaped(path), escaped(other->name)));
    return true;
}

/* Of the parts of a path, the last that names any problem decides. */
static void add_files(struct class *class, struct student *student, struct file *file,
                      const char *path, const char *named, const struct parcels *parcels) {
    if (set_aside(class, &parcels->roster, student, file, path)) return;
    file->path = path;
    file->named = named;
    if (file->role != HOLDER || file->trouble) {
        APPEND(student->files, student->file_count, file);
    }
    for (struct file *inner = file->first; inner; inner = inner->next) {
        if (inner->name[0] == '.' || (inner->role == ATTACHMENT && !inner->disk && !inner->trouble))
            continue;
        struct mention mention = find_mention(&parcels->known, inner->name);
        add_files(class, student, inner, format("%s%s%s", path, *path ? "/" : "", inner->name),
                  mention.title        ? mention.title
                  : mention.is_several ? NULL
                                       : named,
                  parcels);
    }
}

static void add_parcel(struct class *class, struct student *student, const struct parcel *parcel,
                       const struct parcels *parcels, bool is_alone) {
    struct file *file = parcel->file;
    const char *name = parcel->own_name && *parcel->own_name ? parcel->own_name : file->name;

    student->has_folder |= (file->role == HOLDER || parcel->own_name) && !file->trouble;
    add_files(class, student, file, file->role == HOLDER && is_alone ? "" : name,
              parcel->named ? parcel->named : NULL, parcels);
    if (file->path && !*file->path) file->path = name;
}

/* The name of a folder such as "新建文件夹" says nothing, but those in it may. */
static struct match match_inside(const struct roster *roster, const struct file *holder) {
    struct match found = {0};
    for (const struct file *file = holder->first; file; file = file->next) {
        struct match match = match_roster(roster, stem_of(file));
        if (!match.by_number || !student_number(file->name)) match = match_inside(roster, file);
        if (match.is_ambiguous || (match.who && found.who && match.who != found.who))
            return (struct match){.is_ambiguous = true};
        if (match.who) found = match;
    }
    return found;
}

static struct match match_parcel(const struct roster *roster, const struct parcel *parcel) {
    struct match match = match_roster(roster, parcel->own_name ? parcel->person : parcel->owner);
    if (!match.who) {
        struct match whole = match_roster(roster, parcel->own_name ? parcel->owner : parcel->stem);
        if (!whole.who && parcel->own_name) whole = match_roster(roster, parcel->own_name);
        if (!whole.who && !student_number(parcel->owner))
            whole = match_inside(roster, parcel->file);
        if (whole.who && (whole.by_number || !match.is_ambiguous)) match = whole;
    }
    return match;
}

/* A listed name with a strange number is a slip, unless the listed student handed in as well. */
static struct match *match_parcels(const struct parcels *parcels) {
    struct match *matches = allocate(parcels->count, sizeof *matches);
    for (size_t i = 0; i < parcels->count; i++)
        matches[i] = match_parcel(&parcels->roster, &parcels->all[i]);
    for (size_t i = 0; i < parcels->count; i++) {
        struct match *leader = &matches[parcels->all[i].leader - parcels->all];
        for (size_t k = 0; matches[i].is_doubtful && !matches[i].by_number && k < parcels->count;
             k++)
            if (matches[k].who == matches[i].who && matches[k].by_number)
                matches[i] = (struct match){0};
        if (!leader->who && matches[i].who) *leader = (struct match){.who = matches[i].who};
    }
    return matches;
}

static void excuse_namesakes(struct class *class, const struct roster *roster,
                             const struct parcel *parcel) {
    for (size_t i = 0; i < roster->count; i++)
        if (match_listed(&roster->all[i], parcel->own_name ? parcel->person : parcel->owner).who)
            class->students[i].excuse = message("roster.namesake");
}

static void place_parcels(struct class *class, const struct parcels *parcels) {
    struct match *matches = match_parcels(parcels);
    struct student **owners = allocate(parcels->count, sizeof(struct student *));
    for (size_t i = 0; i < parcels->count; i++) {
        const struct parcel *parcel = &parcels->all[i];
        struct match match = matches[i];
        if (match.who) {
            owners[i] = &class->students[match.who - parcels->roster.all];
        } else if (parcel->leader != parcel) {
            owners[i] = owners[parcel->leader - parcels->all];
        } else {
            const char *note =
                match.is_ambiguous ? message("roster.ambiguous") : message("roster.unlisted");
            owners[i] = add_student(class, parcel->student, parcels->roster.count ? note : "");
            owners[i]->is_unlisted = parcels->roster.count > 0 && !match.is_ambiguous;
            owners[i]->is_ambiguous = match.is_ambiguous;
            if (match.is_ambiguous) excuse_namesakes(class, &parcels->roster, parcel);
            owners[i]->other_name = parcel->own_name ? parcel->owner : parcel->file->name;
        }
        if (match.is_doubtful)
            warn(message("roster.doubtful", escaped(parcel->file->name), escaped(owners[i]->name)));
        owners[i]->parcel_count++;
    }
    for (size_t i = 0; i < parcels->count; i++)
        add_parcel(class, owners[i], &parcels->all[i], parcels, owners[i]->parcel_count == 1);
}

static bool has_namesake(const struct class *class, const struct student *student,
                         const char *name) {
    for (size_t i = 0; i < class->student_count; i++)
        if (&class->students[i] != student && strcmp(class->students[i].name, name) == 0)
            return true;
    return false;
}

/* ann.c and ann.cpp keep their endings. */
static void tell_names_apart(struct class *class) {
    struct student *end = class->students + class->student_count;
    for (struct student *student = class->students; student < end; student++)
        if (!student->other_name || !has_namesake(class, student, student->name))
            student->other_name = student->name;
    for (struct student *student = class->students; student < end; student++)
        student->name = student->other_name;
    for (struct student *student = end; student-- > class->students;)
        for (number copy = 2; has_namesake(class, student, student->name); copy++)
            student->name = format("%s (%llu)", student->other_name, copy);
}

void collect_homework(struct class *class, const char *path, const char *roster,
                      const struct names *left_out) {
    struct parcels parcels = {.known = problem_words(class->problems, class->problem_count),
                              .problem_count = class->problem_count};
    if (roster) parcels.roster = read_roster(roster);
    show_progress(message("homework.progress"));
    class->tree = unpack(path, left_out);
    show_progress("");
    find_parcels(&parcels, class->tree);
    if (parcels.count == 0) fail("grade.empty", escaped(path));
    read_labels(&parcels);
    find_owners(&parcels);
    class->students = allocate(parcels.roster.count + parcels.count, sizeof *class->students);
    for (size_t i = 0; i < parcels.roster.count; i++) {
        const struct listed *listed = &parcels.roster.all[i];
        add_student(class,
                    format("%s%s%s", listed->number, *listed->number && *listed->name ? " " : "",
                           listed->name),
                    "");
    }
    place_parcels(class, &parcels);
    tell_names_apart(class);
}

struct text read_source(const struct cell *cell) {
    return cell->file ? contents_of(cell->file) : text_of("");
}

/* Finds copies by the runs of tokens that two programs share. A run counts for nothing if the
 * teacher gave it out, or if it is common in the class. */
#include "marks.h"

/* README.report.md tells how these were measured. */
enum { LEAST_RUNS = 50, LEAST_PERCENT = 80, OURS_PERCENT = 90 };
enum { FEW = 2, COMMON_PERCENT = 10 }; /* a run is common if more originals than both have it */
enum { MOST_COMPARED = 30 }; /* of the programs that have one run, so the cost stays linear */

struct program_runs {
    struct copy_side side;
    struct fingerprint print;
    struct shared_run **runs;
    size_t votes;
};

struct shared_run {
    bool is_discounted;
    struct program_runs **originals; /* the programs with this run that are like no earlier one */
    size_t count;
    const struct program_runs *seen_in;
};

struct search {
    struct program_runs *programs;
    struct shared_run **runs;
    size_t count, run_count;
    struct index places;
};

static void add_program(struct search *search, struct copy_side side) {
    struct program_runs program = {side, fingerprint_of(side.source, side.file_name), NULL, 0};
    program.runs = allocate(program.print.count, sizeof(struct shared_run *));
    for (size_t i = 0; i < program.print.count; i++) {
        char key[24];
        sprintf(key, "%llx", program.print.runs[i]);
        size_t *place = value_at(&search->places, key);
        if (!*place) APPEND(search->runs, search->run_count, allocate(1, sizeof **search->runs));
        if (!*place) *place = search->run_count;
        program.runs[i] = search->runs[*place - 1];
    }
    APPEND(search->programs, search->count, program);
}

static void mark_runs(const struct program_runs *program, const struct program_runs *mark) {
    for (size_t i = 0; i < program->print.count; i++) program->runs[i]->seen_in = mark;
}

/* Counts the tokens that lie in no discounted run, and those of them that lie in a shared one. */
static struct copy_side compare(const struct program_runs *program,
                                const struct program_runs *other) {
    struct copy_side side = program->side;
    side.last_line = program->print.lines[program->print.length - 1];
    side.is_shared = allocate(side.last_line + 1, sizeof(bool));
    mark_runs(program, NULL);
    mark_runs(other, other);
    for (size_t i = 0, discounted_end = 0, shared_end = 0; i < program->print.length; i++) {
        const struct shared_run *run = i < program->print.count ? program->runs[i] : NULL;
        if (run && run->is_discounted) discounted_end = i + RUN_LENGTH;
        else if (run && run->seen_in) shared_end = i + RUN_LENGTH;
        side.tokens += i < shared_end || i >= discounted_end;
        side.shared += i < shared_end;
        side.is_shared[program->print.lines[i]] |= i < shared_end;
    }
    return side;
}

/* The original that has the most of its runs, if that is enough to tell. */
static const struct program_runs *likeliest_original(struct program_runs *program) {
    SCOPE;
    struct program_runs **voted = NULL, *best = NULL;
    size_t count = 0;
    mark_runs(program, NULL);
    for (size_t i = 0; i < program->print.count; i++) {
        struct shared_run *run = program->runs[i];
        if (run->is_discounted || run->seen_in) continue;
        run->seen_in = program;
        for (size_t k = 0; k < run->count && k < MOST_COMPARED; k++) {
            struct program_runs *other = run->originals[k];
            if (other->votes++ == 0) APPEND(voted, count, other);
            if (!best || other->votes > best->votes) best = other;
        }
    }
    if (best && best->votes < LEAST_RUNS) best = NULL;
    for (size_t i = 0; i < count; i++) voted[i]->votes = 0;
    return best;
}

/* A program that is like no original becomes one, and its copy has the percentage 0. */
static struct copy sort_program(struct program_runs *program, size_t least_percent) {
    const struct program_runs *original = likeliest_original(program);
    if (original) {
        struct copy copy = {.sides = {compare(original, program), compare(program, original)}};
        copy.percent = 100 * (copy.sides[0].shared + copy.sides[1].shared) /
                       (copy.sides[0].tokens + copy.sides[1].tokens);
        if (copy.percent >= least_percent) return copy;
    }
    for (size_t i = 0; i < program->print.count; i++) {
        struct shared_run *run = program->runs[i];
        if (run->count == 0 || run->originals[run->count - 1] != program)
            APPEND(run->originals, run->count, program);
    }
    return (struct copy){0};
}

static void add_programs_in(struct names *paths, const char *folder) {
    EACH_NAME (path, paths_in(folder))
        if (language_of(path) && is_file(path)) add_name(paths, path);
}

struct names course_solutions(const struct problem *column) {
    struct names paths = {0};
    if (column->solution && is_file(column->solution)) add_name(&paths, column->solution);
    add_programs_in(&paths, column->folder);
    return paths;
}

/* The starters come first, and are discounted. Then come the course's files, and the class. */
static struct search read_programs(const struct class *class, size_t column) {
    struct search search = {0};
    for (size_t i = 0; i < class->starter_count; i++) add_program(&search, class->starters[i]);
    for (size_t i = 0; i < search.run_count; i++) search.runs[i]->is_discounted = true;
    struct names paths = course_solutions(&class->problems[column]);
    add_programs_in(&paths, format("%s/mistakes", class->problems[column].folder));
    EACH_NAME (name, paths) {
        const char *source = clean_text(read_file(name)).bytes;
        skip(&name, project_path(""));
        add_program(&search, (struct copy_side){.file_name = name, .source = source});
    }
    EACH_OF (at, class->students, class->student_count) {
        const struct cell *cell = &at->cells[column];
        if (cell->source)
            add_program(&search, (struct copy_side){at, cell->file_name, .source = cell->source});
    }
    return search;
}

/* The first round learns what is common. It counts only originals, so that a program which half
 * the class has copied does not pass for common. It also finds the copies of the course's files. */
static void add_copies(struct copies *copies, const struct class *class, size_t column) {
    struct search search = read_programs(class, column);
    size_t originals = 0;
    EACH_OF (at, search.programs, search.count) {
        struct copy copy = sort_program(at, at->side.student ? LEAST_PERCENT : 100);
        originals += at->side.student && !copy.percent;
        if (!at->side.student || copy.sides->student || copy.percent < OURS_PERCENT) continue;
        copy.problem = column;
        APPEND(copies->all, copies->count, copy);
        at->print.count = 0; /* it is told of once */
    }
    for (size_t i = 0; i < search.run_count; i++) {
        struct shared_run *run = search.runs[i];
        run->is_discounted |= (run->count > FEW && 100 * run->count > COMMON_PERCENT * originals) ||
                              (run->count > 0 && !run->originals[0]->side.student);
        run->count = 0;
    }
    EACH_OF (at, search.programs, search.count) {
        struct copy copy = at->side.student ? sort_program(at, LEAST_PERCENT) : (struct copy){0};
        copy.problem = column;
        if (copy.percent) APPEND(copies->all, copies->count, copy);
    }
}

struct copies find_copies(const struct class *class) {
    struct copies copies = {0};
    for (size_t i = 0; i < class->problem_count; i++) add_copies(&copies, class, i);
    return copies;
}

const char *copy_in_words(const struct copy *copy) {
    const struct copy_side *first = &copy->sides[0], *second = &copy->sides[1];
    return message(first->student ? "copies.pair" : "copies.of_ours",
                   escaped(first->student ? first->student->name : first->file_name),
                   escaped(second->student->name), digits(copy->percent), digits(second->shared));
}

/* Scores, each with its working. Each is rounded to a tenth before it is used, so that anyone can
 * check the next from the figures that they see. */
#include "term.h"

enum { MOST_WEIGHT = 1000 };

static number weight_of(const struct conf *conf, struct names *known, const char *name) {
    add_name(known, format("weight %s", name));
    return conf_number(conf, known->name[known->count - 1], 0, MOST_WEIGHT, 1);
}

/* A weight may be set before its assignment is graded, so one that fits nothing is no error. */
void read_settings(struct term *term) {
    struct conf conf = read_conf_file(format("%s/term.conf", term->folder));
    struct names known = {0};
    const char *credit = folded(conf_string(&conf, "credit", "all"));
    term->credits_tests = strcmp(credit, "tests") == 0;
    if (!term->credits_tests && strcmp(credit, "all") != 0)
        refuse_key(&conf, "credit", message("term.credit", escaped(credit)));
    term->late_percent = conf_number(&conf, "late", 0, 100, 100);
    add_words(&known, "credit late");
    EACH_OF (at, term->assignments, term->count) {
        at->weight = weight_of(&conf, &known, at->class.name);
        at->weights = allocate(at->class.problem_count, sizeof *at->weights);
        for (size_t i = 0; i < at->class.problem_count; i++) {
            const char *id = at->class.problems[i].id, *name = format("%s %s", at->class.name, id);
            if (skip(&id, "hdu") && !conf_string(&conf, format("weight %s", name), NULL))
                name = format("%s %s", at->class.name, id);
            at->weights[i] = weight_of(&conf, &known, name);
        }
    }
    for (size_t i = 0; i < conf.count; i++) {
        const char *key = conf.settings[i].key, *name = key;
        if (has_name(known, key)) continue;
        if (!skip(&name, "weight "))
            refuse_key(&conf, key,
                       message("problem.bad_key", escaped(key), "credit, late, weight"));
        add_name(&term->warnings,
                 message("file.line", escaped(conf.path), digits(conf.settings[i].line),
                         message("term.unused", escaped(name))));
    }
}

/* UNDECIDED if it is none. */
static int tenths_in(const char *mark) {
    number whole, tenth = 0;
    if (strcmp(mark, "excused") == 0) return EXCUSED;
    if (!parse_number(&mark, &whole) || whole > 100) return UNDECIDED;
    if (skip(&mark, ".") && count_digits(mark)) tenth = (number)(*mark++ - '0');
    return *mark || 10 * whole + tenth > FULL_SCORE ? UNDECIDED : (int)(10 * whole + tenth);
}

bool is_a_mark(const char *word) {
    return strcmp(word, "auto") == 0 || tenths_in(word) != UNDECIDED;
}

const char *score_text(int tenths) {
    if (tenths < 0) return tenths == EXCUSED ? message("score.excused") : "";
    return tenths % 10 ? format("%d.%d", tenths / 10, tenths % 10) : format("%d", tenths / 10);
}

static int rounded(number above, number below) { return (int)((2 * above + below) / (2 * below)); }

struct score result_score(const struct term *term, const struct cell *result, bool is_late) {
    const struct totals *totals = &result->result.totals;
    const char *verdict = verdict_names[totals->verdict], *sum = "100";
    if (is_late) verdict = message("score.late", verdict);
    if (totals->verdict == ERR) return (struct score){UNDECIDED, message("score.fault", verdict)};
    bool is_partial = totals->verdict != AC && term->credits_tests && totals->total > 0;
    if (totals->verdict != AC && !is_partial)
        return (struct score){0, message("score.nothing", verdict)};
    number percent = is_late ? term->late_percent : 100;
    int tenths =
        is_partial ? rounded(10 * percent * totals->passed, totals->total) : (int)(10 * percent);
    if (is_partial) sum = message("score.tests", digits(totals->passed), digits(totals->total));
    if (is_late) sum = message("score.share", sum, digits(percent));
    if (is_partial || is_late) sum = format("%s = %s", sum, score_text(tenths));
    return (struct score){tenths, message("grade.column", verdict, sum)};
}

/* A result that could not be judged might be the better one. */
static struct score problem_score(const struct term *term, const struct cell *cell) {
    if (!cell->on_time && !cell->late) return (struct score){0, message("score.missing")};
    if (!cell->late) return result_score(term, cell->on_time, false);
    struct score late = result_score(term, cell->late, true);
    if (!cell->on_time) return late;
    struct score on_time = result_score(term, cell->on_time, false);
    int best = late.tenths > on_time.tenths ? late.tenths : on_time.tenths;
    if ((late.tenths < 0 || on_time.tenths < 0) && best < FULL_SCORE) best = UNDECIDED;
    return (struct score){best, message("score.better", on_time.working, late.working)};
}

struct mean {
    number sum, weight;
    bool is_undecided;
    struct names terms;
};

static void add_to_mean(struct mean *mean, int tenths, number weight) {
    if (weight == 0 || tenths == EXCUSED) return;
    mean->is_undecided |= tenths == UNDECIDED;
    mean->sum += (number)tenths * weight;
    mean->weight += weight;
    add_name(&mean->terms, format("%s × %s", score_text(tenths), digits(weight)));
}

static struct score score_of(const struct mean *mean) {
    if (mean->is_undecided) return (struct score){UNDECIDED, message("score.undecided")};
    if (mean->weight == 0) return (struct score){EXCUSED, message("score.no_weight")};
    int tenths = rounded(mean->sum, mean->weight);
    return (struct score){tenths, format("(%s) ÷ %s = %s", join_names(mean->terms, " + "),
                                         digits(mean->weight), score_text(tenths))};
}

struct score assignment_score(const struct term *term, const struct assignment *assignment,
                              size_t student) {
    SCOPE;
    const struct student *row = &assignment->class.students[student];
    struct mean mean = {0};
    for (size_t i = 0; i < assignment->class.problem_count; i++)
        add_to_mean(&mean, problem_score(term, &row->cells[i]).tenths, assignment->weights[i]);
    struct score score = score_of(&mean);
    WITHIN(outer_arena());
    if (!row->mark) return (struct score){score.tenths, format("%s", score.working)};
    int tenths = tenths_in(row->mark);
    return (struct score){tenths, message(tenths == EXCUSED ? "score.set_aside" : "score.set",
                                          score_text(tenths), row->reason, score.working)};
}

struct score total_score(const struct term *term, size_t student) {
    struct mean mean = {0};
    EACH_OF (at, term->assignments, term->count)
        add_to_mean(&mean, assignment_score(term, at, student).tenths, at->weight);
    return score_of(&mean);
}

static void add_working(struct table *table, const char *assignment, const char *problem,
                        const char *weight, struct score score) {
    ADD_CELLS(add_row(table), assignment, problem, weight, score_text(score.tenths), score.working);
}

struct table workings_of(const struct term *term, size_t student) {
    struct table table = {0};
    EACH_OF (at, term->assignments, term->count) {
        add_working(&table, at->class.name, "", digits(at->weight),
                    assignment_score(term, at, student));
        for (size_t i = 0; i < at->class.problem_count; i++)
            add_working(&table, "", at->class.problems[i].id, digits(at->weights[i]),
                        problem_score(term, &at->class.students[student].cells[i]));
    }
    add_working(&table, message("marks.total"), "", "", total_score(term, student));
    return table;
}

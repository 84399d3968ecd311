/* Tells which problem a program is for, from what it answers to a few tests of each. A wrong
 * program still uses its problem's words, gives a line for each game, or gets some lines right. */
#include "marks.h"

enum { MOST_TESTS = 4, HASTY_MS = 150, LOOKED_AT = 4096 };
enum { RIGHT = 100, ALL_LINES = 40, OWN_WORDS = 25, OWN_SHAPE = 25, ENOUGH = 15 }; /* scores */

struct probe {
    const char *name, *title;
    const struct problem *problem;
    bool is_set; /* as homework */
    struct tests cases;
};

struct probes {
    struct probe *all;
    size_t count;
};

static bool uses_words_of(const char *expected, const char *output) {
    for (size_t size; (size = next_word(&expected)) > 0; expected += size)
        if (count_digits(expected) == 0 && find_in_name(output, substring(expected, size)))
            return true;
    return false;
}

static bool has_only_numbers(const char *text) { return !text[strspn(text, "0123456789- \n")]; }

static int score_of(struct run *run) {
    if (run->verdict <= PE) return RIGHT;
    bool has_all_lines = text_lines(&run->output) == text_lines(&run->expected);
    if (run->output.size > LOOKED_AT) text_cut(&run->output, LOOKED_AT);
    if (run->expected.size > LOOKED_AT) text_cut(&run->expected, LOOKED_AT);
    const char *expected = text_string(&run->expected), *output = text_string(&run->output);
    bool has_words = uses_words_of(expected, output);
    bool has_shape =
        has_all_lines && (has_words || (has_only_numbers(expected) && has_only_numbers(output)));
    size_t lines = text_lines(&run->expected),
           wrong = find_difference(&run->expected, &run->output, false).count;
    return OWN_WORDS * has_words + OWN_SHAPE * has_shape +
           (wrong < lines ? (int)(ALL_LINES * (lines - wrong) / lines) : 0);
}

/* The mean over the tests. A program that fails the sample in all ways is not run again. */
static int try_problem(struct program *program, const struct probe *probe, bool is_hasty,
                       bool *was_stopped) {
    int sum = 0, count = 0;
    for (; count < MOST_TESTS && (size_t)count < probe->cases.count; count++) {
        const struct test *test = &probe->cases.all[count];
        struct run run = run_test(
            probe->problem, program, test,
            limits_for(probe->problem, program, is_hasty ? HASTY_MS : probe->problem->time_ms));
        bool is_hopeless = run.verdict > WA || run.output.size == 0;
        int score = score_of(&run);
        *was_stopped |= run.verdict == TLE;
        if (is_hopeless && count > 0) break;
        sum += score;
        if (is_hopeless) return score;
    }
    return count > 0 ? sum / count : 0;
}

/* The homework comes first, and wins a tie. The other problems are tried so that a program for one
 * of them is not marked wrong. A program that reads another format often hangs, hence the haste. */
static void recognise(struct task *task, struct submission *submission, void *data) {
    const struct probes *probes = data;
    if (!submission->is_runnable) {
        judge_task(task, submission, probes->all->problem, &probes->all->cases);
        return;
    }
    int best = ENOUGH - 1;
    bool was_stopped = false;
    for (int round = 0; round == 0 || (round == 1 && was_stopped && !task->title); round++) {
        for (const struct probe *probe = probes->all;
             probe < probes->all + probes->count && best < RIGHT; probe++) {
            if (round == 1 && !probe->is_set) break;
            int score = try_problem(&submission->program, probe, round == 0, &was_stopped);
            if (score <= best ||
                (!probe->is_set && score < (task->title ? best + OWN_WORDS : ALL_LINES)))
                continue;
            best = score;
            task->title = probe->title;
        }
    }
}

static bool solves(struct program *program, const struct probe *probe) {
    bool is_right = probe->cases.count > 0;
    for (size_t i = 0; is_right && i < MOST_TESTS && i < probe->cases.count; i++) {
        const struct test *test = &probe->cases.all[i];
        struct run run = run_test(
            probe->problem, program, test,
            limits_for(probe->problem, program, i == 0 ? HASTY_MS : probe->problem->time_ms));
        is_right = run.verdict <= PE;
    }
    return is_right;
}

static void find_solved(struct task *task, struct submission *submission, void *data) {
    const struct probes *probes = data;
    for (size_t i = 0; submission->is_runnable && !task->title && i < probes->count; i++)
        if (solves(&submission->program, &probes->all[i])) task->title = probes->all[i].title;
}

static void load_probe(void *data) {
    struct probe *probe = data;
    if (!probe->problem) probe->problem = read_problem(probe->name);
    probe->title = column_title(probe->problem);
    probe->cases = probe->problem->stands_alone ? tests_of(probe->problem)
                                                : tests_in(probe->problem, probe->problem->tests);
}

static void run_probes(struct tasks *tasks, const struct class *class,
                       void (*work)(struct task *, struct submission *, void *)) {
    struct names names = {0}, ids = all_problems();
    for (size_t i = 0; i < class->problem_count; i++) add_name(&names, class->problems[i].name);
    for (size_t i = 0; i < ids.count; i++)
        if (!has_name(&names, ids.name[i])) add_name(&names, ids.name[i]);
    struct probes probes = {allocate(names.count, sizeof *probes.all), 0};
    for (size_t i = 0; i < names.count; i++) {
        struct probe probe = {.name = names.name[i], .is_set = i < class->problem_count};
        if (probe.is_set) probe.problem = &class->problems[i];
        const char *cause = try_call(load_probe, &probe);
        if (cause && probe.is_set) fault("%s", cause);
        if (!cause) probes.all[probes.count++] = probe;
    }

    run_tasks(tasks, message("grade.recognising"), work, &probes);
}

void recognise_problems(struct tasks *tasks, const struct class *class) {
    run_probes(tasks, class, recognise);
}

/* It works on copies, since a round replaces the results and the marks must stay. */
void find_misnamed(struct tasks *tasks, const struct class *class) {
    struct tasks copies = *tasks;
    copies.all = allocate(tasks->count, sizeof *copies.all);
    bool has_any = false;
    for (size_t i = 0; i < tasks->count; i++) {
        const struct task *task = &tasks->all[i];
        const struct result *result = &task->cell.result;
        bool is_due = task->title && result->totals.verdict >= WA &&
                      result->totals.verdict <= OLE && !result->cause.name;
        copies.all[i] = (struct task){
            .student = task->student, .file = task->file, .is_due = is_due, .arena = task->arena};
        has_any |= is_due;
    }
    if (has_any) run_probes(&copies, class, find_solved);
    for (size_t i = 0; i < tasks->count; i++)
        if (copies.all[i].title && tasks->all[i].title &&
            strcmp(copies.all[i].title, tasks->all[i].title) != 0)
            tasks->all[i].answers = copies.all[i].title;
}

/* One source, from its build to all that a teacher is told of it. */
#include "inquiry.h"

enum { DIAGNOSIS_RUNS = 160 };

static const char *kept(const char *string) { return string ? string : NULL; }

static void add_to_note(struct text *note, const char *part) {
    text_print(note, "%s%s", note->size ? "; " : "", part);
}

static const char *note_on(const struct result *result, const struct names *notes) {
    struct text note = {0};
    if (result->line) add_to_note(&note, message("remark.at", digits(result->line)));
    for (const struct remark *at = result->warnings; at < result->warnings + result->warning_count;
         at++)
        add_to_note(&note, message("remark.brief", at->name, digits(at->line)));
    for (size_t i = 0; i < notes->count; i++) add_to_note(&note, notes->name[i]);
    return note.size ? text_string(&note) : NULL;
}

void assess(struct program *program, struct source *source, const struct test_cases *cases,
            struct result *result) {
    struct patient patient = {program, source, cases, result};
    struct names notes = {0};
    result->verdict = source->is_built ? AC : CE;
    if (source->is_built) {
        find_notes(program, source, &notes);
        run_tests(program, cases, UNTIL_TLE, NULL, result);
    }
    if (result->test) find_smallest_failure(&patient, DIAGNOSIS_RUNS);
    find_cause(&patient);
    result->note = source->is_built ? note_on(result, &notes) : first_error(&source->log);
    result->why = kept(reason_words(result));
    if (result->test) result->ending = kept(ending_words(&result->run, result->limit_ms));
    if (!result->line && result->warning_count > 0) result->line = result->warnings[0].line;
}

/* One source, from its build to all that a teacher is told of it. */
#include "inquiry.h"

enum { DIAGNOSIS_RUNS = 160 };

static const char *kept(const char *string) { return string ? string : NULL; }

static void add_to_note(struct text *note, const char *part) {
    text_print(note, "%s%s", note->size ? "; " : "", part);
}

static const char *note_on(const struct finding *finding, const struct names *notes) {
    struct text note = {0};
    if (finding->line) add_to_note(&note, message("remark.at", digits(finding->line)));
    for (const struct remark *at = finding->warnings;
         at < finding->warnings + finding->warning_count; at++)
        add_to_note(&note, message("remark.brief", at->name, digits(at->line)));
    for (size_t i = 0; i < notes->count; i++) add_to_note(&note, notes->name[i]);
    return note.size ? text_string(&note) : NULL;
}

void assess(struct program *program, struct source *source, const struct test_cases *cases,
            struct finding *finding) {
    struct patient patient = {program, source, cases, finding};
    struct names notes = {0};
    finding->verdict = source->is_built ? AC : CE;
    if (source->is_built) {
        find_notes(program, source, &notes);
        run_tests(program, cases, UNTIL_TLE, NULL, finding);
    }
    if (finding->test) find_smallest_failure(&patient, DIAGNOSIS_RUNS);
    find_cause(&patient);
    finding->note = source->is_built ? note_on(finding, &notes) : first_error(&source->log);
    finding->why = kept(reason_words(finding));
    if (finding->test) finding->ending = kept(ending_words(&finding->run, finding->limit_ms));
    if (!finding->line && finding->warning_count > 0) finding->line = finding->warnings[0].line;
}

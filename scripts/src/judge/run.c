/* One run of a program, and its verdict. */
#include "judge.h"

enum { SPARE_BYTES = 65536 };

static __thread long all_runs_ms;

long ms_of_runs(void) { return all_runs_ms; }

void crlf_to_lf(struct text *text) {
    const char *first = memchr(text_string(*text), '\r', text->size);
    if (!first) return;
    size_t kept = (size_t)(first - text->bytes);
    for (size_t i = kept; i < text->size; i++)
        if (text->bytes[i] != '\r' || text->bytes[i + 1] != '\n')
            text->bytes[kept++] = text->bytes[i];
    text_cut(text, kept);
}

static enum verdict verdict_of(const struct program *program, const struct run *run) {
    enum ending ending = run->outcome.ending;
    if (ending == NOT_STARTED) {
        errno = run->outcome.code;
        if (errno == ENOSPC || errno == EFBIG) fail_for_disk();
        bool is_executable = *program->command.name[0] == '.';
        if (!is_executable && (errno == ENOENT || errno == EACCES))
            fail_for_tool(program, program->language, program->command.name[0], errno);
        if (errno == EACCES) fail("run.noexec", escaped(temporary_disk()));
        fail("run.unstarted", error_words(run->outcome.code));
    }
    if (ending == TOO_MUCH_OUTPUT) return OLE;
    if (ending == OUT_OF_MEMORY) return MLE;
    if (ending == OUT_OF_TIME || ending == ASLEEP) return TLE;
    return run->outcome.code != 0 ? RE : AC;
}

/* Without the box's path, and with spaces for tabs. */
static void tidy_trace(const struct program *program, struct text *errors) {
    struct text shorter = text_replaced(*errors, path_in(program, ""), "");
    if (program->sandbox) shorter = text_replaced(shorter, "/box/", ""); /* bubblewrap's name */
    *errors = text_replaced(shorter, "\t", "  ");
}

/* A runtime tells in words what the system cannot see. */
static void read_last_words(const struct program *program, struct run *run) {
    const struct language_row *row = row_of(program->language);
    if (!is_c_family(program->language)) tidy_trace(program, &run->errors);
    const char *errors = text_string(run->errors);
    if (has_any(errors, row->out_of_memory)) {
        run->outcome.ending = OUT_OF_MEMORY;
        run->verdict = MLE;
    } else if (has_any(errors, row->broken)) {
        const char *said = printable(errors, run->errors.size, 200);
        fail("compile.broken_runtime", row->name, said);
    }
}

struct run run_command_in(struct program *program, const struct names *command, struct text input,
                          struct limits limits) {
    struct run run = {.input = input};
    run.outcome = run_in_box(program->box, command, limits, input, &run.output, &run.errors);
    all_runs_ms += run.outcome.ms + run.outcome.asleep_ms;
    crlf_to_lf(&run.output);
    run.verdict = verdict_of(program, &run);
    if (run.verdict != AC && program->language) read_last_words(program, &run);
    return run;
}

struct run run_program(struct program *program, struct text input, struct limits limits) {
    struct names command = ready_command(program, limits.memory_kb);
    return run_command_in(program, &command, input, limits);
}

long time_allowed(const struct program *program, long ms) {
    return program->language ? ms * row_of(program->language)->time_factor : ms;
}

struct limits limits_for(const struct problem *problem, const struct program *program, long ms) {
    struct limits limits = {time_allowed(program, ms), problem->memory_kb, OUTPUT_LIMIT_KB};
    if (program->language) {
        limits.ms += row_of(program->language)->spare_ms;
        limits.memory_kb += row_of(program->language)->spare_mb * 1024;
    }
    return limits;
}

struct run run_test(const struct problem *problem, struct program *program, const struct test *test,
                    struct limits limits) {
    struct run run = run_program(program, test->input, limits);
    run.expected = test->answer;
    run.leniency = problem->leniency;
    if (run.verdict == AC) run.verdict = check_output(problem, &run);
    if (run.verdict != AC) check_disk(program, SPARE_BYTES);
    return run;
}

struct run copy_run(struct arena *arena, const struct run *run) {
    WITHIN(arena);
    return (struct run){run->verdict,           run->outcome,
                        text_copy(run->input),  text_copy(run->expected),
                        text_copy(run->output), text_copy(run->errors),
                        run->leniency};
}

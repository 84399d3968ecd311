#include "cli.h"

enum { DIAGNOSIS_RUNS = 1600, LOG_LINES = 30 };

static void show_log(const struct text *log) {
    struct text spaced = text_replaced(log, "\t", " ");
    size_t offset = 0, size;
    const char *line;
    for (int i = 0; i < LOG_LINES && (line = text_next_line(&spaced, &offset, &size)); i++)
        print("%s\n", escaped_line(line, size - (size > 0 && line[size - 1] == '\r'), 200));
}

bool prepare_entry(struct entry *entry, const char *path) {
    struct file_facts file = facts_of(path, true);
    if (file.kind == NO_FILE) usage_error(message("file.missing", escaped(path)));
    if (file.kind != PLAIN_FILE || (!language_of(path) && !file.is_program))
        usage_error(message("file.no_program", escaped(path)));
    note_input(path);
    plan_file(option("save"));
    say("test.problem", escaped(problem.name), escaped(problem.title),
        digits((number)problem.time_ms), digits((number)problem.memory_mb));
    flush_screen();
    open_program(&entry->program, NULL);
    entry->path = path;
    if (!language_of(path)) {
        use_executable(&entry->program, path);
    } else if (compile(&entry->program, path, &entry->source)) {
        struct names notes = {0};
        find_notes(&entry->program, &entry->source, &notes);
        for (size_t i = 0; i < notes.count; i++) print_wrapped(notes.name[i]);
    } else {
        entry->result.verdict = CE;
        show_log(&entry->source.log);
    }
    return entry->result.verdict != CE;
}

struct patient patient_of(struct entry *entry) {
    return (struct patient){&entry->program, &entry->source,
                            entry->cases.count ? &entry->cases : NULL, &entry->result};
}

void explain_failure(struct entry *entry) {
    struct patient patient = patient_of(entry);
    struct result *result = &entry->result;
    result->limit_ms = time_allowed(&entry->program, problem.time_ms);
    show_failure(result);
    show_progress(message("progress.narrowing"));
    find_smallest_failure(&patient, DIAGNOSIS_RUNS);
    show_progress(message("progress.cause"));
    find_cause(&patient);
    show_progress("");
    show_diagnosis(result);
    const struct input *smallest = &result->smallest.input;
    struct text input = smallest->count > 0 ? write_input(smallest) : text_copy(&result->input);
    if (option("save")) {
        save_file(option("save"), &input, NULL);
        say("smallest.saved", escaped(option("save")));
    }
}

int finish_entry(struct entry *entry, const char *summary) {
    struct patient patient = patient_of(entry);
    enum verdict verdict = entry->result.verdict;
    summary = summary;
    if (verdict == AC || verdict == CE) find_cause(&patient);
    show_remarks(&entry->result, &entry->source);
    if (entry->result.lacks_sanitizers && verdict == RE) warn(message("windows.no_sanitizers"));
    if (verdict != AC && verdict != CE && is_c_family(entry->source.language)) {
        print("\n");
        say("hint.offer");
        print("  judge hint %s", as_a_word(problem.name));
        print(" %s%s\n", *entry->path == '-' ? "-- " : "", as_a_word(entry->path));
    }
    show_verdict(verdict, verdict == CE ? message("compile.failed") : summary);
    return verdict != AC;
}

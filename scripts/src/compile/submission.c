#include "steps.h"

struct submission *build_submission(const struct source_file *file, const struct sandbox *sandbox) {
    struct submission *submission = allocate(1, sizeof *submission);
    open_program(&submission->program, sandbox);
    submission->is_runnable = compile_file(&submission->program, file, &submission->source);
    if (submission->is_runnable) find_notes(&submission->source, &submission->notes);
    return submission;
}

struct submission *open_submission(const char *path) {
    struct source_file file = {path, read_file(path), read_beside_on_disk, (void *)path};
    if (language_of(path)) return build_submission(&file, NULL);
    struct submission *submission = allocate(1, sizeof *submission);
    open_program(&submission->program, NULL);
    use_executable(&submission->program, path);
    submission->is_runnable = true;
    return submission;
}

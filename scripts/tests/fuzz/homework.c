/* libFuzzer target: the input as a roster, and as files' names. */
#include "grade/collect/collect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each line is a file of the class, and each must end up as some student's. */
static void try_names(struct text text, struct roster roster) {
    static struct problem_words known;
    if (known.words.count == 0) {
        WITHIN(process_arena());
        known = problem_words(NULL, 0);
    }
    struct homework homework = {.known = known, .roster = roster, .problem_count = 2};
    struct class class = {.problem_count = 2};
    struct file *tree = add_to_tree(NULL, "", FOLDER_OR_ZIP);
    size_t entries = 0;
    EACH_NAME (name, lines_of(text))
        add_to_tree(tree, name, ends_with(name, ".c") ? SOURCE : ATTACHMENT);
    find_entries(&homework, tree, (struct entry){0});
    find_owners(&class, &homework);
    for (size_t i = 0; i < class.student_count; i++) {
        if (!is_utf8(class.students[i].name)) abort();
        entries += class.students[i].entry_count;
    }
    if (entries != homework.count) abort();
}

static void read_text_as_roster(void *roster) {
    *(struct roster *)roster = roster_from(read_tables("build/fuzz/roster"), "roster");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!has_messages()) find_project("./build");
    SCOPE;
    struct text text = {(char *)data, size, 0};
    if (size == 0 || memchr(data, '\0', size)) return 0;
    struct roster roster = {0};
    remove("build/fuzz/roster"); /* overwriting it would wait for the disk */
    write_file("build/fuzz/roster", text);
    try_call(read_text_as_roster, &roster);
    try_names(text, roster);
    return 0;
}

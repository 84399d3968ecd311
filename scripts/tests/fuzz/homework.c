/* libFuzzer target: the input as a roster, and as files' names. */
#include "grade/collect/collect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each line is a file of the class, and each must end up as some student's. */
static void try_names(const struct text *text, struct roster roster) {
    static struct problem_words known;
    if (known.words.count == 0) known = problem_words(NULL, 0);
    struct parcels parcels = {.known = known, .roster = roster, .problem_count = 2};
    struct file *tree = add_to_tree(NULL, "", HOLDER);
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(text, &offset, &size));) {
        const char *name = substring(line, size);
        add_to_tree(tree, as_utf8(name), ends_with(name, ".c") ? SOURCE : ATTACHMENT);
        match_roster(&roster, tree->last->name);
    }
    find_parcels(&parcels, tree);
    read_labels(&parcels);
    find_owners(&parcels);
    for (size_t i = 0; i < parcels.count; i++)
        if (!is_utf8(parcels.all[i].leader->student)) abort();
}

static void read_text_as_roster(void *roster) {
    *(struct roster *)roster = read_roster("build/fuzz/roster");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!has_messages()) find_project("./build");
    struct text text = {(char *)data, size, 0};
    if (size == 0 || memchr(data, '\0', size) || *data == 'P' || *data == 0xD0) return 0;
    struct roster roster = {0};
    remove("build/fuzz/roster"); /* overwriting it would wait for the disk */
    write_file("build/fuzz/roster", &text);
    try_call(read_text_as_roster, &roster);
    try_names(&text, roster);
    return 0;
}

/* An ordinary problem's own programs, in an ICPC package. */
#include "export.h"

struct text with_last_newline(struct text text) {
    if (text.size > 0 && text.bytes[text.size - 1] != '\n') text_add_string(&text, "\n");
    return text;
}

struct text read_program(const char *path) {
    return with_last_newline(clean_text(read_file(path)));
}

/* With the headers beside it. `folder` is "", or ends in a slash. */
static void add_source(struct package *package, const char *folder, const char *path,
                       const char *more) {
    struct text source = read_program(path);
    text_add_string(&source, more);
    add_file(package, format("%s%s", folder, base_name(path)), source);
    if (!is_c_family(language_of(path))) return;
    EACH_NAME (file, paths_in(format("%s.", folder_part(path)))) {
        const char *name = format("%s%s", folder, base_name(file));
        if ((ends_with(name, ".h") || ends_with(name, ".hpp")) && !has_name(package->names, name))
            add_file(package, name, read_file(file));
    }
}

/* Those of another convention go to the top, where only this judge looks. */
static void add_tools(struct package *package, const char *kind, const struct tool *tool) {
    for (int i = 1; tool; tool = tool->next, i++)
        add_source(package, tool->convention == ICPC ? format("%s/%d/", kind, i) : "", tool->path,
                   "");
}

void add_own_programs(const struct plain *plain, struct package *package) {
    const struct tool *checker = plain->checker;
    add_tools(package, "output_validators", checker);
    add_tools(package, "input_validators", plain->validator);
    add_tools(package, "", plain->generator);
    if (plain->reference)
        add_source(package, "submissions/accepted/solution/", plain->reference->path, "");
    if (!checker || checker->convention == ICPC) return;
    if (!is_c_family(language_of(checker->path))) fail("export.checker", escaped(checker->path));
    const char *adapter = read_text(project_path("scripts/templates/checker.c")).bytes;
    if (checker->convention != TESTLIB) adapter = replaced(adapter, "IS_TESTLIB 1", "IS_TESTLIB 0");
    add_source(package, "output_validators/checker/", checker->path, adapter);
}

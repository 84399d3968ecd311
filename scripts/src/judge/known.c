#include "judge.h"

struct names known_mistakes(void) {
    const char *folder = format("%s/mistakes", problem.folder);
    struct names files = is_folder(folder) ? list_folder(folder) : (struct names){0}, names = {0};
    for (size_t i = 0; i < files.count; i++)
        if (ends_with(files.name[i], ".c")) add_name(&names, without_extension(files.name[i]));
    return names;
}

const char *mistake_path(const char *name) {
    return format("%s/mistakes/%s.c", problem.folder, name);
}

/* "Label: value" in the header comment. A value goes on in indented lines. */
static const char *header_field(const char *name, const char *label, const char *joint) {
    struct text value = {0};
    const char *start = format("* %s: ", label);
    const char *at = strstr(read_text(mistake_path(name)).bytes, start);
    if (!at) fail("mistake.no_header", escaped(mistake_path(name)), label);
    for (at += strlen(start);; text_add_string(&value, joint)) {
        text_add(&value, at, strcspn(at, "\n"));
        at += strcspn(at, "\n");
        if (!skip(&at, "\n *   ")) break;
    }
    if (ends_with(value.bytes, " */")) text_cut(&value, value.size - 3);
    return text_string(&value);
}

const char *mistake_verdicts(const char *name) { return header_field(name, "Verdict", " "); }

const char *mistake_hint(const char *name) {
    return header_field(name, localized("English", "Chinese"), localized(" ", ""));
}

static void keep(const struct program *program, const char *folder, const char *path) {
    const char *draft = draft_name(path);
    if (!make_folders(folder) || !try_to_write(draft, &program->image) || !make_runnable(draft) ||
        !rename_over(draft, path))
        remove_tree(draft);
}

void use_mistake(struct program *program, const char *name) {
    struct text folder = text_of(project_path(format(
        "build/wrong/%s%s", problem.id, problem.stands_alone ? base_name(problem.uuid) : "")));
    struct text built = text_of(format("%s/%s%s", folder.bytes, name, program_extension));
    struct source source = {0};
    bool ready = facts_of(built.bytes, true).changed >= facts_of(mistake_path(name), true).changed;
    if (ready) use_executable(program, built.bytes);
    else if ((ready = compile(program, mistake_path(name), &source)))
        keep(program, folder.bytes, built.bytes);
    if (!ready) fail("mistake.broken", escaped(mistake_path(name)));
}

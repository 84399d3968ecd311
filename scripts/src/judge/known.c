/* A problem's known mistakes: wrong programs whose first comment says what is wrong with them. */
#include "judge.h"

struct names known_mistakes(const struct problem *problem) {
    struct names names = {0};
    EACH_NAME (path, paths_in(format("%s/mistakes", problem->folder)))
        if (ends_with(path, ".c")) add_name(&names, without_extension(base_name(path)));
    return names;
}

/* "Label: value" in the header comment. A value goes on in indented lines. */
static const char *header_field(const char *path, const char *label, const char *joint) {
    const char *start = format("* %s: ", label);
    const char *at = strstr(replaced(read_text(path).bytes, "\n *   ", joint), start);
    if (!at) fail("mistake.no_header", escaped(path), label);
    at += strlen(start);
    return replaced(substring(at, strcspn(at, "\n")), " */", "");
}

struct mistake read_mistake(const struct problem *problem, const char *name) {
    const char *path = format("%s/mistakes/%s.c", problem->folder, name);
    const char *verdicts = header_field(path, "Verdict", " ");
    return (struct mistake){
        name, path, verdicts,
        header_field(path, localized("English", "Chinese"), localized(" ", ""))};
}

struct program *build_mistake(const struct mistake *mistake) {
    struct submission *built = open_submission(mistake->path, NULL);
    if (!built->is_runnable) fail("mistake.broken", escaped(mistake->path));
    return &built->program;
}

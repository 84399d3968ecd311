/* Chooses a sandbox, and trusts it only after a probe has failed to get out of it. */
#include "steps.h"

/* False too if the probe did not run to its end. */
static bool holds_a_probe(const struct sandbox *sandbox) {
    const char *folder = format("%s/probe/box", temporary_folder());
    const char *bait = format("%s/bait", temporary_folder());
    struct text output = {0}, errors = {0};
    if (!make_folders(folder) || !try_to_write(bait, output)) fail_for_disk();
    struct box *box = open_box(folder, sandbox);
    if (!box) return false;
    struct names command = words_in("/bin/sh -c");
    add_name(&command, "true <\"$0\" && echo read; echo written >>\"$0\"; echo done");
    add_name(&command, bait);
    run_in_box(box, &command, (struct limits){5000, 256 * 1024, 64}, output, &output, &errors);
    release(box);
    return strcmp(text_string(output), "done\n") == 0 && facts_of(bait, false).size == 0;
}

static bool is_allowed_by_user(void) {
    if (!is_terminal(stdin) || !is_terminal(stderr)) return false;
    struct text answer = {0};
    warn(message("sandbox.ask"));
    read_line(&answer);
    return is_one_of(text_string(answer), "y,yes,是");
}

const struct sandbox *choose_sandbox(bool wanted) {
    if (!temporary_folder()) fail_for_disk();
    struct sandbox *sandbox = allocate(1, sizeof *sandbox);
    struct names *readable = &sandbox->readable, *hidden = &sandbox->hidden;
    add_words(readable, "/usr /bin /lib /lib32 /lib64 /etc/alternatives /etc/ld.so.cache");
    for (enum language language = C; row_of(language); language++)
        add_words(readable, join_names(row_of(language)->reads, " "));
    if (cache_folder() && make_folders(cache_path("headers")))
        add_name(readable, cache_path("headers"));
    add_name(hidden, full_path(project_path("")));
    if (make_folders(cache_path("builds"))) add_name(hidden, cache_path("builds"));
    if (environment("HOME")) add_name(hidden, full_path(environment("HOME")));
    /* The inputs are the homework, the roster, each problem's folder, and the temporary one. */
    EACH_NAME (input, all_inputs()) add_name(hidden, input);
    for (sandbox->kind = BUBBLEWRAP; wanted && sandbox->kind <= LANDLOCK; sandbox->kind++)
        if (holds_a_probe(sandbox)) return sandbox;
    if (wanted && !is_allowed_by_user()) fail("sandbox.none");
    warn(message("grade.unisolated"));
    return NULL;
}

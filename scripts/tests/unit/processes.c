#include "formats/formats.h"
#include "unit.h"
#include <signal.h>
#include <unistd.h>

/* Runs a line of sh, with the unit tests' program as $0, under a second of CPU time. */
static struct outcome run_line(struct box *box, const char *line, struct text *output) {
    struct names command = {0};
    add_words(&command, "/bin/sh -c");
    add_name(&command, line);
    add_name(&command, project_path("build/unit"));
    return run_in_box(box, &command, (struct limits){1000, 1024 * 1024, 64}, (struct text){0},
                      output, &(struct text){0});
}

static const char *new_folder(const char *name) {
    const char *folder = format("%s/%s", temporary_folder(), name);
    CHECK(make_folders(folder));
    return folder;
}

TEST(an_interrupt_ends_a_loop_of_ours_within_a_second_and_cleans_up) {
    const char *folder = new_folder("interrupted");
    struct box *box = open_box(folder, NULL);
    if (environment("IS_THE_LOOP")) {
        write_file(draft_name("marks.csv"), (struct text){0});
        kill(getpid(), SIGTERM);
        for (volatile bool spins = true; spins;) continue;
    }
    struct outcome outcome =
        run_line(box, "IS_THE_LOOP=1 exec \"$0\" processes", &(struct text){0});
    struct names left = {0};
    CHECK(outcome.ending == EXITED && outcome.code == 128 + SIGTERM);
    CHECK(read_folder(folder, &left) && left.count == 0);
}

TEST(a_draft_that_a_killed_judge_left_is_not_saved) {
    const char *folder = format("%s/out", new_folder("drafts"));
    struct package package = {0};
    add_file(&package, "new", text_of("new"));
    CHECK(make_folders(format("%s/stale", draft_name(folder))));
    save_folder(folder, &package);
    CHECK(list_folder(folder).count == 1 && is_file(format("%s/new", folder)));
}

#ifdef __linux__
TEST(the_runner_does_not_grow_while_it_serves) {
    const char *line = "sleep 9 & sleep 0.12; grep RssAnon /proc/$PPID/status";
    struct box *box = open_box(new_folder("serving"), NULL);
    struct text sizes[6] = {{0}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) run_line(box, line, &sizes[i]);
    const char *first = strpbrk(text_string(sizes[1]), "123456789");
    const char *last = strpbrk(text_string(sizes[5]), "123456789");
    CHECK(first && last && strtol(last, NULL, 10) <= strtol(first, NULL, 10) + 16);
}
#endif

/* How an output comes to lie under its name. judge/outputs.bats has the rest of the rule. */
#include "formats/formats.h"
#include "unit.h"

#ifdef __linux__
#include <sys/inotify.h>
#include <unistd.h>

TEST(an_output_appears_only_when_it_is_whole) {
    const char *folder = format("%s/watched", temporary_folder());
    struct text marks = text_of("marks");
    int watch = inotify_init1(IN_NONBLOCK);
    CHECK(make_folders(folder) && inotify_add_watch(watch, folder, IN_CREATE | IN_MOVED_TO) >= 0);
    save_file(format("%s/marks.csv", folder), marks, NULL);
    char *events = allocate(4096, 1);
    ssize_t size = read(watch, events, 4096);
    close(watch);
    struct names seen = {0};
    for (const char *at = events; at < events + size;) {
        const struct inotify_event *event = (const struct inotify_event *)at;
        if (strcmp(event->name, "marks.csv") == 0)
            add_name(&seen, event->mask & IN_MOVED_TO ? "renamed" : "created");
        at += sizeof *event + event->len;
    }
    CHECK_SAME(join_names(seen, " "), "renamed");
}
#endif

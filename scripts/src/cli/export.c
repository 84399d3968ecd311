#include "cli.h"

/* An item that fails halfway is left out whole. */
static void export_fps(const struct problem *problem, void *xml) {
    struct text item = {0};
    add_fps_item(problem, &item);
    text_add(xml, item.bytes, item.size);
}

static void export_icpc(const struct problem *problem, void *done) {
    if (has_name(*(struct names *)done, problem->id))
        fail("export.same_name", escaped(problem->name), problem->id);
    add_name(done, problem->id);
    const char *out = option("out"), *slash = ends_with(out, "/") ? "" : "/";
    const char *folder = format("%s%s%s", out, slash, problem->id);
    plan_folder(out, format("%s %s.zip", problem->id, problem->id));
    struct package package = icpc_package(problem);
    struct text zip = zipped(&package);
    if (!make_folders(out)) cannot_write(out);
    save_folder(folder, &package);
    save_file(format("%s.zip", folder), zip, NULL);
    print("%s\n", escaped(folder));
}

int export_command(struct names words) {
    const char *kind = option("format") ? option("format") : "", *out = option("out");
    if (strcmp(kind, "icpc") != 0 && strcmp(kind, "fps") != 0)
        usage_error(message("export.format"));
    if (!out) usage_error(message("export.no_out"));
    struct names ids = chosen_problems(words);
    if (!option("force") && facts_of(out, false).kind != NO_FILE)
        fail("export.exists", escaped(out));
    size_t faults;
    if (strcmp(kind, "icpc") == 0) {
        plan_folder(out, "");
        struct names done = {0};
        add_name(&done, ""); /* so that the list outlives each problem */
        faults = for_each_problem(ids, export_icpc, &done);
    } else {
        /* QingdaoU refuses a later version, and the others do not look. */
        struct text xml =
            text_of("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n");
        plan_file(out);
        faults = for_each_problem(ids, export_fps, &xml);
        text_add_string(&xml, "</fps>\n");
        if (faults < ids.count) {
            save_file(out, xml, NULL);
            print("%s\n", escaped(out));
        }
    }
    if (faults > 0) fail("problem.some_broken", digits(faults));
    return 0;
}

#include "cli.h"

/* An item that fails halfway is left out whole. */
static void export_fps(void *xml) {
    struct text item = {0};
    add_fps_item(&item);
    text_add(xml, item.bytes, item.size);
}

static void export_icpc(void *done) {
    if (has_name(done, problem.id)) fail("export.same_name", shown(problem.name), problem.id);
    add_name(done, problem.id);
    const char *out = option("out"), *slash = has_ending(out, "/") ? "" : "/";
    const char *folder = temporary("%s%s%s", out, slash, problem.id), *draft = draft_name(folder);
    if (facts_of(folder, false).kind != NO_FILE && !is_file(temporary("%s/problem.yaml", folder)))
        fail("export.not_ours", shown(folder));
    struct package package = icpc_package();
    write_package(&package, draft, remove_tree);
    if (!remove_tree(folder) || !rename_over(draft, folder)) cannot_write(folder);
    struct text zip = zipped(&package);
    publish(temporary("%s.zip", folder), &zip);
    print("%s\n", shown(folder));
}

static int run(char **words, size_t count) {
    const char *format = option("format") ? option("format") : "", *out = option("out");
    if (strcmp(format, "icpc") != 0 && strcmp(format, "fps") != 0)
        wrong_call(message("export.format"));
    if (!out) wrong_call(message("export.no_out"));
    struct names ids = chosen_problems(words, count);
    if (!option("force") && facts_of(out, false).kind != NO_FILE) fail("export.exists", shown(out));
    size_t faults;
    if (strcmp(format, "icpc") == 0) {
        if (is_file(out)) fail("export.needs_folder", shown(out));
        if (!make_folders(out)) cannot_write(out);
        struct names done = {0};
        faults = for_each_problem(&ids, export_icpc, &done);
    } else {
        /* QingdaoU refuses a later version, and the others do not look. */
        struct text xml =
            text_of("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n");
        check_output_option("out", NULL);
        faults = for_each_problem(&ids, export_fps, &xml);
        text_add_string(&xml, "</fps>\n");
        if (faults < ids.count) {
            publish(out, &xml);
            print("%s\n", shown(out));
        }
    }
    if (faults > 0) fail("problem.some_broken", digits(faults));
    return 0;
}

const struct command export_command = {
    .name = "export",
    .options = "format= out= force",
    .most_words = ANY_NUMBER,
    .run = run,
    .usage = "judge export [ID...] --format icpc|fps --out PATH [--force]",
    .example = "judge export --format fps --out nim.xml --lang zh",
    .summary = {"Package the problems for a school's own judge.",
                "把题目打包，以便导入学校自己的评测系统。"},
    .details = {"With no ID, all problems are exported. The names and statements follow --lang.\n\n"
                "  --format icpc  for Kattis, DOMjudge and Hydro: PATH/ID/ and PATH/ID.zip\n"
                "  --format fps   for HUSTOJ, Hydro and QingdaoU: PATH is one XML file\n"
                "  --force        replace an earlier export; other files in PATH are kept\n",
                "不给 ID 时导出全部题目。题目名称和题面的语言由 --lang 决定。\n\n"
                "  --format icpc  用于 Kattis、DOMjudge 和 Hydro：生成 PATH/ID/ 和 PATH/ID.zip\n"
                "  --format fps   用于 HUSTOJ、Hydro 和 QingdaoU：PATH 是一个 XML 文件\n"
                "  --force        覆盖之前导出的内容；PATH 中的其他文件保持不变\n"},
};

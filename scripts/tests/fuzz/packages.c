/* libFuzzer target: the input as an FPS file, as a problem.yaml, and as two outputs to compare. */
#include "plain_problem/plain_problem.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void read_as_fps(void *text) {
    for (const struct element *item = read_xml(*(struct text *)text, "")->inside; item;
         item = item->next) {
        struct package files = fps_files(item);
        for (size_t i = 0; i < files.names.count; i++)
            if (strstr(files.names.name[i], "..")) abort();
    }
}

static void read_as_yaml(void *text) {
    struct problem problem = {.folder = "build/fuzz/package"};
    make_folders(problem.folder);
    remove("build/fuzz/package/problem.yaml"); /* overwriting it would wait for the disk */
    write_file("build/fuzz/package/problem.yaml", *(struct text *)text);
    read_icpc_package(&problem, &(struct plain){0});
    if (problem.time_ms < 1 || problem.memory_kb < 1) abort();
}

static void compare_halves(struct text text) {
    struct run run = {0};
    text_add(&run.expected, text.bytes, text.size / 2);
    text_add(&run.output, text.bytes + text.size / 2, text.size - text.size / 2);
    for (enum spacing spacing = BY_BYTES; spacing <= BY_TOKENS; spacing++) {
        struct problem problem = {.leniency = {spacing, true, true, 0.1, 0.1}};
        struct run same = {.expected = text, .output = text};
        if (check_output(&problem, &same) != AC) abort();
        run.leniency = problem.leniency;
        run.verdict = check_output(&problem, &run);
        if (run.verdict != AC && find_difference(&run).count == 0) abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!has_messages()) find_project("./build");
    SCOPE;
    struct text text = text_copy((struct text){(char *)data, size, 0});
    try_call(read_as_fps, &text);
    try_call(read_as_yaml, &text);
    compare_halves(text);
    return 0;
}

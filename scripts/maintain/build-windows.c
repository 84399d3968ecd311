/* What make is to other systems: judge.cmd runs this to build build/bin/judge.exe when it is stale.
 * The arguments are the judge's, for the sake of --lang. */
#include "os/os.h"

#define WORK "build/windows"
#define JUDGE "build/bin/judge.exe"
#define FLAGS "-std=gnu11 -D__USE_MINGW_ANSI_STDIO=1 -Iscripts/src"

enum { BUILT, FAILED = 2, BUILDER_IS_STALE };

/* Paths start from the project's folder, which keeps its name away from an old gcc. */
static struct names sources, objects;
/* A line for each file, with its size and date. A date may go back, as when a zip is unpacked. */
static struct text headers_now, sources_now, last_built, compiled_now;
static size_t next_file;
static const char *first_fault;
static struct box *box;
static int status = BUILT;

static const char *state_of(const char *path) {
    struct file_facts file = facts_of(project_path(path), true);
    return format("\n%s %llu %llu\n", path, file.size, file.changed);
}

static struct text saved(const char *path) {
    return is_file(project_path(path)) ? read_file(project_path(path)) : (struct text){0};
}

static void look_in(const char *folder) {
    struct names files = list_folder(project_path(folder));
    for (size_t i = 0; i < files.count; i++) {
        const char *name = files.name[i], *path = format("%s/%s", folder, name);
        if (is_folder(project_path(path)) && strcmp(name, "posix") != 0) look_in(path);
        if (ends_with(name, ".h")) text_add_string(&headers_now, state_of(path));
        if (!ends_with(name, ".c") || strcmp(folder, "scripts/src") == 0) continue;
        add_name(&sources, path);
        add_name(&objects, format(WORK "/%s-%s.o", base_name(folder), name));
        text_add_string(&sources_now, state_of(path));
    }
}

/* Puts `product` in place in one step. */
static void make(const char *product, const char *words) {
    static number made;
    struct names command = chosen_compiler(false);
    const char *draft = format(WORK "/draft-%llu-%llu.exe", process_number(), made++);
    struct text nothing = {0}, log = {0}, target = text_of(project_path(product));
    add_words(&command, format(FLAGS " %s -o %s", words, draft));
    struct outcome outcome =
        run_in_box(box, &command, (struct limits){60000, 1 << 20, 1 << 14}, nothing, &log, &log);
    if (outcome.ending == NOT_STARTED) fail("windows.no_compiler", escaped(command.name[0]));
    bool compiled = outcome.ending == EXITED && outcome.code == 0;
    if (compiled && strcmp(product, JUDGE) == 0) { /* if it is running, it can only be moved */
        const char *aside = project_path(format("%s.old", draft));
        if (rename_over(target.bytes, aside)) remove_tree(aside);
    }
    if (compiled && !rename_over(project_path(draft), target.bytes)) cannot_write(target.bytes);
    if (!compiled) fault("%s\n%s", message("windows.unbuilt"), as_utf8(text_string(log)));
}

static bool is_fresh(const char *source, const char *object) {
    const char *then = text_string(last_built);
    return skip(&then, text_string(headers_now)) && strstr(then, state_of(source)) &&
           is_file(project_path(object));
}

static void compile_next(void *unused) {
    (void)unused;
    size_t i = next_file++;
    /* As in the Makefile, only the busy parts are optimised. */
    const char *path = sources.name[i];
    bool is_busy = strstr(path, "/base/") || strstr(path, "/game") ||
                   ends_with(path, "/compare.c") || ends_with(path, "/lexer.c") ||
                   ends_with(path, "/tokens.c");
    if (!is_fresh(path, objects.name[i])) {
        if (first_fault) return;
        make(objects.name[i], format("-O%d -c %s", is_busy, path));
    }
    WITHIN(process_arena());
    text_add_string(&compiled_now, state_of(path));
}

static void compile_all(void *unused) {
    while (next_file < sources.count) {
        const char *cause = try_call(compile_next, unused);
        if (cause) first_fault = cause;
    }
}

static void link_judge(void) {
    struct text words = {0};
    for (size_t i = 0; i < objects.count; i++) text_print(&words, "%s ", objects.name[i]);
    make(JUDGE, format("%s-static -Wl,--stack,8388608 -lpsapi", text_string(words)));
}

/* If this file has changed since judge.cmd compiled it, all is done afresh. */
static bool is_stale_itself(void) {
    struct text now = text_of(state_of("scripts/maintain/build-windows.c")),
                then = saved(WORK "/builder.txt");
    bool stale = then.size > 0 && !text_equal(now, then);
    if (!text_equal(now, then)) write_file(project_path(WORK "/builder.txt"), now);
    if (stale) remove_tree(project_path(WORK "/built.txt"));
    return stale;
}

static void build(void *arguments) {
    char **word = arguments;
    find_project(*word);
    use_chinese(user_reads_chinese());
    for (; *word; word++) {
        const char *value = *word;
        if (skip(&value, "--lang") && (skip(&value, "=") || (value = word[1])))
            use_chinese(strcmp(value, "zh") == 0);
    }
    if (is_stale_itself()) {
        status = BUILDER_IS_STALE;
        return;
    }
    look_in("scripts/src");
    static struct text now;
    text_print(&now, "%s%s", text_string(headers_now), text_string(sources_now));
    last_built = saved(WORK "/built.txt");
    if (text_equal(now, last_built) && is_file(project_path(JUDGE))) return;

    warn(message("windows.building"));
    if (!make_folders(project_path("build/bin"))) cannot_write(project_path("build/bin"));
    if (!(box = open_box(project_path("."), NULL))) cannot_write(temporary_disk());
    remove_tree(project_path(WORK "/built.txt")); /* it no longer describes the objects */
    run_in_parallel(count_cores(), compile_all, NULL);
    if (first_fault) { /* the next try goes on from here */
        struct text part = text_of(format("%s%s", headers_now.bytes, text_string(compiled_now)));
        write_file(project_path(WORK "/built.txt"), part);
        fault("%s", first_fault);
    }
    link_judge();
    write_file(project_path(WORK "/built.txt"), now);
}

int main(int count, char **words) {
    (void)count;
    const char *cause = try_call(build, start_process(words));
    if (cause) warn(cause);
    end_process(cause ? FAILED : status);
}

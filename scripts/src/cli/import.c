/* judge new, for an ordinary problem: from a pasted sample, or from an FPS file. */
#include "cli.h"

/* Any word, and any blank line, may be a part of a sample. Nor does a beginner know Ctrl-Z. */
#define END_MARK "==="
#define OUTPUT_HEADINGS "Sample Output,样例输出,输出样例"

/* Up to the mark or the end of input. A page's own headings may be pasted too. */
static struct text read_paste(const char *prompt) {
    static bool has_headings;
    struct text paste = text_of("");
    if (is_terminal(stdin)) say(prompt, END_MARK);
    flush_screen();
    for (bool goes_on = true; goes_on;) {
        struct text line = text_of("");
        goes_on = read_line(&line);
        if (goes_on || line.size > 0) text_add_string(&line, "\n");
        normalize_text(&line);
        const char *bare = replaced(trimmed_lines(line, false).bytes, "\n", "");
        has_headings |= is_one_of(bare, OUTPUT_HEADINGS);
        if (is_one_of(bare, END_MARK "," OUTPUT_HEADINGS)) break;
        if (!is_one_of(bare, "Sample Input,样例输入,输入样例"))
            text_add(&paste, line.bytes, line.size);
    }
    clearerr(stdin);
    /* In what was copied from a page, a blank line at the end is an accident. */
    while ((has_headings || is_terminal(stdin)) && ends_with(paste.bytes, "\n\n"))
        text_cut(&paste, paste.size - 1);
    return paste;
}

void paste_problem(const char *folder) {
    struct package files = {0};
    add_file(&files, "sample.in", read_paste("paste.input"));
    add_file(&files, "sample.out", read_paste("paste.output"));
    struct text rest = is_terminal(stdin) ? text_of("") : read_stream(stdin, "stdin");
    if (without_spaces(files.files[1]).size == 0 || without_spaces(rest).size > 0)
        usage_error(message("paste.none", END_MARK));
    write_package(&files, folder);
    say("paste.made", escaped(folder));
}

void import_fps(const char *folder, const char *path) {
    struct text xml = to_utf8(read_file(path));
    struct package all = {0};
    struct text list = {0};
    size_t count = 0;
    EACH_CHILD (item, read_xml(xml, path), "item") {
        struct package files = fps_files(item);
        size_t tests = 0;
        count++;
        for (size_t i = 0; i < files.names.count; i++) {
            add_file(&all, format("%s/%s", digits(count), files.names.name[i]), files.files[i]);
            tests += ends_with(files.names.name[i], ".in");
        }
        text_print(&list, "  %s\n",
                   message("fps.item", escaped(format("%s/%s", folder, digits(count))),
                           escaped(fps_title(item)), digits(tests)));
    }
    if (count == 0) fail("fps.none", escaped(path));
    write_package(&all, folder);
    print("%s", list.bytes);
}

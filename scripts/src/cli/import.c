/* judge new, for an ordinary problem: from a pasted sample, or from an FPS file. */
#include "cli.h"

/* Any word, and any blank line, may be a part of a sample. Nor does a beginner know Ctrl-Z. */
#define END_MARK "==="
#define INPUT_HEADINGS "|Sample Input|,|样例输入|,|输入样例|"
#define OUTPUT_HEADINGS "|Sample Output|,|样例输出|,|输出样例|"

/* Up to the mark, a page's heading or the end of input. In what was copied from a page, blank
 * lines at the end are an accident. */
static struct text read_paste(const char *prompt, bool *is_from_a_page) {
    struct text paste = text_of("");
    if (is_terminal(stdin)) say(prompt, END_MARK);
    flush_screen();
    for (bool goes_on = true; goes_on;) {
        struct text line = text_of("");
        goes_on = read_line(&line);
        normalize_text(&line);
        if (strchr(line.bytes, '\n') == line.bytes + line.size - 1) text_cut(&line, line.size - 1);
        const char *bare = replaced(format("|%s|", trimmed_lines(&line, false).bytes), "\n", "");
        *is_from_a_page |= has_any(bare, OUTPUT_HEADINGS);
        if (has_any(bare, "|" END_MARK "|," OUTPUT_HEADINGS)) break;
        if (!has_any(bare, INPUT_HEADINGS) && (goes_on || line.size > 0))
            text_print(&paste, "%s\n", line.bytes);
    }
    clearerr(stdin);
    while (*is_from_a_page && ends_with(paste.bytes, "\n\n")) text_cut(&paste, paste.size - 1);
    return paste;
}

void paste_problem(const char *folder) {
    struct package files = {0};
    bool is_from_a_page = is_terminal(stdin);
    do {
        struct text input = read_paste("paste.input", &is_from_a_page),
                    output = read_paste("paste.output", &is_from_a_page);
        const char *name =
            files.files ? format("sample%s", digits(files.names.count / 2 + 1)) : "sample";
        if (files.files && without_spaces(&input).size + without_spaces(&output).size == 0) break;
        if (without_spaces(&output).size == 0) usage_error(message("paste.none", END_MARK));
        add_file(&files, format("%s.in", name), input);
        add_file(&files, format("%s.out", name), output);
    } while (!is_terminal(stdin));
    write_package(&files, folder, empty_folder);
    say("paste.made", escaped(folder));
}

void import_fps(const char *folder, const char *path) {
    struct text xml = to_utf8(read_file(path));
    const struct element *root = read_xml(&xml, path);
    struct package all = {0};
    struct text list = {0};
    size_t count = 0;
    for (const struct element *item = root->inside; (item = find_element(item, "item"));
         item = item->next) {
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
    write_package(&all, folder, empty_folder);
    print("%s", list.bytes);
}

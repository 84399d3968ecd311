#include "cli.h"

/* A page that stands directly in problems/, such as the primer; or NULL. */
static const char *course_page(const char *word) {
    if (strpbrk(word, "/\\.") || find_problem(word)) return NULL;
    const char *name = strcmp(word, "course") == 0 ? "README" : word;
    const char *path = project_path(temporary("problems/%s%s", name, either(".md", ".zh.md")));
    if (!is_file(path)) path = project_path(temporary("problems/%s.md", name));
    return is_file(path) ? path : NULL;
}

static struct text chosen_page(const char *word) {
    if (course_page(word)) return read_plain(course_page(word));
    open_problem(word);
    if (option("lesson") && problem.stands_alone &&
        !is_file(temporary("%s/lesson.md", problem.folder)))
        fail("problem.no_lesson", as_a_word(problem.name));
    return read_page(option("lesson") ? "lesson" : "README");
}

static int run(char **words, size_t count) {
    (void)count;
    const char *format = format_option("text markdown html",
                                       is_terminal(stdout) && !option("out") ? "text" : "markdown");
    bool as_html = strcmp(format, "html") == 0;
    struct text markdown = chosen_page(words[0]), page = {0};
    if (as_html) page = page_as_html(text_string(&markdown));
    else if (strcmp(format, "markdown") == 0) page = text_copy(&markdown);
    else if (option("out")) print_into(&page);
    if (strcmp(format, "text") == 0) show_for_reading(text_string(&markdown));
    print_into(NULL);
    deliver(page, as_html);
    return 0;
}

const struct command show_command = {
    .name = "show",
    .options = "lesson format= out=",
    .fewest_words = 1,
    .most_words = 1,
    .run = run,
    .usage = "judge show ID|primer|course [--lesson] [--format text|markdown|html]",
    .example = "judge show 1907 --lesson",
    .summary = {"Print a problem's statement, or its lesson.", "显示一道题的题面或讲义。"},
    .details = {"`primer` is the page on binary and XOR, and `course` is the course's first page.\n"
                "\n"
                "  --lesson       the lesson, with its proof\n"
                "  --format F     text, as on a terminal, with the hints and answers at the end;\n"
                "                 markdown, as into a file or a pipe; or html, a page to read in\n"
                "                 a browser or to print on A4\n"
                "  --out FILE     write it to a file; FILE.html needs no --format\n",
                "`primer` 是二进制与异或的入门页，`course` 是课程首页。\n"
                "\n"
                "  --lesson       显示讲义，包括证明\n"
                "  --format F     text：终端上的默认格式，提示和答案放在文末；\n"
                "                 markdown：输出到文件或管道时的默认格式；\n"
                "                 html：可以用浏览器阅读或用 A4 纸打印的网页\n"
                "  --out FILE     写入文件；文件名以 .html 结尾时不必再写 --format\n"},
};

#include "cli.h"

/* A page that stands directly in problems/, such as the primer; or NULL. */
static const char *course_page(const char *word) {
    if (strpbrk(word, "/\\.") || find_problem(word)) return NULL;
    const char *name = strcmp(word, "course") == 0 ? "README" : word;
    const char *path = project_path(format("problems/%s%s", name, localized(".md", ".zh.md")));
    if (!is_file(path)) path = project_path(format("problems/%s.md", name));
    return is_file(path) ? path : NULL;
}

/* The first lines of a test, which may be long. */
static const char *start_of(struct text text) {
    enum { MOST_LINES = 20 };
    struct text lines = trimmed_lines(text, true);
    size_t offset = 0;
    for (int i = 0; i < MOST_LINES; i++) text_next_line(lines, &offset, &(size_t){0});
    return offset < lines.size ? format("%s...\n", substring(lines.bytes, offset)) : lines.bytes;
}

static struct text chosen_page(const char *word) {
    if (course_page(word)) return read_text(course_page(word));
    const struct problem *problem = open_problem(word);
    if (option("lesson") && !page_path(problem, "lesson"))
        fail(problem->can.explain ? "problem.no_lesson" : "plain.no_lesson",
             as_a_word(problem->name));
    struct text page = read_page(problem, option("lesson") ? "lesson" : "README");
    if (option("lesson") || page_path(problem, "README")) return page;
    struct test first = tests_of(problem).all[0];
    text_print(
        &page, "\n%s\n\n```\n%s```\n\n```\n%s```\n",
        message("plain.no_statement", digits((number)problem->time_ms), memory_limit(problem)),
        start_of(first.input), start_of(first.answer));
    return clean_text(page);
}

int show_command(struct names words) {
    const char *kind = format_option("text markdown html",
                                     is_terminal(stdout) && !option("out") ? "text" : "markdown");
    bool as_html = strcmp(kind, "html") == 0;
    struct text markdown = chosen_page(words.name[0]), page = {0};
    if (as_html) page = page_as_html(text_string(markdown));
    else if (strcmp(kind, "markdown") == 0) page = text_copy(markdown);
    else if (option("out")) print_into(&page);
    if (strcmp(kind, "text") == 0) show_for_reading(text_string(markdown));
    print_into(NULL);
    deliver(page, as_html);
    return 0;
}

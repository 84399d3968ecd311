#include "report.h"

enum { LONGEST_NAME = 60 }; /* in bytes, of a student's file */

/* The row's number keeps it apart from any other; the name's letters only help to find it. */
static const char *page_name(const struct class *class, size_t index) {
    const char *at = class->students[index].name;
    struct text name = {0};
    text_print(&name, "%0*llu-", (int)strlen(digits(class->student_count)), (number)index + 1);
    for (size_t size, width; *at && name.size < LONGEST_NAME; at += size) {
        size = *at & 0x80 ? measure_character(at, &width) : 1;
        bool is_kept = size > 1 ? *printable(at, size, 2) == *at : *at > 0 && isalnum(*at);
        if (is_kept) text_add(&name, at, size);
        else if (!ends_with(name.bytes, "-")) text_add_string(&name, "-");
    }
    text_cut(&name, name.size - ends_with(name.bytes, "-"));
    return format("%s.html", text_string(name));
}

static struct topic read_topic(const struct problem *problem) {
    struct topic topic = {.name = as_html(column_title(problem))};
    topic.heading = format("<small>%s</small> %s", topic.name, as_html(problem_heading(problem)));
    if (!is_file(format("%s/lesson.md", problem->folder))) return topic;
    struct text page = clean_text(read_page(problem, "lesson"));
    const char *title = heading_of(page, NULL);
    topic.lesson_title = as_html(title ? title : problem_heading(problem));
    struct text body = text_of(page.bytes + (title ? strcspn(page.bytes, "\n") : 0));
    topic.lesson = render(body, HTML, STORY, LAST_SECTION);
    return topic;
}

static struct topic *read_topics(const struct class *class) {
    struct topic *topics = allocate(class->problem_count, sizeof *topics);
    for (size_t i = 0; i < class->problem_count; i++) topics[i] = read_topic(&class->problems[i]);
    return topics;
}

/* Empties the body, for the next page. */
static void write_page(const char *folder, const char *name, const char *title, struct text *body) {
    SCOPE;
    struct text style = read_text(project_path("scripts/templates/report.css"));
    struct text page = html_page(printable(title, strlen(title), 200), style.bytes, body->bytes);
    save_file(format("%s/%s", folder, name), page, folder);
    text_cut(body, 0);
}

void write_report(const struct class *class, const struct copies *copies, const struct term *term,
                  const char *folder) {
    const char *students = format("%s/students", folder);
    if (!term && count_verdicts(class, AC, CE) == 0 && is_file(format("%s/index.html", folder)))
        fail("grade.kept", escaped(folder));
    if (!make_folders(students)) cannot_write(students);
    struct report report = {class, read_topics(class), .term = term};
    for (size_t i = 0; term && i < term->count;)
        APPEND(report.all_topics, i, read_topics(&term->assignments[i].class));
    struct index current = {0};
    for (size_t i = 0; i < class->student_count; i++) {
        add_name(&report.pages, page_name(class, i));
        ++*value_at(&current, report.pages.name[i]);
    }

    /* A page that is left over would pass for a current one. */
    EACH_NAME (page, paths_in(students))
        if (ends_with(page, ".html") && !look_up(&current, base_name(page))) keep_old(page, folder);
    struct text body = text_of("");
    for (size_t i = 0; i < report.pages.count; i++) {
        SCOPE;
        add_student_page(&body, &report, i);
        write_page(folder, format("students/%s", report.pages.name[i]), class->students[i].name,
                   &body);
    }
    add_copies_page(&body, &report, copies);
    write_page(folder, "copies.html", message("copies.title"), &body);
    add_class_page(&body, &report);
    write_page(folder, "index.html", message("report.title"), &body);
}

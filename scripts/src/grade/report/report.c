#include "report.h"

enum { LONGEST_NAME = 60 }; /* in bytes, of a student's file */

/* A page ends with its own checksum, which tells it from a user's file and from a changed page. */
static const char *seal_of(const struct text *page) {
    return format("<!-- judge grade %08lx -->\n", (unsigned long)crc_of(page));
}

static bool is_our_page(const char *path) {
    if (facts_of(path, false).kind != PLAIN_FILE || !ends_with(path, ".html")) return false;
    struct text page = read_file(path), sealed = page;
    size_t seal_size = strlen(seal_of(&(struct text){0}));
    sealed.size -= page.size < seal_size ? 0 : seal_size;
    bool is_ours = strcmp(page.bytes + sealed.size, seal_of(&sealed)) == 0;
    return is_ours;
}

static void check_page(const char *path) {
    if (facts_of(path, false).kind != NO_FILE && !is_our_page(path))
        fail("report.not_ours", escaped(path));
}

/* The paths of the pages that are in students/ now. */
static struct names student_pages(const char *students) {
    struct names files = is_folder(students) ? list_folder(students) : (struct names){0};
    struct names paths = {0};
    for (size_t i = 0; i < files.count; i++)
        if (ends_with(files.name[i], ".html"))
            add_name(&paths, format("%s/%s", students, files.name[i]));
    return paths;
}

/* A folder that is not there yet is tried by way of the first part of it that is missing. */
static void check_can_fill(const char *folder) {
    if (is_folder(folder)) {
        check_writable(format("%s/.judge-%llu.part", folder, process_number()));
        return;
    }
    if (facts_of(folder, false).kind != NO_FILE) fail("report.needs_folder", escaped(folder));
    const char *parent = format("%.*s", (int)(base_name(folder) - folder - 1), folder);
    if (base_name(folder) <= folder + 1 || is_folder(parent)) check_writable(folder);
    else check_can_fill(parent);
}

static const char *inside(const char *folder, const char *name) {
    return format("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

void check_report_folder(const char *folder) {
    if (!*folder) fail("report.no_name");
    check_can_fill(inside(folder, "students"));
    if (is_folder(folder)) check_can_fill(folder);
    check_page(inside(folder, "index.html"));
    check_page(format("%s/copies.html", folder));
    struct names paths = student_pages(inside(folder, "students"));
    for (size_t i = 0; i < paths.count; i++) check_page(paths.name[i]);
}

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
    return format("%s.html", text_string(&name));
}

static struct topic read_topic(const char *name) {
    load_problem(name);
    struct topic topic = {.name = as_html(column_title(&problem))};
    topic.heading = format("<small>%s</small> %s", topic.name, as_html(problem_heading()));
    if (!is_file(format("%s/lesson.md", problem.folder))) return topic;
    struct text page = legible(read_page("lesson")), html = {0};
    const char *title = heading_of(&page, NULL);
    topic.lesson_title = as_html(title ? title : problem_heading());
    add_markdown_as_html(&html, page.bytes + (title ? strcspn(page.bytes, "\n") : 0));
    topic.lesson = text_string(&html);
    return topic;
}

/* Empties the body, for the next page. */
static void write_page(const char *path, const char *title, struct text *body) {
    struct text style = read_text(project_path("scripts/templates/report.css"));
    struct text page = html_page(printable(title, strlen(title), 200), style.bytes, body->bytes);
    text_add_string(&page, seal_of(&page));
    write_atomically(path, &page);
    text_cut(body, 0);
}

void write_report(const struct class *class, const struct copies *copies, const char *folder) {
    const char *students = inside(folder, "students"), *index = inside(folder, "index.html");
    check_report_folder(folder);
    if (count_verdicts(class, AC, CE) == 0 && is_file(index)) fail("grade.kept", escaped(folder));
    if (!make_folders(students)) cannot_write(students);
    struct report report = {class, allocate(class->problem_count, sizeof *report.topics), {0}};
    for (size_t i = 0; i < class->problem_count; i++)
        report.topics[i] = read_topic(class->problems[i].name);
    for (size_t i = 0; i < class->student_count; i++) add_name(&report.pages, page_name(class, i));

    struct names earlier = student_pages(students);
    for (size_t i = 0; i < earlier.count; i++)
        if (!has_name(&report.pages, base_name(earlier.name[i])) && !remove_tree(earlier.name[i]))
            cannot_write(earlier.name[i]);
    struct text body = {0};
    for (size_t i = 0; i < report.pages.count; i++) {
        add_student_page(&body, &report, i);
        write_page(inside(students, report.pages.name[i]), class->students[i].name, &body);
    }
    add_copies_page(&body, &report, copies);
    write_page(format("%s/copies.html", folder), message("copies.title"), &body);
    add_class_page(&body, &report);
    write_page(index, message("report.title"), &body);
}

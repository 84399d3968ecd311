/* Turns an item of an FPS file into the files of a problem's folder. */
#include "plain_problem.h"

static const char *text_in(const struct element *item, const char *name) {
    return child_of(item, name) ? text_string(child_of(item, name)->text) : "";
}

/* Statements also hold a bare "a<b and c>d", so a tag with a space in it must have an attribute. */
static const char *as_markdown(const char *html) {
    struct text words = text_of("");
    for (size_t size; *html; html += size) {
        size = 1 + strcspn(html + 1, "<>");
        const char *tag = substring(html + 1, size - 1), *rest = tag + (*tag == '/');
        const char *name = substring(rest, strspn(rest, "abcdefghijklmnopqrstuvwxyz123456"));
        rest += strlen(name) + strspn(rest + strlen(name), " /");
        if (*html != '<' || html[size] != '>' || !isalpha((unsigned char)*name) ||
            (*rest && !strstr(rest, "=\""))) {
            add_unescaped(&words, html, size);
            continue;
        }
        size++;
        text_add_string(&words, is_one_of(name, "p,div,br,tr,li,pre,h1,h2,h3,h4") ? "\n\n"
                                : is_one_of(name, "td,th")                        ? " "
                                : is_one_of(name, "img")                          ? "[img]"
                                : strcmp(tag, "sup") == 0                         ? "^"
                                                                                  : "");
    }
    return replaced(replaced(words.bytes, "*", "\\*"), "\t", "");
}

static struct text statement_of(const struct element *item) {
    return text_of(format(
        "%s\n", message("fps.statement", fps_title(item), as_markdown(text_in(item, "description")),
                        as_markdown(text_in(item, "input")), as_markdown(text_in(item, "output")),
                        text_in(item, "sample_input"), text_in(item, "sample_output"),
                        as_markdown(text_in(item, "hint")))));
}

static bool has_unit(const struct element *item, const char *name, const char *unit) {
    return is_one_of(attribute_of(child_of(item, name), "unit"), unit);
}

/* HUSTOJ passes over spaces at the ends of lines. Our own export says if they count. */
static struct text settings_of(const struct element *item) {
    double ms = strtod(text_in(item, "time_limit"), NULL),
           mb = strtod(text_in(item, "memory_limit"), NULL);
    if (!has_unit(item, "time_limit", "ms")) ms *= 1000;
    if (has_unit(item, "memory_limit", "kb")) mb /= 1024;
    const char *way = is_one_of(text_in(item, "compare"), "exact") ? "exact" : "lines";
    struct text conf = text_of(format("title = %s\ncompare = %s\n", fps_title(item), way));
    if (ms >= 1) text_print(&conf, "time_limit_ms = %.0f\n", ms);
    if (mb >= 1) text_print(&conf, "memory_limit_mb = %.0f\n", mb);
    return conf;
}

/* Inputs and outputs pair up by their names, or else by their order. */
static const struct element *partner_of(const struct element *item, const struct element *input) {
    const char *name = attribute_of(input, "name");
    size_t earlier = 0;
    for (const struct element *at = item->inside; at != input; at = at->next)
        earlier +=
            strcmp(at->name, input->name) == 0 && strcmp(attribute_of(at, "name"), name) == 0;
    EACH_CHILD (at, item, "test_output")
        if (strcmp(attribute_of(at, "name"), name) == 0 && earlier-- == 0) return at;
    return NULL;
}

static void add_pair(struct package *files, const char *name, const char *input,
                     const char *output) {
    add_file(files, format("%s.in", name), text_of(input));
    add_file(files, format("%s.out", name), text_of(output));
}

/* A sample may be left empty, or come again as a test. */
static void add_tests(const struct element *item, struct package *files) {
    const char *sample = text_in(item, "sample_input"), *answer = text_in(item, "sample_output");
    size_t count = 0;
    EACH_CHILD (at, item, "test_input") {
        const struct element *output = partner_of(item, at);
        const char *name = format("tests/%s", digits(++count));
        if (output) add_pair(files, name, text_string(at->text), text_string(output->text));
        else warn(message("fps.unanswered", escaped(fps_title(item)), name));
        if (output && strcmp(text_string(at->text), sample) == 0) answer = "";
    }
    if (*answer) add_pair(files, "sample", sample, answer);
}

/* A checker in a language that we lack is kept as text, so that the problem is refused. */
static void add_program(const struct element *program, const char *stem, struct package *files) {
    const char *extension = is_one_of(stem, "solution") ? NULL : ".txt";
    const char *code = text_string(program->text), *name = attribute_of(program, "language");
    for (enum language language = C; row_of(language); language++)
        if (strcasecmp(row_of(language)->name, *name ? name : "C++") == 0)
            extension = row_of(language)->extensions.name[0];
    if (extension && code[strspn(code, " \t\r\n")] &&
        !has_name(files->names, name = format("%s%s", stem, extension)))
        add_file(files, name, program->text);
}

const char *fps_title(const struct element *item) {
    return replaced(clean_text(text_of(text_in(item, "title"))).bytes, "\n", " ");
}

struct package fps_files(const struct element *item) {
    struct package files = {0};
    add_file(&files, "problem.conf", settings_of(item));
    add_file(&files, "README.md", statement_of(item));
    add_tests(item, &files);
    for (const struct element *at = item->inside; at; at = at->next)
        if (is_one_of(at->name, "solution,spj,tpj,interactor"))
            add_program(at, strcmp(at->name, "tpj") ? at->name : "spj", &files);
    return files;
}

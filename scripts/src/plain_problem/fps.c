/* Turns an item of an FPS file into the files of a problem's folder. */
#include "plain_problem.h"

static const char *text_in(const struct element *item, const char *name) {
    const struct element *found = find_element(item->inside, name);
    return found ? text_string(&found->text) : "";
}

/* Statements hold a bare "a<b" as often as a tag, so only the usual tags count as such. */
static const char *as_markdown(const char *html) {
    static const char *const tags[][3] = {
        {" p div br tr li h1 h2 h3 h4 pre ", "\n\n", "\n\n"},
        {" sup ", "^", ""},
        {" td th img ", " ", ""},
        {" span font a b i u em strong sub code ul ol table tbody center ", "", ""}};
    struct text words = text_of("");
    for (size_t size; *html; html += size) {
        bool closes = html[1] == '/';
        const char *name = html + 1 + closes, *end = name + strcspn(name, " />"), *mark = NULL;
        size = 1 + strcspn(html + 1, "<>");
        for (size_t i = 0; *html == '<' && html[size] == '>' && i < COUNT_OF(tags); i++)
            if (strstr(tags[i][0], format(" %.*s ", (int)(end - name), name)))
                mark = tags[i][1 + closes];
        if (mark) text_add_string(&words, mark);
        else add_unescaped(&words, html, size);
        size += mark != NULL;
    }
    return replaced(replaced(words.bytes, "*", "\\*"), "\t", "");
}

static void add_statement(const struct element *item, struct package *files) {
    static const char *const parts[] = {"description", "input", "output", "sample", "hint"};
    struct text page = text_of(format("# %s\n", fps_title(item)));
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (i > 0) text_print(&page, "\n## %s\n", message(format("fps.%s", parts[i])));
        text_print(&page, "\n%s\n",
                   strcmp(parts[i], "sample") != 0
                       ? as_markdown(text_in(item, parts[i]))
                       : format("```\n%s\n```\n\n```\n%s\n```", text_in(item, "sample_input"),
                                text_in(item, "sample_output")));
    }
    add_file(files, "README.md", page);
}

/* The judges that write FPS pass over spaces at the ends of lines. Our own export says otherwise. */
static void add_settings(const struct element *item, struct package *files) {
    const char *time_unit = attribute_of(find_element(item->inside, "time_limit"), "unit");
    const char *memory_unit = attribute_of(find_element(item->inside, "memory_limit"), "unit");
    double ms =
        strtod(text_in(item, "time_limit"), NULL) * (strcasecmp(time_unit, "ms") ? 1000 : 1);
    double mb =
        strtod(text_in(item, "memory_limit"), NULL) / (strcasecmp(memory_unit, "kb") ? 1 : 1024);
    struct text conf =
        text_of(format("title = %s\ncompare = %s\n", fps_title(item),
                       strcmp(text_in(item, "compare"), "exact") ? "lines" : "exact"));
    if (ms >= 1) text_print(&conf, "time_limit_ms = %.0f\n", ms);
    if (mb >= 1) text_print(&conf, "memory_limit_mb = %.0f\n", mb);
    add_file(files, "problem.conf", conf);
}

/* Inputs and outputs pair up by their names, or else by their order. */
static const struct element *partner_of(const struct element *item, const struct element *input,
                                        const char *kind) {
    const char *name = attribute_of(input, "name");
    size_t earlier = 0;
    for (const struct element *at = item->inside; at != input; at = at->next)
        earlier +=
            strcmp(at->name, input->name) == 0 && strcmp(attribute_of(at, "name"), name) == 0;
    for (const struct element *at = item->inside; (at = find_element(at, kind)); at = at->next)
        if (strcmp(attribute_of(at, "name"), name) == 0 && earlier-- == 0) return at;
    return NULL;
}

static void add_tests(const struct element *item, struct package *files, const char *kind) {
    const char *input_kind = format("%s_input", kind);
    size_t count = 0;
    for (const struct element *at = item->inside; (at = find_element(at, input_kind));
         at = at->next) {
        const struct element *output = partner_of(item, at, format("%s_output", kind));
        const char *name = format("%s%s", *kind == 's' ? "sample" : "tests/", digits(++count));
        if (!output) warn(message("fps.unanswered", escaped(fps_title(item)), name));
        /* A sample may be left empty, or come again as a test. */
        bool is_needless = !output || (*kind == 's' && output->text.size == 0);
        for (size_t i = 0; *kind == 's' && i < files->names.count; i++)
            is_needless |=
                ends_with(files->names.name[i], ".in") && text_equal(&files->files[i], &at->text);
        if (is_needless) continue;
        add_file(files, format("%s.in", name), at->text);
        add_file(files, format("%s.out", name), output->text);
    }
}

/* A checker in a language that we lack is kept as text, so that the problem is refused. */
static void add_program(const struct element *program, const char *stem, struct package *files) {
    const char *extension = *stem == 'i' || strcmp(stem, "spj") == 0 ? ".txt" : NULL;
    const char *code = text_string(&program->text), *name = attribute_of(program, "language");
    for (enum language language = C; row_of(language); language++)
        if (strcasecmp(row_of(language)->name, *name ? name : "C++") == 0)
            extension = row_of(language)->extensions.name[0];
    if (extension && code[strspn(code, " \t\r\n")] &&
        !has_name(&files->names, name = format("%s%s", stem, extension)))
        add_file(files, name, program->text);
}

const char *fps_title(const struct element *item) {
    return replaced(legible(text_of(text_in(item, "title"))).bytes, "\n", " ");
}

struct package fps_files(const struct element *item) {
    struct package files = {0};
    add_settings(item, &files);
    add_statement(item, &files);
    add_tests(item, &files, "test");
    add_tests(item, &files, "sample");
    for (const struct element *at = item->inside; at; at = at->next)
        if (has_any(format("/%s/", at->name), "/solution/,/spj/,/tpj/,/interactor/"))
            add_program(at, strcmp(at->name, "tpj") ? at->name : "spj", &files);
    return files;
}

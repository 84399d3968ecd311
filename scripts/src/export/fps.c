/* An item of an FPS file, for HUSTOJ, Hydro and QingdaoU. */
#include "export.h"

/* The opening may hold an attribute. */
static void add_element(struct text *xml, const char *opening, const char *content) {
    text_print(xml, "<%s><![CDATA[%s]]></%.*s>\n", opening,
               replaced(content, "]]>", "]]]]><![CDATA[>"), (int)strcspn(opening, " "), opening);
}

static void add_words_element(struct text *xml, const char *name, const char *words) {
    text_print(xml, "<%s>%s</%s>\n", name, html_escaped(clean_text(text_of(words)).bytes), name);
}

/* QingdaoU takes only whole numbers. */
static void add_limits(const struct problem *problem, struct text *xml) {
    bool in_seconds = problem->time_ms % 1000 == 0;
    text_print(xml, "<time_limit unit=\"%s\">%ld</time_limit>\n", in_seconds ? "s" : "ms",
               problem->time_ms / (in_seconds ? 1000 : 1));
    text_print(xml, "<memory_limit unit=\"mb\">%ld</memory_limit>\n",
               (problem->memory_kb + 1023) / 1024);
}

/* FPS has no rule for comparing, and HUSTOJ calls any checker in its own way. */
static void check_fitness(const struct problem *problem, const struct tests *tests) {
    const struct leniency *rule = &problem->leniency;
    const struct tool *checker = problem->can.check ? plain_of(problem)->checker : NULL;
    bool fits = rule->spacing != BY_TOKENS && !rule->has_tolerance && !rule->ignores_case;
    if (!fits ||
        (checker && (checker->convention != HUSTOJ || !is_c_family(language_of(checker->path)) ||
                     strstr(read_file(checker->path).bytes, "#include \""))))
        fail("export.not_fps", escaped(problem->name));
    EACH_OF (test, tests->all, tests->count) {
        SCOPE;
        struct text input = clean_text(test->input), answer = clean_text(test->answer);
        if (!text_equal(input, test->input) || !text_equal(answer, test->answer))
            fail("export.not_text", escaped(problem->name), escaped(test->name));
    }
}

static void add_program(struct text *xml, const char *name, const char *path) {
    add_element(xml, format("%s language=\"%s\"", name, row_of(language_of(path))->name),
                clean_text(read_file(path)).bytes);
}

void add_fps_item(const struct problem *problem, struct text *xml) {
    struct text page = clean_text(read_page(problem, "README"));
    struct tests cases = tests_of(problem);
    check_fitness(problem, &cases);
    text_add_string(xml, "<item>\n");
    add_words_element(xml, "title", distinct_title(problem, heading_of(page, problem->title)));
    add_limits(problem, xml);
    add_element(xml, "description", render(page, BARE_HTML, STORY, STORY));
    add_element(xml, "input", render(page, BARE_HTML, INPUT_SECTION, INPUT_SECTION));
    add_element(xml, "output", render(page, BARE_HTML, OUTPUT_SECTION, OUTPUT_SECTION));
    add_element(xml, "sample_input", text_string(cases.all[0].input));
    add_element(xml, "sample_output", text_string(cases.all[0].answer));
    /* Both importers store the sample apart, and Hydro does not judge on it; so it is a test too. */
    for (size_t i = 0; i < cases.count; i++) {
        add_element(xml, "test_input", text_string(cases.all[i].input));
        add_element(xml, "test_output", text_string(cases.all[i].answer));
    }
    add_element(xml, "hint", render(page, BARE_HTML, NOTES, LAST_SECTION));
    add_words_element(xml, "source", problem->source);
    if (problem->solution) add_program(xml, "solution", problem->solution);
    if (problem->can.check) add_program(xml, "spj", plain_of(problem)->checker->path);
    add_words_element(xml, "compare", spacing_names[problem->leniency.spacing]); /* for us */
    text_add_string(xml, "</item>\n");
}

/* libFuzzer target: all that the judge parses. The first byte picks the problem. */
#include "compile/steps.h"
#include "teach/teach.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct rules *pick_problem(uint8_t choice) {
    static const struct rules *all[256];
    static size_t count;
    if (count == 0) {
        WITHIN(process_arena());
        find_project("./build");
        struct names ids = all_problems();
        for (; count < ids.count && count < COUNT_OF(all); count++)
            all[count] = read_rules(&read_problem(ids.name[count])->conf);
    }
    if (count == 0) abort();
    return all[choice % count];
}

/* What is read within the bounds must be written back as a file that the validator takes. */
static void try_reading(const struct rules *rules, struct text text, enum strictness strictness) {
    struct input input, again;
    if (read_input(rules, text, strictness, &input)) return;
    write_answers(&input);
    if (strictness != ANSWERABLE) {
        struct text written = write_input(rules, &input);
        if (read_input(rules, written, EXACT, &again) || again.count != input.count) abort();
    }
}

static void try_position(const struct rules *rules, const char *words) {
    struct position position;
    if (parse_position(rules, words, has_limits(rules) ? 2 : NO_LIMIT, &position)) return;
    struct position part = part_of(position, 0);
    winner_sentence(part);
    rules->game->reason(part);
}

static void read_spec(void *spec) { rules_of_spec(spec, false); }

/* A SPEC that is taken must be taken again as it is stored, and its table must be the search's. */
static void try_spec(char *spec) {
    if (try_call(read_spec, spec)) return;
    const struct rules *rules = rules_of_spec(rules_of_spec(spec, false)->spec, false);
    struct position position = new_position(rules, (size_t)rules->piles.least);
    rules->game->rules_sentence(position);
    for (; position.piles[0].size < 16; position.piles[0].size++)
        if (value_of(position) != searched_value(position)) abort();
}

/* The compiler's copy must keep to the student's lines. */
static void try_source(struct text saved) {
    struct source source = {.language = C, .text = decoded_source(saved)};
    const char *class;
    text_cut(&source.text, strlen(source.text.bytes));
    struct text copies[] = {respelled(&source, "", source.text),
                            respelled_java(source.text, &class)};
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        if (text_lines(copies[i]) != text_lines(source.text)) abort();
    }
    extension_by_content(saved);
    includes(source.text, "bits/stdc++.h");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    const struct rules *rules = pick_problem(data[0]);
    SCOPE;
    struct text text = {0};
    text_add(&text, (const char *)data + 1, size - 1);
    for (const char *at = printable(text.bytes, text.size, 60); *at; at++)
        if ((unsigned char)*at < ' ') abort();
    try_source(text);
    if (strstr(render(text, HTML, STORY, LAST_SECTION), "<script")) abort();
    try_position(rules, text.bytes);
    try_reading(rules, text, EXACT);
    normalize_text(&text);
    try_reading(rules, text, IN_BOUNDS);
    try_reading(rules, text, ANSWERABLE);
    try_spec(text.bytes);
    return 0;
}

/* The input validator of an ICPC package: one fixed program, and a header with the format. */
#include "export.h"

static void define_fields(struct text *header, const char *name, const enum field *fields) {
    text_print(header, "#define %s \"", name);
    for (; *fields; fields++) text_add(header, &"?CSLR"[*fields], 1);
    text_add_string(header, "\"\n");
}

static void define_range(struct text *header, const char *name, struct range range) {
    text_print(header, "#define %s %lluULL, %lluULL\n", name, range.least, range.most);
}

void add_validator(const struct rules *rules, struct package *package) {
    struct text header = {0};
    text_print(&header, "#define COUNT_FIRST %d\n", rules->framing == COUNT_FIRST);
    text_print(&header, "#define CLOSING_LINE \"%s\"\n",
               replaced(rules->closing_line, "\n", "\\n"));
    text_print(&header, "#define MAY_JUST_END %d\n",
               rules->framing == INPUT_ENDS || rules->zero_is_optional);
    define_fields(&header, "FIRST_LINE", rules->first_line);
    define_fields(&header, "EACH_PILE", rules->each_pile);
    define_range(&header, "GAMES", rules->games);
    define_range(&header, "PILES", rules->piles);
    define_range(&header, "SIZES", rules->sizes);
    define_range(&header, "LIMITS", rules->limits);
    text_print(&header, "#define HAS_CASES %d\n", has_cases(rules));
    define_range(&header, "AMOUNTS", rules->cases.amounts);
    define_range(&header, "CASE_GAMES", rules->cases.games);
    add_file(package, "input_validators/validate/format.h", header);
    add_file(package, "input_validators/validate/validator.c",
             read_text(project_path("scripts/templates/validator.c")));
}

#include "repair.h"

enum { MOST_ROUNDS = 3 };

void open_beside(struct program *program, const struct program *first) {
    if (!open_program(program, first->hidden)) fail_for_disk();
}

/* What two copies of a C source would both define. */
static bool is_defined_outside(const struct token *token) {
    if (!is_a_name(token) || token->in_macro) return false;
    if (token->within)
        return token_is(token - 1, "{ ,") &&
               (token_is(token->within - 1, "enum") || token_is(token->within - 2, "enum"));
    return token_is(token + 1, "( [ = , ; {") && !token_is(token - 1, "= + - / <<");
}

/* In C++ a copy gets a namespace, and in C its names get a number. */
static void add_copy(struct text *bundle, const struct text *text, size_t index, bool is_cpp) {
    SCOPE;
    struct edits copy = {.tokens = tokens_of(text)};
    struct names own = {0};
    const struct token *end_of_main = NULL;
    EACH_TOKEN (token, &copy.tokens)
        if (!is_cpp && index > 0 && is_defined_outside(token)) add_name(&own, spelling(token));
    EACH_TOKEN (token, &copy.tokens) {
        if (token_is(token, "main") && !token->within && token_is(token + 1, "(")) {
            bool has_type = token[-1].kind == WORD && !token[-1].in_macro;
            change(&copy, token - has_type, token, format("signed main_%s", digits(index)));
            end_of_main = token[1].partner[1].partner;
        } else if (token->kind == WORD && has_name(&own, spelling(token))) {
            change(&copy, token, token, format("%s_%s", spelling(token), digits(index)));
        }
        if (token == end_of_main) change(&copy, token, token, "return 0; }");
        if (end_of_main && token < end_of_main && token_is(token, "return") &&
            token_is(token + 1, ";"))
            change(&copy, token, token, "return 0");
    }
    if (index > 0) text_print(bundle, "#line 1 \"edit%s\"\n", digits(index));
    if (index > 0 && is_cpp) text_print(bundle, "namespace copy_%s {\n", digits(index));
    text_print(bundle, "%s%s\n%s\n", text_string(&copy.draft), text_string(text) + copy.copied,
               index > 0 && is_cpp ? "}" : "");
}

/* It fills the stack, so that a variable with no first value is never 0 by luck. It says `signed`,
 * since `int` may be a macro by now. */
static void add_main(struct text *bundle, const bool *broken, size_t count, bool is_cpp) {
    text_add_string(bundle, "#line 1 \"bundle\"\n"
                            "typedef signed (*main_)(signed, char **);\n"
                            "static main_ mains_[] = {(main_)main_0");
    for (size_t i = 1; i <= count; i++) {
        const char *space = is_cpp ? format("copy_%s::", digits(i)) : "";
        text_add_string(bundle,
                        broken[i - 1] ? ", 0" : format(", (main_)%smain_%s", space, digits(i)));
    }
    text_add_string(bundle, "};\nstatic void soil_(void) {\n"
                            "    volatile char stack_[1 << 16];\n"
                            "    for (signed at_ = 0; at_ < 1 << 16; at_++) stack_[at_] = 123;\n}\n"
                            "signed main(signed count_, char **words_) {\n"
                            "    signed copy_ = 0;\n"
                            "    while (*words_[1]) copy_ = 10 * copy_ + *words_[1]++ - '0';\n"
                            "    soil_();\n"
                            "    return mains_[copy_](count_ - 1, words_);\n}\n");
}

/* False if no error lies in an edited copy. */
static bool mark_broken(const struct text *log, bool *broken, size_t count) {
    bool marked = false;
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(log, &offset, &size));) {
        number copy;
        line = substring(line, size);
        if (skip(&line, "edit") && parse_number(&line, &copy) && copy - 1 < count &&
            (strstr(line, "error") || strstr(line, "required from") ||
             strstr(line, "expansion of")))
            marked = broken[copy - 1] = true;
    }
    return marked;
}

bool build_bundle(struct program *program, struct source *source, const struct edit *edits,
                  size_t count, bool *broken) {
    bool is_cpp = source->language == CPP, built = false, hopeful = true;
    for (int round = 0; !built && hopeful && round < MOST_ROUNDS; round++) {
        struct source bundle = *source;
        bundle.text = text_of("");
        add_copy(&bundle.text, &source->text, 0, is_cpp);
        for (size_t i = 0; i < count; i++)
            if (!broken[i]) add_copy(&bundle.text, &edits[i].text, i + 1, is_cpp);
        add_main(&bundle.text, broken, count, is_cpp);
        built = run_compiler(program, &bundle, "-O0 -w");
        hopeful = mark_broken(&bundle.log, broken, count);
    }
    if (built) use_compiled(program);
    return built;
}

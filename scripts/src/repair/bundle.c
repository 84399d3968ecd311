/* A statement with edits becomes `if (edit_ == 1) {...} else if (edit_ == 2) {...} else` and then
 * itself, so a bundle is only as large as the statements that are edited. */
#include "repair.h"

enum { MOST_BUILDS = 6, BYTES_PER_TOKEN = 5 };

/* Before main, it reads its number, and fills the stack so that no fresh variable is 0 by luck. */
static const char prelude[] =
    "static signed edit_;\n"
    "#ifdef __cplusplus\nextern \"C\"\n#endif\n"
    "signed read_(signed, void *, __SIZE_TYPE__) HDU_SYMBOL(\"read\");\n"
    "__attribute__((constructor)) static void choose_(void) {\n"
    "    volatile char stack[1 << 16];\n"
    "    for (char c; read_(0, &c, 1) == 1 && c != '\\n';) edit_ = 10 * edit_ + c - '0';\n"
    "    for (signed i = 0; i < 1 << 16; i++) stack[i] = 123;\n"
    "}\n";

const struct token *site_of(const struct edit *edit) {
    /* A larger array in one copy could overflow the stack of all. */
    if (edit->kind == RESIZING || !function_of(edit->first)) return NULL;
    const struct token *at = edit->first;
    for (; at->within; at--)
        if (starts_statement(at) && !is_a_declaration(at) && !token_is(at, "{ case default") &&
            !token_is(at + 1, ":") && statement_end(at) >= edit->last)
            return at;
    return at->partner >= edit->last && at->partner->kind ? at : NULL;
}

static struct text bundle_text(const struct edits *edits) {
    struct text text = text_of("");
    const char *source = text_string(edits->tokens.text), *copied = source;
    EACH_TOKEN (token, &edits->tokens) {
        const struct token *body = token_is(token, "}") ? token->partner : token;
        bool is_body = body && !body->within && function_of(body);
        text_add(&text, copied, (size_t)(token->start - copied));
        copied = token->start;
        if (is_body) text_add(&text, token->start, 1);
        EACH_EDIT (edit, edits) {
            if (!edit->copy || edit->site != token) continue;
            const char *end = statement_end(token)->start + statement_end(token)->size;
            text_print(&text, "\n#line 1 \"edit%s\"\nif (edit_ == %s) { %.*s%s%.*s\n} else",
                       digits(edit->copy), digits(edit->copy),
                       (int)(source + edit->start - token->start), token->start, edit->with,
                       (int)(end - source - (ptrdiff_t)edit->end), source + edit->end);
            text_add_string(&text, "\n#line 1 \"bundle\"\n");
        }
    }
    text_add_string(&text, copied);
    return text;
}

/* False if no error lies in an edited copy. */
static bool drop_broken(struct text log, struct edits *edits) {
    bool has_dropped = false;
    EACH_NAME (line, lines_of(log)) {
        number copy;
        if (!skip(&line, "edit") || !parse_number(&line, &copy) ||
            !has_any(line, "error,required from,expansion of"))
            continue;
        EACH_EDIT (edit, edits)
            if (edit->copy == copy) edit->copy = 0, edit->is_done = has_dropped = true;
    }
    return has_dropped;
}

bool build_bundle(struct program *program, struct source source, struct edits *edits,
                  struct budget *budget) {
    source.prototypes = text_of(format("%s%s", prelude, text_string(source.prototypes)));
    for (int builds = 0; builds < MOST_BUILDS && may_build(budget); builds++) {
        source.text = bundle_text(edits);
        bool is_built = run_compiler(program, &source, "-O0 -w");
        spend_on_build(budget, program, source.language,
                       is_built ? source.text.size / BYTES_PER_TOKEN : 0);
        if (is_built) use_compiled(program);
        if (is_built || !drop_broken(source.log, edits)) return is_built;
    }
    return false;
}

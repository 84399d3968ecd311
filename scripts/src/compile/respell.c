#include "steps.h"

struct speller {
    const struct source *source;
    const char *path, *at;
    struct text out;
    long depth;          /* in braces */
    bool is_in_int_main; /* one in which a bare `return` is allowed */
    bool is_in_a_typedef;
};

static bool respell_format(const char **at, struct text *out) {
    if (**at != '%' && **at != '"') return false;
    const char *flags_end = *at + 1 + strspn(*at + 1, "-+#0123456789.*"), *after = flags_end;
    if (!skip(&after, "I64") || !*after || !strchr("diouxX\"", *after)) return false;
    text_print(out, "%.*sll", (int)(flags_end - *at), *at);
    *at = after;
    return true;
}

/* What lies inside strings and comments. */
static struct text with_plain_bytes(const struct text *text) {
    struct text out = text_of("");
    for (const char *at = text_string(text); *at;) {
        if (respell_format(&at, &out)) continue;
        /* A GBK character may end in the byte of a backslash, which would swallow the next line. */
        bool swallows = *at == '\\' && out.size > 0 && (out.bytes[out.size - 1] & 0x80) &&
                        strchr("\n", at[1 + strspn(at + 1, " \t\r")]);
        text_add(&out, swallows ? "?" : at, 1);
        at++;
    }
    return out;
}

/* Puts `with` for all up to `end`, and keeps the line ends there. */
static bool replace(struct speller *speller, const char *end, const char *with) {
    text_add_string(&speller->out, with);
    for (; speller->at < end; speller->at++)
        if (*speller->at == '\n') text_add_string(&speller->out, "\n");
    return true;
}

/* Windows ignores letter case, and its standard headers are all in lower case here. */
static bool respell_include(struct speller *speller) {
    const char *end = speller->at, *include = skip_include(&end);
    if (!include) return false;
    size_t header = header_meant(speller->source, speller->path, include);
    if (header) return replace(speller, end, format("#include \"%s\"", header_copy(header)));
    bool is_standard = !strchr(include, '/') || strncasecmp(include + 1, "bits/", 5) == 0;
    struct text name = text_of(include);
    for (char *c = name.bytes; is_standard && *c; c++)
        if (*c >= 'A' && *c <= 'Z') *c = (char)(*c - 'A' + 'a');
    return replace(speller, end, format("#include %s%c", text_string(&name), end[-1]));
}

/* A void main, or a bare return from main, ends with whatever status is lying about. */
static bool respell_main(struct speller *speller) {
    const char *end = speller->at;
    if (speller->is_in_int_main && skip_token(&end, "return") && skip_token(&end, ";"))
        return replace(speller, end, "return 0;");
    end = speller->at;
    bool is_void = skip_token(&end, "void");
    if (speller->depth > 0 || !(skip_token(&end, "main") || skip_token(&end, "_tmain")) ||
        !skip_token(&end, "("))
        return false;
    const char *closed = end;
    skip_token(&closed, "void");
    if (is_void && skip_token(&closed, ")")) return replace(speller, closed, WRAPPED_MAIN);
    while (*closed && *closed != ')') closed++;
    speller->is_in_int_main =
        (is_void || speller->source->language == C) && *closed && *after_blanks(closed + 1) != ';';
    return is_void && replace(speller, end, "int main(");
}

/* system("pause") and its like only serve a console. atoi takes the same string, and gives 0. */
static bool respell_system(struct speller *speller) {
    static const char *const commands[] = {"pause", "cls", "color", "title", "mode", "chcp"};
    const char *name_end = speller->at;
    if (!skip_token(&name_end, "system")) return false;
    const char *at = name_end;
    if (!skip_token(&at, "(") || !skip_token(&at, "\"")) return false;
    at += strspn(at, " @");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strncasecmp(at, commands[i], strlen(commands[i])) == 0)
            return replace(speller, name_end, "atoi  ");
    return false;
}

/* With no strings to read it is plain scanf, whose mistakes the compiler knows. */
static bool is_plain_scan(const char *at) {
    if (!skip_token(&at, "scanf_s") || !skip_token(&at, "(")) return false;
    at = after_blanks(at);
    return *at == '"' && at + strcspn(at, "sc[") >= after_token(at);
}

static void copy_token(struct speller *speller) {
    const char *at = speller->at, *end = after_token(at);
    const char *token = is_in_a_word(*at) ? substring(at, (size_t)(end - at)) : "";
    size_t size = (size_t)(end - at);
    if (*at == '{') speller->depth++;
    if (*at == '}' && --speller->depth == 0) speller->is_in_int_main = false;
    if (*at == ';') speller->is_in_a_typedef = false;
    if (strcmp(token, "typedef") == 0 || strcmp(token, "using") == 0)
        speller->is_in_a_typedef = true;
    /* hdu.h makes __int64 and its kin macros, so a student's own gets out of their way. */
    bool is_own_int = speller->is_in_a_typedef && has_any(token, "__int,_int64") && *token == '_' &&
                      !strstr(token, "128") && strchr(";=", *after_blanks(end));
    bool is_renamed = has_name(&speller->source->renamed, token);
    if (is_renamed && is_plain_scan(at)) {
        text_add_string(&speller->out, "scanf  ");
    } else if (isdigit((unsigned char)*at) && ends_with(token, "i64")) {
        text_print(&speller->out, "%.*sLL", (int)size - 3, at);
    } else {
        if (is_renamed || is_own_int) text_add_string(&speller->out, OUR_PREFIX);
        text_add(&speller->out, at, size);
    }
    speller->at = end;
}

struct text respelled(const struct source *source, const char *path, const struct text *text) {
    struct text plain = with_plain_bytes(text);
    struct speller speller = {source, path, plain.bytes, text_of(""), 0, false, false};
    while (*speller.at) {
        bool is_word = is_in_a_word(*speller.at);
        if (is_word ? !respell_main(&speller) && !respell_system(&speller)
                    : !respell_include(&speller))
            copy_token(&speller);
    }
    return speller.out;
}

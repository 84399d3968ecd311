#include "compile.h"

struct text decoded_source(const struct text *saved) {
    bool is_wide = strlen(text_string(saved)) < saved->size;
    struct text bytes = is_wide ? to_utf8(*saved) : *saved, text = text_of("");
    const char *at = text_string(&bytes), *end = at + bytes.size;
    for (skip(&at, "\xEF\xBB\xBF"); at < end; at++)
        if (*at != '\x1A') text_add(&text, *at == '\r' && at[1] != '\n' ? "\n" : at, 1);
    return text;
}

/* The last row with a sign in the text wins, since C's main is in C++ and Java too. An #include
 * rules out all but the first two. */
const char *extension_by_content(const struct text *saved) {
    struct text text = decoded_source(saved), dense = text_of("");
    const char *ending = NULL;
    for (size_t i = 0; i < text.size; i++)
        if (!isspace((unsigned char)text.bytes[i])) text_add(&dense, &text.bytes[i], 1);
    bool has_include = strstr(dense.bytes, "#include");
    for (enum language at = C; row_of(at) && (is_c_family(at) || !has_include); at++)
        for (size_t i = 0; i < row_of(at)->signs.count; i++)
            if (strstr(dense.bytes, row_of(at)->signs.name[i]))
                ending = row_of(at)->endings.name[0];
    return ending;
}

bool is_in_a_word(char c) {
    return (c & 0x80) || isalnum((unsigned char)c) || c == '_' || c == '$';
}

const char *after_token(const char *at) {
    if (skip(&at, "//")) return at + strcspn(at, "\n");
    if (skip(&at, "/*")) return strstr(at, "*/") ? strstr(at, "*/") + 2 : at + strlen(at);
    char first = *at++;
    if (first == '"' || first == '\'') {
        while (*at && *at != first && *at != '\n') at += at[0] == '\\' && at[1] ? 2 : 1;
        return at + (*at == first);
    }
    bool is_number = isdigit((unsigned char)first); /* as in 1'000 */
    while (is_in_a_word(first) && (is_in_a_word(*at) || (is_number && *at == '\''))) at++;
    return at;
}

const char *after_blanks(const char *at) {
    while (isspace((unsigned char)*at) || (at[0] == '/' && (at[1] == '/' || at[1] == '*')))
        at = after_token(at);
    return at;
}

bool skip_token(const char **at, const char *token) {
    const char *after = after_blanks(*at);
    if (!skip(&after, token) || (is_in_a_word(*token) && is_in_a_word(*after))) return false;
    *at = after;
    return true;
}

const char *find_word(const char *string, const char *word) {
    for (const char *at = string; (at = strstr(at, word)); at++)
        if ((at == string || !is_in_a_word(at[-1])) && !is_in_a_word(at[strlen(word)])) return at;
    return NULL;
}

const char *skip_include(const char **at) {
    const char *start = *at + 1;
    if (**at != '#') return NULL;
    start += strspn(start, " \t");
    if (!skip(&start, "include")) return NULL;
    start += strspn(start, " \t");
    if (*start != '<' && *start != '"') return NULL;
    const char *end = start + 1 + strcspn(start + 1, *start == '<' ? ">\n" : "\"\n");
    if (!*end || *end == '\n') return NULL;
    *at = end + 1;
    while (end[-1] == ' ') end--; /* Windows drops these */
    struct text name = {0};
    for (const char *c = start; c < end; c++)
        if (!strchr("/\\", *c)) text_add(&name, c, 1);
        else if (!strchr("/\\", c[-1])) text_add(&name, "/", 1);
    return text_string(&name);
}

size_t line_of_lone_long(const struct text *source) {
    for (const char *at = after_blanks(text_string(source)); *at; at = after_blanks(at)) {
        size_t before = (size_t)(at - source->bytes) + 1, longs = 0;
        bool is_double = false;
        const char *start = at;
        for (bool goes_on = true; goes_on;) { /* a type's words come in any order */
            if (skip_token(&at, "long")) longs++;
            else if (skip_token(&at, "double")) is_double = true;
            else goes_on = skip_token(&at, "int") || skip_token(&at, "unsigned");
        }
        if (longs == 1 && !is_double) return text_lines(&(struct text){source->bytes, before, 0});
        if (at == start) at = after_token(at);
    }
    return 0;
}

bool includes(const struct text *source, const char *header) {
    for (const char *at = text_string(source); *at;) {
        const char *name = skip_include(&at);
        if (!name) at = after_token(at);
        else if (strcasecmp(name + 1, header) == 0) return true;
    }
    return false;
}

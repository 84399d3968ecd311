/* A source as it was saved. */
#include "compile.h"

struct text decoded_source(struct text saved) {
    bool is_wide = strlen(text_string(saved)) < saved.size;
    struct text bytes = is_wide ? to_utf8(saved) : saved, text = text_of("");
    const char *at = text_string(bytes), *end = at + bytes.size;
    for (skip(&at, "\xEF\xBB\xBF"); at < end; at++)
        if (*at != '\x1A') text_add(&text, *at == '\r' && at[1] != '\n' ? "\n" : at, 1);
    return text;
}

/* The last row with a sign in the text wins, since C's main is in C++ and Java too. An #include
 * rules out all but the first two. */
const char *extension_by_content(struct text saved) {
    SCOPE;
    struct text dense = without_spaces(decoded_source(saved));
    const char *extension = NULL;
    bool has_include = strstr(dense.bytes, "#include");
    for (enum language at = C; row_of(at) && (is_c_family(at) || !has_include); at++)
        EACH_NAME (sign, row_of(at)->signs)
            if (strstr(dense.bytes, sign)) extension = row_of(at)->extensions.name[0];
    return extension;
}

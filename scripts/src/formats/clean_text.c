#include "formats.h"

#define UNKNOWN "\xEF\xBF\xBD"

/* XML has no controls, and no U+FFFE or U+FFFF. */
static bool is_allowed(const char *at, size_t size) {
    if (size == 1) return (*at >= ' ' && *at <= '~') || *at == '\t' || *at == '\n';
    return !skip(&at, "\xEF\xBF\xBE") && !skip(&at, "\xEF\xBF\xBF");
}

struct text clean_text(struct text saved) {
    struct text utf8 = to_utf8(saved), text = text_of("");
    const char *at = text_string(utf8), *end = at + utf8.size;
    if (end > at && end[-1] == '\x1A') end--;
    skip(&at, "\xEF\xBB\xBF");
    for (size_t size, width; at < end; at += size) {
        size = *at & 0x80 ? measure_character(at, &width) : 1;
        if (*at == '\r') text_add_string(&text, at[1] == '\n' ? "" : "\n");
        else if (is_allowed(at, size)) text_add(&text, at, size);
        else text_add_string(&text, UNKNOWN);
    }
    return text;
}

const char *heading_of(struct text page, const char *otherwise) {
    const char *at = text_string(page);
    return skip(&at, "# ") ? substring(at, strcspn(at, "\n")) : otherwise;
}

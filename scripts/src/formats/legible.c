#include "formats.h"

#define UNKNOWN "\xEF\xBF\xBD"

static void add_character(struct text *text, unsigned code) {
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text_add(text, &(char){(char)((more ? 0xFF80U >> more : 0) | code >> 6 * more)}, 1);
    while (more-- > 0) text_add(text, &(char){(char)(0x80 | (code >> 6 * more & 0x3F))}, 1);
}

/* Unlike normalize_text, this keeps the Chinese of a comment. */
static void widen_utf16(struct text *text) {
    const unsigned char *at = (const unsigned char *)text->bytes;
    if (text->size < 2) return;
    bool little = (at[0] == 0xFF && at[1] == 0xFE) || (at[0] != 0 && at[1] == 0);
    bool big = (at[0] == 0xFE && at[1] == 0xFF) || (at[0] == 0 && at[1] != 0);
    if (!little && !big) return;
    struct text utf8 = text_of("");
    for (size_t i = 0, first_half = 0; i + 1 < text->size; i += 2) {
        unsigned code = (unsigned)at[i + little] << 8 | at[i + big];
        if (code >> 11 != 0xD800 >> 11) add_character(&utf8, code);
        else if (code >= 0xDC00 && first_half >> 10 == 0xD800 >> 10)
            add_character(&utf8, 0x10000 + (unsigned)((first_half & 0x3FF) << 10 | (code & 0x3FF)));
        first_half = code;
    }
    *text = utf8;
}

static void add_line(struct text *text, const char *line) {
    for (size_t size, width; *line; line += size) {
        unsigned char first = (unsigned char)*line;
        size = first < 0x80 ? 1 : measure_character(line, &width);
        bool is_sound = size == 1 ? (first >= ' ' && first < 0x7F) || first == '\t'
                                  : strncmp(line, "\xEF\xBF\xBE", 3) != 0 &&
                                        strncmp(line, "\xEF\xBF\xBF", 3) != 0;
        text_add(text, is_sound ? line : UNKNOWN, is_sound ? size : strlen(UNKNOWN));
    }
}

struct text legible(struct text saved) {
    widen_utf16(&saved);
    if (saved.size > 0 && saved.bytes[saved.size - 1] == '\x1A') text_cut(&saved, saved.size - 1);
    for (size_t i = 0; i < saved.size; i++)
        if (!saved.bytes[i]) saved.bytes[i] = '\x7F';
    const char *at = text_string(&saved);
    skip(&at, "\xEF\xBB\xBF");
    struct text whole = text_of(as_utf8(at)), text = text_of("");
    for (at = whole.bytes; *at;) {
        const char *line = substring(at, strcspn(at, "\r\n"));
        at += strlen(line);
        add_line(&text, is_utf8(line) ? line : as_utf8(line)); /* a file may mix the two */
        if (skip(&at, "\r\n") || skip(&at, "\r") || skip(&at, "\n")) text_add_string(&text, "\n");
    }
    return text;
}

const char *heading_of(const struct text *page, const char *otherwise) {
    const char *at = text_string(page);
    return skip(&at, "# ") ? substring(at, strcspn(at, "\n")) : otherwise;
}

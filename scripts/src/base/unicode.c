#include "base.h"

void normalize_text(struct text *text) {
    static const char *const swaps[][2] = {{"\r\n", "\n"},
                                           {"\r", "\n"},
                                           {"\xEF\xBB\xBF", ""},
                                           {"\xC2\xA0", " "},
                                           {"\xE3\x80\x80", " "}};
    const char *ctrl_z = memchr(text_string(*text), '\x1A', text->size);
    if (ctrl_z) text_cut(text, (size_t)(ctrl_z - text->bytes));
    for (size_t i = 0; i < COUNT_OF(swaps); i++)
        if (strstr(text_string(*text), swaps[i][0]))
            *text = text_replaced(*text, swaps[i][0], swaps[i][1]);
}

/* The length of the UTF-8 character at `bytes`, or 0 if it is broken. */
static size_t decode(const char *bytes, size_t size, unsigned *code) {
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned lead = (unsigned char)bytes[0];
    size_t length = lead < 0x80 ? 1 : lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    *code = lead;
    if (length <= 1) return length;
    if (length > size || lead > 0xF4) return 0;
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

unsigned next_character(const char **at) {
    unsigned code, first = (unsigned char)**at;
    size_t length = decode(*at, strnlen(*at, 4), &code);
    *at += length ? length : 1;
    return length ? code : first;
}

const char *half_width(const char *string) {
    struct text plain = text_of("");
    for (const char *start; *(start = string);) {
        unsigned code = next_character(&string);
        if (code > 0xFF00 && code < 0xFF5F) text_print(&plain, "%c", (int)code - 0xFEE0);
        else text_add(&plain, start, (size_t)(string - start));
    }
    return plain.bytes;
}

bool is_utf8(const char *string) {
    unsigned code;
    size_t length = 1;
    while (*string && length > 0) string += length = decode(string, strnlen(string, 4), &code);
    return length > 0;
}

/* Controls, and characters that are invisible or turn the writing direction. */
static bool is_hidden(unsigned code) {
    return code < ' ' || (code >= 0x7F && code <= 0xA0) || (code >= 0x2000 && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202F) || (code >= 0x2060 && code <= 0x206F) ||
           code == 0xFEFF;
}

static size_t width_of(unsigned code) {
    bool is_an_accent = code >= 0x300 && code < 0x370;
    return code >= 0x2E80 ? 2 : !is_an_accent;
}

const char *printable(const char *bytes, size_t size, size_t columns) {
    struct text shown = {0};
    for (size_t i = 0, used = 0; i < size;) {
        unsigned code;
        size_t length = decode(bytes + i, size - i, &code);
        bool escaped = length == 0 || is_hidden(code);
        used += escaped ? 4 : width_of(code);
        if (used > columns) {
            text_add_string(&shown, "...");
            break;
        }
        if (escaped) text_print(&shown, "\\x%02x", (unsigned char)bytes[i]);
        else text_add(&shown, bytes + i, length);
        i += escaped ? 1 : length;
    }
    return text_string(shown);
}

size_t measure_character(const char *at, size_t *width) {
    const char *end = at;
    *width = width_of(next_character(&end)) * (*at != '\033');
    return *at == '\033' && strchr(at, 'm') ? strcspn(at, "m") + 1 : (size_t)(end - at);
}

size_t columns_of(const char *string) {
    size_t columns = 0, width;
    for (; *string; columns += width) string += measure_character(string, &width);
    return columns;
}

const char *padded(const char *string, size_t columns) {
    size_t used = columns_of(string);
    return format("%s%*s", string, used < columns ? (int)(columns - used) : 0, "");
}

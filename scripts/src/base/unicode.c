#include "base.h"

/* Inputs and answers are ASCII, so any other character may as well become '?'. */
static void undo_utf16(struct text *text) {
    unsigned char *bytes = (unsigned char *)text->bytes;
    if (text->size < 2) return;
    bool little = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0);
    bool big = (bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0);
    if (!little && !big) return;
    size_t kept = 0;
    for (size_t i = 0; i + 1 < text->size; i += 2) {
        int c = bytes[i + little] << 8 | bytes[i + big];
        if (c == 0xA0 || c == 0x3000) c = ' ';
        if (c != 0xFEFF) bytes[kept++] = (unsigned char)(c < 0x80 ? c : '?');
    }
    text_cut(text, kept);
}

void normalize_text(struct text *text) {
    static const char *const swaps[][2] = {{"\r\n", "\n"},
                                           {"\r", "\n"},
                                           {"\xEF\xBB\xBF", ""},
                                           {"\xC2\xA0", " "},
                                           {"\xE3\x80\x80", " "}};
    const size_t swap_count = COUNT_OF(swaps);
    undo_utf16(text);
    size_t kept = 0;
    for (size_t i = 0; i < text->size && text->bytes[i] != '\x1A';) {
        const char *at = text->bytes + i;
        size_t k = *at == '\r' || (*at & 0x80) ? 0 : swap_count;
        while (k < swap_count && strncmp(at, swaps[k][0], strlen(swaps[k][0])) != 0) k++;
        if (k == swap_count) {
            text->bytes[kept++] = text->bytes[i++];
        } else {
            if (swaps[k][1][0]) text->bytes[kept++] = swaps[k][1][0];
            i += strlen(swaps[k][0]);
        }
    }
    text_cut(text, kept);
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

bool is_utf8(const char *string) {
    unsigned code;
    size_t length = 1;
    while (*string && length > 0) string += length = decode(string, strnlen(string, 4), &code);
    return length > 0;
}

static bool is_ascii_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }

static bool is_capital(unsigned code) {
    return (code >= 0x386 && code <= 0x3AB) || (code >= 0x400 && code <= 0x42F) ||
           (code >= 0x531 && code <= 0x556);
}

/* Whether a run of characters of two bytes each could be (a part of) a word. */
static bool is_a_word(const char *run, size_t count, bool touches_letter) {
    static const struct {
        unsigned first, last, shortest;
    } alphabets[] = {
        {0xC0, 0x36F, 1},  /* Latin with accents, which needs a plain letter beside it */
        {0xA0, 0x17F, 1},  /* the same, or one sign alone */
        {0x386, 0x3CE, 3}, /* Greek */
        {0x3B1, 0x3C9, 1}, /* its plain small letters */
        {0x400, 0x45F, 1}, /* Cyrillic */
        {0x400, 0x4FF, 3}, /* with the letters of Kazakh and others */
        {0x531, 0x586, 3}, /* Armenian */
        {0x5D0, 0x5F4, 1}, /* Hebrew */
        {0x600, 0x7FF, 1}, /* Arabic and its neighbours */
    };
    unsigned lowest = 0x7FF, highest = 0, code, before = 0;
    for (size_t i = 0; i < count; i++, before = code) {
        decode(run + 2 * i, 2, &code);
        if (before && !is_capital(before) && before >= 0x386 && is_capital(code)) return false;
        if (code < lowest) lowest = code;
        if (code > highest) highest = code;
    }
    if (highest < 0x370 && count > 1 && !touches_letter) return false;
    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        if (lowest >= alphabets[i].first && highest <= alphabets[i].last &&
            count >= alphabets[i].shortest)
            return true;
    return false;
}

bool looks_like_gbk(const char *utf8) {
    bool is_odd = false;
    for (const char *at = utf8; *at; at += *at != '\0') {
        const char *run = at;
        /* Both bytes of a common Chinese character are above 0xA0. */
        for (; *at & 0x80; at += 2) {
            unsigned lead = (unsigned char)*at;
            if (lead >= 0xE0) return lead == 0xF1 || lead == 0xF2; /* no character starts so */
            if ((unsigned char)at[1] <= 0xA0) return false;
        }
        bool touches_letter = is_ascii_letter(*at) || (run > utf8 && is_ascii_letter(run[-1]));
        is_odd |= at > run && !is_a_word(run, (size_t)(at - run) / 2, touches_letter);
    }
    return is_odd;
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
    return text_string(&shown);
}

size_t measure_character(const char *at, size_t *width) {
    unsigned code;
    size_t length = decode(at, strnlen(at, 4), &code);
    *width = *at == '\033' ? 0 : width_of(code);
    if (*at == '\033' && strchr(at, 'm')) return strcspn(at, "m") + 1;
    return length ? length : 1;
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

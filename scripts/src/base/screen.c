#include "screen.h"
#include "messages.h"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* Controls, and characters that are invisible or turn the writing direction. */
static bool is_hidden(unsigned code) {
    return code < ' ' || (code >= 0x7F && code <= 0xA0) || (code >= 0x2000 && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202F) || (code >= 0x2060 && code <= 0x206F) ||
           code == 0xFEFF;
}

static size_t width_of(unsigned code) { return code >= 0x2E80 ? 2 : 1; }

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
    const char *result = temporary("%s", text_string(&shown));
    text_free(&shown);
    return result;
}

static bool may_decorate(int descriptor) {
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(descriptor);
}

const char *coloured(enum colour colour, const char *string) {
    return may_decorate(STDOUT_FILENO) ? temporary("\033[%dm%s\033[0m", (int)colour, string)
                                       : string;
}

void show_progress(const char *line) {
    if (may_decorate(STDERR_FILENO)) fprintf(stderr, "\r%s\033[K", line);
}

/* The length and width of the character or colour code at `at`. */
static size_t measure(const char *at, size_t *width) {
    unsigned code;
    size_t length = decode(at, strnlen(at, 4), &code);
    *width = *at == '\033' ? 0 : width_of(code);
    if (*at == '\033' && strchr(at, 'm')) return strcspn(at, "m") + 1;
    return length ? length : 1;
}

size_t columns_of(const char *string) {
    size_t columns = 0, width;
    for (; *string; columns += width) string += measure(string, &width);
    return columns;
}

const char *padded(const char *string, size_t columns) {
    size_t used = columns_of(string);
    return temporary("%s%*s", string, used < columns ? (int)(columns - used) : 0, "");
}

/* A line may end at a space, or before a Chinese character that is not punctuation. */
static bool may_break_before(const char *at) {
    unsigned lead = (unsigned char)*at;
    return lead == ' ' || (lead >= 0xE4 && lead <= 0xE9);
}

void print_wrapped(const char *sentence) {
    int indent = (int)strspn(sentence, " ");
    sentence += indent;
    do {
        const char *at = sentence, *end = NULL;
        for (size_t used = (size_t)indent, width; *at && (used <= SCREEN_WIDTH || !end);) {
            if (at > sentence && may_break_before(at)) end = at;
            at += measure(at, &width);
            used += width;
        }
        if (!end || (size_t)indent + columns_of(sentence) <= SCREEN_WIDTH) end = at;
        printf("%*s%.*s\n", indent, "", (int)(end - sentence), sentence);
        sentence = end + strspn(end, " ");
    } while (*sentence);
}

void print_block(const struct text *text, size_t most_lines) {
    size_t lines = text_lines(text), offset = 0, size;
    if (lines == 0) say("block.empty");
    for (size_t i = 0; i < lines && i < most_lines; i++) {
        const char *line = text_next_line(text, &offset, &size);
        printf("  %s\n", printable(line, size, SCREEN_WIDTH - 5));
    }
    if (lines > most_lines) say("block.more", digits(lines - most_lines));
}

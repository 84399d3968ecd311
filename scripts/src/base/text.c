#include "base.h"

static void make_room(struct text *text, size_t more) {
    if (text->bytes && text->size + more < text->room) return;
    text->room = 2 * (text->size + more) + 64;
    text->bytes = resize(text->bytes, text->room, 1);
}

const char *text_string(struct text text) { return text.bytes ? text.bytes : ""; }

void text_add(struct text *text, const char *bytes, size_t size) {
    make_room(text, size);
    if (size > 0) memcpy(text->bytes + text->size, bytes, size);
    text_cut(text, text->size + size);
}

void text_add_string(struct text *text, const char *string) {
    text_add(text, string, strlen(string));
}

void text_add_number(struct text *text, number value, char after) {
    char buffer[24], *end = buffer + sizeof buffer, *first = end - 1;
    *first = after;
    do *--first = (char)('0' + value % 10);
    while (value /= 10);
    text_add(text, first, (size_t)(end - first));
}

const char *text_print(struct text *text, const char *pattern, ...) {
    va_list arguments, again;
    va_start(arguments, pattern);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments);
    make_room(text, size);
    vsnprintf(text->bytes + text->size, size + 1, pattern, again);
    va_end(again);
    va_end(arguments);
    text->size += size;
    return text->bytes;
}

void text_cut(struct text *text, size_t size) {
    text->size = size;
    if (text->bytes) text->bytes[size] = '\0';
}

bool text_equal(struct text a, struct text b) {
    return a.size == b.size && memcmp(text_string(a), text_string(b), a.size) == 0;
}

const char *text_next_line(struct text text, size_t *offset, size_t *size) {
    *size = 0;
    if (*offset >= text.size) return NULL;
    const char *line = text.bytes + *offset, *end = memchr(line, '\n', text.size - *offset);
    *size = end ? (size_t)(end - line) : text.size - *offset;
    *offset += *size + 1;
    return line;
}

size_t text_lines(struct text text) {
    size_t lines = 0, offset = 0, size;
    while (text_next_line(text, &offset, &size)) lines++;
    return lines;
}

size_t line_at(const char *start, const char *at) {
    return text_lines(text_at(start, (size_t)(at - start) + 1));
}

struct text text_of(const char *string) {
    return text_copy(text_at(string, strlen(string)));
}

struct text text_at(const char *bytes, size_t size) {
    return (struct text){(char *)bytes, size, 0};
}

struct text text_copy(struct text text) {
    struct text copy = {0};
    text_add(&copy, text.bytes, text.size);
    return copy;
}

struct text text_replaced(struct text text, const char *old, const char *with) {
    struct text changed = {0};
    const char *at = text_string(text), *end = at + text.size;
    for (const char *found; (found = strstr(at, old)); at = found + strlen(old)) {
        text_add(&changed, at, (size_t)(found - at));
        text_add_string(&changed, with);
    }
    text_add(&changed, at, (size_t)(end - at));
    return changed;
}

struct text without_spaces(struct text text) {
    struct text dense = text_copy(text);
    size_t kept = 0;
    for (size_t i = 0; i < text.size; i++)
        if (!isspace((unsigned char)text.bytes[i])) dense.bytes[kept++] = text.bytes[i];
    text_cut(&dense, kept);
    return dense;
}

bool skip(const char **at, const char *start) {
    bool found = strncmp(*at, start, strlen(start)) == 0;
    if (found) *at += strlen(start);
    return found;
}

const char *digits(number value) { return format("%llu", value); }

size_t count_digits(const char *at) { return strspn(at, "0123456789"); }

bool parse_number(const char **at, number *value) {
    const char *start = *at;
    for (*value = 0; **at >= '0' && **at <= '9'; ++*at) {
        number digit = (number)(**at - '0');
        if (*value > (MAX_NUMBER - digit) / 10) return false;
        *value = *value * 10 + digit;
    }
    return *at > start;
}

const char *substring(const char *start, size_t size) { return format("%.*s", (int)size, start); }

const char *between(const char *start, const char *end) {
    return substring(start, (size_t)(end - start));
}

const char *trimmed(const char *string) {
    const char *end = string + strlen(string);
    while (string < end && isspace((unsigned char)*string)) string++;
    while (end > string && isspace((unsigned char)end[-1])) end--;
    return between(string, end);
}

const char *lower_case(const char *string) {
    char *copy = (char *)format("%s", string);
    for (char *at = copy; *at; at++) *at = (char)tolower((unsigned char)*at);
    return copy;
}

const char *copy_to(struct arena *arena, const char *string) {
    WITHIN(arena);
    return string ? text_of(string).bytes : NULL;
}

const char *replaced(const char *string, const char *old, const char *with) {
    return text_replaced(text_at(string, strlen(string)), old, with).bytes;
}

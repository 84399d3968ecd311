/* The marks within a line of Markdown: `code`, *emphasis*, **strength** and [links](URL). */
#include "formats.h"

enum { FIRST_CHINESE_BYTE = 0xE3 };

struct part *add_part(struct part ***end, enum part_kind kind) {
    struct part *part = **end = allocate(1, sizeof *part);
    part->kind = kind;
    *end = &part->next;
    return part;
}

const char *bare_words(const struct part *part) {
    struct text words = text_of("");
    for (; part; part = part->next)
        if (part->inside) text_add_string(&words, bare_words(part->inside));
        else if (part->kind != HYPERLINK) text_add_string(&words, text_string(part->text));
    return words.bytes;
}

static size_t run_of(const char *at) {
    size_t length = 1;
    while (at[length] == *at) length++;
    return length;
}

/* The next run of marks that is as long as the one at `at`, and can close it. Or NULL. */
static const char *closing_run(const char *at) {
    size_t length = run_of(at);
    for (const char *end = at + length; *end; end += run_of(end)) {
        const char *code_end = *end == '`' && *at != '`' ? closing_run(end) : NULL;
        bool ends_word = !isspace((unsigned char)end[-1]) && end[-1] != '\\';
        if (code_end) end = code_end;
        else if (*end == *at && run_of(end) == length && (*at == '`' || ends_word)) return end;
    }
    return NULL;
}

/* Each of these reads one kind of span at `at` into `span`, and returns its end. Or NULL. */
static const char *read_code(const char *at, struct part *span) {
    const char *end = *at == '`' ? closing_run(at) : NULL;
    if (!end) return NULL;
    span->kind = CODE;
    text_add(&span->text, at + run_of(at), (size_t)(end - at) - run_of(at));
    return end + run_of(at);
}

/* The stars of 2*3*4 and a * b * c are no marks, nor are the bars of a_1 + a_2. */
static const char *read_emphasis(const char *at, int before, struct part *span) {
    if ((*at != '*' && *at != '_') || isalnum(before) || before == ')') return NULL;
    size_t length = run_of(at);
    const char *end = length > 2 || isspace((unsigned char)at[length]) ? NULL : closing_run(at);
    if (!end || (*at == '_' && isalnum((unsigned char)end[length]))) return NULL;
    span->kind = length == 1 ? EMPHASIS : STRONG;
    span->inside = read_spans(between(at + length, end));
    return end + length;
}

static const char *read_link(const char *at, struct part *span) {
    bool bare = strncmp(at, "<http://", 8) == 0 || strncmp(at, "<https://", 9) == 0;
    if (!bare && *at != '[') return NULL;
    const char *label = at + 1, *label_end = label + strcspn(label, bare ? "> \n" : "[]");
    const char *target = bare ? label : label_end;
    if (!bare && !skip(&target, "](")) return NULL;
    const char *end = bare ? label_end : target + strcspn(target, ") \n");
    if (*end != (bare ? '>' : ')')) return NULL;
    span->kind = HYPERLINK;
    span->inside = read_spans(between(label, label_end));
    text_add(&span->text, target, (size_t)(end - target));
    return end + 1;
}

/* Chinese has no spaces, so the end of a line must not become one. */
static bool parts_chinese(const char *at, const char *start) {
    return *at == '\n' && at - start >= 3 && (unsigned char)at[-3] >= FIRST_CHINESE_BYTE &&
           (unsigned char)at[1] >= FIRST_CHINESE_BYTE;
}

struct part *read_spans(const char *line) {
    struct part *first = NULL, **end = &first, *last = NULL;
    for (const char *at = line, *after; *at; at = after) {
        struct part span = {0};
        if ((after = read_code(at, &span)) || (after = read_link(at, &span)) ||
            (after = read_emphasis(at, at > line ? (unsigned char)at[-1] : ' ', &span))) {
            *(last = add_part(&end, span.kind)) = span;
            continue;
        }
        bool escapes = *at == '\\' && ispunct((unsigned char)at[1]);
        after = at + (escapes ? 2 : strchr("`*_", *at) ? run_of(at) : 1);
        if (!last || last->kind != WORDS) last = add_part(&end, WORDS);
        if (!parts_chinese(at, line))
            text_add(&last->text, at + escapes, (size_t)(after - at) - escapes);
    }
    return first;
}

#include "base.h"

static bool is_chinese(const char *at) {
    return (unsigned char)*at >= 0xE4 && (unsigned char)*at <= 0xE9;
}

const char *spaced(const char *sentence) {
    struct text words = {0};
    bool after_chinese = false, after_latin = false;
    for (size_t length, width; *sentence; sentence += length) {
        bool chinese = is_chinese(sentence), latin = isalnum((unsigned char)*sentence);
        if ((chinese && after_latin) || (latin && after_chinese)) text_add_string(&words, " ");
        if (*sentence != '\033') after_chinese = chinese, after_latin = latin; /* or a colour */
        length = measure_character(sentence, &width);
        text_add(&words, sentence, length);
    }
    return text_string(words);
}

/* A line may end at a space, or before a Chinese character that is not punctuation. */
static bool may_break_before(const char *at, const char *line) {
    const char *before = at - line >= 3 ? at - 3 : "";
    if (skip(&before, "（") || skip(&before, "“")) return false;
    return (*at == ' ' && at[-1] != ' ') || is_chinese(at);
}

static bool is_operator(const char *word) {
    size_t length = strcspn(word, " ");
    return length > 0 && (strspn(word, "+-*/^%=!<>&|") == length || strncmp(word, "x ", 2) == 0 ||
                          strncmp(word, "mod ", 4) == 0);
}

/* Is this a space within 9 ^ 12 = 5, mex{0, 1}, the position 3 6 9, or 4 (g=2)? */
static bool is_in_formula(const char *space, const char *line) {
    const char *before = space, *after = space + strspn(space, " ");
    while (before > line && before[-1] != ' ') before--;
    if (*space != ' ' || after > space + 1) return false;
    return is_operator(before) || is_operator(after) || after[strcspn(after, "{}")] == '}' ||
           (isdigit((unsigned char)space[-1]) &&
            (isdigit((unsigned char)*after) ||
             (*after == '(' && after[strcspn(after, "= ")] == '=')));
}

/* Only a formula that is longer than a line is split. */
static const char *end_of_line(const char *line, size_t indent) {
    const char *at = line, *end = NULL, *last_resort = NULL;
    for (size_t used = indent, width; used <= SCREEN_WIDTH || !last_resort; used += width) {
        if (!*at) return at;
        if (at > line && may_break_before(at, line)) {
            last_resort = at;
            if (!is_in_formula(at, line)) end = at;
        }
        at += measure_character(at, &width);
    }
    return end ? end : last_resort;
}

const char *wrapped(const char *sentence) {
    struct text lines = {0};
    size_t indent = strspn(sentence, " ");
    sentence += indent;
    do {
        const char *end = end_of_line(sentence, indent);
        text_print(&lines, "%*s%.*s\n", (int)indent, "", (int)(end - sentence), sentence);
        sentence = end + strspn(end, " ");
    } while (*sentence);
    return text_string(lines);
}

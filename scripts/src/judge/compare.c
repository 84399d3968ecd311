#include "judge.h"

const char *const verdict_names[VERDICTS] = {"AC",  "PE",  "WA", "RE", "TLE",
                                             "MLE", "OLE", "CE", "NA", "ERR"};

struct text without_spaces(const struct text *text) {
    struct text copy = text_copy(text);
    size_t kept = 0;
    for (size_t i = 0; i < copy.size; i++)
        if (!isspace((unsigned char)copy.bytes[i])) copy.bytes[kept++] = copy.bytes[i];
    text_cut(&copy, kept);
    return copy;
}

static enum verdict wrong_spaces = PE;

void forgive_spaces(bool forgiven) { wrong_spaces = forgiven ? AC : PE; }

enum verdict compare_outputs(const struct text *expected, const struct text *output) {
    SCOPE;
    if (text_equal(expected, output)) return AC;
    struct text a = without_spaces(expected), b = without_spaces(output);
    enum verdict verdict = text_equal(&a, &b) ? wrong_spaces : WA;
    return verdict;
}

static struct line take_line(const struct text *text, size_t *offset, bool exact) {
    struct line line;
    line.bytes = text_next_line(text, offset, &line.size);
    if (!line.bytes) return line;
    if (exact && *offset <= text->size) line.size++;
    while (!exact && line.size > 0 && isspace((unsigned char)line.bytes[line.size - 1]))
        line.size--;
    return line;
}

static bool are_the_same(struct line a, struct line b, bool exact) {
    if (!a.bytes || !b.bytes) return false;
    if (a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0) return true;
    return !exact && compare_outputs(&(struct text){(char *)a.bytes, a.size, 0},
                                     &(struct text){(char *)b.bytes, b.size, 0}) != WA;
}

struct difference find_difference(const struct text *expected, const struct text *output,
                                  bool exact) {
    struct difference difference = {0};
    size_t in_expected = 0, in_output = 0;
    for (size_t line = 1;; line++) {
        struct line a = take_line(expected, &in_expected, exact);
        struct line b = take_line(output, &in_output, exact);
        if (!a.bytes && !b.bytes) return difference;
        if (are_the_same(a, b, exact)) continue;
        if (difference.count++ == 0) difference = (struct difference){line, 1, a, b};
    }
}

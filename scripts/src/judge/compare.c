/* Whether an output is right, and where it differs from the expected one. */
#include "judge.h"

const char *const verdict_names[VERDICTS] = {"AC",  "PE",  "WA", "RE", "TLE",
                                             "MLE", "OLE", "CE", "NA", "ERR"};

/* With `gap` after each token, and no other white space. */
static struct text tokens_with(const struct text *text, const char *gap) {
    struct text tokens = text_of("");
    for (size_t start = 0, end; start < text->size; start = end + 1) {
        for (end = start; end < text->size && !isspace((unsigned char)text->bytes[end]);) end++;
        text_add(&tokens, text->bytes + start, end - start);
        if (end > start) text_add_string(&tokens, gap);
    }
    return tokens;
}

struct text without_spaces(const struct text *text) {
    return tokens_with(text, "");
}

static bool agree_with(const struct text *expected, const struct text *output, const char *gap) {
    SCOPE;
    struct text a = tokens_with(expected, gap), b = tokens_with(output, gap);
    return text_equal(&a, &b);
}

enum verdict compare_outputs(const struct text *expected, const struct text *output) {
    return text_equal(expected, output) ? AC : agree_with(expected, output, "") ? PE : WA;
}

enum verdict check_output(const struct problem *problem, const struct run *run) {
    enum verdict verdict = compare_outputs(&run->expected, &run->output);
    bool is_forgiven =
        verdict == PE && problem->compares_tokens && agree_with(&run->expected, &run->output, " ");
    return is_forgiven ? AC : verdict;
}

static struct text take_line(const struct text *text, size_t *offset, bool exact) {
    struct text line = {0};
    line.bytes = (char *)text_next_line(text, offset, &line.size);
    if (!line.bytes) return line;
    if (exact && *offset <= text->size) line.size++;
    while (!exact && line.size > 0 && isspace((unsigned char)line.bytes[line.size - 1]))
        line.size--;
    return line;
}

struct difference find_difference(const struct text *expected, const struct text *output,
                                  bool exact) {
    struct difference difference = {0};
    size_t in_expected = 0, in_output = 0;
    for (size_t line = 1;; line++) {
        struct text a = take_line(expected, &in_expected, exact);
        struct text b = take_line(output, &in_output, exact);
        if (!a.bytes && !b.bytes) return difference;
        if (a.bytes && b.bytes && compare_outputs(&a, &b) <= (exact ? AC : PE)) continue;
        if (difference.count++ == 0) difference = (struct difference){line, 1, a, b};
    }
}

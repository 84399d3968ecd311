/* Whether an output is right, and where it differs from the expected one. */
#include "judge.h"

const char *const verdict_names[VERDICTS] = {"AC",  "PE",  "WA", "RE", "TLE",
                                             "MLE", "OLE", "CE", "NA", "ERR"};

const char *const spacing_names[] = {"exact", "lines", "tokens"};

struct text trimmed_lines(struct text text, bool keeps_blank_lines) {
    struct text lines = text_of("");
    size_t offset = 0, size, end = 0;
    for (const char *line; (line = text_next_line(text, &offset, &size));) {
        while (size > 0 && isspace((unsigned char)line[size - 1])) size--;
        text_add(&lines, line, size);
        if (size > 0 || keeps_blank_lines) text_add_string(&lines, "\n");
        if (size > 0) end = lines.size;
    }
    text_cut(&lines, end);
    return lines;
}

bool parse_real(const char *word, double *value) {
    char *end;
    *value = strtod(word, &end);
    return end > word && end == word + strspn(word, "0123456789+-.eE") &&
           (!*end || isspace((unsigned char)*end));
}

static bool tokens_agree(const struct leniency *rule, struct text a, struct text b) {
    double expected, got;
    if (text_equal(a, b)) return true;
    if (rule->has_tolerance && parse_real(a.bytes, &expected) && parse_real(b.bytes, &got)) {
        double error = got > expected ? got - expected : expected - got;
        return error <= rule->absolute ||
               error / (expected < 0 ? -expected : expected) <= rule->relative;
    }
    return rule->ignores_case && a.size == b.size && strncasecmp(a.bytes, b.bytes, a.size) == 0;
}

/* The run of white space, or of other bytes, that starts at *offset. */
static struct text take_run(struct text text, size_t *offset, bool of_spaces) {
    size_t start = *offset;
    while (*offset < text.size && !isspace((unsigned char)text.bytes[*offset]) == !of_spaces)
        ++*offset;
    return text_at(text_string(text) + start, *offset - start);
}

/* WA if a token differs, and PE if only the white space does. */
static enum verdict compare_tokens(const struct leniency *rule, struct text expected,
                                   struct text output) {
    enum verdict verdict = AC;
    for (size_t i = 0, k = 0; i < expected.size || k < output.size;) {
        struct text a = take_run(expected, &i, true), b = take_run(output, &k, true);
        if (rule->spacing != BY_TOKENS && !text_equal(a, b)) verdict = PE;
        if (!tokens_agree(rule, take_run(expected, &i, false), take_run(output, &k, false)))
            return WA;
    }
    return verdict;
}

enum verdict compare_outputs(struct text expected, struct text output) {
    if (text_equal(expected, output)) return AC;
    SCOPE;
    return text_equal(without_spaces(expected), without_spaces(output)) ? PE : WA;
}

static bool ends_a_line(struct text text) {
    return text.size == 0 || text.bytes[text.size - 1] == '\n';
}

enum verdict check_output(const struct problem *problem, const struct run *run) {
    SCOPE;
    const struct leniency *rule = &problem->leniency;
    struct text expected = run->expected, output = run->output;
    if (rule->spacing == BY_LINES) {
        expected = trimmed_lines(expected, true);
        output = trimmed_lines(output, true);
    }
    /* An expected output often lacks its last LF, and then says nothing about it. */
    if (!ends_a_line(expected) && output.size > 0 && ends_a_line(output)) output.size--;
    if (text_equal(expected, output)) return AC;
    enum verdict verdict = compare_tokens(rule, expected, output);
    if (verdict != AC && problem->can.check) return problem->can.check(problem, run);
    bool knows_pe = rule->spacing != BY_TOKENS || problem->has_plain_answers;
    return verdict == WA && knows_pe ? compare_outputs(expected, output) : verdict;
}

static struct text take_line(struct text text, size_t *offset, bool exact) {
    struct text line = {0};
    line.bytes = (char *)text_next_line(text, offset, &line.size);
    if (!line.bytes) return line;
    if (exact && *offset <= text.size) line.size++;
    while (!exact && line.size > 0 && isspace((unsigned char)line.bytes[line.size - 1]))
        line.size--;
    return line;
}

struct difference find_difference(const struct run *run) {
    bool exact = run->verdict == PE && run->leniency.spacing != BY_LINES;
    enum verdict spared = run->verdict == PE ? AC : PE;
    struct difference difference = {0};
    size_t in_expected = 0, in_output = 0;
    for (size_t line = 1;; line++) {
        struct text a = take_line(run->expected, &in_expected, exact);
        struct text b = take_line(run->output, &in_output, exact);
        if (!a.bytes && !b.bytes) return difference;
        if (a.bytes && b.bytes &&
            (compare_tokens(&run->leniency, a, b) <= spared ||
             (run->leniency.spacing != BY_TOKENS && compare_outputs(a, b) <= spared)))
            continue;
        if (difference.count++ == 0) difference = (struct difference){line, 1, a, b};
    }
}

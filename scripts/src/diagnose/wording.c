/* Causes that show in the output alone: the answers are right, and written in another way. */
#include "means.h"

enum { LONGEST_OUTPUT = 1 << 16, SHOWN_COLUMNS = 40, MOST_WORDINGS = 4 };
enum { KEEP_CASE = 1, KEEP_PUNCTUATION = 2 };

/* Chinese punctuation starts with one of these bytes in UTF-8, and no Chinese word does. */
static bool is_wide_punctuation(const char *at) { return *at && strchr("\xE2\xE3\xEF", *at); }

static struct text plain_form(const struct text *text, int kept) {
    struct text form = {0};
    for (const char *at = as_utf8(text_string(text)); *at; at++) {
        int c = (unsigned char)*at;
        if (!(kept & KEEP_PUNCTUATION) && is_wide_punctuation(at) && at[1] && at[2]) at += 2;
        else if (!isspace(c) && (!ispunct(c) || c == '-' || (kept & KEEP_PUNCTUATION)))
            text_add(&form, &(char){(char)(kept & KEEP_CASE ? c : tolower(c))}, 1);
    }
    return form;
}

static bool agree(const struct run *run, int kept) {
    struct text a = plain_form(&run->expected, kept), b = plain_form(&run->output, kept);
    bool same = text_equal(&a, &b);
    return same;
}

static bool is_ascii(const struct text *text) {
    for (size_t i = 0; i < text->size; i++)
        if (text->bytes[i] & 0x80) return false;
    return true;
}

static bool has_a_word(const char *line) {
    while (*line && !isalpha((unsigned char)*line) && !(*line & 0x80)) line++;
    return *line != '\0';
}

/* The first words that stand before, between or after the expected lines; or NULL. */
static const char *extra_words(const struct run *run, const struct text *all_answers) {
    struct text extra = {0};
    const char *at = text_string(&run->output), *line, *found = NULL;
    size_t offset = 0;
    while (at && (line = next_line(&run->expected, &offset))) {
        const char *place = strstr(at, line);
        if (place) text_print(&extra, "%.*s\n", (int)(place - at), at);
        at = place ? place + strlen(line) : NULL;
    }
    if (at) text_add_string(&extra, at);
    for (offset = 0; at && !found && (line = next_line(&extra, &offset));)
        if (has_a_word(line) && strlen(line) > 1 && !strstr(text_string(all_answers), line))
            found = escaped_line(line, strlen(line), SHOWN_COLUMNS);
    return found;
}

/* Is each answer always written in one way of its own, which is no other answer? */
static bool has_its_own_words(const struct run *run) {
    struct names answers = {0}, words = {0};
    bool consistent = text_lines(&run->expected) == text_lines(&run->output);
    size_t in_expected = 0, in_output = 0;
    for (const char *answer; consistent && (answer = next_line(&run->expected, &in_expected));) {
        const char *word = next_line(&run->output, &in_output);
        if (!has_a_word(answer) && strcmp(word, answer) == 0) continue;
        size_t i = 0;
        while (i < answers.count && strcmp(answers.name[i], answer) != 0) i++;
        consistent = i < answers.count ? strcmp(words.name[i], word) == 0
                                       : i < MOST_WORDINGS && !has_name(&words, word) &&
                                             (has_a_word(word) || has_a_word(answer));
        if (i < answers.count) continue;
        add_name(&answers, answer);
        add_name(&words, word);
    }
    for (size_t i = 0; i < words.count; i++)
        consistent &=
            strcmp(words.name[i], answers.name[i]) == 0 || !has_name(&answers, words.name[i]);
    return consistent;
}

static const char *wrong_spacing(const struct run *run) {
    if (strchr(text_string(&run->output), '\r')) return "cause.control_characters";
    size_t wanted = text_lines(&run->expected), got = text_lines(&run->output);
    if (got < wanted || !ends_with(text_string(&run->output), "\n")) return "cause.missing_newline";
    return got > wanted ? "cause.extra_newline" : "cause.wrong_spaces";
}

static bool has_the_same_lines(const struct run *run) {
    struct names lines[2] = {{0}, {0}};
    for (int i = 0; i < 2; i++) {
        size_t offset = 0;
        for (const char *line; (line = next_line(i ? &run->output : &run->expected, &offset));)
            add_name(&lines[i], line);
        sort_names(&lines[i]);
    }
    bool same = lines[0].count == lines[1].count;
    for (size_t i = 0; same && i < lines[0].count; i++)
        same = !strcmp(lines[0].name[i], lines[1].name[i]);
    return same;
}

bool name_wrong_wording(struct diagnosis *diagnosis) {
    const struct run *run = diagnosis->run;
    if (run->verdict == PE) /* which a checker also says of an output that it cannot read */
        return compare_outputs(&run->expected, &run->output) == PE &&
               name_cause(diagnosis, wrong_spacing(run));
    if (run->verdict != WA || run->output.size > LONGEST_OUTPUT ||
        memchr(text_string(&run->output), 0, run->output.size))
        return false;
    if (strchr(text_string(&run->output), '\033'))
        return name_cause(diagnosis, "cause.control_characters");
    if (agree(run, KEEP_PUNCTUATION)) return name_cause(diagnosis, "cause.letter_case");
    if (agree(run, 0))
        return name_cause(diagnosis,
                          is_ascii(&run->output) ? "cause.punctuation" : "cause.full_width");
    if (diagnosis->case_count == 1 && has_the_same_lines(run))
        return name_cause(diagnosis, "cause.wrong_order");
    const struct run *many = run_on_many(diagnosis);
    const char *extra = extra_words(run, &many->expected);
    if (extra) return set_cause(diagnosis, remark_of("cause.extra_text", extra, 0));
    return many != run && many->verdict == WA && has_its_own_words(many) &&
           has_its_own_words(run) && name_cause(diagnosis, "cause.wrong_words");
}

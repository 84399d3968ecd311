/* Lines an output up with the answer, word by word, as diff does with lines. */
#include "repair.h"

enum { MOST_UNITS = 200, GAP = 2, OTHER_WORD = 3, NO_MATCH = 5, MISSING = 1000 };

struct unit unit_at(const char *at) {
    const char *end = at + (*at == '-' && isdigit((unsigned char)at[1]));
    if (isdigit((unsigned char)*end)) {
        end += count_digits(end);
        if (*end == '.' && count_digits(end + 1)) end += 1 + count_digits(end + 1);
        return (struct unit){IS_NUMBER, at, (size_t)(end - at)};
    }
    while (*at & 0x80 ? *end & 0x80 : isalpha((unsigned char)*end)) end++;
    if (end > at) return (struct unit){IS_WORD, at, (size_t)(end - at)};
    return (struct unit){isspace((unsigned char)*at) ? IS_SPACE : IS_SIGN, at, 1};
}

bool are_equal(struct unit a, struct unit b) {
    return a.size == b.size && memcmp(a.start, b.start, a.size) == 0;
}

static size_t split(const char *at, struct unit *units, bool with_spaces) {
    size_t count = 0;
    for (; *at && count < MOST_UNITS; at += unit_at(at).size)
        if (with_spaces || unit_at(at).kind != IS_SPACE) units[count++] = unit_at(at);
    return count;
}

static int cost_of(const struct unit *a, const struct unit *b) {
    if (a->kind != b->kind) return NO_MATCH;
    if (are_equal(*a, *b)) return 0;
    bool is_close = a->size == b->size && strncasecmp(a->start, b->start, a->size) == 0;
    return a->kind == IS_WORD && !is_close ? OTHER_WORD : 1;
}

struct alignment align(const struct run *run, bool with_spaces) {
    struct unit got[MOST_UNITS], wanted[MOST_UNITS];
    const char *at = answer_for(run);
    size_t n = split(text_string(run->output), got, with_spaces);
    size_t m = split(at, wanted, with_spaces);
    /* The cost from got[i] and wanted[j] on. Past the end of a text that was cut, all is free. */
    int(*rest)[MOST_UNITS + 1] = allocate(n + 1, sizeof *rest);
    for (size_t i = n + 1; i-- > 0;)
        for (size_t j = m + 1; j-- > 0;) {
            if (i == MOST_UNITS || j == MOST_UNITS) continue;
            int best = i < n ? rest[i + 1][j] + GAP : GAP * (int)(m - j);
            if (j < m && rest[i][j + 1] + GAP < best) best = rest[i][j + 1] + GAP;
            int paired = i < n && j < m ? rest[i + 1][j + 1] + cost_of(got + i, wanted + j) : best;
            rest[i][j] = paired < best ? paired : best;
        }
    struct alignment result = {allocate(n, sizeof *result.pairs), 0, at, at, (number)rest[0][0]};
    for (size_t i = 0, j = 0; (i < n || j < m) && i < MOST_UNITS && j < MOST_UNITS;) {
        if (i < n && j < m && rest[i][j] == rest[i + 1][j + 1] + cost_of(got + i, wanted + j))
            result.pairs[result.count++] = (struct pair){got[i++], wanted[j++]};
        else if (i < n && rest[i][j] == rest[i + 1][j] + GAP)
            result.pairs[result.count++] = (struct pair){got[i++], {IS_SIGN, result.end, 0}};
        else result.distance += wanted[j++].kind == IS_SPACE ? 0 : MISSING;
        if (j > 0) result.end = wanted[j - 1].start + wanted[j - 1].size;
    }
    release(rest);
    return result;
}

static size_t size_before_spaces(const char *string) {
    size_t size = strlen(string);
    while (size > 0 && isspace((unsigned char)string[size - 1])) size--;
    return size;
}

const char *answer_for(const struct run *run) {
    const char *answer = text_string(run->expected), *output = text_string(run->output);
    if (run->leniency.spacing == BY_BYTES) return answer;
    return format("%.*s%s", (int)size_before_spaces(answer), answer,
                  output + size_before_spaces(output));
}

const char *invisible_in(const char *string) {
    static const unsigned invisible[] = {0xA0,   0xAD,   0x200B, 0x200C, 0x200D,
                                         0x200E, 0x2060, 0x3000, 0xFEFF};
    for (const char *at = as_utf8(string), *start; *(start = at);) {
        unsigned code = next_character(&at);
        for (size_t i = 0; at > start + 1 && i < COUNT_OF(invisible); i++)
            if (code == invisible[i]) return format("U+%04X", code);
    }
    return NULL;
}

enum detail { CASE_AND_SIGNS, SIGNS, WORDS_ONLY };

static const char *plain_form(const char *at, enum detail kept) {
    struct text form = text_of("");
    for (at = as_utf8(at); *at; at++) {
        int c = (unsigned char)*at;
        /* Chinese punctuation starts with one of these bytes in UTF-8, and no Chinese word does. */
        if (kept == WORDS_ONLY && strchr("\xE2\xE3\xEF", c) && at[1] && at[2]) at += 2;
        else if (!isspace(c) && (kept != WORDS_ONLY || !ispunct(c) || unit_at(at).kind != IS_SIGN ||
                                 (c == '.' && isdigit((unsigned char)at[1]))))
            text_add(&form, &(char){(char)(kept == CASE_AND_SIGNS ? c : tolower(c))}, 1);
    }
    return form.bytes;
}

static bool agree(const char *wanted, const char *got, enum detail kept) {
    return strcmp(plain_form(wanted, kept), plain_form(got, kept)) == 0;
}

const char *slight_difference(const char *wanted, const char *got) {
    size_t lines = strlen(replaced(wanted, "\n", "..")) - strlen(wanted);
    size_t printed = strlen(replaced(got, "\n", "..")) - strlen(got);
    if (strpbrk(got, "\r\033") && !strpbrk(wanted, "\r\033")) return "cause.control_characters";
    if (invisible_in(got) && !invisible_in(wanted)) return "cause.invisible_character";
    if (agree(wanted, got, CASE_AND_SIGNS))
        return printed < lines   ? "cause.missing_newline"
               : printed > lines ? "cause.extra_newline"
                                 : "cause.wrong_spaces";
    if (agree(wanted, got, SIGNS)) return "cause.letter_case";
    if (!agree(wanted, got, WORDS_ONLY) || !*plain_form(got, WORDS_ONLY)) return NULL;
    while (*got && !(*got & 0x80)) got++;
    return *got ? "cause.full_width" : "cause.punctuation";
}

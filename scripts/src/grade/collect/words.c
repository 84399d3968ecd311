/* What a name says: its words, a student number, a problem, a late mark. */
#include "collect.h"

enum { PROBLEM_DIGITS = 4 };

/* Platforms drop accents from names, so each letter is given its plain one. */
static unsigned plain_letter(unsigned code) {
    static const struct {
        unsigned first;
        const char *letters;
    } ranges[] = {
        {0xC0, "aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnoooooxouuuuytyaaaaaaccccccccdd"
               "ddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkkllllllllllnnnnnnnnnoooooooorrrrrrssssss"
               "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs"},
        {0x1A0, "oo"},
        {0x1AF, "uu"},
        {0x1CD, "aaiioouuuuuuuuuu"},
        {0x218, "sstt"},
        {0x1EA0, "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiii"
                 "oooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy"}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (code >= ranges[i].first && code - ranges[i].first < strlen(ranges[i].letters))
            return (unsigned)ranges[i].letters[code - ranges[i].first];
    return code < 0x80 ? (unsigned)tolower((int)code) : code;
}

static bool is_a_gap(unsigned code) {
    return code < 0xC0 ? code >= 0x80 || !isalnum((int)code)
                       : (code >= 0x2000 && code < 0x3040) || code == 0x30FB;
}

struct names words_of(const char *name) {
    struct names words = {0};
    struct text word = {0};
    name = half_width(name);
    for (bool was_latin = false, is_done = false; !is_done;) {
        const char *start = name;
        unsigned code = next_character(&name);
        is_done = code == 0;
        if (code >= 0x300 && code < 0x370) continue; /* an accent, as macOS writes it */
        code = plain_letter(code);
        if (word.size && (is_a_gap(code) || was_latin != (code < 0x80))) {
            add_name(&words, word.bytes);
            text_cut(&word, 0);
        }
        was_latin = code < 0x80;
        if (is_a_gap(code)) continue;
        if (was_latin) text_add(&word, &(char){(char)code}, 1);
        else text_add(&word, start, (size_t)(name - start));
    }
    return words;
}

const char *folded(const char *name) {
    SCOPE;
    return copy_to(outer_arena(), join_names(words_of(name), ""));
}

static const char *part_of(const char *name, bool is_in_brackets) {
    struct text text = {0};
    for (int depth = 0; *name;) {
        if (skip(&name, "(") || skip(&name, "（") || skip(&name, "[") || skip(&name, "【")) depth++;
        else if (skip(&name, ")") || skip(&name, "）") || skip(&name, "]") || skip(&name, "】"))
            depth -= depth > 0;
        else text_add(&text, name++, (depth > 0) == is_in_brackets);
    }
    return text_string(text);
}

const char *without_brackets(const char *name) { return part_of(name, false); }

const char *in_brackets(const char *name) { return part_of(name, true); }

const char *class_in(const char *name) {
    EACH_NAME (part, parts_of(name, "_-+"))
        if (ends_with(part, "班")) return folded(part);
    return NULL;
}

const char *student_number(const char *name) {
    while (*name && count_digits(name) <= PROBLEM_DIGITS) name++;
    return *name ? substring(name, count_digits(name)) : NULL;
}

static bool run_together(char a, char b) {
    return !((a | b) & 0x80) && ((isdigit(a) && isdigit(b)) || (isalpha(a) && isalpha(b)));
}

/* The first place where `word` stands, in any case, and does not run on into its own kind. */
static const char *find_in_name(const char *name, const char *word) {
    size_t size = strlen(word);
    for (const char *at = name; size > 0 && *at; at++)
        if (strncasecmp(at, word, size) == 0 && (at == name || !run_together(at[-1], *at)) &&
            !run_together(at[size - 1], at[size]))
            return at;
    return NULL;
}

/* Takes a part out of a name, with the signs that set it off. */
static const char *without(const char *name, const char *start, const char *end) {
    static const char signs[] = " _-+.";
    if (start > name && start[-1] == '(' && skip(&end, ")")) start--;
    if (start - name >= 3 && strncmp(start - 3, "（", 3) == 0 && skip(&end, "）")) start -= 3;
    while (start > name && strchr(signs, start[-1])) start--;
    end += strspn(end, signs);
    return format("%.*s%s%s", (int)(start - name), name, start > name && *end ? "_" : "", end);
}

const char *without_late_mark(const char *name) {
    EACH_NAME (mark, words_in("late 补交 迟交 晚交")) {
        const char *at = find_in_name(name, mark);
        if (at) return without(name, at, at + strlen(mark));
    }
    return name;
}

const char *column_title(const struct problem *column) {
    return column->stands_alone ? escaped(folder_name(column)) : column->id;
}

static void add_problem_word(struct problem_words *known, const char *word, const char *title) {
    if (has_name(known->words, word)) return;
    add_name(&known->words, word);
    add_name(&known->titles, title);
}

struct problem_words problem_words(const struct problem *chosen, size_t count) {
    struct problem_words known = {0};
    for (size_t i = 0; i < count; i++) {
        if (!chosen[i].stands_alone) continue;
        add_problem_word(&known, column_title(&chosen[i]), column_title(&chosen[i]));
        add_problem_word(&known, chosen[i].id, column_title(&chosen[i]));
    }
    EACH_NAME (id, all_problems()) {
        const char *end = id + strcspn(id, "0123456789");
        add_problem_word(&known, count_digits(end) == PROBLEM_DIGITS ? end : id, id);
    }
    return known;
}

/* Where "hdu" or the like starts before a problem's number, or else the number itself. */
static const char *with_prefix(const char *name, const char *digit) {
    EACH_NAME (prefix, words_in("hdu hdoj problem p")) {
        const char *at = find_in_name(name, prefix), *end = at ? at + strlen(prefix) : NULL;
        if (at && (end == digit || (end + 1 == digit && strchr("_- ", *end)))) return at;
    }
    return digit;
}

const char *without_problem(const struct problem_words *known, const char *name,
                            const char **title) {
    const char *found = NULL, *rest = name;
    for (size_t i = 0; i < known->words.count; i++) {
        const char *word = known->words.name[i], *at = find_in_name(rest, word);
        if (!at) continue;
        *title = found && strcmp(found, known->titles.name[i]) != 0 ? NULL : known->titles.name[i];
        found = found ? found : *title;
        rest = without(rest, with_prefix(rest, at), at + strlen(word));
    }
    const char *other = found ? NULL : find_in_name(name, "hdu"); /* one that we lack */
    if (!other) return rest;
    const char *digit = other + 3 + (other[3] && strchr("_- ", other[3]));
    if (count_digits(digit) != PROBLEM_DIGITS || strncmp(digit, "202", 3) == 0) /* a year */
        return name;
    *title = format("hdu%.4s", digit);
    return without(name, other, digit + PROBLEM_DIGITS);
}

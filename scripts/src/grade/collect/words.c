#include "collect.h"

enum { PROBLEM_DIGITS = 4 };
enum kind { GAP, LATIN, OTHER };

static enum kind kind_at(const char *at) {
    unsigned lead = (unsigned char)at[0], second = lead ? (unsigned char)at[1] : 0;
    if (lead < 0x80) return isalnum((int)lead) ? LATIN : GAP;
    bool is_punctuation = lead == 0xC2 || lead == 0xE2 || (lead == 0xE3 && second == 0x80) ||
                          (lead == 0xEF && second >= 0xBC);
    return is_punctuation ? GAP : lead <= 0xCD || (lead == 0xE1 && second >= 0xB8) ? LATIN : OTHER;
}

static size_t character_size(const char *at) {
    size_t size = 1;
    while ((at[size] & 0xC0) == 0x80) size++;
    return size;
}

size_t next_word(const char **at) {
    while (**at && kind_at(*at) == GAP) *at += character_size(*at);
    const char *end = *at;
    while (*end && kind_at(end) == kind_at(*at)) end += character_size(end);
    return (size_t)(end - *at);
}

/* Platforms drop accents from names, and macOS writes them as characters of their own. */
static void add_folded(struct text *text, const char *at) {
    static const char from_u_c0[] =
        "aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnoooooxouuuuytyaaaaaaccccccccdd"
        "ddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkkllllllllllnnnnnnnnnoooooooorrrrrrssssss"
        "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    unsigned lead = (unsigned char)*at;
    if (lead < 0x80) text_add(text, &(char){(char)tolower((int)lead)}, 1);
    else if (lead >= 0xC3 && lead <= 0xC5)
        text_add(text, &from_u_c0[(lead - 0xC3) * 64 + (at[1] & 63)], 1);
    else if (lead != 0xCC) text_add(text, at, character_size(at));
}

const char *folded(const char *name) {
    struct text text = {0};
    for (size_t size; (size = next_word(&name)) > 0; text_add_string(&text, " "))
        for (const char *end = name + size; name < end; name += character_size(name))
            add_folded(&text, name);
    return text_string(&text);
}

size_t count_digits(const char *at) { return strspn(at, "0123456789"); }

const char *student_number(const char *name) {
    while (*name && count_digits(name) <= PROBLEM_DIGITS) name++;
    return *name ? name : NULL;
}

static bool run_together(char a, char b) {
    return (isdigit((unsigned char)a) && isdigit((unsigned char)b)) ||
           (!((a | b) & 0x80) && isalpha(a) && isalpha(b));
}

const char *find_in_name(const char *name, const char *word) {
    size_t size = strlen(word);
    for (const char *at = name; size > 0 && *at; at++)
        if (strncasecmp(at, word, size) == 0 && (at == name || !run_together(at[-1], *at)) &&
            !run_together(at[size - 1], at[size]))
            return at;
    return NULL;
}

const char *column_title(const struct problem *column) {
    const char *folder = column->stands_alone ? real_path(column->folder) : NULL;
    return folder ? escaped(base_name(folder)) : column->id;
}

static void add_problem_word(struct problem_words *known, const char *word, const char *title) {
    if (has_name(&known->words, word)) return;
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
    struct names ids = all_problems();
    for (size_t i = 0; i < ids.count; i++) {
        const char *id = ids.name[i], *end = id + strcspn(id, "0123456789");
        add_problem_word(&known, count_digits(end) == PROBLEM_DIGITS ? end : id, id);
    }
    return known;
}

/* Where "hdu" or the like starts before a problem's number, or else the number itself. */
static const char *with_judge(const char *name, const char *digit) {
    static const char *const judges[] = {"hdu", "hdoj", "problem", "p"};
    const char *end = digit - (digit > name && strchr("_- ", digit[-1]));
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        size_t size = strlen(judges[i]);
        const char *stop = size > 1 ? end : digit;
        if ((size_t)(stop - name) >= size && strncasecmp(stop - size, judges[i], size) == 0 &&
            (size > 1 || stop - size == name || !run_together(stop[-2], 'p')))
            return stop - size;
    }
    return digit;
}

struct mention find_mention(const struct problem_words *known, const char *name) {
    struct mention mention = {0};
    for (size_t i = 0; i < known->words.count; i++) {
        const char *word = known->words.name[i], *at = find_in_name(name, word);
        if (!at) continue;
        if (mention.title && strcmp(mention.title, known->titles.name[i]) != 0)
            return (struct mention){.is_several = true};
        mention = (struct mention){known->titles.name[i], (size_t)(with_judge(name, at) - name),
                                   (size_t)(at - name) + strlen(word), false};
    }
    const char *other = mention.title ? NULL : find_in_name(name, "hdu"); /* one that we lack */
    if (!other) return mention;
    const char *digit = other + 3 + (other[3] && strchr("_- ", other[3]));
    if (count_digits(digit) != PROBLEM_DIGITS || strncmp(digit, "202", 3) == 0)
        return mention; /* or a year */
    return (struct mention){format("hdu%.4s", digit), (size_t)(other - name),
                            (size_t)(digit - name) + PROBLEM_DIGITS, false};
}

const char *without_mention(const char *name, struct mention mention) {
    if (!mention.title) return name;
    const char *after = name + mention.end, *next = after, *end = name;
    size_t size;
    for (const char *at = name; (size = next_word(&at)) > 0 && at < name + mention.start;
         at += size)
        end = at + size < name + mention.start ? at + size : name + mention.start;
    if (next_word(&next) == 0) after = "";
    return end == name ? next : format("%.*s%s", (int)(end - name), name, after);
}

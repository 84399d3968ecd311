/* Matches a file's name against the roster. A number counts for more than a name, and a long name
 * for more than one that is a part of it. */
#include "collect.h"

enum { BY_NUMBER = 1000, CHINESE_SIZE = 3 };

/* A spreadsheet drops a number's leading zeros. A short number could be anything, such as the 1 of
 * "ann-1.c", so it counts only at the start. */
static bool has_key(const char *name, const char *key) {
    if (key[count_digits(key)]) return strlen(key) > 2 && find_in_name(name, key);
    const char *bare = key + strspn(key, "0");
    for (const char *at = name; *at; at += count_digits(at) ? count_digits(at) : 1) {
        size_t size = count_digits(at), zeros = strspn(at, "0");
        if (size > 0 && size - zeros == strlen(bare) &&
            strncmp(at + zeros, bare, size - zeros) == 0 && (size > 4 || at == name))
            return true;
    }
    return false;
}

/* Chinese has no spaces. 张三 is in 张三作业 and in 1班张三, but 张三丰 is someone else. */
static bool has_chinese_name(const char *words, const char *name) {
    for (const char *at = words; (at = strstr(at, name)); at++) {
        const char *start = at, *end = at + strlen(name);
        while (start > words && start[-1] != ' ') start--;
        if ((at - start != CHINESE_SIZE || skip(&start, "班")) && strcspn(end, " ") != CHINESE_SIZE)
            return true;
    }
    return false;
}

/* Both are folded. The parts may come in any order, or run together as "leeann" or "annlee". */
static bool has_full_name(const char *words, const char *name) {
    struct names parts = {0};
    add_words(&parts, name);
    bool has_parts = parts.count > 0, has_joined = false;
    for (size_t i = 0; i < parts.count; i++) {
        struct text joined = {0};
        for (size_t k = 0; k < parts.count; k++)
            text_add_string(&joined, parts.name[(i + k) % parts.count]);
        bool is_chinese = (unsigned char)*parts.name[i] >= 0xE3;
        has_parts = has_parts && !is_chinese && find_in_name(words, parts.name[i]);
        has_joined |= is_chinese ? i == 0 && has_chinese_name(words, joined.bytes)
                                 : find_in_name(words, joined.bytes) != NULL;
    }
    return has_parts || has_joined;
}

struct match match_listed(const struct listed *listed, const char *name) {
    struct listed only = *listed;
    struct match match = match_roster(&(struct roster){&only, 1}, name);
    if (match.who) match.who = listed;
    return match;
}

struct match match_roster(const struct roster *roster, const char *name) {
    struct match match = {0};
    struct text copy = text_of(name), words = text_of(folded(name));
    name = copy.bytes;
    size_t best = 0;
    bool names_anyone = false;
    for (size_t k = 0; k < roster->count; k++) {
        const struct listed *listed = &roster->all[k];
        bool by_number = false, by_name = has_full_name(words.bytes, listed->folded_name);
        size_t login = 0; /* bsmith is a part of bsmith2, so the longer counts for more */
        for (size_t i = 0; i < listed->keys.count; i++) {
            const char *key = listed->keys.name[i];
            if (!has_key(name, key)) continue;
            by_number = true;
            if (key[count_digits(key)])
                login += strcasecmp(name, key) == 0 ? BY_NUMBER : strlen(key);
        }
        /* A short number may as well be a seat's or an exercise's. */
        size_t weight = strlen(listed->number) > 3 ? BY_NUMBER : 1;
        size_t score = by_number * weight + login + by_name * strlen(listed->folded_name);
        names_anyone |= by_name;
        if (score > 0 && score == best) match = (struct match){.is_ambiguous = true};
        if (score <= best) continue;
        best = score;
        match = (struct match){listed, by_number, by_name, false, false};
    }
    if (match.who)
        match.is_doubtful = match.by_number
                                ? names_anyone && !match.by_name
                                : student_number(name) && student_number(match.who->number);
    return match;
}

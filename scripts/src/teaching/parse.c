/* A position as people type it: 3 6 9, or (3，6，9), or 5:4 2:2. */
#include "options.h"
#include "teaching.h"
#include <ctype.h>
#include <string.h>

enum { EXAM_LIMIT = 2 };

static bool skip(const char **at, const char *mark) {
    bool found = strncmp(*at, mark, strlen(mark)) == 0;
    if (found) *at += strlen(mark);
    return found;
}

static void skip_separators(const char **at) {
    static const char *const wide[] = {"，", "、", "；",           "（",      "）",
                                       "【", "】", "\xE3\x80\x80", "\xC2\xA0"};
    for (const char *before = NULL; before != *at;) {
        before = *at;
        *at += strspn(*at, " \t\r\n,;()[]{}");
        for (size_t i = 0; i < sizeof wide / sizeof wide[0]; i++) skip(at, wide[i]);
    }
}

bool next_number(const char **at, number *value) {
    skip_separators(at);
    const char *after = *at;
    if (!parse_number(&after, value)) return false;
    *at = after;
    skip_separators(at);
    return true;
}

static const char *complaint_at(const char *key, const char *at) {
    return message(key, printable(at, strcspn(at, " ,"), 30));
}

static const char *parse_pile(const char **at, struct pile *pile) {
    const char *start = *at;
    if (!next_number(at, &pile->size))
        return **at ? complaint_at("position.number", *at) : message("position.empty");
    bool has_limit = skip(at, ":") || skip(at, "：");
    if (has_limit != has_field(rules.each_pile, LIMIT))
        return complaint_at(has_limit ? "position.no_limits" : "position.needs_limit", start);
    if (has_limit && (!next_number(at, &pile->limit) || pile->limit == 0))
        return complaint_at("position.needs_limit", start);
    bool runs_on = **at && isdigit((unsigned char)(*at)[-1]); /* as in 6.5 */
    return runs_on ? complaint_at("position.number", start) : NULL;
}

const char *parse_position(const char *words, number take, struct position *position) {
    const char *complaint = NULL;
    *position = new_position(strlen(words) / 2 + 1);
    position->count = 0;
    do {
        struct pile pile = {0, take};
        complaint = parse_pile(&words, &pile);
        if (!complaint) position->piles[position->count++] = pile;
    } while (!complaint && *words);
    if (!complaint && rules.piles.most == 1 && position->count > 1)
        complaint = message("position.only_one");
    if (complaint) free_position(position);
    return complaint;
}

static const char *example(void) {
    if (has_field(rules.each_pile, LIMIT)) return rules.piles.most == 1 ? "5:4" : "5:4 2:2";
    if (has_field(rules.first_line, LIMIT)) return "100 --take 2";
    return has_one_pile() ? "162" : "3 6 9";
}

__attribute__((noreturn)) static void refuse(const char *complaint) {
    const char *command = required_option("command");
    bool takes_position = strcmp(command, "table") != 0;
    fault("%s\n%s", complaint,
          message("position.form", command, required_option("id"),
                  takes_position ? temporary(" %s", example()) : ""));
}

void apply_options(struct position *position) {
    if (option("take") && !has_limits()) refuse(message("position.no_option", "--take"));
    if (option("misere") && !has_field(rules.first_line, RULE))
        refuse(message("position.no_option", "--misere"));
    if (option("misere")) position->misere = true;
    for (size_t i = 0; i < position->count && option("take"); i++)
        position->piles[i].limit = number_option("take", 1);
}

struct position position_from_arguments(void) {
    struct text words = {0};
    struct position position;
    for (char **word = free_words(); *word; word++) text_print(&words, "%s ", *word);
    const char *complaint =
        parse_position(text_string(&words), has_limits() ? EXAM_LIMIT : NO_LIMIT, &position);
    text_free(&words);
    if (complaint) refuse(complaint);
    if (option("take") && has_field(rules.each_pile, LIMIT))
        refuse(message("position.no_option", "--take"));
    if (position.count > 1 && rules.piles_apart && strcmp(required_option("command"), "play") == 0)
        refuse(message("position.only_one"));
    apply_options(&position);
    return position;
}

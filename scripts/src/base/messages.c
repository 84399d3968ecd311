#include "base.h"

static struct text table;
static bool chinese;

void use_messages(struct text all) { table = all; }

bool has_messages(void) { return table.size > 0; }

void use_chinese(bool wanted) { chinese = wanted; }

const char *either(const char *in_english, const char *in_chinese) {
    return chinese && in_chinese ? in_chinese : in_english;
}

/* The key's wording, which runs to the end of its line. */
static const char *find_wording(const char *key) {
    char heading[80];
    snprintf(heading, sizeof heading, "\n%s\n", key);
    const char *tag = either("\n  en ", "\n  zh ");
    const char *entry = strstr(text_string(&table), heading);
    const char *line = entry ? strstr(entry, tag) : NULL;
    if (!line) fault("scripts/messages has no message %s", key);
    return line + strlen(tag);
}

/* Fills the {1} or {1|one|many} at `at`, and returns what follows it. */
static const char *fill_slot(struct text *filled, const char *at, const char *const *words) {
    int index = at[1] - '0';
    for (int i = 1; i <= index; i++)
        if (!words[i]) fault("the message %s lacks an argument", words[0]);
    if (at[2] == '|') {
        const char *form = strcmp(words[index], "1") == 0 ? at + 3 : strchr(at + 3, '|') + 1;
        text_add(filled, form, strcspn(form, "|}"));
    } else {
        text_add_string(filled, words[index]);
    }
    return strchr(at, '}') + 1;
}

const char *fill_message(const char *const *words) {
    struct text filled = {0};
    for (const char *at = find_wording(words[0]); *at && *at != '\n';) {
        if (at[0] == '{' && at[1] >= '1' && at[1] <= '9') at = fill_slot(&filled, at, words);
        else text_add(&filled, at++, 1);
    }
    return text_string(&filled);
}

#include "base.h"

static struct text table;
static bool chinese;

void use_messages(struct text all) { table = all; }

bool has_messages(void) { return table.size > 0; }

bool use_chinese(bool wanted) {
    bool before = chinese;
    chinese = wanted;
    return before;
}

const char *localized(const char *in_english, const char *in_chinese) {
    return chinese && in_chinese ? in_chinese : in_english;
}

const char *with_commas(struct names names) { return join_names(names, localized(", ", "、")); }

/* The key's lines in the language in use. */
static const char *find_wording(const char *key) {
    const char *tag = localized("\n  en", "\n  zh");
    const char *at = strstr(text_string(table), format("\n%s\n", key));
    if (!at || !(at = strstr(at, tag))) fault("scripts/messages has no message %s", key);
    struct text lines = {0};
    for (; skip(&at, tag); at += strcspn(at, "\n")) {
        skip(&at, " ");
        text_print(&lines, "\n%.*s", (int)strcspn(at, "\n"), at);
    }
    return lines.bytes + 1;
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
    struct text filled = text_of("");
    SCOPE;
    for (const char *at = find_wording(words[0]); *at;) {
        if (at[0] == '{' && at[1] >= '1' && at[1] <= '9') at = fill_slot(&filled, at, words);
        else text_add(&filled, at++, 1);
    }
    return text_string(filled);
}

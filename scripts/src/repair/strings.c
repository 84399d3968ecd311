/* Edits of a string: a format's spacing, or an answer's spelling. */
#include "repair.h"

static void respell_string(struct edits *edits, const struct token *token,
                           const struct names *answers) {
    if (token->kind != STRING || token->size < 2) return;
    struct text old = text_of(spelling(token));
    static const char *const swaps[][2] = {{" \\n", "\\n"},  {"\\n\\n", "\\n"}, {"\\n", ""},
                                           {",", " "},       {"  ", " "},       {"d%", "d %"},
                                           {" \"", "\\n\""}, {" \"", "\""},     {"/n", "\\n"}};
    const char *cause = token_is(token - 2, "scanf") ? "cause.wrong_format" : "cause.wrong_words";
    for (size_t i = 0; i < COUNT_OF(swaps); i++)
        add_edit(edits, cause, token, token, text_replaced(&old, swaps[i][0], swaps[i][1]).bytes);
    add_edit(edits, cause, token, token, format("%.*s\\n\"", (int)old.size - 1, old.bytes));
    for (size_t i = 0; i < answers->count && !token_is(token - 2, "scanf"); i++)
        add_edit(edits, cause, token, token,
                 format("\"%s%s\"", answers->name[i], strstr(old.bytes, "\\n") ? "\\n" : ""));
}

static const char *letters_of(const char *words) {
    struct text letters = {0};
    for (; *words; words++)
        if (isalpha((unsigned char)*words))
            text_print(&letters, "%c", tolower((unsigned char)*words));
    return text_string(&letters);
}

/* Each string that has the letters of an answer's end becomes that end, character by character. */
static void copy_answers(struct edits *edits, const struct names *answers) {
    EACH_TOKEN (token, &edits->tokens) {
        if (token->kind != STRING) continue;
        const char *words = token->start + 1;
        skip(&words, "%s");
        words += strspn(words, " ");
        size_t size = strcspn(words, "\\\"\n");
        for (size_t i = 0; i < answers->count; i++)
            for (const char *end = answers->name[i]; *end;
                 end += strcspn(end, " "), end += *end == ' ')
                if (strcmp(letters_of(end), letters_of(substring(words, size))) == 0 &&
                    (strlen(end) != size || strncmp(end, words, size) != 0))
                    change(edits, token, token,
                           format("%.*s%s%.*s", (int)(words - token->start), token->start, end,
                                  (int)(token->start + token->size - (words + size)),
                                  words + size));
    }
    end_edit(edits, "cause.wrong_words");
}

void add_string_edits(struct edits *edits, const struct names *answers) {
    copy_answers(edits, answers);
    EACH_TOKEN (token, &edits->tokens) respell_string(edits, token, answers);
}

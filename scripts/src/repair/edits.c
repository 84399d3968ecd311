#include "repair.h"

enum { MOST_BYTES = 16 << 20 };

void change(struct edits *edits, const struct token *first, const struct token *last,
            const char *with) {
    const char *source = text_string(edits->tokens.text);
    size_t start = (size_t)(first->start - source), lines = 0;
    if (start < edits->copied) return;
    if (!edits->line) edits->line = first->line;
    text_add(&edits->draft, source + edits->copied, start - edits->copied);
    text_add_string(&edits->draft, with);
    edits->copied = last < first ? start : (size_t)(last->start + last->size - source);
    for (const char *at = with; (at = strchr(at, '\n')); at++) lines++;
    for (; last >= first && first->line + lines < last->line; lines++)
        text_add_string(&edits->draft, "\n");
}

/* A stray bracket would spoil all the copies that are compiled after it. */
static long balance_of(const struct text *text) {
    long open = 0;
    for (const char *at = text_string(text); (at = strpbrk(at, "(){}")); at++)
        open += *at == '{' ? 1000 : *at == '}' ? -1000 : *at == '(' ? 1 : -1;
    return open;
}

void end_edit(struct edits *edits, const char *cause) {
    const struct text *source = edits->tokens.text;
    text_add(&edits->draft, text_string(source) + edits->copied, source->size - edits->copied);
    bool is_new = !text_equal(&edits->draft, source) && edits->bytes < MOST_BYTES;
    for (size_t i = edits->count; is_new && i-- > 0;)
        is_new =
            edits->all[i].line != edits->line || !text_equal(&edits->all[i].text, &edits->draft);
    if (is_new && balance_of(&edits->draft) == balance_of(source) &&
        text_lines(&edits->draft) == text_lines(source)) {
        APPEND(edits->all, edits->count, (struct edit){cause, edits->line, edits->draft, {0}});
        edits->bytes += edits->draft.size;
        edits->draft = (struct text){0};
    }
    text_cut(&edits->draft, 0);
    edits->copied = edits->line = 0;
}

void add_edit(struct edits *edits, const char *cause, const struct token *first,
              const struct token *last, const char *with) {
    change(edits, first, last, with);
    end_edit(edits, cause);
}

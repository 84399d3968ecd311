/* How an edit is put together. */
#include "repair.h"

enum { MOST_EDITS = 6000, MOST_BYTES = 4 << 20, SUBJECT_COLUMNS = 130 };

void change(struct edits *edits, const struct token *first, const struct token *last,
            const char *with) {
    struct edit *edit = &edits->next;
    const char *source = text_string(edits->tokens.text);
    size_t start = (size_t)(first->start - source), lines = 0;
    if (edit->first && start < edit->end) return;
    if (!edit->first) edit->first = first, edit->start = edit->end = start;
    if (!edit->line) edit->line = first->line;
    if (!edit->subject) edit->subject = text_between(first, last < first ? first : last);
    text_add(&edits->draft, source + edit->end, start - edit->end);
    text_add_string(&edits->draft, with);
    edit->last = last < first ? first : last;
    edit->end = last < first ? start : (size_t)(last->start + last->size - source);
    for (const char *at = with; (at = strchr(at, '\n')); at++) lines++;
    for (; last >= first && first->line + lines < last->line; lines++)
        text_add_string(&edits->draft, "\n");
}

/* A stray bracket would spoil all the copies after it in a bundle, and a line end all the lines. */
static bool have_one_shape(const char *a, const char *b) {
    long round = 0, curly = 0, lines = 0;
    for (int sign = 1; sign >= -1; sign -= 2, a = b)
        for (struct token token; *a;) {
            const char *from = a;
            token = next_token(&a, syntax_of(""));
            round += sign * (token_is(&token, "(") - token_is(&token, ")"));
            curly += sign * (token_is(&token, "{") - token_is(&token, "}"));
            for (; from < a; from++) lines += sign * (*from == '\n');
        }
    return !round && !curly && !lines;
}

void end_edit(struct edits *edits, const char *cause) {
    struct edit edit = edits->next;
    const char *old =
        substring(text_string(edits->tokens.text) + edit.start, edit.end - edit.start);
    edit.cause = cause;
    edit.with = text_string(edits->draft);
    edits->next = (struct edit){.kind = edit.kind};
    edits->draft = (struct text){0};
    edits->bytes += strlen(old) + strlen(edit.with);
    if (!edit.subject || edits->count == MOST_EDITS || edits->bytes > MOST_BYTES) return;
    if (!edit.last || !edit.last->kind) return; /* past the end, it would add a line */
    EACH_EDIT (other, edits)
        if (other->start == edit.start && other->end == edit.end && !strcmp(other->with, edit.with))
            return;
    edit.subject = escaped_line(edit.subject, strcspn(edit.subject, "\r\n"), SUBJECT_COLUMNS);
    if (strcmp(old, edit.with) != 0 && have_one_shape(old, edit.with))
        APPEND(edits->all, edits->count, edit);
}

void add_edit(struct edits *edits, const char *cause, const struct token *first,
              const struct token *last, const char *with) {
    change(edits, first, last, with);
    end_edit(edits, cause);
}

struct text edited_text(struct text source, const struct edit *edit) {
    return text_of(
        format("%.*s%s%s", (int)edit->start, source.bytes, edit->with, source.bytes + edit->end));
}

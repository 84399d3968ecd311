/* From a difference in the output to the string that printed it, and to what that should be. */
#include "repair.h"

enum { LONGEST_LITERAL = 200, MOST_VOTES = 60 };

struct literal {
    const struct token *token;
    const char *printed, *wanted; /* without quotes and escapes */
    bool has_words, is_misplaced;
};

static const char *printed_by(const struct token *token) {
    const char *text = substring(token->start + 1, token->size - (token->size > 1 ? 2 : 1));
    return replaced(replaced(replaced(text, "\\n", "\n"), "\\t", "\t"), "\\\"", "\"");
}

/* As unit_at, but it knows %.2f, and Python's {x}. */
static struct unit piece_at(const char *at) {
    const char *end = *at == '%' ? at + 1 + strspn(at + 1, "-+.0123456789hlLI") : strchr(at, '}');
    bool converts = *at == '%' ? *end && strchr("diufgcs", *end) : *at == '{' && end;
    return converts ? (struct unit){IS_CONVERSION, at, (size_t)(end + 1 - at)} : unit_at(at);
}

bool prints_an_answer(const struct edits *edits, const struct token *string) {
    bool has_words = false;
    for (const char *at = string->kind == STRING ? printed_by(string) : ""; *at;
         at += piece_at(at).size) {
        if (piece_at(at).kind != IS_WORD) continue;
        if (!strstr(text_string(edits->answers), substring(at, piece_at(at).size))) return false;
        has_words |= piece_at(at).size > 1;
    }
    return has_words;
}

static bool prints(struct unit piece, struct unit got) {
    if (piece.kind != IS_CONVERSION) return are_equal(piece, got);
    return got.kind == IS_NUMBER ||
           (got.kind != IS_SPACE && strchr("cs}", piece.start[piece.size - 1]));
}

static size_t decimals_of(struct unit numeral) {
    const char *point = memchr(numeral.start, '.', numeral.size);
    return point ? (size_t)(numeral.start + numeral.size - point - 1) : 0;
}

static const char *piece_for(struct unit piece, struct pair pair) {
    if (piece.kind != IS_CONVERSION || pair.wanted.size == 0)
        return substring(pair.wanted.start, pair.wanted.size);
    if (piece.start[piece.size - 1] != 'f' || decimals_of(pair.got) == decimals_of(pair.wanted))
        return substring(piece.start, piece.size);
    return format("%%.%sf", digits(decimals_of(pair.wanted)));
}

/* What the answer has between pairs[i - 1] and pairs[i], and the output lacks. */
static const char *gap_before(const struct alignment *aligned, size_t i) {
    const struct unit *before = i > 0 ? &aligned->pairs[i - 1].wanted : NULL;
    const char *from = before ? before->start + before->size : aligned->start;
    return between(from, i < aligned->count ? aligned->pairs[i].wanted.start : aligned->end);
}

/* If the literal may have printed the output from pairs[i] on, what it should be; or NULL.
 * Another line or a number that is missing is no matter of wording. */
static const char *corrected_at(const char *at, const struct alignment *aligned, size_t i) {
    struct text text = text_of("");
    for (const char *start = at; *at; at += piece_at(at).size, i++) {
        if (i == aligned->count || !prints(piece_at(at), aligned->pairs[i].got)) return NULL;
        const char *gap = gap_before(aligned, i);
        if (at == start && strchr(gap, '\n')) gap = strrchr(gap, '\n') + 1;
        if (strpbrk(gap, "0123456789")) return NULL;
        text_print(&text, "%s%s", gap, piece_for(piece_at(at), aligned->pairs[i]));
    }
    const char *gap = gap_before(aligned, i);
    size_t size = ends_with(text.bytes, "\n") ? 0 : strcspn(gap, "\n");
    text_add(&text, gap, size + strspn(gap + size, "\n"));
    return strcspn(gap, "0123456789") < size ? NULL : text.bytes;
}

/* What most places ask for. Words that are right somewhere are not misspelt, but misplaced. */
static void correct(struct literal *literal, const struct alignment *all, size_t count) {
    struct names votes = {0};
    for (const struct alignment *aligned = all; aligned < all + count; aligned++)
        for (size_t i = 0; i < aligned->count; i++) {
            const char *vote = corrected_at(literal->printed, aligned, i);
            bool is_right = vote && strcmp(vote, literal->printed) == 0;
            literal->is_misplaced |= is_right && literal->has_words;
            if (vote && !is_right && votes.count < MOST_VOTES) add_name(&votes, vote);
        }
    for (size_t i = 0, most = 0; i < votes.count; i++) {
        size_t alike = 0; /* any wording beats none, as a line may also be printed once too often */
        for (size_t k = 0; k < votes.count; k++) alike += !strcmp(votes.name[i], votes.name[k]);
        if (*votes.name[i] && literal->has_words && 4 * alike > votes.count) alike += MOST_VOTES;
        if (alike > most) most = alike, literal->wanted = votes.name[i];
    }
}

static const char *cause_for(const struct literal *literal) {
    const char *got = literal->printed, *wanted = literal->wanted;
    if (slight_difference(wanted, got)) return slight_difference(wanted, got);
    if (!*trimmed(wanted) || (strlen(got) > strlen(wanted) + 2 && strstr(got, trimmed(wanted))))
        return "cause.extra_text";
    return strstr(wanted, "%.") && strlen(wanted) <= strlen(got) + 2 ? "cause.decimals"
                                                                     : "edit.wrong_words";
}

static void respell(struct edits *edits, const struct literal *literal) {
    const char *got = trimmed(literal->printed), *quote = substring(literal->token->start, 1);
    if (!edits->next.cause) {
        edits->next.cause = cause_for(literal);
        edits->next.subject = invisible_in(got) ? invisible_in(got)
                              : ends_with(edits->next.cause, "words")
                                  ? message("wording.instead", got, trimmed(literal->wanted))
                                  : got;
    }
    const char *text = replaced(replaced(literal->wanted, "\n", "\\n"), "\t", "\\t");
    change(edits, literal->token, literal->token,
           format("%s%s%s", quote, replaced(text, quote, format("\\%s", quote)), quote));
}

void add_literal_edits(struct edits *edits, const struct run *runs, size_t count) {
    struct alignment *aligned = allocate(count, sizeof *aligned);
    for (size_t i = 0; i < count; i++)
        if (runs[i].verdict <= WA) aligned[i] = align(runs + i, true);
    bool spaces_count =
        runs->leniency.spacing == BY_BYTES || compare_outputs(runs->expected, runs->output) != WA;
    struct literal *all = NULL;
    size_t found = 0;
    EACH_TOKEN (token, &edits->tokens) {
        if ((token->kind != STRING && token->kind != LETTER) || token->size < 3 ||
            token->size > LONGEST_LITERAL || token_is(token - 2, "scanf scanf_s"))
            continue;
        struct literal literal = {token, .printed = printed_by(token)};
        for (const char *at = literal.printed; *at; at += piece_at(at).size)
            literal.has_words |= piece_at(at).kind == IS_WORD;
        correct(&literal, aligned, count);
        if (!literal.wanted ||
            (!spaces_count && !strcmp(trimmed(literal.wanted), trimmed(literal.printed))))
            continue;
        EACH_TOKEN (other, &edits->tokens) /* the program has these words too, and chose others */
            literal.is_misplaced |=
                literal.has_words && other->kind == token->kind && *trimmed(literal.wanted) &&
                strcmp(trimmed(printed_by(other)), trimmed(literal.wanted)) == 0 &&
                !slight_difference(literal.wanted, literal.printed);
        literal.is_misplaced |= !*trimmed(literal.wanted) && prints_an_answer(edits, token);
        APPEND(all, found, literal);
    }
    edits->next.kind = WORDING;
    for (size_t i = 0; i < found; i++) /* first all at once, as a build may be slow */
        if (all[i].has_words && !all[i].is_misplaced) respell(edits, all + i);
    end_edit(edits, edits->next.cause);
    for (size_t i = 0; i < found; i++) {
        edits->next.kind = all[i].is_misplaced ? PLAUSIBLE : WORDING;
        respell(edits, all + i);
        end_edit(edits, edits->next.cause);
    }
}

/* A source as its runs of tokens, each with a hash that no renaming changes. */
#include "marks.h"

enum { MOST_TOKENS = 20000 };

/* The hash of a name is odd. It counts as the place in the run where it first stands. */
static number hash_of_run(const number *words) {
    number run[RUN_LENGTH];
    for (size_t i = 0, first; i < RUN_LENGTH; i++) {
        for (first = 0; words[first] != words[i];) first++;
        run[i] = words[i] % 2 ? first : words[i];
    }
    return hash_of(run, sizeof run);
}

struct fingerprint fingerprint_of(const char *source, const char *file_name) {
    const struct syntax *syntax = syntax_of(file_name);
    struct fingerprint print = {0};
    if (syntax->is_pascal) source = lower_case(source);
    number *words = NULL;
    size_t line = 1, count = 0;
    for (const char *at = source; *at && count < MOST_TOKENS;) {
        struct token token = classify(next_token(&at, syntax), syntax);
        at = token.start + token.size;
        if (!token.kind || token.kind == COMMENT || token.kind == IMPORT) continue;
        while (source < token.start) line += *source++ == '\n';
        APPEND(print.lines, print.length, line);
        APPEND(words, count,
               2 * hash_of(token.start, token.size) +
                   (token.kind == WORD || token.kind == FOREIGN));
        if (count >= RUN_LENGTH)
            APPEND(print.runs, print.count, hash_of_run(words + count - RUN_LENGTH));
    }
    print.whole = hash_of(words, count * sizeof *words);
    return print;
}

/* What builds here and may fail on HDU. */
#include "steps.h"

static bool needs_c99(const struct source *source) {
    SCOPE;
    struct tokens tokens = tokens_of(source->text);
    EACH_TOKEN (token, &tokens)
        if (token_is(token, "for") && token[2].kind == WORD &&
            (token[3].kind == WORD || token_is(token + 3, "*")))
            return true;
    return has_any(text_string(source->warnings), "[-Wdeclaration-after-statement],[-Wvla");
}

/* The first line that uses `long` other than in `long long` or `long double`, or 0. */
static size_t line_of_lone_long(struct text source) {
    SCOPE;
    struct tokens tokens = tokens_of(source);
    size_t longs = 0;
    EACH_TOKEN (token, &tokens) { /* a type's words come in any order */
        if (token_is(token, "long double")) longs += 1 + (size_t)token_is(token, "double");
        if (token_is(token + 1, "long double int unsigned") && token[1].in_macro == token->in_macro)
            continue;
        if (longs == 1) return token->line;
        longs = 0;
    }
    return 0;
}

static const char *own_header(const struct source *source) {
    if (source->header_count > 0) return source->headers[0].path;
    if (includes(source->text, "stdafx.h")) return "stdafx.h";
    return includes(source->text, "pch.h") ? "pch.h" : NULL;
}

/* gcc and clang let C++14 have some later features, with a warning. */
static const char *note_on_standard(const struct source *source) {
    const char *note = source->fallback.note;
    const char *warnings = text_string(source->warnings);
    if (source->language != CPP || strcmp(note, "note.cpp20") == 0) return note;
    if (has_any(warnings, "with '-std=c++2,with -std=c++2,C++20 extension")) return "note.cpp20";
    if (has_any(warnings, "with '-std=c++17,with -std=c++17,C++17 extension")) return "note.cpp17";
    return note;
}

void find_notes(const struct source *source, struct names *notes) {
    const char *note = row_of(source->language)->note;
    if (*note) add_name(notes, message(note));
    if (*(note = note_on_standard(source))) add_name(notes, message(note));
    if (!is_c_family(source->language)) return;
    size_t line = line_of_lone_long(source->text);
    if (line) add_name(notes, message("note.long", digits(line)));
    if (strstr(text_string(source->warnings), "frame-larger-than"))
        add_name(notes, message("note.stack"));
    if (source->language == C && needs_c99(source)) add_name(notes, message("note.c99"));
    if (source->language == CPP && includes(source->text, "bits/stdc++.h"))
        add_name(notes, message("note.bits"));
    if (own_header(source)) add_name(notes, message("note.beside", escaped(own_header(source))));
}

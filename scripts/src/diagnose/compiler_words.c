/* Retells a compiler's errors, and the few warnings that are nearly always bugs. */
#include "means.h"

enum { HUGE_ARRAY = 1000000 };

/* As gcc, clang, javac, fpc and Python put it. */
static const char *const errors[][2] = {
    {"at end of input,expected '}',end of file while,expected ')',never closed,missing terminating",
     "cause.unpaired_bracket"},
    {"expected ';',or ';' before,';' expected,\";\" expected,expected initializer",
     "cause.missing_semicolon"},
    {"undeclared,not declared,cannot find symbol,Identifier not found", "cause.undeclared"},
    {"unknown type name,does not name a type", "cause.undeclared"},
    {"No such file,file not found", "cause.no_such_header"},
    {"without a previous,without 'if'", "cause.stray_else"},
    {"redeclar,redefinition,conflicting,is ambiguous", "cause.name_taken"},
    {"invalid operands", "cause.wrong_type"},
    {"lvalue required", "cause.assignment_in_condition"},
    {"IndentationError", "cause.indentation"},
    {"to `main',to 'main',WinMain,\"_main\"", "cause.no_main"},
    {"undefined reference,referenced from,undefined symbol", "cause.undeclared"},
};

static const char *const warnings[][2] = {
    {"used uninit,is uninitialized when", "cause.uninitialised"},
    {"around assignment,an assignment as a condition", "cause.assignment_in_condition"},
    {"around comparison in,has lower precedence", "cause.precedence"},
    {"has type '", "cause.wrong_format"},
    {"[-Wreturn-type]", "cause.no_return"},
};

/* From "NAME:7:3: ...", "NAME(7,3) ..." or "NAME", line 7". */
static size_t line_named(const char *words, const char *name) {
    const char *at = strstr(words, name);
    number line = 0;
    if (at && skip(&at, name) && (skip(&at, ":") || skip(&at, "(") || skip(&at, "\", line ")))
        parse_number(&at, &line);
    return (size_t)line;
}

static const char *meaning_of(const char *words, const char *const (*table)[2], size_t rows) {
    for (size_t i = 0; i < rows; i++)
        if (has_any(words, table[i][0])) return table[i][1];
    return NULL;
}

/* A word of C++ alone, or a header of the kind that has no .h. */
static bool is_really_cpp(const struct source *source, const struct tokens *tokens) {
    bool is_cpp = includes(source->text, "bits/stdc++.h") || includes(source->text, "iostream");
    EACH_TOKEN (token, tokens)
        is_cpp |=
            (token_is(token, "using") && token_is(token + 1, "namespace")) || token_is(token, "::");
    const char *missing = strstr(text_string(source->log), "fatal error: c");
    return is_cpp || (missing && missing[13 + strcspn(missing + 13, ".:")] == ':');
}

static struct remark cause_in_source(const struct source *source, const struct tokens *tokens,
                                     size_t line) {
    if (source->language == C && is_really_cpp(source, tokens))
        return remark_of("cause.cpp_in_c_file", NULL, line);
    struct tokens all = all_tokens_of(source->text, syntax_of(""));
    EACH_TOKEN (token, &all)
        if (token->line == line && token_is(token, "include") && token[1].kind == STRING &&
            has_any(first_error(source->log), "No such file,file not found"))
            return remark_of(
                "own.no_such_header",
                escaped(substring(token[1].start + 1, strcspn(token[1].start + 1, "\"\n"))), line);
    EACH_TOKEN (token, tokens) {
        bool is_near = token->line + 1 >= line && token->line <= line + 1;
        const char *invisible = token->kind == FOREIGN ? invisible_in(spelling(token)) : NULL;
        if (token->kind == FOREIGN && is_near &&
            (token->line == line || is_c_family(source->language)) &&
            strchr("\xC2\xE2\xE3\xEF", *as_utf8(spelling(token))))
            return remark_of(invisible ? "cause.invisible_character" : "cause.chinese_punctuation",
                             invisible ? invisible : escaped(spelling(token)), token->line);
        if (source->language == CPP && token->line == line &&
            token_is(token - 1, NARROW_TYPES " , ll") &&
            token_is(token, "xor and or not new class this delete") &&
            token_is(token + 1, "= , ; [ ) ("))
            return remark_of("cause.reserved_word", spelling(token), line);
        if (line == 0 && token_is(token, "[") && token_is(token->partner + 1, "= [") &&
            declared_type(token - 1) && !token->within &&
            array_size(tokens, token + 1) > HUGE_ARRAY)
            return remark_of("cause.huge_array", NULL, token->line);
    }
    return (struct remark){0};
}

struct remark explain_compile_error(const struct source *source) {
    const char *words = first_error(source->log);
    size_t line = line_named(words, source->name);
    if (!line && !is_c_family(source->language))
        line = line_named(text_string(source->log), source->name);
    struct tokens tokens = tokens_of(source->text);
    struct remark remark = cause_in_source(source, &tokens, line);
    const char *cause = meaning_of(words, errors, COUNT_OF(errors));
    if (!remark.name && cause) remark = remark_of(cause, NULL, line);
    if (!remark.name) remark.line = line;
    return remark;
}

/* `long` and size_t differ between systems, and an array's address is as good as the array. */
static bool is_a_harmless_format(const char *words, struct text log) {
    const char *type = strstr(words, "has type '") + strlen("has type '");
    return strstr(text_string(log), "unknown conversion") || /* an old MinGW's, on %lld */
           has_any(type, "(*)[,_t',_t *,size_type") ||
           (strstr(type, "long") && !strstr(type, "long long") && !strstr(words, "'int *'")) ||
           (strstr(type, "long long") && strstr(words, "'%l") && strstr(words, "'long long"));
}

/* A warning that is sure is told of a program that passes, too. */
static bool is_sure(const char *words, const struct source *source) {
    return has_any(words, "is used uninit,is uninitialized when,has type '") ||
           (source->language == CPP && has_any(words, "no return statement,return a value ["));
}

size_t read_warnings(const struct source *source, struct remark *found, size_t room) {
    size_t count = 0;
    EACH_NAME (words, lines_of(source->warnings)) {
        const char *cause =
            strstr(words, ": warning: ") ? meaning_of(words, warnings, COUNT_OF(warnings)) : NULL;
        size_t line = line_named(words, source->name);
        if (!cause || !line || count == room || (count > 0 && found[count - 1].line == line) ||
            strstr(words, "'main'") ||
            (strstr(words, "has type '") && is_a_harmless_format(words, source->warnings)))
            continue;
        found[count] = remark_of(cause, NULL, line);
        found[count].evidence = escaped(strstr(words, ": warning: ") + strlen(": warning: "));
        found[count++].is_sure = is_sure(words, source);
    }
    return count;
}

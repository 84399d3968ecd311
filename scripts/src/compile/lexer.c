#include "compile.h"

static const struct dialect dialects[] = {
    {.ending = ".py",
     .comments = {{"#", "\n"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}},
     .imports = {{"import", "\n"}},
     .types = "",
     .keywords =
         " and as break class continue def del elif else except False finally for from "
         "global if in is lambda None nonlocal not or pass return True try while with yield ",
     .has_escapes = true,
     .has_meaningful_indents = true},
    {.ending = ".pas",
     .comments = {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}},
     .imports = {{"uses", ";"}, {"program", ";"}},
     .types = "",
     .keywords = " and array begin boolean break case char const continue div do downto else end "
                 "exit false for function if int64 integer longint mod not of or procedure qword "
                 "record repeat shl shr string then to true type until var while xor ",
     .ignores_case = true},
    {.ending = "",
     .comments = {{"//", "\n"}, {"/*", "*/"}},
     .imports = {{"#include", "\n"},
                 {"# include", "\n"},
                 {"using namespace", ";"},
                 {"import", ";"},
                 {"package", ";"}},
     .types = " __int64 auto bool boolean char double float int long short signed unsigned void ",
     .keywords = " break case catch class const continue default define do else endif enum false "
                 "final for goto if ifdef ifndef inline new private public register return sizeof "
                 "static struct switch template throws true try typedef using while ",
     .has_escapes = true}};

const struct dialect *dialect_of(const char *file_name) {
    if (ends_with(file_name, ".txt")) file_name = without_extension(file_name);
    const struct dialect *dialect = dialects;
    while (*dialect->ending && !ends_with(file_name, dialect->ending)) dialect++;
    return dialect;
}

static bool is_word_byte(char c) { return isalnum((unsigned char)c) || c == '_' || (c & 0x80); }

/* Moves *at past a stretch with one of these pairs of marks. A line's end is not part of it. */
static bool skip_marked(const char **at, const char *const marks[][2]) {
    for (; (*marks)[0]; marks++) {
        const char *opening = (*marks)[0], *closing = (*marks)[1];
        size_t size = strlen(opening);
        if (strncasecmp(*at, opening, size) != 0) continue;
        if (is_word_byte(opening[size - 1]) && is_word_byte((*at)[size])) continue;
        for (*at += size; **at && strncmp(*at, closing, strlen(closing)) != 0;) ++*at;
        if (*closing != '\n') skip(at, closing);
        return true;
    }
    return false;
}

static enum lexeme_kind kind_of_word(const char *word, size_t size, const struct dialect *dialect) {
    char spaced[16] = " ";
    if (isdigit((unsigned char)*word)) return NUMBER_LEXEME;
    if (size + 3 > sizeof spaced) return NAME_LEXEME;
    for (size_t i = 0; i < size; i++)
        spaced[i + 1] = (char)(dialect->ignores_case ? tolower((unsigned char)word[i]) : word[i]);
    spaced[size + 1] = ' ';
    return strstr(dialect->types, spaced)      ? TYPE_LEXEME
           : strstr(dialect->keywords, spaced) ? KEYWORD_LEXEME
                                               : NAME_LEXEME;
}

static enum lexeme_kind skip_lexeme(const char **at, const struct dialect *dialect) {
    if (skip_marked(at, dialect->comments)) return COMMENT_LEXEME;
    if (skip_marked(at, dialect->imports)) return IMPORT_LEXEME;
    const char *start = (*at)++;
    if (isspace((unsigned char)*start) || (*start == '\\' && **at == '\n')) {
        while (isspace((unsigned char)**at)) ++*at;
        return BLANK_LEXEME;
    }
    if (*start == '"' || *start == '\'') {
        while (**at && **at != *start && **at != '\n')
            *at += dialect->has_escapes && **at == '\\' && (*at)[1] ? 2 : 1;
        *at += **at == *start;
        return STRING_LEXEME;
    }
    if (!is_word_byte(*start)) return SIGN_LEXEME;
    while (is_word_byte(**at)) ++*at;
    return kind_of_word(start, (size_t)(*at - start), dialect);
}

struct lexeme next_lexeme(const char **at, const struct dialect *dialect) {
    struct lexeme lexeme = {.start = *at};
    lexeme.kind = skip_lexeme(at, dialect);
    lexeme.size = (size_t)(*at - lexeme.start);
    return lexeme;
}

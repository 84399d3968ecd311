/* The one lexer, for all the languages. */
#include "steps.h"

#define C_TYPES " __int64 auto bool boolean char double float int long short signed unsigned void "
#define C_KEYWORDS                                                                                 \
    " break case catch class const continue default define do else endif enum false final for "    \
    "goto if ifdef ifndef inline new private public register return sizeof static struct switch "  \
    "template throws true try typedef using while "

static const struct syntax syntaxes[] = {
    {.extension = ".py",
     .comments = {{"#", "\n"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}},
     .imports = {{"import", "\n"}},
     .types = "",
     .keywords =
         " and as break class continue def del elif else except False finally for from "
         "global if in is lambda None nonlocal not or pass return True try while with yield ",
     .has_unicode_names = true},
    {.extension = ".pas",
     .comments = {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}},
     .imports = {{"uses", ";"}, {"program", ";"}},
     .types = "",
     .keywords = " and array begin boolean break case char const continue div do downto else end "
                 "exit false for function if int64 integer longint mod not of or procedure qword "
                 "record repeat shl shr string then to true type until var while xor ",
     .is_pascal = true},
    {.extension = ".java",
     .comments = {{"//", "\n"}, {"/*", "*/"}},
     .imports = {{"import", ";"}, {"package", ";"}},
     .types = C_TYPES,
     .keywords = C_KEYWORDS,
     .has_unicode_names = true},
    {.comments = {{"//", "\n"}, {"/*", "*/"}},
     .imports = {{"#include", "\n"}, {"# include", "\n"}, {"using namespace", ";"}},
     .types = C_TYPES,
     .keywords = C_KEYWORDS}};

const struct syntax *syntax_of(const char *file_name) {
    if (ends_with(file_name, ".txt")) file_name = without_extension(file_name);
    if (ends_with(file_name, ".pp")) file_name = "a.pas";
    const struct syntax *syntax = syntaxes;
    while (syntax->extension && !ends_with(file_name, syntax->extension)) syntax++;
    return syntax;
}

bool token_is(const struct token *token, const char *choices) {
    for (const char *at = choices; token && token->size && (at = strchr(at, *token->start)); at++)
        if ((at == choices || at[-1] == ' ') && strcspn(at, " ") == token->size &&
            memcmp(at, token->start, token->size) == 0)
            return true;
    return false;
}

bool is_in_a_word(char c) { return isalnum((unsigned char)c) || c == '_' || c == '$'; }

/* Moves *at past a stretch with one of these pairs of marks. A line's end is not part of it. */
static bool skip_marked(const char **at, const char *const marks[][2]) {
    for (; (*marks)[0]; marks++) {
        const char *opening = (*marks)[0], *closing = (*marks)[1];
        if ((**at | 32) != (*opening | 32)) continue; /* the usual case, and quick */
        size_t size = strlen(opening);
        if (strncasecmp(*at, opening, size) != 0) continue;
        if (is_in_a_word(opening[size - 1]) && is_in_a_word((*at)[size])) continue;
        for (*at += size; **at && strncmp(*at, closing, strlen(closing)) != 0;) ++*at;
        if (*closing != '\n') skip(at, closing);
        return true;
    }
    return false;
}

/* As in 1.5 and 1'000, but not in Pascal's 1..n and #13'a'. */
static bool is_in_a_numeral(const char *at, const struct syntax *syntax) {
    return *at == '.' ? at[1] != '.' : *at == '\'' && !syntax->is_pascal && is_in_a_word(at[1]);
}

static enum token_kind skip_token(const char **at, const struct syntax *syntax) {
    if (!**at) return NO_TOKEN;
    if (skip_marked(at, syntax->comments)) return COMMENT;
    const char *start = (*at)++;
    if (*start == '"' || *start == '\'') {
        while (**at && **at != *start && **at != '\n')
            *at += !syntax->is_pascal && **at == '\\' && (*at)[1] ? 2 : 1;
        *at += **at == *start;
        return *start == '"' ? STRING : LETTER;
    }
    if ((*start & 0x80) && !syntax->has_unicode_names) {
        while (**at & 0x80) ++*at;
        return FOREIGN;
    }
    if (is_in_a_word(*start) || (*start & 0x80)) {
        bool is_numeral = isdigit((unsigned char)*start);
        while (is_in_a_word(**at) || ((**at & 0x80) && syntax->has_unicode_names) ||
               (is_numeral && is_in_a_numeral(*at, syntax)))
            ++*at;
        return is_numeral ? NUMERAL : WORD;
    }
    struct token pair = {.start = start, .size = 2};
    if (ispunct((unsigned char)**at) &&
        token_is(&pair, "<< >> <= >= == != && || ++ -- += -= *= /= %= ^= |= &= -> ::"))
        *at += 1 + ((*at)[1] == '=' && token_is(&pair, "<< >>"));
    return SIGN;
}

struct token next_token(const char **at, const struct syntax *syntax) {
    do *at += strspn(*at, " \t\n\v\f\r");
    while (skip(at, "\\\n") || skip(at, "\\\r\n") || skip(at, "\xEF\xBB\xBF"));
    struct token token = {.start = *at};
    token.kind = skip_token(at, syntax);
    token.size = (size_t)(*at - token.start);
    return token;
}

struct token classify(struct token token, const struct syntax *syntax) {
    const char *end = token.start;
    if (skip_marked(&end, syntax->imports))
        return (struct token){IMPORT, .start = token.start, .size = (size_t)(end - token.start)};
    char word[16] = " ";
    if (token.kind != WORD || token.size + 3 > sizeof word) return token;
    for (size_t i = 0; i < token.size; i++)
        word[i + 1] = (char)(syntax->is_pascal ? tolower(token.start[i] & 0xFF) : token.start[i]);
    word[token.size + 1] = ' ';
    if (strstr(syntax->types, word)) token.kind = TYPE_WORD;
    if (strstr(syntax->keywords, word)) token.kind = KEYWORD;
    return token;
}

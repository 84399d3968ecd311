/* The terminal, and the language and encoding of the user's locale. */
#include "posix.h"
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>

#ifdef __APPLE__ /* its iconv is outside libc, and is fetched only when needed */
#include <dlfcn.h>
#define FROM_LIBRARY(name) ((__typeof__(&name))dlsym(dlopen("libiconv.2.dylib", RTLD_LAZY), #name))
#else
#define FROM_LIBRARY(name) name
#endif

static const char *locale_name(const char *category) {
    const char *name = environment("LC_ALL");
    if (!name) name = environment(category);
    if (!name) name = environment("LANG");
    return name ? name : "";
}

bool user_reads_chinese(void) { return strncmp(locale_name("LC_MESSAGES"), "zh", 2) == 0; }

/* The name counts even where that locale is not installed, as over ssh. */
static bool locale_is_gbk(void) {
    const char *dot = strchr(locale_name("LC_CTYPE"), '.');
    if (dot) return strncasecmp(dot + 1, "GB", 2) == 0;
    bool gbk = setlocale(LC_CTYPE, "") && strncasecmp(nl_langinfo(CODESET), "GB", 2) == 0;
    setlocale(LC_CTYPE, "C");
    return gbk;
}

/* What cannot be converted becomes '?', and makes the result false. */
static bool convert(const char *to, const char *from, struct text source, struct text *result) {
    iconv_t converter = FROM_LIBRARY(iconv_open)(to, from);
    if ((intptr_t)converter == -1) return false;
    bool whole = true;
    for (char *at = source.bytes, block[4096]; source.size > 0;) {
        char *end = block;
        size_t room = sizeof block;
        bool stuck = FROM_LIBRARY(iconv)(converter, &at, &source.size, &end, &room) == (size_t)-1 &&
                     errno != E2BIG;
        text_add(result, block, sizeof block - room);
        if (!stuck) continue;
        whole = false;
        text_add_string(result, "?");
        do at++;
        while (--source.size > 0 && (*at & 0xC0) == 0x80);
    }
    FROM_LIBRARY(iconv_close)(converter);
    return whole;
}

struct text from_encoding(enum encoding encoding, struct text bytes) {
    static const char *const names[] = {"UTF-16LE", "UTF-16BE", "GBK"};
    struct text utf8 = text_of("");
    return convert("UTF-8", names[encoding], bytes, &utf8) ? utf8 : bytes;
}

bool write_stream(FILE *stream, const char *string) {
    static int gbk = -1;
    struct text converted = {0};
    if (gbk < 0) gbk = locale_is_gbk();
    if (gbk) convert("GBK", "UTF-8", text_of(string), &converted);
    return fputs(converted.bytes ? converted.bytes : string, stream) >= 0;
}

bool is_terminal(FILE *stream) { return isatty(fileno(stream)); }

bool takes_colour(FILE *stream) {
    const char *kind = environment("TERM");
    return !(kind && strcmp(kind, "dumb") == 0) && is_terminal(stream);
}

bool has_own_window(void) { return false; }

bool read_line(struct text *line) {
    int c;
    while ((c = getchar()) != EOF && c != '\n') text_add(line, &(char){(char)c}, 1);
    return c != EOF;
}

#include "formats.h"

static const char common_style[] =
    "@page { size: A4; margin: 16mm 18mm; }\n"
    "body { max-width: 50em; margin: 2em auto; padding: 0 1em; color: #111; background: #fff;\n"
    "  font: 16px/1.55 'Segoe UI', 'Helvetica Neue', Arial, 'PingFang SC', 'Microsoft YaHei',\n"
    "  'Noto Sans CJK SC', sans-serif; overflow-wrap: break-word; }\n"
    "h1 { font-size: 1.6em; } h2 { font-size: 1.25em; } h3 { font-size: 1.05em; }\n"
    "h1, h2, h3, h4 { line-height: 1.25; margin: 1.2em 0 .5em; break-after: avoid; }\n"
    "p, ul, ol, pre, table, details { margin: .6em 0; }\n"
    "code, pre { font: .9em/1.35 Consolas, Menlo, 'DejaVu Sans Mono', 'Microsoft YaHei',\n"
    "  'Noto Sans Mono CJK SC', monospace; }\n"
    "pre:lang(zh) { font-family: 'Noto Sans Mono CJK SC', NSimSun, Menlo, monospace; }\n"
    "p code, li code { display: inline-block; }\n"
    "pre { padding: .6em .8em; background: #f6f6f6; border: 1px solid #ddd; overflow-x: auto; }\n"
    "table { border-collapse: collapse; }\n"
    "th, td { padding: .2em .6em; border: 1px solid #bbb; text-align: left; }\n"
    "th { background: #f0f0f0; }\n"
    "blockquote, details { margin-left: 0; padding-left: .8em; border-left: 3px solid #ccc; }\n"
    "summary { cursor: pointer; color: #05a; }\n"
    "@media screen { .only-print { display: none; } }\n"
    "@media print {\n"
    "  body { max-width: none; margin: 0; padding: 0; font-size: 10.5pt; }\n"
    "  pre { font-size: 8pt; white-space: pre-wrap; background: none; }\n"
    "  pre, tr { break-inside: avoid; }\n"
    "  a { color: inherit; text-decoration: none; }\n"
    "  .no-print { display: none; }\n"
    "}\n";

static const char *const tags[] = {
    [PARAGRAPH] = "p", [LISTING] = "pre",  [QUOTE] = "blockquote", [BULLETS] = "ul",
    [STEPS] = "ol",    [ITEM] = "li",      [TABLE] = "table",      [ROW] = "tr",
    [CELL] = "td",     [HEAD_CELL] = "th", [FOLD] = "details",     [SUMMARY] = "summary",
    [DIVIDER] = "hr",  [CODE] = "code",    [EMPHASIS] = "em",      [STRONG] = "strong",
    [HYPERLINK] = "a"};

const char *html_escaped(const char *string) {
    static const char *const entities[][2] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}};
    for (size_t i = 0; i < COUNT_OF(entities); i++)
        if (strstr(string, entities[i][0]))
            string = replaced(string, entities[i][0], entities[i][1]);
    return text_of(string).bytes;
}

static bool is_web_address(const char *target) {
    return skip(&target, "http://") || skip(&target, "https://");
}

static void add_opening(struct text *html, const char *tag, const struct part *part) {
    text_print(html, "<%s", tag);
    if (part->kind == HYPERLINK) text_print(html, " href=\"%s\"", html_escaped(part->text.bytes));
    if (part->kind == STEPS && part->level != 1) text_print(html, " start=\"%llu\"", part->level);
    text_add_string(html, ">");
    if (part->kind == LISTING && *text_string(part->text) == '\n')
        text_add_string(html, "\n"); /* a browser drops the first */
}

void add_html(struct text *html, const struct part *part) {
    const char heading[] = {'h', (char)('0' + part->level % 10), '\0'};
    const char *tag = part->kind == HEADING ? heading : tags[part->kind];
    if (part->kind == HYPERLINK && !is_web_address(part->text.bytes)) tag = NULL;
    if (tag) add_opening(html, tag, part);
    if (part->kind != HYPERLINK) text_add_string(html, html_escaped(text_string(part->text)));
    for (const struct part *inner = part->inside; inner; inner = inner->next) add_html(html, inner);
    if (tag && part->kind != DIVIDER) text_print(html, "</%s>", tag);
    if (part->kind < WORDS) text_add_string(html, "\n");
}

struct text html_page(const char *title, const char *style, const char *body) {
    return text_of(
        format("<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<title>%s</title>\n<style>\n%s%s</style>\n</head>\n<body>\n%s</body>\n</html>\n",
               localized("en", "zh-CN"), html_escaped(title), common_style, style, body));
}

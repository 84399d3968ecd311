/* Web pages that need no other file. */
#ifndef HTML_H
#define HTML_H
#include "markdown.h"

/* The string that is only text, in an element or in a quoted attribute. */
const char *html_escaped(const char *string);
/* Adds one part with all that is inside it. A link that leads to no web address becomes words. */
void add_html(struct text *html, const struct part *part);
void add_markdown_as_html(struct text *html, const char *markdown);
/* A whole page in the language in use, for the screen and for A4. The title is plain text, `style`
 * is more CSS, and `body` is HTML. The class no-print hides an element on paper, and only-print
 * on the screen. */
struct text html_page(const char *title, const char *style, const char *body);
#endif

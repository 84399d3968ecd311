#include "teach.h"

static const char page_style[] =
    ".only-print hr { border: 0; border-top: 1px solid #999; margin: 1.5em 0; }\n"
    ".only-print hr:last-of-type { break-before: page; border: 0; margin: 0; }\n";
static const char key_style[] =
    "@page { @bottom-center { content: counter(page) ' / ' counter(pages); } }\n"
    "section { break-inside: avoid; margin-top: 1em; }\n"
    "h2 + p, h2 + p + p { break-after: avoid; break-inside: avoid; }\n";
static const char room_style[] =
    "section > p:first-child { margin-bottom: 27mm; word-spacing: .15em; }\n";

static const char *title_of(const struct part *page) {
    return page && page->kind == HEADING ? bare_words(page->inside) : "judge";
}

static const char *as_html(const struct part *block) {
    struct text html = {0};
    for (; block; block = block->next) add_html(&html, block);
    return text_string(html);
}

/* A browser prints a fold as it stands, shut or open. So paper gets a copy of the page of its own,
 * in which the answers start a new sheet. */
struct text page_as_html(const char *markdown) {
    struct part *page = read_markdown(markdown);
    const char *body = as_html(page);
    if (move_folds_to_end(&page))
        body = format("<div class=\"no-print\">\n%s</div>\n<div class=\"only-print\">\n%s</div>\n",
                      body, as_html(page));
    return html_page(title_of(page), page_style, body);
}

struct text worksheet_as_html(const char *markdown, bool with_room) {
    struct part *page = read_markdown(markdown);
    struct text body = {0};
    bool in_question = false;
    for (const struct part *block = page; block; block = block->next) {
        bool starts_one =
            block->kind == PARAGRAPH && block->inside && block->inside->kind == STRONG;
        if (in_question && (starts_one || block->kind == HEADING))
            text_add_string(&body, "</section>\n");
        if (starts_one) text_add_string(&body, "<section>\n");
        in_question = starts_one || (in_question && block->kind != HEADING);
        add_html(&body, block);
    }
    const char *style = format("%s%s", key_style, with_room ? room_style : "");
    return html_page(title_of(page), style, format("%s</section>\n", body.bytes));
}

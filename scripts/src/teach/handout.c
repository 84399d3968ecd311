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

static struct text framed(struct part *page, const char *style, struct text body) {
    return html_page(page && page->kind == HEADING ? bare_words(page->inside) : "judge", style,
                     text_string(&body));
}

static void add_blocks(struct text *body, const struct part *block) {
    for (; block; block = block->next) add_html(body, block);
}

/* A browser prints a fold as it stands, shut or open. So paper gets a copy of the page of its own,
 * in which the answers start a new sheet. */
struct text page_as_html(const char *markdown) {
    struct part *page = read_markdown(markdown);
    struct text body = {0};
    add_blocks(&body, page);
    if (move_folds_to_end(&page)) {
        const char *folded = text_string(&body);
        body = (struct text){0};
        text_print(&body, "<div class=\"no-print\">\n%s</div>\n<div class=\"only-print\">\n",
                   folded);
        add_blocks(&body, page);
        text_add_string(&body, "</div>\n");
    }
    return framed(page, page_style, body);
}

static bool starts_question(const struct part *block) {
    return block->kind == PARAGRAPH && block->inside && block->inside->kind == STRONG;
}

struct text worksheet_as_html(const char *markdown, bool with_room) {
    struct part *page = read_markdown(markdown);
    struct text body = {0};
    bool in_question = false;
    for (const struct part *block = page; block; block = block->next) {
        if (starts_question(block)) text_add_string(&body, "<section>\n");
        in_question |= starts_question(block);
        add_html(&body, block);
        const struct part *next = block->next;
        if (!in_question || (next && next->kind != HEADING && !starts_question(next))) continue;
        text_add_string(&body, "</section>\n");
        in_question = false;
    }
    return framed(page, format("%s%s", key_style, with_room ? room_style : ""), body);
}

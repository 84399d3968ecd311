/* A Markdown page as a tree, from which it is written as HTML, as TeX or for the screen. */
#ifndef MARKDOWN_H
#define MARKDOWN_H
#include "more_text.h"

enum part_kind {
    /* Blocks. A fold is <details>, and starts with its summary. A table starts with its heads. */
    HEADING,
    PARAGRAPH,
    LISTING,
    QUOTE,
    BULLETS,
    STEPS,
    ITEM,
    TABLE,
    ROW,
    HEAD_CELL,
    CELL,
    FOLD,
    SUMMARY,
    DIVIDER,
    /* What a line is made of. */
    WORDS,
    CODE,
    EMPHASIS,
    STRONG,
    HYPERLINK
};

struct part {
    enum part_kind kind;
    number level;     /* of a heading; for steps, the first one's number */
    struct text text; /* of words, code or a listing; for a link, where it leads */
    struct part *inside, *next;
};

/* markdown.c: any text is a page. HTML other than folds and comments is read as plain words. */
struct part *read_markdown(const char *page);

/* spans.c */
struct part *read_spans(const char *words, size_t size);
/* Puts a new part at *end, and moves *end to the place after it. */
struct part *add_part(struct part ***end, enum part_kind kind);
/* The words of these parts without their marks. */
const char *bare_words(const struct part *parts);
#endif

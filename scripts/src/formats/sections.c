/* A statement's sections, as HTML or as TeX. */
#include "formats.h"

static const struct {
    const char *opening, *closing;
} tex_marks[] = {[HEADING] = {"\\section*{", "}\n\n"},
                 [PARAGRAPH] = {"", "\n\n"},
                 [LISTING] = {"\\begin{verbatim}\n", "\\end{verbatim}\n\n"},
                 [QUOTE] = {"\\begin{quote}\n", "\\end{quote}\n\n"},
                 [BULLETS] = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
                 [STEPS] = {"\\begin{enumerate}\n", "\\end{enumerate}\n\n"},
                 [ITEM] = {"\\item{} ", ""},
                 [TABLE] = {"\\begin{tabular}{*{30}{l}}\n", "\\end{tabular}\n\n"},
                 [ROW] = {"{}", " \\\\\n"},
                 [HEAD_CELL] = {"\\textbf{", "}"},
                 [CELL] = {"", ""},
                 [FOLD] = {"", ""},
                 [SUMMARY] = {"\\textbf{", "}\n\n"},
                 [DIVIDER] = {"\\medskip", "\n\n"},
                 [WORDS] = {"", ""},
                 [CODE] = {"\\texttt{", "}"},
                 [EMPHASIS] = {"\\emph{", "}"},
                 [STRONG] = {"\\textbf{", "}"},
                 [HYPERLINK] = {"", ""}};

static const char *tex_escaped(const char *string) {
    static const char specials[] = "<>^~\\";
    static const char *const names[] = {"less", "greater", "asciicircum", "asciitilde",
                                        "backslash"};
    struct text out = {0};
    for (; *string; string++) {
        const char *special = strchr(specials, *string);
        if (special) text_print(&out, "\\text%s{}", names[special - specials]);
        else text_print(&out, strchr("&%$#_{}", *string) ? "\\%c" : "%c", *string);
    }
    return text_string(out);
}

static void add_tex(struct text *tex, const struct part *part) {
    const char *words = text_string(part->text);
    bool is_title = part->kind == HEADING && part->level == 1;
    text_add_string(tex, is_title ? "\\problemname{" : tex_marks[part->kind].opening);
    for (const struct part *inner = part->inside; inner; inner = inner->next) {
        add_tex(tex, inner);
        if (part->kind == ROW && inner->next) text_add_string(tex, " & ");
    }
    if (part->kind != HYPERLINK)
        text_add_string(tex, part->kind == LISTING ? words : tex_escaped(words));
    else if (strstr(words, "://") && strcmp(words, bare_words(part->inside)) != 0)
        text_print(tex, " (\\texttt{%s})", tex_escaped(words));
    text_add_string(tex, tex_marks[part->kind].closing);
}

const char *render(struct text page, enum markup markup, int first, int last) {
    struct text out = {0};
    int section = STORY;
    for (const struct part *block = read_markdown(text_string(page)); block; block = block->next) {
        bool is_heading = block->kind == HEADING && block->level <= 2;
        section += is_heading && block->level == 2;
        if (section < first || section > last || (is_heading && markup == BARE_HTML)) continue;
        if (markup == TEX) add_tex(&out, block);
        else add_html(&out, block);
    }
    return text_string(out);
}

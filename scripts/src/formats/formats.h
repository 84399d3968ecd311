/* Files of other programs, read and written with no knowledge of judging. */
#ifndef FORMATS_H
#define FORMATS_H
#include "os/os.h"

/* A Markdown page as a tree, from which it is written as HTML, as TeX or for the screen. */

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
struct part *read_spans(const char *line);
/* Puts a new part at *end, and moves *end to the place after it. */
struct part *add_part(struct part ***end, enum part_kind kind);
/* The words of these parts without their marks. */
const char *bare_words(const struct part *parts);

/* ---- Web pages that need no other file ---- */

/* The string that is only text, in an element or in a quoted attribute. */
const char *html_escaped(const char *string);
/* Adds one part with all that is inside it. A link that leads to no web address becomes words. */
void add_html(struct text *html, const struct part *part);
/* A whole page in the language in use, for the screen and for A4. The title is plain text, `style`
 * is more CSS, and `body` is HTML. The class no-print hides an element on paper, and only-print
 * on the screen. */
struct text html_page(const char *title, const char *style, const char *body);

/* ---- A user's file as text that a page, an XML file or another judge can hold ---- */

/* Takes a text in UTF-8, GBK or UTF-16, and gives it line for line in UTF-8 with LF. A byte
 * that is no character, or a control other than the tab, becomes U+FFFD. */
struct text clean_text(struct text saved);
/* The words of a clean page's first line, if that is its heading, or else `otherwise`. */
const char *heading_of(struct text page, const char *otherwise);

/* ---- Reading a zip. Nothing here is a fault: what goes wrong comes back as a sentence ---- */

struct zip_entry {
    char *path; /* tidy, and in UTF-8; a folder's ends in a slash */
    number offset, packed, size;
    uint32_t crc;
    unsigned method;
    bool is_locked, is_link, is_in_utf8;
};

/* Starts with `size`, and either `file` or `bytes`. */
struct zip {
    FILE *file;
    const char *bytes;
    number size;
    struct zip_entry *entries; /* sorted by path */
    size_t count;
};

/* unzip.c */
const char *list_zip(struct zip *zip, size_t most_entries);
/* It takes as much memory as the entry claims to need, so look at its size first. */
const char *unzip_entry(const struct zip *zip, const struct zip_entry *entry, struct text *text);
/* With forward slashes, and no part that is empty, "." or "..". */
char *tidy_path(const char *path);

/* inflate.c: false unless the stream is whole, and gives just `size` bytes. */
bool inflate_into(char *bytes, size_t size, struct text packed);

/* tree.c: here what goes wrong is a fault. */
/* The folder itself, or a zip's files in a temporary one. A lone folder inside stands for it. */
const char *unpacked(const char *path);
/* Adds the paths of the files at or below `path`, in order, without the hidden ones. */
void add_tree(struct names *paths, const char *path);

/* ---- xml.c ---- */

struct element {
    const char *name;
    struct names attributes; /* a name, its value, the next name and so on */
    struct text text;        /* all that stands directly in it */
    struct element *inside, *next, *outer;
};
/* The root of a document in UTF-8. An error is a fault that gives `name` and the line. */
struct element *read_xml(struct text xml, const char *name);
/* The first of that name among an element and those after it, or NULL. <x:row> is a row. */
const struct element *find_element(const struct element *first, const char *name);
/* The same among those inside an element, which may be NULL. */
const struct element *child_of(const struct element *outer, const char *name);
#define EACH_CHILD(at, outer, name)                                                                \
    for (const struct element *(at) = child_of(outer, name); (at);                                 \
         (at) = find_element((at)->next, name))
/* "" if it has none, or is NULL. */
const char *attribute_of(const struct element *element, const char *name);
/* Undoes entities. An unknown one stays as it is. */
void add_unescaped(struct text *text, const char *at, size_t size);

/* ---- Writing sets of files, and a page by sections ---- */

/* sections.c: a statement's sections. */
enum markup { HTML, BARE_HTML /* with no headings */, TEX };
enum section { STORY, INPUT_SECTION, OUTPUT_SECTION, SAMPLE, NOTES, LAST_SECTION = 99 };
const char *render(struct text page, enum markup markup, int first, int last);

/* package.c: files by name. Starts as {0}. */
struct package {
    struct names names;
    struct text *files;
};
void add_file(struct package *package, const char *name, struct text text);
/* The folder is new or empty, and is emptied again before a fault. */
void write_package(const struct package *package, const char *folder);
/* The CRC-32 that a zip keeps of each file. */
uint32_t crc_of(struct text text);
struct text zipped(const struct package *package);

/* ---- Tables, as spreadsheets save them ---- */

struct table {
    const char *name;
    struct names *rows; /* the first is the header; one with no cells follows the last */
    size_t count;
    size_t first_number, number_count; /* the columns that are written as numbers, not as text */
};
/* table.c and csv.c */
struct names *add_row(struct table *table);
void add_cells(struct names *row, const char *const *cells);
#define ADD_CELLS(row, ...) add_cells(row, (const char *const[]){__VA_ARGS__, NULL})
/* The sheets of a workbook, or the one table of a text, without empty rows. One with no name
 * follows the last. */
struct table *read_tables(const char *path);
/* Without the blanks around it, and what keeps a number text: ="007" or '007. */
const char *trimmed_cell(const char *cell);
/* Here and in a workbook, no text becomes a formula. */
struct text table_as_csv(const struct table *table);

/* xlsx_read.c: as read_tables, without the hidden sheets. */
struct table *read_workbook(struct text saved, const char *path);
/* xlsx.c: a sheet for each table, ready to print on A4. */
struct text tables_as_xlsx(const struct table *tables, size_t count);

/* ---- Every file that a user names as an output is planned, and then saved ---- */

/* These refuse, before the work, an input of this run and what could not be written later. */
void plan_file(const char *path); /* it may be NULL */
/* `names` are the files and folders in it that will be saved, with spaces between them. */
void plan_folder(const char *path, const char *names);

/* Moves a file or a folder to judge-old/DATE-TIME in `top`, or with NULL beside it, and says so. */
void keep_old(const char *path, const char *top);
/* Neither is ever half written. Other content that lay there goes through keep_old. */
void save_file(const char *path, struct text text, const char *top);
void save_folder(const char *path, const struct package *package);
#endif

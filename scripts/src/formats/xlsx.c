/* Tables as an .xlsx workbook (ECMA-376), in which text stays text. */
#include "formats.h"

enum { NARROWEST = 5, WIDEST = 60, MARGIN = 3, UPRIGHT_PAGE = 95 }; /* in characters */
enum { MOST_LINES = 25 };

/* In a workbook, _x0041_ stands for a character, so its underscore is written that way itself. */
static const char *as_xml(const char *cell) {
    struct text text = {0};
    for (const char *at = clean_text(text_of(cell)).bytes; *at; at++) {
        bool is_code = strncmp(at, "_x", 2) == 0 && strspn(at + 2, "0123456789abcdefABCDEF") == 4 &&
                       at[6] == '_';
        text_print(&text, "%c%s", *at, is_code ? "x005F_" : "");
    }
    return html_escaped(text_string(text));
}

#define XML "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define SCHEMAS "http://schemas.openxmlformats.org/"
#define SPREADSHEET "xmlns=\"" SCHEMAS "spreadsheetml/2006/main\""
#define RELATIONS SCHEMAS "officeDocument/2006/relationships"
#define RELATED XML "<Relationships xmlns=\"" SCHEMAS "package/2006/relationships\">"
#define PART(id, type, path)                                                                       \
    "<Relationship Id=\"" id "\" Type=\"" RELATIONS "/" type "\" Target=\"" path "\"/>"
#define TYPE(path, type)                                                                           \
    "<Override PartName=\"/xl/" path                                                               \
    "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." type           \
    "+xml\"/>"

/* clang-format off */
#define STYLE(more, across) "<xf xfId=\"0\" borderId=\"1\" " more "><alignment horizontal=\"" \
    across "\" vertical=\"center\" wrapText=\"1\"/></xf>"
enum { NUMBER_STYLE = 1, TEXT_STYLE, HEADER_STYLE };
/* Format 49 is text, so a student number stays whole when its cell is edited. */
static const char styles[] = XML "<styleSheet " SPREADSHEET "><fonts>"
    "<font><sz val=\"11\"/><name val=\"Calibri\"/></font>"
    "<font><b/><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts>"
    "<fills><fill><patternFill patternType=\"none\"/></fill>"
    "<fill><patternFill patternType=\"gray125\"/></fill></fills>"
    "<borders><border/><border><left style=\"thin\"/><right style=\"thin\"/><top style=\"thin\"/>"
    "<bottom style=\"thin\"/></border></borders><cellStyleXfs><xf/></cellStyleXfs>"
    "<cellXfs><xf xfId=\"0\"/>" STYLE("", "center")
    STYLE("numFmtId=\"49\" applyNumberFormat=\"1\"", "left") STYLE("fontId=\"1\"", "center")
    "</cellXfs><cellStyles><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles>"
    "</styleSheet>";
static const char first_types[] = XML "<Types xmlns=\"" SCHEMAS "package/2006/content-types\">"
    "<Default Extension=\"rels\" "
    "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
    TYPE("workbook.xml", "sheet.main") TYPE("styles.xml", "styles");
static const char sheet_layout[] = XML "<worksheet " SPREADSHEET ">"
    "<sheetPr><pageSetUpPr fitToPage=\"1\"/></sheetPr><sheetViews><sheetView workbookViewId=\"0\">"
    "<pane xSplit=\"1\" ySplit=\"1\" topLeftCell=\"B2\" activePane=\"bottomRight\" "
    "state=\"frozen\"/></sheetView></sheetViews><cols>%s</cols><sheetData>%s</sheetData>"
    "<printOptions horizontalCentered=\"1\"/>"
    "<pageMargins left=\"0.5\" right=\"0.5\" top=\"0.8\" bottom=\"0.8\" header=\"0.4\" "
    "footer=\"0.4\"/><pageSetup paperSize=\"9\" fitToHeight=\"0\" orientation=\"%s\"/>"
    "<headerFooter><oddHeader>&amp;C&amp;A</oddHeader><oddFooter>&amp;C&amp;P / &amp;N</oddFooter>"
    "</headerFooter></worksheet>";
/* clang-format on */

/* A header may break at its spaces. */
static size_t width_of(const struct table *table, size_t column) {
    SCOPE;
    struct names lines = words_in(table->rows[0].name[column]);
    size_t width = NARROWEST;
    for (size_t i = 1; i < table->count; i++) add_name(&lines, table->rows[i].name[column]);
    EACH_NAME (line, lines)
        if (columns_of(line) > width) width = columns_of(line);
    return width < WIDEST ? width : WIDEST;
}

/* A to Z, then AA and so on. */
static const char *letters_of(size_t column) {
    return format("%s%c", column < 26 ? "" : letters_of(column / 26 - 1), (int)('A' + column % 26));
}

static void add_cell(struct text *xml, const struct table *table, size_t row, size_t column) {
    SCOPE;
    const char *cell = table->rows[row].name[column];
    bool is_a_figure = row > 0 && column - table->first_number < table->number_count;
    text_print(xml, "<c r=\"%s%s\" s=\"%d\"", letters_of(column), digits(row + 1),
               is_a_figure ? NUMBER_STYLE
               : row       ? TEXT_STYLE
                           : HEADER_STYLE);
    if (!*cell) text_add_string(xml, "/>");
    else if (is_a_figure && isdigit((unsigned char)*cell)) text_print(xml, "><v>%s</v></c>", cell);
    else
        text_print(xml, " t=\"inlineStr\"><is><t xml:space=\"preserve\">%s</t></is></c>",
                   as_xml(cell));
}

/* In points. LibreOffice does not fit every row to its wrapped text. */
static int height_of(const struct names *row, const size_t *widths) {
    size_t lines = 1;
    for (size_t i = 0; i < row->count; i++)
        while (lines * widths[i] < columns_of(row->name[i]) && lines < MOST_LINES) lines++;
    return 16 * (int)lines + 2;
}

static struct text sheet_of(const struct table *table) {
    struct text columns = text_of(""), rows = text_of("");
    size_t whole = 0, *widths = allocate(table->rows->count, sizeof *widths);
    for (int i = 0; i < (int)table->rows->count; i++) {
        widths[i] = width_of(table, (size_t)i);
        text_print(&columns, "<col min=\"%d\" max=\"%d\" width=\"%d\" customWidth=\"1\"/>", i + 1,
                   i + 1, (int)widths[i] + MARGIN);
        whole += widths[i] + MARGIN;
    }
    for (size_t row = 0; row < table->count; row++) {
        text_print(&rows, "<row r=\"%d\" ht=\"%d\" customHeight=\"1\">", (int)row + 1,
                   height_of(&table->rows[row], widths));
        for (size_t i = 0; i < table->rows->count; i++) add_cell(&rows, table, row, i);
        text_add_string(&rows, "</row>");
    }
    return text_of(format(sheet_layout, columns.bytes, rows.bytes,
                          whole > UPRIGHT_PAGE ? "landscape" : "portrait"));
}

struct text tables_as_xlsx(const struct table *tables, size_t count) {
    struct package package = {0};
    struct text types = text_of(first_types), sheets = {0}, headers = {0};
    struct text parts = text_of(RELATED PART("styles", "styles", "styles.xml"));
    for (int i = 1; i <= (int)count; i++) {
        const char *name = as_xml(tables[i - 1].name);
        add_file(&package, format("xl/worksheets/sheet%d.xml", i), sheet_of(&tables[i - 1]));
        text_print(&types, TYPE("worksheets/sheet%d.xml", "worksheet"), i);
        text_print(&parts, PART("s%d", "worksheet", "worksheets/sheet%d.xml"), i, i);
        text_print(&sheets, "<sheet name=\"%s\" sheetId=\"%d\" r:id=\"s%d\"/>", name, i, i);
        text_print(&headers,
                   "<definedName name=\"_xlnm.Print_Titles\" localSheetId=\"%d\">'%s'!$1:$1"
                   "</definedName>",
                   i - 1, name);
    }
    const char *others[][2] = {
        {"[Content_Types].xml", format("%s</Types>", types.bytes)},
        {"_rels/.rels",
         RELATED PART("book", "officeDocument", "xl/workbook.xml") "</Relationships>"},
        {"xl/_rels/workbook.xml.rels", format("%s</Relationships>", parts.bytes)},
        {"xl/styles.xml", styles},
        {"xl/workbook.xml",
         format(XML "<workbook " SPREADSHEET " xmlns:r=\"" RELATIONS "\"><sheets>%s</sheets>"
                    "<definedNames>%s</definedNames></workbook>",
                sheets.bytes, headers.bytes)}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        add_file(&package, others[i][0], text_of(others[i][1]));
    return zipped(&package);
}

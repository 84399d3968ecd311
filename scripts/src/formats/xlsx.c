/* A table as an .xlsx workbook (ECMA-376), in which text stays text. */
#include "formats.h"

/* In a workbook, _x0041_ stands for a character, so its underscore is written that way itself. */
static const char *as_xml(const char *cell) {
    struct text text = {0};
    for (const char *at = legible(text_of(cell)).bytes; *at; at++) {
        bool is_code = strncmp(at, "_x", 2) == 0 && strspn(at + 2, "0123456789abcdefABCDEF") == 4 &&
                       at[6] == '_';
        text_print(&text, "%c%s", *at, is_code ? "x005F_" : "");
    }
    return html_escaped(text_string(&text));
}

static void add_xlsx_row(struct text *xml, const struct row *row, size_t line) {
    enum { TEXT_STYLE = 1, HEADER_STYLE };
    text_print(xml, "<row r=\"%s\">", digits(line));
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row->cells.name[i];
        if (!*cell) continue;
        text_print(xml, "<c r=\"%.*s%c%s\"", i >= 26, &(char){(char)('A' + i / 26 - 1)},
                   (int)('A' + i % 26), digits(line));
        if (row->kinds.bytes[i] == 'n') text_print(xml, "><v>%s</v></c>", cell);
        else
            text_print(xml,
                       " s=\"%d\" t=\"inlineStr\"><is><t xml:space=\"preserve\">%s</t></is></c>",
                       line == 1 ? HEADER_STYLE : TEXT_STYLE, as_xml(cell));
    }
    text_add_string(xml, "</row>");
}

#define XML "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define SCHEMAS "http://schemas.openxmlformats.org/"
#define SPREADSHEET "xmlns=\"" SCHEMAS "spreadsheetml/2006/main\""
#define RELATIONS SCHEMAS "officeDocument/2006/relationships"
#define RELATED(parts)                                                                             \
    XML "<Relationships xmlns=\"" SCHEMAS "package/2006/relationships\">" parts "</Relationships>"
#define PART(type, path)                                                                           \
    "<Relationship Id=\"" type "\" Type=\"" RELATIONS "/" type "\" Target=\"" path "\"/>"
#define TYPE(path, type)                                                                           \
    "<Override PartName=\"/xl/" path                                                               \
    "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." type           \
    "+xml\"/>"

/* clang-format off */
static const char *const fixed_parts[][2] = {
    {"[Content_Types].xml", XML "<Types xmlns=\"" SCHEMAS "package/2006/content-types\">"
     "<Default Extension=\"rels\" "
     "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
     "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"
     TYPE("workbook.xml", "sheet.main") TYPE("worksheets/sheet1.xml", "worksheet")
     TYPE("styles.xml", "styles") "</Types>"},
    {"_rels/.rels", RELATED(PART("officeDocument", "xl/workbook.xml"))},
    {"xl/_rels/workbook.xml.rels",
     RELATED(PART("worksheet", "worksheets/sheet1.xml") PART("styles", "styles.xml"))},
    {"xl/workbook.xml", XML "<workbook " SPREADSHEET " xmlns:r=\"" RELATIONS "\">"
     "<sheets><sheet name=\"marks\" sheetId=\"1\" r:id=\"worksheet\"/></sheets></workbook>"},
    /* Format 49 is text, so a student number stays whole when its cell is edited. */
    {"xl/styles.xml", XML "<styleSheet " SPREADSHEET "><fonts count=\"2\">"
     "<font><sz val=\"11\"/><name val=\"Calibri\"/></font>"
     "<font><b/><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts><fills count=\"2\">"
     "<fill><patternFill patternType=\"none\"/></fill>"
     "<fill><patternFill patternType=\"gray125\"/></fill></fills>"
     "<borders count=\"1\"><border/></borders><cellStyleXfs count=\"1\"><xf/></cellStyleXfs>"
     "<cellXfs count=\"3\"><xf xfId=\"0\"/><xf xfId=\"0\" numFmtId=\"49\" applyNumberFormat=\"1\"/>"
     "<xf xfId=\"0\" fontId=\"1\" applyFont=\"1\"/></cellXfs><cellStyles count=\"1\">"
     "<cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles></styleSheet>"}};
/* clang-format on */

struct text table_as_xlsx(const struct row *rows, size_t count) {
    struct package package = {0};
    for (size_t i = 0; i < COUNT_OF(fixed_parts); i++)
        add_file(&package, fixed_parts[i][0], text_of(fixed_parts[i][1]));
    struct text sheet = text_of(
        XML
        "<worksheet " SPREADSHEET "><sheetViews><sheetView workbookViewId=\"0\">"
        "<pane xSplit=\"1\" ySplit=\"1\" topLeftCell=\"B2\" activePane=\"bottomRight\" "
        "state=\"frozen\"/>"
        "</sheetView></sheetViews><cols><col min=\"1\" max=\"1\" width=\"28\" customWidth=\"1\"/>"
        "<col min=\"2\" max=\"30\" width=\"14\" customWidth=\"1\"/></cols><sheetData>");
    for (size_t i = 0; i < count; i++) add_xlsx_row(&sheet, &rows[i], i + 1);
    text_add_string(&sheet, "</sheetData></worksheet>");
    add_file(&package, "xl/worksheets/sheet1.xml", sheet);
    return zipped(&package);
}

/* A roster in a workbook, and the workbook that is written. */
#include "grade/collect/collect.h"
#include "unit.h"

#define TEXT(place, words) "<c r='" place "' t='inlineStr'><is><t>" words "</t></is></c>"
#define HEADER "<row>" TEXT("A1", "学号") TEXT("B1", "姓名") "</row>"
#define STUDENT(number, name) "<row><c><v>" number "</v></c>" TEXT("B2", name) "</row>"
#define SHEET(rows) "<worksheet><sheetData>" rows "</sheetData></worksheet>"

/* The sheets are called A, B and C, and C is hidden. */
static struct text workbook_of(const char *first, const char *second, const char *hidden) {
    const char *parts[][2] = {
        {"xl/workbook.xml", "<workbook><sheets><sheet name='A' r:id='a'/><sheet name='B' r:id='b'/>"
                            "<sheet name='C' state='hidden' r:id='c'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='b' Target='/xl/1.xml'/>"
                                       "<Relationship Id='a' Target='2.xml'/>"
                                       "<Relationship Id='c' Target='3.xml'/></Relationships>"},
        {"xl/sharedStrings.xml",
         "<sst><si><t>班级</t></si><si><r><t>Ann </t></r><r><t>L&amp;e</t></r>"
         "<rPh><t>sound</t></rPh></si></sst>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0000000'/></numFmts>"
         "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>"},
        {"xl/2.xml", first},
        {"xl/1.xml", second},
        {"xl/3.xml", hidden}};
    struct package package = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        add_file(&package, parts[i][0], text_of(parts[i][1]));
    return zipped(&package);
}

static const char *students_in(struct text workbook) {
    struct roster roster = roster_from(read_workbook(workbook, "a.xlsx"), "a.xlsx");
    struct text text = {0};
    for (const struct listed *at = roster.all; at < roster.all + roster.count; at++)
        text_print(&text, "%s,%s,%s|", at->number, at->name, at->class_name);
    return text_string(text);
}

TEST(a_title_merged_cells_numbers_and_both_kinds_of_string_are_read) {
    const char *sheet = "<x:worksheet><x:sheetData><x:row r='1'>" TEXT(
        "B1", "学生名单") "</x:row>"
                          "<x:row r='3'>" TEXT("B3", "学号") TEXT(
                              "C3",
                              "姓名") "<c r='AA3' t='s'><v>0</v></c></x:row>"
                                      "<x:row r='4'><c r='B4'><v>2.02301010101E+11</v></c><c "
                                      "t='s'><v>1</v></c>" TEXT(
                                          "AA4",
                                          "1班") "</x:row>"
                                                 "<x:row r='5'><c r='B5' s='1'><v>12345</v></c><c "
                                                 "t='str'><f>A1</f><v> 王芳</v></c></x:row>"
                                                 "<x:row r='6'><c "
                                                 "r='B6'><v>22050123.0</v></c></x:row></"
                                                 "x:sheetData><x:mergeCells>"
                                                 "<x:mergeCell ref='B1:AA1'/><x:mergeCell "
                                                 "ref='AA4:AA5'/></x:mergeCells></x:worksheet>";
    CHECK_SAME(students_in(workbook_of(sheet, SHEET(""), "")),
               "202301010101,Ann L&e,1班|0012345,王芳,1班|22050123,,|");
}

TEST(each_sheet_is_a_class_but_not_a_cover_or_a_hidden_one) {
    const char *ann = SHEET(HEADER STUDENT("10001", "Ann")),
               *bob = SHEET(HEADER STUDENT("10002", "Bob"));
    CHECK_SAME(students_in(workbook_of(ann, bob, SHEET(HEADER STUDENT("10003", "Cy")))),
               "10001,Ann,A|10002,Bob,B|");
    CHECK_SAME(students_in(workbook_of(SHEET("<row>" TEXT("A1", "Read me") "</row>"), bob, "")),
               "10002,Bob,|");
}

TEST(a_number_that_the_spreadsheet_has_rounded_is_not_believed) {
    CHECK_SAME(
        students_in(workbook_of(SHEET(HEADER STUDENT("202301010101010000", "Ann")), SHEET(""), "")),
        ",Ann,|");
}

static void read_it(void *workbook) { students_in(*(struct text *)workbook); }

TEST(a_broken_workbook_is_refused_with_the_cause) {
    struct text cut = workbook_of(SHEET(HEADER), "", ""), bad = workbook_of("<a><b></a>", "", "");
    struct text tall = workbook_of(SHEET("<row r='999999'>" TEXT("A1", "x") "</row>"), "", "");
    text_cut(&cut, cut.size / 2);
    CHECK(strstr(try_call(read_it, &cut), "a.xlsx: the zip is cut short"));
    CHECK(strstr(try_call(read_it, &bad), "a.xlsx/xl/2.xml, line 1"));
    CHECK(strstr(try_call(read_it, &tall), "too large"));
}

TEST(what_is_written_is_read_back_and_only_scores_are_numbers) {
    struct table table = {"成绩", .first_number = 2, .number_count = 1};
    ADD_CELLS(add_row(&table), "学号", "姓名", "1");
    ADD_CELLS(add_row(&table), "0012345", "<b>&", "85.5");
    struct text workbook = tables_as_xlsx(&table, 1);
    CHECK_SAME(students_in(workbook), "0012345,<b>&,|");
    struct zip zip = {.bytes = workbook.bytes, .size = workbook.size};
    struct text sheet;
    CHECK(!list_zip(&zip, 99) && !unzip_entry(&zip, &zip.entries[zip.count - 1], &sheet));
    CHECK(strstr(sheet.bytes, "<v>") == strstr(sheet.bytes, "<v>85.5</v>"));
    CHECK(strstr(sheet.bytes, "state=\"frozen\"") && strstr(sheet.bytes, "fitToPage=\"1\""));
}

/* libFuzzer target: the input as a part of a workbook, and as a file of a term's log. */
#include "grade/term/term.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A zip's CRC would stop nearly every change, so the zip is made here. */
static void try_workbook(void *input) {
    static const char *const parts[][2] = {
        {"xl/workbook.xml", "<workbook><sheets><sheet name='a' r:id='1'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels", "<a><Relationship Id='1' Target='sheet.xml'/></a>"}};
    struct package package = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        add_file(&package, parts[i][0], text_of(parts[i][1]));
    add_file(&package, "xl/sheet.xml", *(struct text *)input);
    add_file(&package, "xl/sharedStrings.xml", *(struct text *)input);
    add_file(&package, "xl/styles.xml", *(struct text *)input);
    struct text zip = zipped(&package);
    roster_from(read_workbook(zip, "roster"), "roster");
}

/* Whatever is taken must give scores in their range. */
static void try_term(void *input) {
    make_folders("build/fuzz/autumn/log");
    remove("build/fuzz/autumn/log/1.txt"); /* overwriting it would wait for the disk */
    write_file("build/fuzz/autumn/log/1.txt", *(struct text *)input);
    struct term term = read_term("build/fuzz/autumn");
    for (size_t i = 0; i < term.student_count; i++) {
        int total = total_score(&term, i).tenths;
        if (total < EXCUSED || total > FULL_SCORE) abort();
        workings_of(&term, i);
    }
    term_as_csv(&term);
    term_as_xlsx(&term);
    for (size_t i = 0; i < term.count; i++) find_copies(&term.assignments[i].class);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!has_messages()) find_project("./build");
    SCOPE;
    struct text text = {0};
    text_add(&text, (const char *)data, size);
    try_call(*text.bytes == '<' ? try_workbook : try_term, &text);
    return 0;
}

#include "formats/formats.h"
#include "unit.h"

static const struct element *parsed(const char *xml) {
    struct text text = text_of(xml);
    return read_xml(text, "a.xml");
}

TEST(xml_gives_elements_attributes_and_text) {
    const struct element *root =
        parsed("\xEF\xBB\xBF<?xml version='1.0'?><!DOCTYPE a [<!ENTITY e 'x'>]><!-- <b> -->\n"
               "<a k = 'v>&quot;' e=\"\"><b/>&lt;&#24352;&#x1F600;&e;<![CDATA[&lt;]]]><c "
               "n='2'>t\r\n\r</c ></a>");
    CHECK_SAME(attribute_of(root, "k"), "v>\"");
    CHECK_SAME(attribute_of(root, "v>\""), "");
    CHECK_SAME(root->text.bytes, "<张😀&e;&lt;]");
    CHECK_SAME(root->inside->name, "b");
    CHECK_SAME(find_element(root->inside, "c")->text.bytes, "t\n\n");
    CHECK(!find_element(root->inside, "a"));
}

static void parse(void *xml) { parsed(xml); }

TEST(an_error_in_xml_gives_its_line) {
    static const char *const broken[] = {"<a>\n</b>",    "<a>\n<b k=v/></a>", "<a>\n<![CDATA[x\n\n",
                                         "<a>\n<b k='>", "<a/>\n<a/>",        "\nwords",
                                         "<a>\n<b>",     "<a/>\n</>",         "<a>\n<"};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        const char *cause = try_call(parse, (void *)broken[i]);
        CHECK(cause && strstr(cause, "a.xml, line 2:"));
    }
}

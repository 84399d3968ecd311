#include "formats/formats.h"
#include "unit.h"

#define BYTES(literal) text_copy((struct text){(char *)(literal), sizeof(literal) - 1, 0})

TEST(three_encodings_give_the_same_text) {
    CHECK_SAME(to_utf8(BYTES("张a")).bytes, "张a");
    CHECK_SAME(to_utf8(BYTES("\325\305a")).bytes, "张a");
    CHECK_SAME(clean_text(BYTES("\377\376\40\137a\0")).bytes, "张a");
    CHECK_SAME(clean_text(BYTES("\376\377\137\40\0a")).bytes, "张a");
}

TEST(valid_utf8_is_never_taken_for_gbk) { CHECK_SAME(escaped("ѧϰ ±°"), "ѧϰ ±°"); }

TEST(other_bytes_stay_and_are_shown_safely) {
    CHECK_SAME(to_utf8(BYTES("Jos\351,")).bytes, "Jos\351,");
    CHECK_SAME(escaped("Jos\351,"), "Jos\\xe9,");
    CHECK_SAME(clean_text(BYTES("\351,\0\r\nb\rc\32")).bytes, "�,�\nb\nc");
}

static void read_roster(void *path) { read_tables(path); }

TEST(a_table_in_another_encoding_is_refused) {
    const char *path = format("%s/roster.csv", temporary_folder());
    const struct text tables[] = {BYTES("Jos\351,1\n"), BYTES("A\0,\0B\0")};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        write_file(path, tables[i]);
        const char *cause = try_call(read_roster, (void *)path);
        CHECK(cause && strstr(cause, "as UTF-8"));
    }
}

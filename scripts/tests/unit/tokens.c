#include "compile/steps.h"
#include "unit.h"

static const char *parted(struct tokens tokens) {
    struct text all = text_of("");
    EACH_TOKEN (token, &tokens)
        text_print(&all, "%s%s|", token->in_macro ? "#" : "", spelling(token));
    return all.bytes;
}

static const char *split(const char *file_name, const char *source) {
    struct text text = text_of(source);
    return parted(all_tokens_of(text, syntax_of(file_name)));
}

TEST(each_language_has_its_own_comments_strings_and_names) {
    CHECK_SAME(split("a.c", "a<<=1'000/*x*/+1.5；\"\\\"\"//y"), "a|<<=|1'000|+|1.5|；|\"\\\"\"|");
    CHECK_SAME(split("a.java", "class 石子2{}"), "class|石子2|{|}|");
    CHECK_SAME(split("a.PP", "{x}1..n(*y*)'\\'#13'a'"), "1|.|.|n|'\\'|#|13|'a'|");
    CHECK_SAME(split("a.py.txt", "a//2 # x\n\"\"\"y\n\"\"\"b"), "a|/|/|2|b|");
}

TEST(of_the_directives_only_a_macro_stays) {
    struct text text = text_of("#include <a.h>\n#define N \\\n 5\n#if X\nf(a[N]);");
    struct tokens tokens = tokens_of(text);
    CHECK_SAME(parted(tokens), "#N|#5|f|(|a|[|N|]|)|;|");
    const struct token *open = tokens.first + 3;
    CHECK(open->line == 5 && open->partner == open + 5 && open[3].within == open + 2);
}

static const char *for_the_compiler(const char *code) {
    struct source source = {.language = C, .text = text_of(code)};
    return respelled(&source, "", source.text).bytes;
}

TEST(respelling_keeps_the_lines_and_the_bytes_of_strings) {
    CHECK_SAME(for_the_compiler("#include <Bits\\Stdc++.h >\n"), "#include <bits/stdc++.h>\n");
    CHECK_SAME(for_the_compiler("void\nmain(int n) { return; } f() { return; }"),
               "int main(\nint n) { return 0; } f() { return; }");
    CHECK_SAME(for_the_compiler("puts(\"\325\305 void main()\");"),
               "puts(\"\325\305 void main()\");");
    CHECK_SAME(for_the_compiler("system(\" Pause\"); system(\"ls\"); 1i64"),
               "atoi  (\" Pause\"); system(\"ls\"); 1LL");
}

TEST(java_runs_the_public_class_that_has_a_main) {
    struct text text = text_of("package a.é; class A { void main() {} }\n"
                               "public class B { class In { void main() {} } void main() {} }");
    const char *class;
    CHECK(strstr(respelled_java(text, &class).bytes, "a._c3_a9;"));
    CHECK_SAME(class, "a._c3_a9.B");
}

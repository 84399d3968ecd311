#include "cli.h"

const char *format_option(const char *formats, const char *otherwise) {
    const char *kind = option("format");
    const char *out = option("out") ? option("out") : "";
    if (!kind) kind = ends_with(out, ".html") || ends_with(out, ".htm") ? "html" : otherwise;
    if (!has_name(words_in(formats), kind))
        usage_error(message("show.format", escaped(kind), formats));
    plan_file(option("out"));
    return kind;
}

void deliver(struct text page, bool is_html) {
    const char *bytes = text_string(page);
    if (option("out")) save_file(option("out"), page, NULL);
    else if (!is_html || is_terminal(stdout)) print("%s", bytes);
    /* The page says that it is UTF-8, so it must not become GBK, as what is printed may. */
    else if (fwrite(bytes, 1, page.size, stdout) != page.size) cannot_write("stdout");
}

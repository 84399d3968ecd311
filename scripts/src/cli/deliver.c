#include "cli.h"

const char *format_option(const char *formats, const char *otherwise) {
    const char *format = option("format");
    const char *out = option("out") ? option("out") : "";
    if (!format) format = has_ending(out, ".html") || has_ending(out, ".htm") ? "html" : otherwise;
    struct names known = {0};
    add_words(&known, formats);
    bool is_known = has_name(&known, format);
    if (!is_known) wrong_call(message("show.format", shown(format), formats));
    check_output_option("out", NULL);
    return format;
}

void deliver(struct text page, bool is_html) {
    const char *bytes = text_string(&page);
    if (option("out")) publish(option("out"), &page);
    else if (!is_html || is_terminal(stdout)) print("%s", bytes);
    /* The page says that it is UTF-8, so it must not become GBK, as what is printed may. */
    else if (fwrite(bytes, 1, page.size, stdout) != page.size) cannot_write("stdout");
}

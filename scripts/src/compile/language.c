#include "steps.h"

#define TABLE "scripts/languages.conf"

static struct language_row *rows;
static size_t row_count;

static const char *value_in(const char *line, const char *key) {
    if (!skip(&line, key) || *(line += strspn(line, " \t")) != '=') return NULL;
    return line + 1 + strspn(line + 1, " \t");
}

static bool read_figure(const char *value, long *figure) {
    number written;
    if (!parse_number(&value, &written) || *value || written < 1 || written > 4096) return false;
    *figure = (long)written;
    return true;
}

/* FLAGS, or FLAGS | NOTE. */
static struct fallback fallback_in(const char *value) {
    const char *note = strchr(value, '|') ? replaced(strrchr(value, '|') + 1, " ", "") : "";
    return (struct fallback){substring(value, strcspn(value, "|")), note};
}

static bool read_key(struct language_row *row, const char *line) {
    const struct {
        const char *key, **value;
    } strings[] = {{"tool", &row->tool},     {"build", &row->build},
                   {"run", &row->run},       {"empty", &row->empty},
                   {"note", &row->note},     {"checks", &row->checks},
                   {"broken", &row->broken}, {"out_of_memory", &row->out_of_memory}};
    const char *value;
    if (skip(&line, "windows_") && !ON_WINDOWS) return true;
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        if ((value = value_in(line, strings[i].key))) return (*strings[i].value = value);
    if ((value = value_in(line, "time_factor"))) return read_figure(value, &row->time_factor);
    if ((value = value_in(line, "spare_ms"))) return read_figure(value, &row->spare_ms);
    if ((value = value_in(line, "spare_mb"))) return read_figure(value, &row->spare_mb);
    if ((value = value_in(line, "encoding"))) return (row->needs_utf8 = !strcmp(value, "UTF-8"));
    if ((value = value_in(line, "endings"))) add_words(&row->extensions, value);
    else if ((value = value_in(line, "signs"))) add_words(&row->signs, value);
    else if ((value = value_in(line, "reads"))) add_words(&row->reads, value);
    else if ((value = value_in(line, "fallback")))
        APPEND(row->fallbacks, row->fallback_count, fallback_in(value));
    return value != NULL;
}

static void read_table(void) {
    WITHIN(process_arena());
    /* An indented line goes on with the one above. */
    const char *table = replaced(read_text(project_path(TABLE)).bytes, "\n ", " ");
    size_t count = 0;
    EACH_NAME (line, parts_of(table, "\n")) {
        if (*line == '#') continue;
        if (*line == '[') {
            const char *name = substring(line + 1, strcspn(line + 1, "]"));
            rows = resize(rows, ++count, sizeof *rows);
            rows[count - 1] =
                (struct language_row){name, "", "", "", "", "", "", "", "", .time_factor = 1};
        } else if (count == 0 || !read_key(&rows[count - 1], line)) {
            fail("language.bad_line", escaped(project_path(TABLE)), escaped(line));
        }
    }
    for (size_t i = 0; i < count; i++)
        if (rows[i].extensions.count == 0 || !*rows[i].tool || !*rows[i].build)
            fail("language.lacking", escaped(project_path(TABLE)), escaped(rows[i].name));
    if (count < CPP || strcmp(rows[C - 1].name, "C") != 0 || strcmp(rows[CPP - 1].name, "C++") != 0)
        fail("language.order", escaped(project_path(TABLE)));
    row_count = count;
}

const struct language_row *row_of(enum language language) {
    if (row_count == 0) read_table();
    return language != NO_LANGUAGE && language <= row_count ? &rows[language - 1] : NULL;
}

enum language language_of(const char *path) {
    for (enum language language = C; row_of(language); language++)
        EACH_NAME (extension, row_of(language)->extensions)
            if (ends_with(path, extension)) return language;
    return NO_LANGUAGE;
}

bool is_c_family(enum language language) { return language == C || language == CPP; }

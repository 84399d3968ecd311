#include "judge.h"

static const char *trimmed(const char *start, size_t size) {
    while (size > 0 && isspace((unsigned char)start[size - 1])) size--;
    start = substring(start, size);
    return start + strspn(start, " \t");
}

struct conf read_conf_file(const char *path) {
    struct conf conf = {.path = path};
    struct text text = is_file(conf.path) ? read_text(conf.path) : text_of("");
    size_t offset = 0, place = 1;
    for (const char *line; (line = next_line(text, &offset)); place++) {
        size_t size = strcspn(line, "=#");
        const char *key = trimmed(line, size);
        if (line[size] == '=') APPEND(conf.settings, conf.count, {key, line + size + 1, place});
        else if (*key)
            fail("file.line", escaped(conf.path), digits(place),
                 message("problem.no_setting", escaped(key)));
    }
    return conf;
}

static const struct setting *find(const struct conf *conf, const char *key) {
    const struct setting *found = NULL;
    for (size_t i = 0; i < conf->count; i++) {
        if (strcmp(conf->settings[i].key, key) != 0) continue;
        if (found)
            fail("file.line", escaped(conf->path), digits(conf->settings[i].line),
                 message("problem.key_twice", escaped(key), digits(found->line)));
        found = &conf->settings[i];
    }
    return found;
}

static const char *value_before(const char *comment, const struct setting *setting,
                                const char *otherwise) {
    const char *value =
        format("%s %s", setting ? replaced(setting->value, "\t", " ") : "", comment);
    value = trimmed(value, (size_t)(strstr(value, comment) - value));
    return *value ? value : otherwise;
}

const char *conf_string(const struct conf *conf, const char *key, const char *otherwise) {
    return value_before("#", find(conf, key), otherwise);
}

const char *conf_text(const struct conf *conf, const char *key, const char *otherwise) {
    return value_before(" # ", find(conf, key), otherwise);
}

void refuse_key(const struct conf *conf, const char *key, const char *complaint) {
    if (!find(conf, key)) fault("%s: %s", escaped(conf->path), complaint);
    fail("file.line", escaped(conf->path), digits(find(conf, key)->line), complaint);
}

number conf_number(const struct conf *conf, const char *key, number least, number most,
                   number otherwise) {
    number value = otherwise;
    const char *written = conf_string(conf, key, NULL), *at = written;
    if (at && (!parse_number(&at, &value) || *at || value < least || value > most))
        refuse_key(conf, key,
                   message("option.number", key, digits(least), digits(most), escaped(written)));
    return value;
}

void check_keys(const struct conf *conf, const char *keys) {
    struct names known = {0};
    add_words(&known, keys);
    for (size_t i = 0; i < conf->count; i++) {
        const char *key = conf->settings[i].key;
        if (!has_name(known, key))
            refuse_key(conf, key, message("problem.bad_key", escaped(key), keys));
    }
}

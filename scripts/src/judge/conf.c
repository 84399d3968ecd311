#include "judge.h"

struct conf read_conf_file(const char *path) {
    struct conf conf = {.path = path};
    struct names lines = lines_of(is_file(path) ? read_text(path) : text_of(""));
    for (size_t i = 0; i < lines.count; i++) {
        const char *end = lines.name[i] + strcspn(lines.name[i], "=#"),
                   *key = trimmed(between(lines.name[i], end));
        if (*end == '=') APPEND(conf.settings, conf.count, {key, end + 1, i + 1});
        else if (*key) fail_at_line(path, i + 1, message("problem.no_setting", escaped(key)));
    }
    return conf;
}

static const struct setting *find(const struct conf *conf, const char *key) {
    const struct setting *found = NULL;
    EACH_OF (at, conf->settings, conf->count) {
        if (strcmp(at->key, key) != 0) continue;
        if (found)
            fail_at_line(conf->path, at->line,
                         message("problem.key_twice", escaped(key), digits(found->line)));
        found = at;
    }
    return found;
}

static const char *value_before(const char *comment, const struct setting *setting,
                                const char *otherwise) {
    const char *value =
        format("%s %s", setting ? replaced(setting->value, "\t", " ") : "", comment);
    value = trimmed(between(value, strstr(value, comment)));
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
    fail_at_line(conf->path, find(conf, key)->line, complaint);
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
    struct names known = words_in(keys);
    EACH_OF (at, conf->settings, conf->count)
        if (!has_name(known, at->key))
            refuse_key(conf, at->key, message("problem.bad_key", escaped(at->key), keys));
}

unsigned conf_choice(const struct conf *conf, const char *key, const char *word,
                     const char *choices) {
    struct names all = words_in(choices);
    size_t place = place_of(all, word);
    if (place < all.count) return (unsigned)place;
    refuse_key(conf, key, message("problem.bad_word", key, escaped(word), choices));
}

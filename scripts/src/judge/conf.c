#include "judge.h"

struct conf read_conf(const char *folder) {
    const char *path = format("%s/problem.conf", folder);
    return (struct conf){path, read_text(path)};
}

/* The key's last value, or NULL. */
static const char *find(const struct conf *conf, const char *key, number *found_line) {
    const char *value = NULL;
    size_t offset = 0, size;
    number line = 1;
    for (const char *at; (at = text_next_line(&conf->text, &offset, &size)); line++) {
        const char *end = at + size;
        at += strspn(at, " \t");
        if (!skip(&at, key) || *(at += strspn(at, " \t")) != '=') continue;
        at += 1 + strspn(at + 1, " \t");
        while (end > at && strchr(" \t", end[-1])) end--;
        value = end > at ? substring(at, (size_t)(end - at)) : NULL;
        *found_line = line;
    }
    return value;
}

const char *conf_string(const struct conf *conf, const char *key, const char *otherwise) {
    number line;
    const char *value = find(conf, key, &line);
    return value ? value : otherwise;
}

number conf_number(const struct conf *conf, const char *key, number least, number most,
                   number otherwise) {
    number line, value = otherwise;
    const char *written = find(conf, key, &line), *at = written;
    if (at && (!parse_number(&at, &value) || *at || value < least || value > most))
        fail("file.line", escaped(conf->path), digits(line),
             message("option.number", key, digits(least), digits(most), escaped(written)));
    return value;
}

void check_keys(const struct conf *conf, const char *keys) {
    struct names known = {0};
    size_t offset = 0, size;
    number line = 1;
    add_words(&known, keys);
    for (const char *at; (at = text_next_line(&conf->text, &offset, &size)); line++) {
        at += strspn(at, " \t");
        const char *key = substring(at, strcspn(at, " \t=\n")), *after = at + strlen(key);
        if (!strchr("#\n", *at) && (!has_name(&known, key) || after[strspn(after, " \t")] != '='))
            fail("file.line", escaped(conf->path), digits(line),
                 message("problem.bad_key", escaped(key), keys));
    }
}

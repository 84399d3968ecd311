#include "base.h"

static void add_name_from(struct names *names, const char *start, size_t size) {
    WITHIN(arena_of(names->name));
    APPEND(names->name, names->count, memcpy(allocate(size + 1, 1), start, size));
    names->name[names->count] = NULL;
}

void add_name(struct names *names, const char *name) { add_name_from(names, name, strlen(name)); }

struct names parts_of(const char *string, const char *separators) {
    struct names parts = {0};
    for (size_t size; *(string += strspn(string, separators)); string += size)
        add_name_from(&parts, string, size = strcspn(string, separators));
    return parts;
}

void add_words(struct names *names, const char *words) {
    EACH_NAME (word, words_in(words)) add_name(names, word);
}

struct names lines_of(struct text text) {
    struct names lines = {0};
    size_t offset = 0, size;
    for (const char *line; (line = text_next_line(text, &offset, &size));)
        add_name_from(&lines, line, size);
    return lines;
}

size_t place_of(struct names names, const char *name) {
    size_t place = 0;
    while (place < names.count && strcmp(names.name[place], name) != 0) place++;
    return place;
}

bool has_name(struct names names, const char *name) { return place_of(names, name) < names.count; }

const char *join_names(struct names names, const char *joint) {
    struct text text = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (i > 0) text_add_string(&text, joint);
        text_add_string(&text, names.name[i]);
    }
    return text_string(text);
}

static int natural_order(const void *left, const void *right) {
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    while (*a && *b) {
        number x, y;
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            parse_number(&a, &x);
            parse_number(&b, &y);
        } else {
            x = (unsigned char)*a++;
            y = (unsigned char)*b++;
        }
        if (x != y) return x < y ? -1 : 1;
    }
    if (*a || *b) return *a ? 1 : -1;
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void sort_names(struct names *names) {
    if (names->count > 0) qsort(names->name, names->count, sizeof *names->name, natural_order);
}

bool ends_with(const char *name, const char *suffix) {
    size_t size = strlen(name), tail = strlen(suffix);
    return size > tail && strcasecmp(name + size - tail, suffix) == 0;
}

bool is_one_of(const char *word, const char *choices) {
    for (size_t size; (size = strcspn(choices += strspn(choices, ","), ",")) > 0; choices += size)
        if (size == strlen(word) && strncasecmp(word, choices, size) == 0) return true;
    return false;
}

bool has_any(const char *string, const char *phrases) {
    for (size_t size; (size = strcspn(phrases += strspn(phrases, ","), ",")) > 0; phrases += size)
        for (const char *at = string; (at = strchr(at, *phrases)); at++)
            if (strncmp(at, phrases, size) == 0) return true;
    return false;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *without_extension(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? between(name, dot) : name;
}

/* The student's own headers. The compiler gets them under names of ours, so that no #include
 * decides where a file is written. */
#include "steps.h"

enum { MOST_HEADERS = 64, MOST_BYTES = 4 << 20 };

const char *included_at(const struct token *hash, const char **after) {
    if (!token_is(hash, "#") || !token_is(hash + 1, "include")) return NULL;
    const char *start = hash[2].start;
    if (*start != '<' && *start != '"') return NULL;
    const char *end = start + 1 + strcspn(start + 1, *start == '<' ? ">\n" : "\"\n");
    if (!*end || *end == '\n') return NULL;
    if (after) *after = end + 1;
    while (end[-1] == ' ') end--; /* Windows drops these */
    return replaced(replaced(between(start, end), "\\", "/"), "//", "/");
}

bool includes(struct text source, const char *header) {
    SCOPE;
    struct tokens tokens = all_tokens_of(source, C_SYNTAX);
    EACH_TOKEN (token, &tokens) {
        const char *include = included_at(token, NULL);
        if (include && strcasecmp(include + 1, header) == 0) return true;
    }
    return false;
}

/* The path from the source, with no "." and no ".." that can be undone. NULL if it is no path of
 * the student's. */
static const char *path_of(const char *from, const char *include) {
    if (*include++ != '"' || *include == '/' || strchr(include, ':')) return NULL;
    struct text path = text_of(folder_part(from));
    for (size_t size; *include; include += size) {
        size = strcspn(include, "/");
        size += include[size] == '/';
        const char *last = path.bytes + path.size - (path.size > 0);
        while (last > path.bytes && last[-1] != '/') last--;
        if (strncmp(include, "../", 3) == 0 && *last && strcmp(last, "../") != 0)
            text_cut(&path, (size_t)(last - path.bytes));
        else if (strncmp(include, "./", 2) != 0) text_add(&path, include, size);
    }
    return text_string(path);
}

size_t header_meant(const struct source *source, const char *from, const char *include) {
    const char *path = path_of(from, include);
    for (size_t i = 0; path && i < source->header_count; i++)
        if (strcasecmp(path, source->headers[i].path) == 0) return i + 1;
    return 0;
}

const char *header_copy(size_t header) { return format("beside-%s.h", digits(header)); }

void gather_headers(struct source *source, const struct source_file *file, struct header from) {
    SCOPE;
    struct tokens tokens = all_tokens_of(from.text, C_SYNTAX);
    EACH_TOKEN (token, &tokens) {
        const char *include = included_at(token, NULL);
        if (!include || source->header_count == MOST_HEADERS) continue;
        WITHIN(outer_arena());
        struct header header = {.path = path_of(from.path, include)};
        if (!header.path || header_meant(source, from.path, include) ||
            !file->read_beside(file->data, header.path, &header.text))
            continue;
        header.text = decoded_source(header.text);
        APPEND(source->headers, source->header_count, header);
        gather_headers(source, file, header);
    }
}

/* The name in the letter case that the folder has. */
static const char *as_on_disk(const char *folder, const char *name) {
    struct names names = {0};
    read_folder(*folder ? folder : ".", &names);
    for (size_t i = 0; i < names.count && !has_name(names, name); i++)
        if (strcasecmp(names.name[i], name) == 0) return names.name[i];
    return name;
}

bool read_beside_on_disk(void *source_path, const char *path, struct text *text) {
    const char *found = folder_part(source_path);
    for (size_t size; (size = strcspn(path, "/")) > 0;) {
        const char *step = as_on_disk(found, substring(path, size));
        path += size;
        found = format("%s%s%s", found, step, skip(&path, "/") ? "/" : "");
    }
    if (!is_file(found) || facts_of(found, true).size > MOST_BYTES) return false;
    *text = read_file(found);
    return true;
}

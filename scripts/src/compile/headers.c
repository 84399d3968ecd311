#include "compile.h"

enum { MOST_HEADERS = 64, MOST_BYTES = 4 << 20 };

/* The path from the source, with no "." and no ".." that can be undone. NULL if it is no path of
 * the student's. */
static const char *path_of(const char *from, const char *include) {
    if (*include++ != '"' || *include == '/' || strchr(include, ':')) return NULL;
    struct text path = text_of("");
    text_add(&path, from, (size_t)(base_name(from) - from));
    for (size_t size; *include; include += size) {
        size = strcspn(include, "/");
        size += include[size] == '/';
        const char *last = path.bytes + path.size - (path.size > 0);
        while (last > path.bytes && last[-1] != '/') last--;
        if (strncmp(include, "../", 3) == 0 && *last && strcmp(last, "../") != 0)
            text_cut(&path, (size_t)(last - path.bytes));
        else if (strncmp(include, "./", 2) != 0) text_add(&path, include, size);
    }
    return text_string(&path);
}

size_t header_meant(const struct source *source, const char *from, const char *include) {
    const char *path = path_of(from, include);
    for (size_t i = 0; path && i < source->header_paths.count; i++)
        if (strcasecmp(path, source->header_paths.name[i]) == 0) return i + 1;
    return 0;
}

const char *header_copy(size_t header) { return format("beside-%s.h", digits(header)); }

static void gather_for(struct source *source, const char *from, const char *at, header_reader *read,
                       void *data) {
    while (*at && source->header_paths.count < MOST_HEADERS) {
        const char *include = skip_include(&at);
        if (!include) at = after_token(at);
        if (!include || !path_of(from, include) || header_meant(source, from, include)) continue;
        struct text path = text_of(path_of(from, include)), saved = {0};
        if (read(data, path.bytes, &saved)) {
            size_t i = source->header_paths.count;
            source->headers = resize(source->headers, i + 1, sizeof *source->headers);
            source->headers[i] = decoded_source(&saved);
            add_name(&source->header_paths, path.bytes);
            gather_for(source, path.bytes, source->headers[i].bytes, read, data);
        }
    }
}

void gather_headers(struct source *source, header_reader *read, void *data) {
    gather_for(source, "", text_string(&source->text), read, data);
}

/* Adds one step to the path of a folder, in the letter case that the disk has. */
static void add_step(struct text *path, const char *step) {
    struct names names = {0};
    read_folder(path->size ? path->bytes : ".", &names);
    for (size_t i = 0; i < names.count && !has_name(&names, step); i++)
        if (strcasecmp(names.name[i], step) == 0) step = names.name[i];
    text_add_string(path, step);
}

bool read_beside_on_disk(void *source_path, const char *path, struct text *text) {
    struct text found = text_of(source_path);
    text_cut(&found, (size_t)(base_name(found.bytes) - found.bytes));
    for (size_t size; (size = strcspn(path, "/")) > 0;) {
        add_step(&found, substring(path, size));
        path += size;
        if (skip(&path, "/")) text_add_string(&found, "/");
    }
    const char *whole = text_string(&found);
    if (!is_file(whole) || facts_of(whole, true).size > MOST_BYTES) return false;
    *text = read_file(whole);
    return true;
}

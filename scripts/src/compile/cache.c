/* Builds are kept between commands, in the user's cache folder. Whatever goes wrong here costs only
 * the time of building again. */
#include "steps.h"

enum { MOST_BYTES = 256 << 20 };

static void add_stamp(struct text *stamps, const char *path) {
    struct file_facts file = facts_of(path, true);
    text_print(stamps, "%s %llu %llu\n", path, file.size, file.changed);
}

const char *cache_entry(const char *kind, enum language language, struct text key) {
    struct names command = command_from(language, row_of(language)->build, (const char *[]){NULL});
    if (find_program(command.name[0])) add_stamp(&key, find_program(command.name[0]));
    EACH_NAME (word, command) text_print(&key, "%s\n", word);
    text_add_number(&key, share_headers(), '\n');
    return cache_path(format("%s/%016llx", kind, text_hash(key)));
}

void trim_cache(const char *kind, number most_bytes) {
    SCOPE;
    struct names names = {0}, by_date = {0};
    read_folder(cache_path(kind), &names);
    EACH_NAME (name, names) {
        const char *path = cache_path(format("%s/%s", kind, name));
        add_name(&by_date, format("%llu %s", facts_of(path, false).changed / 1000, path));
    }
    sort_names(&by_date);
    for (number bytes = 0; by_date.count > 0;) {
        const char *path = strchr(by_date.name[--by_date.count], ' ') + 1;
        bytes += is_folder(path) ? HEADER_BYTES : facts_of(path, false).size;
        if (bytes > most_bytes) remove_tree(path);
    }
}

/* An entry is a checksum, the list of what the compiler read, the log, and the program if there is
 * one. A NUL ends each of the first three. The sum also covers the size and date of what was read. */
static const char *checksum(const struct program *program, const char *list, struct text body) {
    struct text all = text_of(digits(text_hash(body)));
    EACH_NAME (file, listed_files(list)) /* what lies in the box, or is shared, is in the key */
        if (strpbrk(file, "/\\") && !strstr(file, SHARED)) add_stamp(&all, from_box(program, file));
    return digits(text_hash(all));
}

bool recall_build(const struct program *program, const char *entry, struct text *log, bool *built) {
    FILE *file = is_file(entry) ? open_file(entry, "rb") : NULL;
    if (!file) return false;
    struct text rest = read_stream(file, entry);
    fclose(file);
    const char *sum = rest.bytes, *list = memchr(sum, 0, rest.size), *end = sum + rest.size;
    if (!list++ || strcmp(sum, checksum(program, list, text_at(list, (size_t)(end - list)))) != 0)
        return false;
    *log = text_of(strchr(list, 0) + 1);
    char *image = strchr(list, 0) + 1 + log->size + 1;
    *built = image < end;
    return !*built ||
           try_to_write(path_in(program, EXECUTABLE), text_at(image, (size_t)(end - image)));
}

void keep_build(const struct program *program, const char *entry, const char *log, bool built) {
    static size_t untrimmed = MOST_BYTES;
    SCOPE;
    const char *list = read_list(program, COMPILER_LIST);
    if (!*list || (built && !is_file(path_in(program, EXECUTABLE)))) return;
    struct text image = built ? read_file(path_in(program, EXECUTABLE)) : text_of(""), body = {0};
    text_print(&body, "%s%c%s%c", list, 0, log, 0);
    text_add(&body, image.bytes, image.size);
    struct text all = text_of(checksum(program, list, body));
    text_add(&all, "", 1);
    text_add(&all, body.bytes, body.size);
    const char *draft = format("%s.%llu", entry, process_number());
    if (!make_folders(cache_path("builds")) || !try_to_write(draft, all) ||
        !rename_over(draft, entry))
        remove_tree(draft);
    if ((untrimmed += all.size) < MOST_BYTES / 8) return;
    trim_cache("builds", MOST_BYTES - MOST_BYTES / 8);
    untrimmed = 0;
}

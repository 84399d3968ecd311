#include "files.h"
#include "screen.h"
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

__attribute__((noreturn)) static void cannot(const char *verb, const char *path) {
    const char *cause = strerror(errno);
    fault("cannot %s %s: %s", verb, printable(path, strlen(path), 200), cause);
}

struct text read_stream(FILE *stream, const char *name) {
    struct text text = {0};
    char block[65536];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, stream);
        text_add(&text, block, size);
    } while (size == sizeof block);
    if (ferror(stream)) cannot("read", name);
    return text;
}

struct text read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) cannot("read", path);
    struct text text = read_stream(file, path);
    fclose(file);
    return text;
}

void write_file(const char *path, const struct text *text) {
    FILE *file = fopen(path, "wb");
    if (!file) cannot("write", path);
    bool whole = fwrite(text_string(text), 1, text->size, file) == text->size;
    if (fclose(file) != 0 || !whole) cannot("write", path);
}

/* Inputs and answers are ASCII, so any other character may as well become '?'. */
static void undo_utf16(struct text *text) {
    unsigned char *bytes = (unsigned char *)text->bytes;
    if (text->size < 2) return;
    bool little = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0);
    bool big = (bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0);
    if (!little && !big) return;
    size_t kept = 0;
    for (size_t i = 0; i + 1 < text->size; i += 2) {
        int c = bytes[i + little] << 8 | bytes[i + big];
        if (c == 0xA0 || c == 0x3000) c = ' ';
        if (c != 0xFEFF) bytes[kept++] = (unsigned char)(c < 0x80 ? c : '?');
    }
    text_cut(text, kept);
}

void make_plain(struct text *text) {
    static const char *const swaps[][2] = {{"\r\n", "\n"},
                                           {"\r", "\n"},
                                           {"\xEF\xBB\xBF", ""},
                                           {"\xC2\xA0", " "},
                                           {"\xE3\x80\x80", " "}};
    const size_t swap_count = sizeof swaps / sizeof swaps[0];
    undo_utf16(text);
    size_t kept = 0;
    for (size_t i = 0; i < text->size && text->bytes[i] != '\x1A';) {
        const char *at = text->bytes + i;
        size_t k = *at == '\r' || (*at & 0x80) ? 0 : swap_count;
        while (k < swap_count && strncmp(at, swaps[k][0], strlen(swaps[k][0])) != 0) k++;
        if (k == swap_count) {
            text->bytes[kept++] = text->bytes[i++];
        } else {
            if (swaps[k][1][0]) text->bytes[kept++] = swaps[k][1][0];
            i += strlen(swaps[k][0]);
        }
    }
    text_cut(text, kept);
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

struct names list_folder(const char *folder) {
    struct names names = {0};
    DIR *directory = opendir(folder);
    if (!directory) cannot("read", folder);
    for (struct dirent *entry; (entry = readdir(directory));) {
        if (entry->d_name[0] == '.') continue;
        struct text name = {0};
        text_add_string(&name, entry->d_name);
        names.name = resize(names.name, names.count + 1, sizeof *names.name);
        names.name[names.count++] = name.bytes;
    }
    closedir(directory);
    if (names.count > 0) qsort(names.name, names.count, sizeof *names.name, natural_order);
    return names;
}

void free_names(struct names *names) {
    while (names->count > 0) free(names->name[--names->count]);
    free(names->name);
    names->name = NULL;
}

bool has_ending(const char *name, const char *ending) {
    size_t size = strlen(name), tail = strlen(ending);
    return size > tail && strcasecmp(name + size - tail, ending) == 0;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

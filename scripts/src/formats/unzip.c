/* A zip's directory and entries, after PKWARE's APPNOTE. Only the directory is believed, since a
 * zip that was written as a stream has no sizes before its entries. */
#include "formats.h"
#include <limits.h>

enum { LOCAL_HEADER = 30, CENTRAL_HEADER = 46, END_RECORD = 22, LOCATOR = 20, END_RECORD_64 = 56 };
enum { STORED = 0, DEFLATED = 8, LONGEST_COMMENT = 65535, ROOM_FOR_AN_ENTRY = 400 };

/* The lowest byte comes first. */
static number field(const char *at, int size) {
    number value = 0;
    while (size-- > 0) value = value << 8 | (unsigned char)at[size];
    return value;
}

static bool read_at(const struct zip *zip, number offset, void *bytes, size_t size) {
    if (offset > zip->size || size > zip->size - offset || offset > LONG_MAX) return false;
    if (!zip->file) memcpy(bytes, zip->bytes + offset, size);
    return !zip->file || (fseek(zip->file, (long)offset, SEEK_SET) == 0 &&
                          fread(bytes, 1, size, zip->file) == size);
}

static struct text blank_text(number size) {
    return (struct text){allocate((size_t)size + 1, 1), (size_t)size, (size_t)size + 1};
}

/* The directory must end where its record starts. Otherwise a zip that was cut short could pass
 * for the last student's zip inside it. */
static bool find_directory(const struct zip *zip, number *start, number *size) {
    SCOPE;
    struct text tail =
        blank_text(zip->size < 2 * LONGEST_COMMENT ? zip->size : 2 * LONGEST_COMMENT);
    number tail_start = zip->size - tail.size;
    bool found = false, is_read = read_at(zip, tail_start, tail.bytes, tail.size);
    for (size_t i = tail.size; is_read && !found && i >= END_RECORD; i--) {
        const char *record = tail.bytes + i - END_RECORD;
        if (memcmp(record, "PK\5\6", 4) != 0) continue;
        number end = tail_start + i - END_RECORD;
        char locator[LOCATOR], wide[END_RECORD_64];
        bool is_wide = read_at(zip, end - LOCATOR, locator, LOCATOR) &&
                       memcmp(locator, "PK\6\7", 4) == 0 &&
                       read_at(zip, field(locator + 8, 8), wide, END_RECORD_64);
        if (is_wide) end = field(locator + 8, 8);
        *size = is_wide ? field(wide + 40, 8) : field(record + 12, 4);
        *start = is_wide ? field(wide + 48, 8) : field(record + 16, 4);
        found = *size <= end && *start == end - *size && (*size > 0 || tail_start + end == 0) &&
                (is_wide ? field(wide + 16, 4) : field(record + 4, 2)) == 0; /* the only disk */
    }
    return found;
}

char *tidy_path(const char *path) {
    struct text tidy = text_of("");
    for (size_t size; *(path += strspn(path, "/\\")); path += size) {
        size = strcspn(path, "/\\");
        if (size > 2 || strspn(path, ".") < size) {
            text_print(&tidy, "%.*s%s", (int)size, path, path[size] ? "/" : "");
        } else if (size == 2 && tidy.size > 0) {
            text_cut(&tidy, tidy.size - 1);
            text_cut(&tidy, (size_t)(base_name(tidy.bytes) - tidy.bytes));
        }
    }
    return tidy.bytes;
}

static struct zip_entry entry_of(const char *header) {
    enum { LOCKED = 1, IN_UTF8 = 1 << 11, WIDE_FIELDS = 1, UNICODE_PATH = 0x7075, UNIX = 3 };
    number flags = field(header + 8, 2);
    struct zip_entry entry = {.offset = field(header + 42, 4),
                              .packed = field(header + 20, 4),
                              .size = field(header + 24, 4),
                              .crc = (uint32_t)field(header + 16, 4),
                              .method = (unsigned)field(header + 10, 2),
                              .is_locked = flags & LOCKED,
                              .is_link = header[5] == UNIX && field(header + 40, 2) >> 12 == 012};
    struct text name = text_at(header + CENTRAL_HEADER, (size_t)field(header + 28, 2));
    entry.path = (char *)substring(name.bytes, name.size);
    entry.is_in_utf8 = flags & IN_UTF8;
    const char *at = name.bytes + name.size, *end = at + field(header + 30, 2);
    while (end - at >= 4 && field(at + 2, 2) <= (number)(end - at - 4)) {
        number kind = field(at, 2), *wide[] = {&entry.size, &entry.packed, &entry.offset};
        const char *data = at + 4;
        at = data + field(at + 2, 2);
        if (kind == UNICODE_PATH && at - data > 5 && field(data + 1, 4) == crc_of(name)) {
            entry.path = (char *)between(data + 5, at);
            entry.is_in_utf8 = true;
        }
        for (size_t i = 0; kind == WIDE_FIELDS && i < COUNT_OF(wide) && at - data >= 8; i++) {
            if (*wide[i] != UINT32_MAX) continue;
            *wide[i] = field(data, 8);
            data += 8;
        }
    }
    return entry;
}

/* The names without the flag share one encoding. They are tidied afterwards, since a GBK character
 * may end in the byte of a backslash. */
static void decode_paths(struct zip *zip) {
    bool is_gbk = false;
    EACH_OF (entry, zip->entries, zip->count) is_gbk |= !entry->is_in_utf8 && !is_utf8(entry->path);
    EACH_OF (entry, zip->entries, zip->count) {
        if (is_gbk && !entry->is_in_utf8)
            entry->path = from_encoding(GBK, text_of(entry->path)).bytes;
        entry->path = tidy_path(entry->path);
    }
}

static int by_path(const void *left, const void *right) {
    const struct zip_entry *a = left, *b = right;
    int order = strcmp(a->path, b->path);
    return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static const char *why_unreadable(const struct zip *zip) {
    char start[4] = {0};
    read_at(zip, 0, start, sizeof start);
    if (memcmp(start, "Rar!", 4) == 0 || memcmp(start, "7z\xBC\xAF", 4) == 0 ||
        memcmp(start, "\x1F\x8B", 2) == 0)
        return message("zip.foreign");
    bool is_a_zip = memcmp(start, "PK", 2) == 0 || zip->size < sizeof start;
    return message(zip->size > LONG_MAX ? "zip.huge" : is_a_zip ? "zip.cut" : "zip.none");
}

const char *list_zip(struct zip *zip, size_t most_entries) {
    number start, size;
    if (!find_directory(zip, &start, &size)) return why_unreadable(zip);
    if (size / ROOM_FOR_AN_ENTRY > most_entries)
        return message("zip.crowded", digits(most_entries));
    struct text directory = blank_text(size);
    bool is_read = read_at(zip, start, directory.bytes, directory.size);
    size_t at = 0;
    while (is_read && at + CENTRAL_HEADER <= size && zip->count < most_entries) {
        const char *header = directory.bytes + at;
        size_t length = CENTRAL_HEADER;
        for (int i = 28; i <= 32; i += 2) length += (size_t)field(header + i, 2);
        if (memcmp(header, "PK\1\2", 4) != 0 || length > size - at) break;
        APPEND(zip->entries, zip->count, entry_of(header));
        at += length;
    }
    if (at < size)
        return message(zip->count < most_entries ? "zip.cut" : "zip.crowded", digits(most_entries));
    if (zip->count == 0) return NULL;
    decode_paths(zip);
    qsort(zip->entries, zip->count, sizeof *zip->entries, by_path);
    return NULL;
}

const char *unzip_entry(const struct zip *zip, const struct zip_entry *entry, struct text *text) {
    if (entry->method != STORED && entry->method != DEFLATED) return message("zip.method");
    char header[LOCAL_HEADER];
    if (entry->packed > entry->size + entry->size / 4 + 1024 || /* more than any packer wastes */
        !read_at(zip, entry->offset, header, LOCAL_HEADER) || memcmp(header, "PK\3\4", 4) != 0)
        return message("zip.damaged");
    number start = entry->offset + LOCAL_HEADER + field(header + 26, 2) + field(header + 28, 2);
    *text = blank_text(entry->size);
    bool is_whole;
    if (entry->method == DEFLATED && entry->packed > 0) {
        SCOPE;
        struct text packed = blank_text(entry->packed);
        is_whole = read_at(zip, start, packed.bytes, packed.size) &&
                   inflate_into(text->bytes, text->size, packed);
    } else {
        is_whole = entry->packed == entry->size && read_at(zip, start, text->bytes, text->size);
    }
    return is_whole && crc_of(*text) == entry->crc ? NULL : message("zip.damaged");
}

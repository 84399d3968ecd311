/* A set of files, written as a folder or as a zip. */
#include "formats.h"

void add_file(struct package *package, const char *name, struct text text) {
    package->files = with_room(package->files, package->names.count, sizeof text);
    package->files[package->names.count] = text;
    add_name(&package->names, name);
}

void write_package(const struct package *package, const char *folder) {
    for (size_t i = 0; i < package->names.count; i++) {
        const char *path = format("%s/%s", folder, package->names.name[i]);
        if (make_folders(parent_of(path)) && try_to_write(path, package->files[i])) continue;
        int cause = errno;
        empty_folder(folder);
        errno = cause;
        cannot_write(path);
    }
}

uint32_t crc_of(struct text text) {
    static uint32_t table[256];
    uint32_t crc = 0xFFFFFFFF;
    for (uint32_t i = 0; !table[255]; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320 : 0);
    }
    for (size_t i = 0; i < text.size; i++)
        crc = crc >> 8 ^ table[(crc ^ (uint8_t)text.bytes[i]) & 255];
    return ~crc;
}

/* The lowest byte first. */
static void add_bytes(struct text *zip, number value, int count) {
    for (; count > 0; count--, value >>= 8) text_add(zip, &(char){(char)(value & 255)}, 1);
}

/* The files are stored as they are, with one fixed date, so two zips are the same. */
struct text zipped(const struct package *package) {
    enum { VERSION = 10, FROM_UNIX = 3 << 8, UTF8_NAMES = 1 << 11 };
    enum { YEAR_2000 = 20 << 9 | 1 << 5 | 1 };
    struct text zip = {0}, directory = {0};
    for (size_t i = 0; i < package->names.count; i++) {
        const char *name = package->names.name[i];
        struct text file = package->files[i];
        struct text facts = {0};
        add_bytes(&facts, VERSION, 2);
        add_bytes(&facts, UTF8_NAMES, 6); /* then the method and the time, both 0 */
        add_bytes(&facts, YEAR_2000, 2);
        add_bytes(&facts, crc_of(file), 4);
        add_bytes(&facts, file.size, 4);
        add_bytes(&facts, file.size, 4);
        add_bytes(&facts, strlen(name), 4); /* then the size of no extra field */
        text_add_string(&directory, "PK\1\2");
        add_bytes(&directory, FROM_UNIX | VERSION, 2);
        text_add(&directory, facts.bytes, facts.size);
        add_bytes(&directory, 0, 8);
        add_bytes(&directory, 0100644, 2);
        add_bytes(&directory, zip.size, 4);
        text_add_string(&directory, name);
        text_add_string(&zip, "PK\3\4");
        text_add(&zip, facts.bytes, facts.size);
        text_add_string(&zip, name);
        text_add(&zip, file.bytes, file.size);
    }
    size_t directory_start = zip.size;
    text_add(&zip, directory.bytes, directory.size);
    text_add(&zip, "PK\5\6\0\0\0\0", 8);
    add_bytes(&zip, package->names.count, 2);
    add_bytes(&zip, package->names.count, 2);
    add_bytes(&zip, directory.size, 4);
    add_bytes(&zip, directory_start, 6); /* then the size of no comment */
    return zip;
}

/* libFuzzer target: the input as a zip, and as a deflated stream. */
#include "grade/collect/collect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { LARGEST = 1 << 16 };

static void try_zip(const char *bytes, size_t size) {
    SCOPE;
    struct zip zip = {.bytes = bytes, .size = size};
    bool is_listed = !list_zip(&zip, 20);
    for (size_t i = 0; is_listed && i < zip.count; i++) {
        const struct zip_entry *entry = &zip.entries[i];
        struct text text = {0};
        if (strstr(format("/%s/", entry->path), "/../") || *entry->path == '/') abort();
        if (entry->size > LARGEST || unzip_entry(&zip, entry, &text)) continue;
        if (text.size != entry->size) abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!has_messages()) find_project("./build");
    SCOPE;
    try_zip((const char *)data, size);
    char *out = allocate(1000, 1);
    inflate_into(out, 1000, (struct text){(char *)data, size, 0});
    return 0;
}

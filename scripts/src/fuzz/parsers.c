/* libFuzzer target: all that the engine parses, for the problem that it is linked with. */
#include "files.h"
#include "teaching.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* What is read within the bounds must be written back as a file that the validator takes. */
static void try_reading(const struct text *text, enum strictness strictness) {
    struct input input, again;
    if (read_input(text, strictness, &input)) return;
    struct text answers = write_answers(&input, &rules.game->formula);
    if (strictness != ANSWERABLE) {
        struct text written = write_input(&input);
        if (read_input(&written, EXACT, &again) || again.count != input.count) abort();
        free_input(&again);
        text_free(&written);
    }
    text_free(&answers);
    free_input(&input);
}

static void try_position(const char *words) {
    struct position position;
    if (parse_position(words, has_limits() ? 2 : NO_LIMIT, &position)) return;
    struct position part = part_of(&position, 0);
    winner_sentence(&part);
    board()->reason(&part);
    free_position(&position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text text = {0};
    text_add(&text, (const char *)data, size);
    for (const char *at = printable(text.bytes, text.size, 60); *at; at++)
        if ((unsigned char)*at < ' ') abort();
    try_position(text.bytes);
    try_reading(&text, EXACT);
    make_plain(&text);
    try_reading(&text, IN_BOUNDS);
    try_reading(&text, ANSWERABLE);
    text_free(&text);
    return 0;
}

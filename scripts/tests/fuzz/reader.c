/* libFuzzer target: the solutions' reader must do just what its careful path alone would do. */
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const uint8_t *unread;
static size_t unread_size, chunk;
static jmp_buf on_exit_call;
static char printed[200];

/* Short blocks put the buffer's end everywhere. */
static size_t fake_fread(void *into) {
    size_t size = unread_size < chunk ? unread_size : chunk;
    memcpy(into, unread, size);
    unread += size;
    unread_size -= size;
    return size;
}

#define ONLINE_JUDGE
#define fread(into, size, count, file) fake_fread(into)
#define fprintf(file, ...) snprintf(printed, sizeof printed, __VA_ARGS__)
#define exit(status) longjmp(on_exit_call, 1)
#include "../../src/solution_io.c" // NOLINT(bugprone-suspicious-include)

/* A digest of the numbers, their lines, and the complaint. Each number must also write back. */
static number digest(int (*reader)(number *), const uint8_t *data, size_t size) {
    static number sum, value;
    unread = data;
    unread_size = size;
    next = end = input + 1;
    input[0] = input[1] = 0;
    printed[0] = '\0';
    line_ends = 0;
    sum = 0;
    if (setjmp(on_exit_call) == 0)
        while (reader(&value)) {
            char expected[32];
            size_t length = (size_t)snprintf(expected, sizeof expected, "%llu", value);
            write_number(value);
            if (written != output + length || memcmp(output, expected, length) != 0) abort();
            written = output;
            sum = (sum * 1000003 + value) * 31 + line_ends;
        }
    for (const char *at = printed; *at; at++) sum = sum * 131 + (unsigned char)*at;
    return sum;
}

static int read_three(number *value) {
    number three[3];
    read_numbers(three, 3);
    *value = three[0] ^ three[1] << 1 ^ three[2] << 2;
    return 1;
}

static int read_three_carefully(number *value) {
    number three[3];
    for (int i = 0; i < 3; i++)
        if (!read_carefully(&three[i])) fail("the game is cut short");
    *value = three[0] ^ three[1] << 1 ^ three[2] << 2;
    return 1;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    (void)write_if, (void)write_text; /* only the games call these */
    if (size == 0) return 0;
    chunk = (size_t)data[0] + 1;
    number quickly = digest(read_number, data + 1, size - 1);
    if (quickly != digest(read_carefully, data + 1, size - 1)) abort();
    quickly = digest(read_three, data + 1, size - 1);
    if (quickly != digest(read_three_carefully, data + 1, size - 1)) abort();
    return 0;
}
